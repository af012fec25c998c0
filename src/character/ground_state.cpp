#include "character/ground_state.hpp"

namespace surefoot::character {

void store_ride(const Surroundings& world, BodyId body, CharacterMemory& memory) {
    if (body == BodyId::none && memory.ride_body == BodyId::none) return;
    const std::optional<BodyMotion> motion =
        body == BodyId::none ? std::nullopt : world.motion(body);
    memory.ride_body = motion ? body : BodyId::none;
    memory.ride_pose = motion ? motion->pose : Pose{};
    memory.ride_teleports = motion ? motion->teleports : 0;
}

Settled find_first_ground(Capsule& capsule, Float3 centre) {
    const float lowest = centre.y() - capsule.gauge.radius / 10;
    return settle(capsule, centre, {nullptr, centre.y(), Float3(0.0F), lowest, centre.y()},
                  Steep::stop);
}

}  // namespace surefoot::character
