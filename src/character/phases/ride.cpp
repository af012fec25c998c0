// Moving platforms. Bodies have made their step when a character moves, so it first catches up with
// the one that it rides or jumped from. Only the level can block that.
#include "base/pose.hpp"
#include "character/phases/phases.hpp"

namespace surefoot::character {
namespace {

// Other characters are seen from where it is about to be.
void expect_carry(Float3 motion, const Mover& mover, Nearby& nearby) {
    nearby.viewer.ride_distance = std::min(length_of(motion), nearby.metrics.grid);
    nearby.view_from(mover.centre() + motion);
}

// It follows the body's change of pose, not its velocity, so no error can build up and any number
// of moves may go with a step.
void follow_body(Mover& mover, const Move& request, Nearby& nearby, Report& report) {
    const CharacterMemory& memory = mover.memory;
    Velocity& velocity = mover.velocity;
    const std::optional<BodyMotion> motion = motion_of_ride(nearby.world, memory);
    if (!motion) {
        if (!mover.standing) velocity.carried -= velocity.coast;
        velocity.ground = velocity.belt = velocity.spent = velocity.coast = Float3(0.0F);
        return;
    }

    // A dynamic body may roll under it, so it follows the point that it touches, not its centre.
    const bool tumbles =
        mover.standing && motion->mass > 0 && mover.last.ground.body == memory.ride_body;
    const glm::dvec3 centre = tumbles ? glm::dvec3(mover.last.ground.point)
                                      : glm::dvec3(mover.position.feet(nearby.frame)) +
                                            glm::dvec3(mover.up * nearby.params.radius);
    const auto [shift, turn] = base::Carriage(memory.ride_pose, motion->pose, centre);
    if (turn != glm::identity<Quat>())
        report.out.ground_turn = glm::dot(base::turn_of(turn), mover.up);
    const Float3 ride = nearby.frame.to_local(Vec3(shift));
    expect_carry(ride, mover, nearby);
    if (carry(mover, ride, Cause::carried, nearby, report))
        mover.held_back = report.motion(Cause::carried) - ride;

    const Vec3 arm = Vec3(centre + shift) - motion->pose.position;
    const Float3 of_body = nearby.frame.to_local(motion->velocity + glm::cross(motion->spin, arm));
    mover.slipping = tumbles && motion->radius > 0 && slips_on(motion->mass, nearby.params);
    if (mover.slipping) velocity.slip(of_body);
    velocity.stand_on(velocity.spent = of_body, velocity.belt);
    if (mover.standing) return;
    velocity.carried -= velocity.coast;
    velocity.take_off(request.ride == BodyId::none ? nearby.params.inherit : Inherit::all);
}

// The body that it jumped from would run into a character that had not moved yet. So it first goes
// as far as that body has, or until it touches the level, and leaves the rest to its substeps.
void coast(Mover& mover, Nearby& nearby, Report& report) {
    const Float3 motion = mover.velocity.coast * mover.unseen_time;
    const float distance = length_of(motion);
    if (distance > nearby.metrics.grid) return;
    expect_carry(motion, mover, nearby);
    Obstacles level = mover.obstacles();
    level.static_only = true;
    const CapsuleQuery query = mover.query(nearby, level);
    const float share =
        distance > 0 ? sweep(query, mover.centre(), motion / distance, distance).distance / distance
                     : 1;
    displace(mover, mover.centre() + motion * share, Cause::carried, nearby.frame, report);
    mover.velocity.spent = mover.velocity.coast * share;
}

}  // namespace

void ride(Mover& mover, const Move& request, Nearby& nearby, Report& report) {
    // A flight that rides nothing is in the world's frame.
    const bool keeps_step = request.mode != MoveMode::fly || request.ride != BodyId::none;
    if (mover.memory.ride_body != BodyId::none)
        follow_body(mover, request, nearby, report);
    else if (!is_zero(mover.velocity.coast) && keeps_step)
        coast(mover, nearby, report);
}

}  // namespace surefoot::character
