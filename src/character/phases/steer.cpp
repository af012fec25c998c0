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

// A character that was put just above the ground stands there at once, and so can jump.
void stand_at_once(Mover& mover, Nearby& nearby, Report& report) {
    const Snap snap = find_first_ground(mover.query(nearby), mover.centre());
    if (!snap.ground) return;
    displace(mover, snap.centre, Cause::stepped, nearby.frame, report);
    land(mover, *snap.ground, -mover.velocity.in_world().y(), nearby.params, report);
    report.out.landed = report.out.landing_speed > 0;
}

}  // namespace

void steer(Mover& mover, const Move& request, Nearby& nearby, Report& report) {
    Velocity& velocity = mover.velocity;
    if (request.velocity) velocity.own = nearby.frame.to_local(*request.velocity);
    if (request.walk)
        velocity.own = horizontal(nearby.frame.to_local(*request.walk)) + upward(velocity.own.y());
    take_knock(mover, nearby, report);

    const bool flies = request.mode == MoveMode::fly;
    const bool leaves = flies || request.leave_ground;
    if (mover.disturbance.teleported && !leaves && !mover.standing && velocity.in_world().y() <= 0)
        stand_at_once(mover, nearby, report);
    if (mover.standing && leaves) leave_ground(mover, request, nearby.params, report);
    if (flies) velocity.drift = velocity.carried = Float3(0.0F);
    if (!mover.standing) return;
    velocity.own = horizontal(velocity.own);
    velocity.drift = horizontal(velocity.drift);
}

}  // namespace surefoot::character
