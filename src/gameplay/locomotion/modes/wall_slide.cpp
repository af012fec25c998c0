// A slide down a wall, for as long as the stick points at it.
#include "gameplay/locomotion/modes/modes.hpp"
#include "gameplay/locomotion/probes/wall.hpp"

namespace surefoot::locomotion {
namespace {

class WallSlide final : public MovementMode {
public:
    constexpr WallSlide() : MovementMode(ModeId::wall_slide) {}

    bool begin(SteeringTick& tick) const override {
        if (!tick.params.wall_slide || tick.grounded || glm::dot(tick.velocity, tick.up) > 0 ||
            !can_grab(tick))
            return false;
        const std::optional<Wall> wall = find_wall(tick, unit_or_zero(tick.stick));
        if (wall) tick.hold(wall->body, wall->point, wall->normal);
        return wall.has_value();
    }

    std::optional<Move> steer(SteeringTick& tick) const override {
        const std::optional<WallSlideParams>& params = tick.params.wall_slide;
        if (!params || tick.grounded) return std::nullopt;
        const std::optional<Wall> wall = keep_to_wall(tick);
        if (!wall || glm::dot(unit_or_zero(tick.stick), wall->normal) > -points_at)
            return std::nullopt;

        // Friction brakes it, but only gravity speeds it up.
        const bool is_slow = glm::length(across(tick.velocity, wall->normal)) < params->speed;
        Run run{across(tick.velocity, wall->normal), tick.dt};
        run.approach(-tick.up * params->speed, is_slow ? tick.params.gravity : params->braking);
        tick.heading = -wall->normal;
        return Move{.gravity = 0,
                    .velocity = run.velocity,
                    .displacement = run.displacement(tick.dt) +
                                    no_longer_than(params->speed * tick.dt, wall->gap),
                    .ride = tick.action.hold.body};
    }
};

}  // namespace

const MovementMode& wall_slide_mode() {
    static const WallSlide mode;
    return mode;
}

}  // namespace surefoot::locomotion
