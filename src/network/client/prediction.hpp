// The local player: moved at once, remembered, and moved again from the server's state when that
// differs. A replay commits nothing, so it pushes nothing and raises no event.
#pragma once

#include "network/packets/input.hpp"
#include "network/packets/update.hpp"

namespace surefoot::network {

class Prediction {
public:
    struct Past {
        Input input{};
        Moment moment;
        CharacterState state{};
        std::uint64_t hash = 0;

        /// The client's clock when a packet that ended with this tick was made.
        std::optional<double> sent_at{};
    };

    Prediction(World& world, Names& names, const Rules& rules, const Character& who,
               const Locomotion& moves)
        : character(who), legs(moves), confirmed(who.state), history(rules.history), world_(world),
          names_(names), rules_(rules), view_from_(who.state.feet), view_to_(who.state.feet) {}

    /// Takes the state of an update as that of the world's last step, and forgets what came before.
    void restart(const Update& update);

    /// The move for this tick, which `commit` then keeps. It may be tried again after `undo`.
    MoveReport move(const Input& input, Tick tick);
    void undo();
    MoveReport commit(MoveReport report, Tick tick);

    /// Whether the update, which is of a tick that is remembered, bears the prediction out.
    bool confirm(const Update& update);

    /// Otherwise, replays from it to `now`, the last tick that was committed.
    void correct(const Update& update, Tick now);

    [[nodiscard]] Vec3 view_feet(float blend) const;

    Character character;
    Locomotion legs;
    CharacterState confirmed;
    Ring<Past> history;
    ClientStats stats;

private:
    void take(const OwnState& sent);
    void remember(Tick tick);
    void hide_jump(Vec3 from, bool teleported);
    void match_landings(bool stood, float fall_speed, Tick now);

    World& world_;
    Names& names_;
    Rules rules_;
    std::uint32_t teleports_ = 0;
    OwnState before_move_;

    /// Of the view from the feet, and the view on the last two ticks.
    Vec3 offset_{0.0F};
    Vec3 view_from_;
    Vec3 view_to_;

    /// The last landing that the game was told of, until it leaves the ground.
    Tick landed_at_ = no_tick;
    bool repeats_landing_ = false;

    /// The speed of a landing that only a replay made.
    std::optional<float> untold_landing_;
};

}  // namespace surefoot::network
