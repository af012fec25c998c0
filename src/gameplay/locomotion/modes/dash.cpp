// A dash or a roll: a set speed, or root motion, for a set time. The tick in which the time runs
// out is split, so that it covers the same distance at any tick rate.
#include "gameplay/locomotion/modes/modes.hpp"

namespace surefoot::locomotion {
namespace {

class Dash final : public MovementMode {
public:
    constexpr Dash() : MovementMode(ModeId::dash) {}

    bool begin(SteeringTick& tick) const override {
        const std::optional<DashParams>& params = tick.params.dash;
        ModeState& state = tick.state.modes;
        if (!params || !tick.controls.dash || state.dash_was_down || state.dash_cooldown > 0)
            return false;
        if (!tick.grounded && state.air_dashes_made >= params->air_dashes) return false;

        Vec3 course = unit_or_zero(tick.stick);
        if (course == Vec3(0.0F)) course = state.facing;
        if (course == Vec3(0.0F)) course = level_direction(tick.controls.aim, tick.up);
        if (course == Vec3(0.0F) && !params->uses_root_motion) return false;

        if (!tick.grounded) ++state.air_dashes_made;
        tick.action.course = course;
        tick.action.duration = params->duration;
        tick.action.crouches = params->crouches;
        return true;
    }

    std::optional<Move> steer(SteeringTick& tick) const override {
        const std::optional<DashParams>& params = tick.params.dash;
        ModeAction& action = tick.action;
        const float time_left = action.duration - action.time;
        if (!params || time_left <= 0) return std::nullopt;

        action.course = tick.heading = level_direction(action.course, tick.up);
        const Vec3 exit = action.course * params->exit_speed;
        Vec3 burst = action.course * params->speed;
        if (params->uses_root_motion)
            burst = tick.dt > 0 ? across(tick.controls.root_motion, tick.up) / tick.dt : exit;

        const bool finishes = time_left <= tick.dt;

        // It stands up on its last tick, or the walk that follows would brake to a crouching speed.
        if (finishes && !tick.controls.crouch) action.crouches = false;
        const float rise = params->falls && !tick.grounded ? glm::dot(tick.velocity, tick.up) : 0;
        return Move{.gravity = params->falls || tick.grounded ? tick.params.gravity : 0,
                    .velocity = (finishes ? exit : burst) +
                                tick.up * std::max(rise, -tick.params.max_fall_speed),
                    .displacement = finishes ? (burst - exit) * time_left : Vec3(0.0F)};
    }

    // One that is cut short leaves no faster than one that runs its time.
    void end(SteeringTick& tick) const override {
        const DashParams params = tick.params.dash.value_or(DashParams{.exit_speed = 0});
        const Vec3 level = across(tick.velocity, tick.up);
        tick.velocity += no_longer_than(params.exit_speed, level) - level;
        tick.state.modes.dash_cooldown = params.cooldown;
    }
};

}  // namespace

const MovementMode& dash_mode() {
    static const Dash mode;
    return mode;
}

}  // namespace surefoot::locomotion
