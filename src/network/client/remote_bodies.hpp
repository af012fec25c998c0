// Named bodies on a client. One that is far away is shown between its last updates. One that the
// player is near is carried on to the player's own tick, so that the two meet as on the server. A
// crate that the player pushes is left to the client's own solver for as long as the server agrees.
#pragma once

#include "network/timeline.hpp"

namespace surefoot::network {

class RemoteBodies {
public:
    RemoteBodies(World& world, const Timeline& timeline, const Rules& rules)
        : world_(world), timeline_(timeline), rules_(rules) {}

    Result<> add(Key key, BodyId body);

    /// Before the step of `tick`, on which others are shown at `time`.
    void aim(double time, Tick tick, const Character& player, const Locomotion& legs);

    /// Makes dynamic those that this move ran into, and says whether there were any.
    bool loosen(const MoveReport& report, Tick tick);

    /// Of the crates near the player that follow their updates. A replay needs them dynamic, or
    /// each that it met would hit with no regard for its mass.
    void set_near_types(BodyType type);

    /// Each is put in its place by the next `aim`, and does not move there.
    void restart();

    /// Gives them back their types.
    void leave();

private:
    struct Body {
        BodyId id = BodyId::none;
        BodyType type = BodyType::kinematic;
        Aabb bounds{};

        /// How much of the way to the player's tick it is predicted.
        float share = 0;

        /// Where its updates put it on the last tick, and how far it was shown from there.
        std::optional<BodyTrack> last{};
        Vec3 offset{0.0F};
        Vec3 turn{0.0F};

        /// While it is dynamic: since when, the player's last touch, and where it has been.
        Tick loose_since = no_tick;
        Tick touched_at = no_tick;
        Ring<Vec3> trail{1};
    };

    [[nodiscard]] bool stays_loose(Key key, const Body& body, double time, Tick tick,
                                   float radius) const;
    void stop_at_walls(const Body& body, BodyTrack& track) const;
    void follow(Body& body, BodyTrack track, bool rejoins);

    World& world_;
    const Timeline& timeline_;
    Rules rules_;
    std::map<Key, Body> bodies_;
};

}  // namespace surefoot::network
