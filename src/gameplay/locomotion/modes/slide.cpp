// A crouch slide. Its speed is measured along the ground, and only gravity and friction change it,
// so a change of slope gives it no energy.
#include "gameplay/locomotion/facing.hpp"
#include "gameplay/locomotion/modes/modes.hpp"
#include "gameplay/locomotion/walk.hpp"

namespace surefoot::locomotion {
namespace {

// The velocity over ground with this normal that an own velocity stands for, and back.
Vec3 over_ground(const SteeringTick& tick, Vec3 own, Vec3 normal) {
    const Vec3 along = own + tick.up * rise_on(normal, own, tick.up);
    const bool is_level = tick.who.params.slope_speed == SlopeSpeed::horizontal;
    return is_level ? along : no_longer_than(glm::length(own), along);
}

Vec3 as_own(const SteeringTick& tick, Vec3 along) {
    const Vec3 level = across(along, tick.up);
    const bool is_level = tick.who.params.slope_speed == SlopeSpeed::horizontal;
    return is_level ? level : unit_or_zero(level) * glm::length(along);
}

bool can_slide(const SteeringTick& tick) {
    return tick.params.slide && tick.grounded && tick.controls.crouch && !tick.wants_jump();
}

class Slide final : public MovementMode {
public:
    constexpr Slide() : MovementMode(ModeId::slide) {}

    bool begin(SteeringTick& tick) const override {
        tick.action.crouches = true;
        return can_slide(tick) && glm::length(tick.velocity) >= tick.params.slide->start_speed;
    }

    std::optional<Move> steer(SteeringTick& tick) const override {
        if (!can_slide(tick)) return std::nullopt;
        const SlideParams& params = *tick.params.slide;
        const Ground& ground = tick.who.state.ground;
        const Vec3 own = across(tick.velocity, tick.up);
        const float speed = glm::length(over_ground(tick, own, tick.state.modes.ground_normal));
        if (speed <= params.end_speed) return std::nullopt;

        Vec3 course = unit_or_zero(own);
        if (tick.stick != Vec3(0.0F))
            course = turned_toward(course, unit_or_zero(tick.stick), tick.up,
                                   params.turn_rate * glm::length(tick.stick) * tick.dt);
        tick.heading = course;

        const Vec3 normal = ground.face_normal;
        const float gravity = tick.params.gravity;
        const float braking = params.friction * grip(tick.params, ground.friction) * gravity *
                              std::max(glm::dot(normal, tick.up), 0.0F);
        const Vec3 start = unit_or_zero(over_ground(tick, course, normal)) * speed;
        const Vec3 pulled = start - across(tick.up, normal) * (gravity * tick.dt);
        const Vec3 end = pulled - no_longer_than(braking * tick.dt, pulled);
        return Move{.gravity = gravity,
                    .velocity = as_own(tick, end),
                    .displacement = (as_own(tick, start) - as_own(tick, end)) * (tick.dt / 2)};
    }
};

}  // namespace

const MovementMode& slide_mode() {
    static const Slide mode;
    return mode;
}

}  // namespace surefoot::locomotion
