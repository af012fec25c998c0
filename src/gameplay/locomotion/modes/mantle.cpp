// A mantle: up the wall, over the edge and onto the top. Hanging, ladders and swimming end in it
// too.
#include "gameplay/locomotion/modes/modes.hpp"
#include "gameplay/locomotion/path.hpp"
#include "gameplay/locomotion/probes/ledge.hpp"

namespace surefoot::locomotion {
namespace {

// A radius in from the edge if the top is that deep, and otherwise just past the edge.
Vec3 find_footing(const SteeringTick& tick, const Ledge& ledge) {
    const float radius = tick.who.params.radius;
    const float crouched = crouch_height(tick);
    const Vec3 above = ledge.on_top + tick.up * glm::dot(ledge.raised - ledge.on_top, tick.up);
    const Vec3 inward = -ledge.normal * radius;
    const auto wall = tick.sweep(above, inward, crouched);
    const auto floor = tick.sweep(wall ? wall->feet : above + inward, -tick.up * radius, crouched);
    const bool is_firm = floor && floor->contact.kind == ContactKind::floor &&
                         glm::dot(floor->contact.normal, floor->contact.face_normal) > on_face;
    return is_firm ? floor->feet : ledge.on_top;
}

void start(SteeringTick& tick, const Ledge& ledge, float speed) {
    const Vec3 footing = find_footing(tick, ledge);
    const Vec3 over = footing + tick.up * glm::dot(ledge.raised - footing, tick.up);
    tick.take_jump();
    tick.hold(ledge.body, ledge.edge, ledge.normal);
    tick.action.crouches = must_crouch(tick, ledge.raised) || must_crouch(tick, over);
    start_path(tick, {ledge.raised, over, footing}, speed);
}

class Mantle final : public MovementMode {
public:
    constexpr Mantle() : MovementMode(ModeId::mantle) {}

    bool begin(SteeringTick& tick) const override {
        const std::optional<MantleParams>& params = tick.params.mantle;
        if (!params || !tick.controls.jump || !can_grab(tick)) return false;
        const float lowest = tick.grounded ? tick.who.params.step_height : 0;
        const std::optional<Ledge> ledge = find_ledge(
            tick, {tick.feet, unit_or_zero(tick.stick), params->reach, lowest, params->max_height});
        if (!ledge) return false;

        // A jump that will clear the ledge is left to do so.
        const float rise = glm::dot(tick.velocity, tick.up);
        if (!tick.grounded && rise > take_off_speed(tick.params.gravity, ledge->height))
            return false;
        start(tick, *ledge, params->speed);
        return true;
    }

    std::optional<Move> steer(SteeringTick& tick) const override { return follow_path(tick); }

    void end(SteeringTick& tick) const override { tick.velocity = Vec3(0.0F); }
};

}  // namespace

const MovementMode& mantle_mode() {
    static const Mantle mode;
    return mode;
}

std::optional<Move> mantle_onto(SteeringTick& tick, const Ledge& ledge, float speed) {
    tick.action = {.mode = ModeId::mantle};
    start(tick, ledge, speed);
    return follow_path(tick);
}

}  // namespace surefoot::locomotion
