#include "character/phases/phases.hpp"

namespace surefoot::character {
namespace {

// What the character's own body has been dealt, unless the character has felt it already.
void take_knock(Mover& mover, const Nearby& nearby, Report& report) {
    const SurroundingsStatus& status = nearby.status;
    if (!status.has_moving_bodies || !status.has_knocks || nearby.own_body == BodyId::none ||
        status.steps == mover.memory.steps)
        return;
    const std::optional<BodyMotion> motion = nearby.world.motion(nearby.own_body);
    if (!motion || motion->knock == Vec3(0.0F)) return;
    report.out.knock = motion->knock;
    mover.velocity.own += nearby.frame.to_local(motion->knock);
}

// A character that was put just above the ground stands there at once, and so can jump. Its
// velocity counts as one over that ground.
void stand_at_once(Mover& mover, Nearby& nearby, Report& report) {
    const Snap snap = find_first_ground(mover.query(nearby), mover.centre());
    if (!snap.ground) return;
    displace(mover, snap.centre, Cause::stepped, nearby.frame, report);
    const Float3 own = mover.velocity.own;
    land(mover, *snap.ground, -mover.velocity.in_world().y(), nearby.params, report);
    mover.velocity.own = own;
    mover.velocity.spent = snap.ground->velocity;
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

void steer(Mover& mover, const Move& request, Nearby& nearby, Report& report) {
    Velocity& velocity = mover.velocity;
    if (request.velocity) velocity.own = nearby.frame.to_local(*request.velocity);
    if (request.walk)
        velocity.own = horizontal(nearby.frame.to_local(*request.walk)) + upward(velocity.own.y());
    velocity.is_steered = request.velocity || request.walk;
    const bool jumps = request.leave_ground || is_jump(mover, request, nearby.metrics);
    take_knock(mover, nearby, report);

    const bool flies = request.mode == MoveMode::fly;
    const bool leaves = flies || jumps;
    if (mover.disturbance.teleported && !leaves && !mover.standing && velocity.in_world().y() <= 0)
        stand_at_once(mover, nearby, report);
    if (mover.standing && leaves) leave_ground(mover, request, nearby.params, report);
    if (flies) {
        if (request.ride == BodyId::none) velocity.coast = Float3(0.0F);
        velocity.carried = velocity.spent = velocity.coast;
        mover.steep_faces.truncate(0);
    }
    if (mover.standing) velocity.own = horizontal(velocity.own);
}

}  // namespace surefoot::character
