// Foretells the phases `ride` and `take_knock`, without looking at geometry.
#include "character/catch_up.hpp"

#include "base/subnormals.hpp"

namespace surefoot {

CatchUp Character::catch_up(const Surroundings& world, float dt) const {
    const base::KeepSubnormals subnormals;
    const SurroundingsStatus status = world.status();
    const detail::CharacterMemory memory =
        character::was_teleported(state, params.radius)
            ? detail::CharacterMemory{.steps = status.steps.value_or(0)}
            : state.memory;
    CatchUp found{.time = character::time_unseen(status, memory, dt),
                  .knock = character::knock_to_take(world, status, memory, body, params.presence)};
    if (memory.ride_body == BodyId::none) {
        found.shift = memory.coast_velocity * found.time;
        return found;
    }

    const std::optional<BodyMotion> motion = world.motion(memory.ride_body);
    if (!motion || motion->teleports != memory.ride_teleports) return found;
    const Pose& before = memory.ride_pose;
    found.shift = motion->pose.position - before.position;
    if (motion->pose.rotation == before.rotation) return found;
    found.turn = glm::normalize(motion->pose.rotation * glm::conjugate(before.rotation));
    const Vec3 arm = state.feet + state.up * params.radius - before.position;
    found.shift += found.turn * arm - arm;
    return found;
}

}  // namespace surefoot
