// A whole tick of steering, as an outline. Start reading here. The modes are asked in order, and
// the first that gives a move has the tick. If none does, the character walks.
#include "base/subnormals.hpp"
#include "gameplay/locomotion/facing.hpp"
#include "gameplay/locomotion/launch.hpp"
#include "gameplay/locomotion/modes/modes.hpp"
#include "gameplay/locomotion/params.hpp"
#include "gameplay/locomotion/probes/blow.hpp"
#include "gameplay/locomotion/walk.hpp"

namespace surefoot {
namespace {

using namespace locomotion;

// How long it takes hold of nothing after letting go, in seconds: enough to fall clear.
constexpr float regrab_delay = 0.3F;

// The world is asked only while there is a mode to end, or one that was just lost.
bool is_struck(const SteeringTick& tick, bool is_at_stake) {
    return tick.controls.knock_back != Vec3(0.0F) || (is_at_stake && is_struck_by_world(tick));
}

// Passes one tick from mode to mode.
class Turns {
public:
    Turns(SteeringTick& tick, const MovementMode* active) : tick_(tick), active_(active) {
        const bool is_fragile = active != nullptr && !active->survives_blows;
        struck_ = is_struck(tick, is_fragile || tick.state.modes.regrab_time > 0);
        if (struck_) tick.state.modes.regrab_time = regrab_delay;
    }

    std::optional<Move> offer(const MovementMode& mode) {
        const bool goes_on = &mode == active_;
        std::optional<Move> move;
        if (!struck_ || mode.survives_blows) {
            tick_.action = goes_on ? tick_.last : ModeAction{.mode = mode.id};
            const bool begins = mode.id != tick_.last.mode && !must_wait(mode) && mode.begin(tick_);
            if (begins) end_active();
            if (begins || goes_on) move = mode.steer(tick_);
        }
        // It may also have handed over to another mode.
        if (goes_on && (!move || tick_.is_new())) end_active();
        return move;
    }

private:
    // A game's mode that lasts while a button is down would otherwise undo a blow on the next tick.
    [[nodiscard]] bool must_wait(const MovementMode& mode) const {
        return mode.id >= ModeId::custom && !mode.survives_blows &&
               tick_.state.modes.regrab_time > 0;
    }

    void end_active() {
        if (active_ == nullptr) return;
        if (tick_.last.hold.normal != Vec3(0.0F)) tick_.state.modes.regrab_time = regrab_delay;
        active_->end(tick_);
        active_ = nullptr;
    }

    SteeringTick& tick_;
    const MovementMode* active_;
    bool struck_ = false;
};

Move run_modes(SteeringTick& tick, std::span<const std::shared_ptr<const MovementMode>> custom) {
    const std::array built_in{&fly_mode(),        &vault_mode(),     &mantle_mode(),
                              &ladder_mode(),     &hang_mode(),      &swim_mode(),
                              &dash_mode(),       &wall_jump_mode(), &wall_run_mode(),
                              &wall_slide_mode(), &slide_mode(),     &wade_mode()};
    const std::size_t count = custom.size() + built_in.size();
    const auto mode = [&](std::size_t index) -> const MovementMode& {
        return index < custom.size() ? *custom[index] : *built_in[index - custom.size()];
    };
    const MovementMode* active = nullptr;
    for (std::size_t i = 0; i < count; ++i)
        if (mode(i).id == tick.last.mode) active = &mode(i);

    Turns turns(tick, active);
    for (std::size_t i = 0; i < count; ++i)
        if (std::optional<Move> move = turns.offer(mode(i))) return std::move(*move);
    tick.action = tick.last.mode == ModeId::walk ? tick.last : ModeAction();
    return tick.walk();
}

}  // namespace

Move Locomotion::steer(const Character& who, const Controls& controls) {
    const base::KeepSubnormals subnormals;
    base::Checks checks = check_walk(*this, who, controls);
    checks.that(!needs_world(*this), "Locomotion::steer's world", 0,
                "must be given when a move is on: call steer(world, who, controls)");
    if (checks.failed()) return {.error = checks.error()};
    return walk(params, state, who, controls, {who.state.velocity, who.grounded()});
}

Move Locomotion::steer(const Surroundings& world, const Character& who, const Controls& controls,
                       const Filter& filter) {
    const base::KeepSubnormals subnormals;
    base::Checks checks = check_walk(*this, who, controls);
    check_modes(checks, *this, who, controls);
    if (checks.failed()) return {.error = checks.error()};

    SteeringTick tick(*this, world, who, controls, filter);
    choose_heading(tick);
    launch_off_ramp(tick);
    const bool has_modes = needs_world(*this) || mode() != ModeId::walk;
    Move move = has_modes ? run_modes(tick, custom_modes) : tick.walk();
    turn_facing(tick);
    tick.finish(move);

    move.dt = tick.dt;
    move.up = controls.up;
    move.filter = filter;
    if (tick.action.crouches) move.height = who.params.height * params.crouch_share;
    return move;
}

}  // namespace surefoot
