// The latest updates of one client, and where they put things at any time. The client shows what
// this gives. The server keeps the same for each client, and so knows what a shooter saw.
#pragma once

#include "base/pose.hpp"
#include "network/packets/update.hpp"

namespace surefoot::network {

using base::to_local;
using base::to_world;

/// The ticks of the last and the first record that a guess rests on. An update that was overtaken
/// changes the first, and so the guess, though it is not the newest.
struct Guess {
    Tick from = no_tick;
    Tick since = no_tick;

    friend bool operator==(const Guess& a, const Guess& b) = default;
};

/// A player at some time, in the coordinates of its `frame`.
struct PlayerTrack : PlayerSample {
    /// In metres a tick.
    Vec3 pace{0.0F};

    /// Past its last update: what it is guessed from, and how far it would carry on from `feet`.
    Guess guess{};
    Vec3 onward{0.0F};
};

struct BodyTrack : BodyMotion {
    /// As for a player, but that `pose` has been carried on already.
    Guess guess{};
    Vec3 onward{0.0F};
};

class Timeline {
public:
    Timeline(const Rules& rules, float units_per_metre)
        : rules_(rules), units_per_metre_(units_per_metre),
          updates_(rules.history / rules.send_interval) {}

    /// Null unless the client has it.
    [[nodiscard]] const Update* at(Tick tick) const;

    /// The tick of the newest that the client has.
    [[nodiscard]] Tick newest() const { return newest_; }

    /// The place for an update, which may hold another.
    Update& slot(Tick tick) { return updates_[tick / rules_.send_interval]; }

    /// Notes that the client has the update of this tick, if it is still here.
    void acknowledge(Tick tick);

    /// Nothing if the player is unknown, or has left.
    [[nodiscard]] std::optional<PlayerTrack> player(Key key, double time) const;

    /// Where a body is at `time`, when a share of the way from there to `present` is predicted.
    [[nodiscard]] std::optional<BodyTrack> body(Key key, double time, double present,
                                                float share) const;

    /// From 1, for a body that this player could soon touch, down to 0. `bounds` are the body's.
    [[nodiscard]] float nearness(Key key, const Aabb& bounds, double time, double present,
                                 const Character& player, const Locomotion& legs, BodyId id) const;

private:
    /// The last two records up to a time, and the first after it.
    struct Around {
        const Record* earlier = nullptr;
        const Record* last = nullptr;
        const Record* next = nullptr;
    };
    [[nodiscard]] Around around(Key key, double time) const;
    [[nodiscard]] Vec3 acceleration(const Record& last, const Record* earlier, Guess& guess) const;

    Rules rules_;
    float units_per_metre_;
    Ring<Update> updates_;
    Tick newest_ = no_tick;
};

/// A box round all of a body's colliders, in its own coordinates.
Aabb bounds_of(const World& world, BodyId body);

/// Straight, and by the shorter turn. Two that are the same give that, to the bit.
Pose blend(const Pose& from, const Pose& to, float share);

}  // namespace surefoot::network
