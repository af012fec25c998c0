#include "character/ground_state.hpp"

namespace surefoot::character {

void store_ground(const Frame& frame, const Support& support, Vec3 feet, Footing footing,
                  CharacterState& state) {
    state.ground = {.footing = footing,
                    .at_edge = support.at_edge,
                    .material = support.material,
                    .friction = support.friction,
                    .body = support.body,
                    .collider = support.collider,
                    .point = frame.point_to_world(support.point),
                    .normal = frame.to_world(support.normal),
                    .face_normal = frame.to_world(support.face_normal),
                    .velocity = frame.to_world(support.velocity + support.conveyor)};
    CharacterMemory& memory = state.memory;
    memory.conveyor = frame.to_world(support.conveyor);
    memory.floor_offset = frame.to_world(support.floor.point - feet);
    memory.floor_normal = frame.to_world(support.floor.normal);
    memory.wedged = support.wedged;
}

void store_ride(const Surroundings& world, BodyId body, CharacterMemory& memory) {
    if (body == BodyId::none && memory.ride_body == BodyId::none) return;
    const std::optional<BodyMotion> motion =
        body == BodyId::none ? std::nullopt : world.motion(body);
    memory.ride_body = motion ? body : BodyId::none;
    memory.ride_pose = motion ? motion->pose : Pose{};
    memory.ride_teleports = motion ? motion->teleports : 0;
}

Settled find_first_ground(Capsule& capsule, Vec3 centre) {
    const float lowest = centre.y - capsule.gauge.radius / 10;
    return settle(capsule, centre, {nullptr, centre.y, Vec3(0.0F), lowest, centre.y}, Steep::stop);
}

}  // namespace surefoot::character
