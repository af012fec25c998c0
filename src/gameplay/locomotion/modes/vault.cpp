// A vault: over a low obstacle that has a drop behind it, and on at the speed that it came with.
#include "gameplay/locomotion/modes/modes.hpp"
#include "gameplay/locomotion/path.hpp"
#include "gameplay/locomotion/probes/ledge.hpp"

namespace surefoot::locomotion {
namespace {

// Where the feet are once the capsule is clear of the far side, if that is near enough.
std::optional<Vec3> find_far_side(const SteeringTick& tick, const Ledge& ledge, float max_depth) {
    const CharacterParams& body = tick.who.params;
    const float crouched = crouch_height(tick);
    const float to_edge = glm::dot(ledge.beside - ledge.edge, ledge.normal);
    const Vec3 over = -ledge.normal * (to_edge + max_depth + body.radius + body.skin);
    const auto wall = tick.sweep(ledge.raised, over, crouched);
    const Vec3 beyond = wall ? wall->feet : ledge.raised + over;
    const float drop = std::max(ledge.height / 2, body.radius);
    if (tick.sweep(beyond, -tick.up * drop, crouched)) return std::nullopt;
    return beyond;
}

class Vault final : public MovementMode {
public:
    constexpr Vault() : MovementMode(ModeId::vault) {}

    bool begin(SteeringTick& tick) const override {
        const std::optional<VaultParams>& params = tick.params.vault;
        if (!params || !tick.controls.jump || !can_grab(tick)) return false;
        const std::optional<Ledge> ledge =
            find_ledge(tick, {tick.feet, unit_or_zero(tick.stick), params->reach,
                              tick.who.params.step_height, params->max_height});
        if (!ledge) return false;
        const std::optional<Vec3> beyond = find_far_side(tick, *ledge, params->max_depth);
        if (!beyond) return false;

        tick.take_jump();
        tick.hold(ledge->body, ledge->edge, ledge->normal);
        tick.action.course = across(tick.velocity_over(tick.held().value_or(HeldPoint())), tick.up);
        tick.action.crouches = true;
        start_path(tick, {ledge->raised, *beyond, *beyond}, params->speed);
        return true;
    }

    std::optional<Move> steer(SteeringTick& tick) const override { return follow_path(tick); }

    void end(SteeringTick& tick) const override { tick.velocity = tick.last.course; }
};

}  // namespace

const MovementMode& vault_mode() {
    static const Vault mode;
    return mode;
}

}  // namespace surefoot::locomotion
