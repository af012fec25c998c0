#pragma once

#include "character/ground.hpp"

namespace surefoot::character {

using detail::CharacterMemory;

/// The face that a standing character stood on, for a capsule with this centre.
inline Floor recall_floor(const Frame& frame, const CharacterMemory& memory, Float3 centre,
                          float radius) {
    return {centre - upward(radius) + frame.to_local(memory.floor_offset),
            frame.to_local(memory.floor_normal)};
}

/// A remembered floor whose normal has less than this along up is none: up has turned, or a game
/// made the state.
inline constexpr float steepest_floor = 0.01F;

/// Writes where the feet are, and what rounding takes from that.
inline void store_feet(const Double3& feet, CharacterState& state) {
    const Float3 rounded = feet.rounded();
    state.feet = Vec3(rounded);
    state.memory.feet = Vec3(rounded);
    state.memory.remainder = Vec3((feet - Double3(rounded)).rounded());
}

/// Writes what the capsule with these `feet` rests on into the state, for the game and for the next
/// move.
inline void store_ground(const Frame& frame, const Support& support, Float3 feet, Footing footing,
                         CharacterState& state) {
    Ground& ground = state.ground;
    ground.footing = footing;
    ground.at_edge = support.at_edge;
    ground.material = support.target.material;
    ground.friction = support.friction;
    ground.body = support.target.body;
    ground.collider = support.target.collider;
    ground.point = frame.point_to_world(support.point);
    ground.normal = frame.to_world(support.normal);
    ground.face_normal = frame.to_world(support.face_normal);
    ground.velocity = frame.to_world(support.velocity + support.conveyor);
    CharacterMemory& memory = state.memory;
    memory.conveyor = frame.to_world(support.conveyor);
    memory.floor_offset = frame.to_world(support.floor.point - feet);
    memory.floor_normal = frame.to_world(support.floor.normal);
    memory.wedged = support.wedged;
}

inline void describe(Contact& contact, const Frame& frame, const Support& floor,
                     float landing_speed) {
    contact.kind = ContactKind::floor;
    contact.target = floor.target;
    contact.point = frame.point_to_world(floor.point);
    contact.normal = frame.to_world(floor.normal);
    contact.face_normal = frame.to_world(floor.face_normal);
    contact.impact_speed = landing_speed * floor.normal.y();
}

/// How long the world has moved since the character last saw it.
inline float time_unseen(const SurroundingsStatus& status, const CharacterMemory& memory,
                         float dt) {
    constexpr std::uint32_t most_steps_back = 8;
    if (!status.steps) return dt;
    const std::uint32_t steps = *status.steps - memory.steps;
    return status.step_time * static_cast<float>(steps <= most_steps_back ? steps : 1);
}

/// What a character's own body has been dealt, unless the character has felt it already.
inline Vec3 knock_on(BodyId own, const Surroundings& world, const SurroundingsStatus& status,
                     const CharacterMemory& memory) {
    if (!status.has_knocks || own == BodyId::none || status.steps == memory.steps)
        return Vec3(0.0F);
    const std::optional<BodyMotion> motion = world.motion(own);
    return motion ? motion->knock : Vec3(0.0F);
}

/// Remembers the body that the next move is carried by, or that there is none.
void store_ride(const Surroundings& world, BodyId body, CharacterMemory& memory);

/// Ground within a tenth of a radius below, for a capsule that was just put there.
Settled find_first_ground(Capsule& capsule, Float3 centre);

}  // namespace surefoot::character
