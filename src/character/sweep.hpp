#pragma once

#include "character/capsule.hpp"

namespace surefoot::character {

struct Swept {
    float distance;

    /// What stopped it short.
    std::optional<Bump> bump{};
};

/// How far the capsule goes in a straight line. The direction is of unit length, and the path must
/// stay within the frame's reach.
Swept sweep(Capsule& capsule, Float3 from, Float3 direction, float distance);

}  // namespace surefoot::character
