// Hanging from a ledge. A shimmy looks for the ledge again a little to the side. The normal of a
// round capsule turns smoothly about an outer corner, so that takes it round corners too.
#include "gameplay/locomotion/modes/modes.hpp"
#include "gameplay/locomotion/probes/ledge.hpp"

namespace surefoot::locomotion {
namespace {

// How far a ledge may be below and above the hands and still be taken, in radii.
constexpr float below_radii = 1;
constexpr float above_radii = 0.5F;

// The longest shimmy of one tick, in radii. A longer one would lose a corner.
constexpr float shimmy_radii = 0.5F;

// At an inner corner the stick must point at the other wall by this cosine, or it would swap back.
constexpr float turns_corner = 0.75F;

// Takes hold of a ledge near the hands, and keeps the place for the feet as the path's first.
bool grab(SteeringTick& tick, Vec3 from, Vec3 direction, float reach, float fall = 0) {
    const float height = tick.params.hang->height;
    const float radius = tick.who.params.radius;
    const float lowest = std::max(height - std::max(below_radii * radius, fall), 0.0F);
    const std::optional<Ledge> ledge =
        find_ledge(tick, {from, direction, reach, lowest, height + above_radii * radius, false});
    if (!ledge) return false;
    const Vec3 settle = tick.up * (ledge->height - height);
    if (tick.sweep(ledge->beside, settle)) return false;
    tick.hold(ledge->body, ledge->edge, ledge->normal);
    tick.action.path[0] = to_local(tick.held().value_or(HeldPoint()).pose, ledge->beside + settle);
    return true;
}

// Where the ledge ends, the hold stays as it is.
void shimmy(SteeringTick& tick, Vec3 place, Vec3 normal) {
    const float radius = tick.who.params.radius;
    const Vec3 aside = across(tick.stick, normal);
    const Vec3 step =
        no_longer_than(shimmy_radii * radius, aside * (tick.params.hang->shimmy_speed * tick.dt));
    if (step == Vec3(0.0F)) return;
    if (!tick.sweep(place, step))
        grab(tick, place + step, -normal, radius);
    else if (glm::length(aside) > turns_corner * glm::length(tick.stick))
        grab(tick, place, unit_or_zero(aside), radius);
}

class Hang final : public MovementMode {
public:
    constexpr Hang() : MovementMode(ModeId::hang) {}

    bool begin(SteeringTick& tick) const override {
        const float fall = -glm::dot(tick.velocity, tick.up);
        if (!tick.params.hang || tick.grounded || fall < 0 || tick.controls.crouch ||
            !can_grab(tick) || tick.last.mode == ModeId::swim)
            return false;
        return grab(tick, tick.feet, unit_or_zero(tick.stick), tick.params.hang->reach,
                    fall * tick.dt);
    }

    std::optional<Move> steer(SteeringTick& tick) const override {
        const std::optional<HangParams>& params = tick.params.hang;
        std::optional<HeldPoint> grip = tick.held();
        if (!params || !grip || tick.controls.crouch) return std::nullopt;
        const float radius = tick.who.params.radius;
        const Vec3 normal = level_direction(grip->normal, tick.up);
        const Vec3 place = to_world(grip->pose, tick.action.path[0]);

        // It has been pushed away from the ledge, or the ledge has gone from its body.
        const Vec3 off = place - tick.feet;
        const Vec3 hands = place + tick.up * (params->height - radius);
        if (glm::length(across(off, tick.up)) > params->reach + radius ||
            glm::length(off) > params->height + params->reach ||
            !tick.sweep(hands, -normal * (2 * radius), 2 * radius))
            return std::nullopt;

        if (tick.take_jump()) {
            if (glm::dot(unit_or_zero(tick.stick), normal) > points_at)
                return leap_off(tick, normal, params->jump_off_speed);
            if (const auto ledge = find_ledge(tick, {tick.feet, -normal, params->reach + radius,
                                                     params->height / 2, params->height + radius}))
                return mantle_onto(tick, *ledge, params->climb_speed);
        }
        if (glm::length(off) < radius) shimmy(tick, place, normal);

        grip = tick.held();
        if (!grip) return std::nullopt;
        tick.heading = -grip->normal;
        const Vec3 way = to_world(grip->pose, tick.action.path[0]) - tick.feet;
        const float speed = params->climb_speed + params->shimmy_speed;
        return tick.fly(tick.dt > 0 ? no_longer_than(speed * tick.dt, way) / tick.dt : Vec3(0.0F));
    }
};

}  // namespace

const MovementMode& hang_mode() {
    static const Hang mode;
    return mode;
}

}  // namespace surefoot::locomotion
