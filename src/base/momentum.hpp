// The rules by which a character and another body share momentum. A move, the solver and the
// adapters all apply them.
#pragma once

#include <surefoot/math.hpp>

#include <algorithm>
#include <cstdint>

namespace surefoot::base {

/// A character that has not moved for more steps than this is not being played: to others it stands
/// still and is immovable, and its next move does not look back over the time between.
inline constexpr std::uint32_t max_steps_behind = 8;

/// Whether a body is too light to stand in a character's way. A mass of zero is unknown.
inline bool is_light(float mass, float characters_mass) {
    return mass > 0 && 10 * mass <= characters_mass;
}

/// The speed that a character gains along a direction from each newton second. The ground takes the
/// part that goes down.
inline float response_along(Vec3 direction, float mass, Vec3 up, bool is_grounded) {
    const float down = is_grounded ? std::min(glm::dot(direction, up), 0.0F) : 0;
    return std::max(1 - down * down, 0.0F) / mass;
}

}  // namespace surefoot::base
