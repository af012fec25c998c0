// What tells a small write to the feet from a teleport, for a move and for its commit alike.
#pragma once

#include <surefoot/math.hpp>

namespace surefoot::character {

/// Whether the game moved the feet so little that it cannot have meant to take them off the ground.
inline bool is_nudge(Vec3 change, Vec3 up, float radius) {
    return glm::length(change) < radius && std::abs(glm::dot(change, up)) < radius / 10;
}

}  // namespace surefoot::character
