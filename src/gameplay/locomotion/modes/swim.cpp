// Swimming. It rides the body that the water is part of, and steers its velocity through that water
// toward the stroke. Near the surface the rise that it may ask for runs out, so it floats there.
#include "gameplay/locomotion/modes/modes.hpp"
#include "gameplay/locomotion/probes/ledge.hpp"

namespace surefoot::locomotion {
namespace {

// It stops swimming this share of its height shallower than it starts, so that it does not flicker.
constexpr float shallower = 0.1F;

// The rise that it may ask for, for each metre that it is too deep, in metres a second.
constexpr float float_rate = 4;

// Added to the acceleration for each metre a second that it is off, so a high dive stops soon.
constexpr float drag = 2;

bool is_deeper_than(const SteeringTick& tick, float share) {
    return tick.water.depth > std::max(share, 0.0F) * tick.who.params.height;
}

std::optional<Ledge> find_bank(const SteeringTick& tick) {
    const CharacterParams& body = tick.who.params;
    if (!tick.controls.jump || tick.water.depth > body.height) return std::nullopt;
    return find_ledge(tick, {tick.feet, unit_or_zero(tick.stick), body.radius, body.step_height,
                             tick.water.depth + tick.params.water->climb_out_height});
}

// A swimmer that floats has no ground to step up from, so it rises over a step in its way.
bool is_at_step(const SteeringTick& tick) {
    if (tick.grounded || tick.stick == Vec3(0.0F) || tick.controls.crouch) return false;
    const CharacterParams& body = tick.who.params;
    const Vec3 ahead = unit_or_zero(tick.stick) * (body.radius / 2);
    const auto riser = tick.sweep(tick.feet, ahead);
    return riser && riser->contact.kind == ContactKind::wall &&
           !tick.sweep(tick.feet + tick.up * body.step_height, ahead);
}

Vec3 wanted_velocity(const SteeringTick& tick) {
    const WaterParams& params = *tick.params.water;
    const Vec3 pull = stroke(tick);
    const float lift = glm::dot(pull, tick.up);
    const Vec3 wanted = pull * params.speed + tick.water.current +
                        tick.up * (params.float_speed * (1 - std::abs(lift)));
    if (is_at_step(tick)) return across(wanted, tick.up) + tick.up * (params.speed / 2);
    const float too_deep = tick.water.depth - params.float_depth * tick.who.params.height;

    // A long tick must not carry it past the surface.
    const float most_rise = too_deep * float_rate / (1 + float_rate * tick.dt);
    return wanted - tick.up * std::max(glm::dot(wanted, tick.up) - most_rise, 0.0F);
}

class Swim final : public MovementMode {
public:
    constexpr Swim() : MovementMode(ModeId::swim, true) {}

    bool begin(SteeringTick& tick) const override {
        return tick.params.water && is_deeper_than(tick, tick.params.water->swim_depth);
    }

    std::optional<Move> steer(SteeringTick& tick) const override {
        const std::optional<WaterParams>& params = tick.params.water;
        if (!params || !is_deeper_than(tick, params->swim_depth - shallower)) return std::nullopt;
        if (can_grab(tick))
            if (const auto bank = find_bank(tick)) return mantle_onto(tick, *bank, params->speed);

        tick.take_jump();
        tick.hold(tick.water.body, tick.feet, tick.up);
        if (tick.is_new()) tick.velocity = tick.velocity_over(tick.held().value_or(HeldPoint()));
        const Vec3 wanted = wanted_velocity(tick);
        return glide(tick, wanted,
                     params->acceleration + drag * glm::distance(tick.velocity, wanted));
    }
};

}  // namespace

const MovementMode& swim_mode() {
    static const Swim mode;
    return mode;
}

}  // namespace surefoot::locomotion
