// A run along a wall. It keeps the speed that it came with, finishes its jump, and then sinks
// slowly.
#include "gameplay/locomotion/modes/modes.hpp"
#include "gameplay/locomotion/probes/wall.hpp"

namespace surefoot::locomotion {
namespace {

// A wall whose cosine to the last one is more than this is the same wall.
constexpr float same_wall = 0.9F;

// It closes the gap to the wall at this share of its speed.
constexpr float closing = 0.2F;

// Whether it is fast enough along this velocity, and the stick asks for more of it.
bool runs(const SteeringTick& tick, Vec3 along, float min_speed) {
    return !tick.grounded && !tick.controls.crouch && glm::length(along) >= min_speed &&
           glm::dot(unit_or_zero(tick.stick), unit_or_zero(along)) > points_at;
}

class WallRun final : public MovementMode {
public:
    constexpr WallRun() : MovementMode(ModeId::wall_run) {}

    bool begin(SteeringTick& tick) const override {
        const std::optional<WallRunParams>& params = tick.params.wall_run;
        const Vec3 level = across(tick.velocity, tick.up);
        if (!params || !runs(tick, level, params->min_speed)) return false;
        const Vec3 side = unit_or_zero(glm::cross(level, tick.up));
        for (const Vec3& direction : {side, -side}) {
            const std::optional<Wall> wall = find_wall(tick, direction);
            if (!wall || glm::dot(wall->normal, tick.state.modes.wall_normal) > same_wall ||
                glm::dot(unit_or_zero(level), wall->normal) > 1 - same_wall ||
                !runs(tick, across(level, wall->normal), params->min_speed))
                continue;
            tick.hold(wall->body, wall->point, wall->normal);
            tick.action.duration = params->duration;
            return true;
        }
        return false;
    }

    std::optional<Move> steer(SteeringTick& tick) const override {
        const std::optional<WallRunParams>& params = tick.params.wall_run;
        if (!params || tick.action.time >= tick.action.duration) return std::nullopt;
        const std::optional<Wall> wall = keep_to_wall(tick);
        if (!wall) return std::nullopt;
        tick.state.modes.wall_normal = wall->normal;
        const Vec3 along = across(across(tick.velocity, tick.up), wall->normal);
        if (!runs(tick, along, params->min_speed / 2)) return std::nullopt;

        float rise = glm::dot(tick.velocity, tick.up);
        if (tick.is_new()) rise = std::max(rise, 0.0F);

        // Full gravity acts for only as much of the tick as the rise lasts.
        const float full = tick.params.gravity;
        const float rising = rise <= 0 ? 0 : rise >= full * tick.dt ? 1 : rise / (full * tick.dt);
        tick.heading = along;
        return Move{.gravity = full * glm::mix(params->gravity_share, 1.0F, rising),
                    .velocity = along + tick.up * rise,
                    .displacement =
                        no_longer_than(closing * glm::length(along) * tick.dt, wall->gap),
                    .ride = tick.action.hold.body};
    }
};

}  // namespace

const MovementMode& wall_run_mode() {
    static const WallRun mode;
    return mode;
}

}  // namespace surefoot::locomotion
