// The rules by which a character and another body share momentum. A move, the solver and the
// adapters all apply them.
#pragma once

#include <surefoot/math.hpp>

#include <algorithm>

namespace surefoot::base {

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

/// What a shove adds to a character's velocity: it is brought up to a speed, within an impulse.
inline Vec3 shove_of(Vec3 direction, float speed, float max_impulse, Vec3 velocity, float mass) {
    return direction * std::clamp(speed - glm::dot(velocity, direction), 0.0F, max_impulse / mass);
}

}  // namespace surefoot::base
