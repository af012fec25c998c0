// Moving platforms. Bodies have made their step when a character moves, so it first catches up with
// the one that it rides or jumped from. Only the level can block that.
#include "character/phases/phases.hpp"

namespace surefoot::character {
namespace {

// It follows the body's change of pose, not its velocity, so no error can build up and any number
// of moves may go with a step.
void follow_body(Mover& mover, const Move& request, Nearby& nearby, Report& report) {
    const CharacterMemory& memory = mover.memory;
    Velocity& velocity = mover.velocity;
    const std::optional<BodyMotion> motion = nearby.world.motion(memory.ride_body);
    if (!motion || motion->teleports != memory.ride_teleports) {
        velocity.ground = velocity.drift = Float3(0.0F);
        return;
    }

    const Pose& before = memory.ride_pose;
    const Pose& now = motion->pose;
    const glm::dvec3 centre =
        glm::dvec3(mover.position.feet(nearby.frame)) + glm::dvec3(mover.up * nearby.params.radius);
    glm::dvec3 shift = glm::dvec3(now.position) - glm::dvec3(before.position);
    if (now.rotation != before.rotation) {
        const glm::dquat turn =
            glm::normalize(glm::dquat(now.rotation) * glm::conjugate(glm::dquat(before.rotation)));
        const glm::dvec3 arm = centre - glm::dvec3(before.position);
        shift += turn * arm - arm;
        report.out.ground_turn = glm::dot(base::turn_of(Quat(turn)), mover.up);
    }
    carry(mover, nearby.frame.to_local(Vec3(shift)), Cause::carried, nearby, report);

    const Vec3 arm = Vec3(centre + shift) - now.position;
    const Float3 of_body = nearby.frame.to_local(motion->velocity + glm::cross(motion->spin, arm));
    if (mover.standing) {
        velocity.ground = of_body + velocity.drift;
    } else if (request.ride == BodyId::none) {
        velocity.ground = of_body;
        velocity.take_off(nearby.params.inherit);
    }
}

// The body that it jumped from would run into a character that had not moved yet. So the carried
// velocity goes first, unless the level is in its way and a substep must deal with it.
void coast(Mover& mover, float dt, Nearby& nearby, Report& report) {
    // A body's velocity keeps the world's time, as the body does. A belt's keeps the character's.
    const SurroundingsStatus& status = nearby.status;
    const bool of_body = status.step_time > 0 && mover.memory.conveyor == Vec3(0.0F);
    const Float3 motion =
        mover.velocity.drift * (of_body ? time_unseen(status, mover.memory, dt) : dt);
    const float distance = length_of(motion);
    if (distance > nearby.metrics.grid) return;
    Obstacles level = mover.obstacles();
    level.static_only = true;
    if (distance > 0 &&
        sweep(mover.query(nearby, level), mover.centre(), motion / distance, distance).collision)
        return;
    displace(mover, mover.centre() + motion, Cause::carried, nearby.frame, report);
    mover.velocity.drift = Float3(0.0F);
}

}  // namespace

void ride(Mover& mover, const Move& request, Nearby& nearby, Report& report) {
    if (mover.memory.ride_body != BodyId::none) follow_body(mover, request, nearby, report);
    if (nearby.status.has_moving_bodies && !mover.standing && request.mode != MoveMode::fly &&
        mover.velocity.drift != Float3(0.0F))
        coast(mover, request.dt, nearby, report);
}

}  // namespace surefoot::character
