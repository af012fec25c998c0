#pragma once

#include "character/capsule.hpp"

namespace surefoot::character {

struct Sidestep {
    /// Across up.
    Float3 motion;

    /// With the other character, at the end of that motion.
    geometry::Touch touch;
};

/// The way round another character, if just one that stands level with the capsule is in the way of
/// an approach. The neighbourhood covers the approach.
std::optional<Sidestep> sidestep(const Capsule& capsule, Float3 start, const Approach& approach);

}  // namespace surefoot::character
