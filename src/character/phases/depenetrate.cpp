// Most moves never test for overlaps with the level. A substep that ends clear has left any, and
// one that does not calls `depenetrate_now` itself.
#include "character/phases/phases.hpp"
#include "character/solve/depenetration.hpp"

#include <limits>

namespace surefoot::character {

void depenetrate(Mover& mover, const Move& request, Nearby& nearby, Report& report) {
    if (mover.disturbance.teleported || mover.disturbance.turned || nearby.params.recovery_speed ||
        mover.query(nearby).has_hidden_overlap(mover.centre()))
        depenetrate_now(mover, request, nearby, report);
}

bool depenetrate_now(Mover& mover, const Move& request, Nearby& nearby, Report& report) {
    if (mover.overlap != Overlap::untested) return false;
    const CharacterParams& params = nearby.params;
    const CapsuleQuery query = mover.query(nearby);
    const float limit = params.recovery_speed ? *params.recovery_speed * request.dt
                                              : std::numeric_limits<float>::max();
    PushOut out = push_out(query, mover.centre(), limit);

    // With its axis in the level it is on neither side of anything, so any free spot will do.
    if (out.buried) {
        const float distance = 2 * (query.length + 2 * nearby.metrics.radius);
        if (const std::optional<Float3> spot = nearest_free_spot(query, out.centre, distance))
            out = {*spot};
    }
    mover.overlap = out.overlapped ? Overlap::remains : Overlap::none;
    if (out.static_depth > params.skin + nearby.metrics.tolerance)
        report.out.status = MoveStatus::stuck;
    std::optional<Crush>& crush = report.out.crush;
    if (out.crush && (!crush || out.crush->depth > crush->depth)) crush = out.crush;
    const bool moved = out.centre != mover.centre();
    displace(mover, out.centre, Cause::pushed_out, nearby.frame, report);

    // A floor that rises faster than the character has caught it up.
    const float speed = mover.velocity.in_world().y();
    if (mover.standing || request.mode == MoveMode::fly || !out.lifted_at || *out.lifted_at < speed)
        return moved;
    const Snap snap = find_first_ground(mover.query(nearby), mover.centre());
    if (snap.ground) {
        displace(mover, snap.centre, Cause::pushed_out, nearby.frame, report);
        land(mover, *snap.ground, *out.lifted_at - speed, params, report);
    }
    return moved;
}

}  // namespace surefoot::character
