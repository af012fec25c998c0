// Flight, for a spectator or a jet pack. It is a fall without gravity, so it keeps step with the
// deck that it took off from as a jump does, and it can land.
#include "gameplay/locomotion/modes/modes.hpp"

namespace surefoot::locomotion {
namespace {

bool can_fly(const SteeringTick& tick) {
    const std::optional<FlyParams>& params = tick.params.fly;
    return params && tick.controls.fly &&
           (!params->fuel_time || tick.state.modes.time_flown < *params->fuel_time);
}

class Fly final : public MovementMode {
public:
    constexpr Fly() : MovementMode(ModeId::fly, true) {}

    bool begin(SteeringTick& tick) const override { return can_fly(tick); }

    std::optional<Move> steer(SteeringTick& tick) const override {
        if (!can_fly(tick)) return std::nullopt;
        const FlyParams& params = *tick.params.fly;
        count_up(tick.state.modes.time_flown, tick.dt);
        tick.take_jump();
        const float speed = tick.controls.sprint ? params.sprint_speed : params.speed;
        return glide(tick, stroke(tick) * speed + tick.up * params.climb_speed,
                     params.acceleration);
    }
};

}  // namespace

const MovementMode& fly_mode() {
    static const Fly mode;
    return mode;
}

Vec3 stroke(const SteeringTick& tick) {
    const Controls& controls = tick.controls;
    const float lift = (controls.jump ? 1.0F : 0.0F) - (controls.crouch ? 1.0F : 0.0F);
    return no_longer_than(1, no_longer_than(1, controls.direction) + tick.up * lift);
}

// No ground is there to brake what a blow left in the carried velocity, so it steers against that.
Move glide(const SteeringTick& tick, Vec3 wanted, float acceleration) {
    constexpr float least_climb = 0.01F;  // A sine. Under this, a rise is rounding.
    const Vec3 drift = tick.who.state.carried_velocity - tick.who.coast_velocity();
    Run run{tick.velocity + tick.controls.knock_back, tick.dt};
    run.approach(wanted - drift, acceleration);
    return {.gravity = 0,
            .velocity = run.velocity,
            .displacement = run.displacement(tick.dt),
            .leave_ground = glm::dot(wanted, tick.up) > least_climb * glm::length(wanted),
            .ride = tick.action.hold.body};
}

}  // namespace surefoot::locomotion
