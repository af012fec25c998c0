// What the world has done since a character's last move, for a move, a commit and steering alike.
#pragma once

#include "base/momentum.hpp"

#include <surefoot/character.hpp>

namespace surefoot::character {

using detail::CharacterMemory;

/// Whether the game moved the feet so little that it cannot have meant to take them off the ground.
inline bool is_nudge(Vec3 change, Vec3 up, float radius) {
    return glm::length(change) < radius && std::abs(glm::dot(change, up)) < radius / 10;
}

/// Whether the feet are new to the controller, which then forgets what it rode.
inline bool was_teleported(const CharacterState& state, float radius) {
    return !state.memory.placed || !is_nudge(state.feet - state.memory.feet, state.up, radius);
}

/// As `CatchUp::time`.
inline float time_unseen(const SurroundingsStatus& status, const CharacterMemory& memory,
                         float dt) {
    if (!status.steps) return dt;
    const std::uint32_t steps = *status.steps - memory.steps;
    return status.step_time * static_cast<float>(steps <= base::max_steps_behind ? steps : 1);
}

/// That of the body that it rides, unless that is gone or has teleported.
inline std::optional<BodyMotion> motion_of_ride(const Surroundings& world,
                                                const CharacterMemory& memory) {
    const std::optional<BodyMotion> motion = world.motion(memory.ride_body);
    return motion && motion->teleports == memory.ride_teleports ? motion : std::nullopt;
}

/// What a character's own body has been dealt, unless the character has felt it already.
inline Vec3 knock_to_take(const Surroundings& world, const SurroundingsStatus& status,
                          const CharacterMemory& memory, BodyId body, Presence presence) {
    if (!status.has_moving_bodies || !status.has_knocks || body == BodyId::none ||
        status.steps == memory.steps || presence == Presence::immovable)
        return Vec3(0.0F);
    const std::optional<BodyMotion> motion = world.motion(body);
    return motion ? motion->knock : Vec3(0.0F);
}

}  // namespace surefoot::character
