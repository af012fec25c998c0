#include "character/phases/phases.hpp"

namespace surefoot::character {
namespace {

// Legs cannot walk against a knock that drives it, and to walk with one only takes over its speed.
void go_with_knock(Velocity& velocity, Float3 own_before, Float3 way) {
    velocity.own -= way * std::min(dot(velocity.own, way), 0.0F);
    const float gained = std::max(dot(velocity.own - own_before, way), 0.0F);
    velocity.carried -= way * std::min(gained, dot(velocity.carried, way));
}

// A character that was put just above the ground stands there at once, and so can jump. Its
// velocity counts as one over that ground.
void stand_at_once(Mover& mover, Nearby& nearby, Report& report) {
    const Float3 own = mover.velocity.own;
    if (!land_at_once(mover, -mover.velocity.in_world().y(), Cause::stepped, nearby, report))
        return;
    mover.velocity.own = own;
    report.out.landed = report.out.landing_speed > 0;
}

// Whether a velocity that the game gave rises from the floor. It must do so along the last up too,
// which a walk round a planet does not, and by more than a vector's rounding or a hop of no height.
bool is_jump(const Mover& mover, const Move& request, const Metrics& metrics) {
    constexpr float min_sine = 0.01F;
    const Float3 own = mover.velocity.own;
    if (!request.velocity || own.y() <= 0) return false;
    const float rise = std::min(own.y(), glm::dot(*request.velocity, mover.last.up)) -
                       std::max(mover.floor.rise(own), 0.0F);
    return rise > min_sine * length_of(own) &&
           rise * rise > 2 * request.gravity * metrics.tolerance;
}

}  // namespace

SUREFOOT_INLINE void steer(Mover& mover, const Move& request, Nearby& nearby, Report& report) {
    Velocity& velocity = mover.velocity;
    const Float3 before = velocity.own;
    if (request.velocity) velocity.own = nearby.frame.to_local(*request.velocity);

    // The game did not know that rising ground would catch it. That landing still keeps its speed.
    if (request.velocity && report.out.landed)
        velocity.own += horizontal(before - nearby.frame.to_local(mover.last.velocity));
    if (request.walk)
        velocity.own = horizontal(nearby.frame.to_local(*request.walk)) + upward(velocity.own.y());
    velocity.is_steered = request.velocity || request.walk;
    const bool jumps = request.leave_ground || is_jump(mover, request, nearby.metrics);
    if (!is_zero(mover.driven)) go_with_knock(velocity, before, mover.driven);

    const bool flies = request.mode == MoveMode::fly;
    const bool leaves = flies || jumps;
    if (mover.teleported && !leaves && !mover.standing && velocity.in_world().y() <= 0)
        stand_at_once(mover, nearby, report);
    if (mover.standing && leaves) leave_ground(mover, request, nearby.params, report);
    if (flies) {
        if (request.ride == BodyId::none) velocity.coast = Float3(0.0F);
        velocity.own += nearby.frame.to_local(report.out.knock);
        velocity.carried = velocity.spent = velocity.coast;
        mover.steep_faces.truncate(0);
    }
    if (mover.standing) velocity.own = horizontal(velocity.own);
}

}  // namespace surefoot::character
