// Climbing a ladder. It goes straight along up and lets the move slide, so a ladder may lean. It is
// on the ladder for as long as the upper half of its capsule has one in front of it.
#include "gameplay/locomotion/modes/modes.hpp"
#include "gameplay/locomotion/path.hpp"
#include "gameplay/locomotion/probes/ledge.hpp"
#include "gameplay/locomotion/probes/wall.hpp"

namespace surefoot::locomotion {
namespace {

// From the top it lets itself down by this share of its height, which brings its waist to a rung.
constexpr float mount_share = 0.75F;

// It stops this many radii short of the last place with a rung, so that rounding cannot drop it.
constexpr float margin_radii = 0.2F;

bool is_ladder(const SteeringTick& tick, const std::optional<SweepHit>& hit) {
    return hit && hit->contact.kind == ContactKind::wall &&
           hit->contact.target.material == tick.params.ladder->material;
}

// Takes hold of what a sweep along this direction hit, if it is a ladder's front.
bool grab(SteeringTick& tick, const std::optional<SweepHit>& hit, Vec3 direction) {
    if (!is_ladder(tick, hit)) return false;
    // On the edge of a rung or of the ladder's end, the face may be the one that lies level.
    const Contact& contact = hit->contact;
    const bool is_front = std::abs(glm::dot(contact.face_normal, tick.up)) < points_at;
    const Vec3 normal = level_direction(is_front ? contact.face_normal : contact.normal, tick.up);
    if (glm::dot(normal, direction) > -points_at) return false;
    tick.hold(hit->contact.target.body, hit->contact.point, normal);
    tick.take_jump();
    return true;
}

// Walking over an edge, it looks out, down and back for a ladder.
bool mount_from_top(SteeringTick& tick, Vec3 direction) {
    const Character& who = tick.who;
    const bool just_left = !tick.grounded && tick.state.modes.ground_normal != Vec3(0.0F);
    if (!just_left && !(tick.grounded && who.state.ground.at_edge)) return false;
    const float reach = who.params.radius + tick.params.ladder->reach;
    const Vec3 out = direction * reach;
    const Vec3 down = -tick.up * (mount_share * who.params.height);
    if (tick.sweep(tick.feet, out) || tick.sweep(tick.feet + out, down)) return false;

    const float back = 2 * reach + glm::length(tick.velocity) * tick.dt;
    const auto hit = tick.sweep(tick.feet + out + down, -direction * back);
    if (!grab(tick, hit, -direction)) return false;
    start_path(tick, {hit->feet - down, hit->feet, hit->feet}, tick.params.ladder->speed);
    return true;
}

// The extra reach is for a ladder that leans away from the waist.
std::optional<SweepHit> find_rung(const SteeringTick& tick, Vec3 normal, float rise) {
    const Character& who = tick.who;
    const float half = std::max(who.state.height / 2, 2 * who.params.radius);
    const auto hit =
        tick.sweep(tick.feet + tick.up * (who.state.height - half + rise),
                   -normal * (tick.params.ladder->reach + 2 * who.params.radius), half);
    return is_ladder(tick, hit) ? hit : std::nullopt;
}

std::optional<Move> step_off_top(SteeringTick& tick, Vec3 normal) {
    const LadderParams& params = *tick.params.ladder;
    const CharacterParams& body = tick.who.params;
    const auto ledge = find_ledge(
        tick, {tick.feet, -normal, params.reach + body.radius, 0, body.height - body.radius});
    return ledge ? mantle_onto(tick, *ledge, params.speed) : std::nullopt;
}

class Ladder final : public MovementMode {
public:
    constexpr Ladder() : MovementMode(ModeId::ladder) {}

    bool begin(SteeringTick& tick) const override {
        const Vec3 direction = unit_or_zero(tick.stick);
        if (!tick.params.ladder || direction == Vec3(0.0F) || tick.controls.crouch ||
            !can_grab(tick))
            return false;
        const auto ahead = tick.sweep(tick.feet, direction * tick.params.ladder->reach);
        return grab(tick, ahead, direction) || mount_from_top(tick, direction);
    }

    std::optional<Move> steer(SteeringTick& tick) const override {
        const std::optional<LadderParams>& params = tick.params.ladder;
        const std::optional<HeldPoint> grip = tick.held();
        if (!params || !grip || tick.controls.crouch) return std::nullopt;
        if (tick.action.time < tick.action.duration) return follow_path(tick);
        const Vec3 normal = level_direction(grip->normal, tick.up);
        if (tick.take_jump()) return leap_off(tick, normal, params->jump_off_speed);

        float climb = -glm::dot(tick.stick, normal) * params->speed;
        const float margin = margin_radii * tick.who.params.radius;
        if (climb > 0 && !find_rung(tick, normal, climb * tick.dt + margin)) {
            if (std::optional<Move> move = step_off_top(tick, normal)) return move;
            climb = 0;
        }
        const std::optional<SweepHit> rung = find_rung(tick, normal, 0);
        if (!rung) return std::nullopt;
        if (climb < 0) {
            const auto below = tick.sweep(tick.feet, tick.up * (climb * tick.dt - margin));
            if (below && below->contact.kind == ContactKind::floor) return std::nullopt;
        }

        tick.hold(rung->contact.target.body, at_shoulders(tick, rung->contact.point), normal);
        tick.heading = -normal;
        Move move = tick.fly(tick.up * climb);
        if (climb > 0) move.displacement = -normal * std::min(rung->distance, climb * tick.dt);
        return move;
    }
};

}  // namespace

const MovementMode& ladder_mode() {
    static const Ladder mode;
    return mode;
}

}  // namespace surefoot::locomotion
