// Most moves never test for overlaps with the level. A substep that ends clear has left any, and
// one that does not calls `depenetrate_now` itself.
//
// With a `recovery_speed` the capsule still leaves an overlap at once, and the move goes on from
// the free spot. Only the feet that the game sees trail behind: see `Mover::easing`.
#include "character/phases/phases.hpp"
#include "character/solve/depenetration.hpp"

namespace surefoot::character {
namespace {

// Whether the ground that it stood on is still where it was.
bool is_supported(const Mover& mover, const CapsuleQuery& query) {
    const float y = mover.centre().y();
    const float slack = query.metrics.radius / 10;
    return std::ranges::any_of(query.sweep_vertically(mover.centre(), y - slack, y),
                               [&](const VerticalHit& hit) { return hit.top <= y + slack; });
}

PushOut find_way_out(const Mover& mover, const CapsuleQuery& query) {
    Float3 start = mover.centre();
    if (!mover.standing)
        start += upward(depth_under_terrain(query, start));
    else if (!is_supported(mover, query))
        start += upward(depth_under_terrain(query, start, &mover.last.ground));
    PushOut out = push_out(query, start);
    if (!out.buried) return out;

    // With its axis in the level it is on neither side of anything, so any free spot will do.
    const float distance = 2 * (query.length + 2 * query.metrics.radius);
    const std::optional<Float3> spot = nearest_free_spot(query, out.centre, distance);
    return spot ? PushOut{*spot} : out;
}

// Whether a slow wall touches a character in the air depends on where that is going, which is not
// known yet. A substep settles it, as it does for a wall of the level.
bool is_left_to_substep(const Mover& mover, const Collision& pusher, Float3 push,
                        const Move& request, const Metrics& metrics) {
    return !mover.standing && request.mode != MoveMode::fly && pusher.type == BodyType::kinematic &&
           pusher.kind != ContactKind::floor && length_of(push) < fast_radii * metrics.radius;
}

}  // namespace

void depenetrate(Mover& mover, const Move& request, Nearby& nearby, Report& report) {
    const bool may_hide =
        nearby.status.has_moving_bodies || !nearby.workspace.near.is_in_the_open(mover.centre());
    if (mover.disturbed || (nearby.params.recovery_speed && mover.standing) ||
        (may_hide && mover.query(nearby).has_hidden_overlap(mover.centre())))
        depenetrate_now(mover, request, nearby, report);
}

bool depenetrate_now(Mover& mover, const Move& request, Nearby& nearby, Report& report) {
    if (mover.overlap != Overlap::untested) return false;
    const CharacterParams& params = nearby.params;
    const PushOut out = find_way_out(mover, mover.query(nearby));
    mover.overlap = out.overlapped ? Overlap::remains : Overlap::none;
    if (out.static_depth > params.skin + nearby.metrics.tolerance)
        report.out.status = MoveStatus::stuck;
    std::optional<Crush>& crush = report.out.crush;
    if (out.crush && (!crush || out.crush->depth > crush->depth)) crush = out.crush;

    const Float3 push = out.centre - mover.centre();
    displace(mover, out.centre, Cause::pushed_out, nearby.frame, report);
    if (!out.pusher || mover.teleported) {
        if (params.recovery_speed) mover.easing += nearby.frame.to_world(push);
    } else if (is_left_to_substep(mover, *out.pusher, push, request, nearby.metrics)) {
        mover.given_way = push;
    } else {
        be_pushed(mover, *out.pusher, push, request, nearby, report);
    }
    return !is_zero(push);
}

}  // namespace surefoot::character
