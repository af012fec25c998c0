// A jump off a wall. For a moment the stick has no say, or one that was held toward the wall would
// bring it straight back.
#include "gameplay/locomotion/modes/modes.hpp"
#include "gameplay/locomotion/probes/wall.hpp"

namespace surefoot::locomotion {
namespace {

std::optional<Wall> find_any_wall(const SteeringTick& tick) {
    const Vec3 held = -held_point(tick.last.hold, tick.world).value_or(HeldPoint()).normal;
    const Vec3 facing = tick.state.modes.facing;
    const Vec3 side = glm::cross(facing, tick.up);
    for (const Vec3& direction : {held, tick.stick, facing, side, -side, -facing})
        if (auto wall = find_wall(tick, level_direction(direction, tick.up))) return wall;
    return std::nullopt;
}

class WallJump final : public MovementMode {
public:
    constexpr WallJump() : MovementMode(ModeId::wall_jump) {}

    bool begin(SteeringTick& tick) const override {
        const std::optional<WallJumpParams>& params = tick.params.wall_jump;
        if (!params || tick.grounded || tick.state.coyote_time > 0 || !tick.wants_jump())
            return false;
        const std::optional<Wall> wall = find_any_wall(tick);
        if (!wall) return false;

        tick.take_jump();
        const Vec3 along = across(across(tick.velocity, tick.up), wall->normal);
        tick.action.course = along + wall->normal * params->push_speed +
                             tick.up * take_off_speed(tick.params.gravity, params->height);
        tick.action.duration = params->duration;
        return true;
    }

    std::optional<Move> steer(SteeringTick& tick) const override {
        const ModeAction& action = tick.action;
        if (!tick.is_new() && (tick.grounded || action.time >= action.duration))
            return std::nullopt;
        tick.heading = action.course;
        return Move{.gravity = tick.params.gravity,
                    .velocity = tick.is_new() ? action.course : tick.velocity};
    }
};

}  // namespace

const MovementMode& wall_jump_mode() {
    static const WallJump mode;
    return mode;
}

}  // namespace surefoot::locomotion
