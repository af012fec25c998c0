#pragma once

#include "character/capsule.hpp"

namespace surefoot::character {

/// The nearest spot within `distance` where the capsule overlaps nothing. One where only the skin
/// overlaps counts, and is nudged clear if it can be. Walls in between do not matter.
std::optional<Float3> nearest_free_spot(Capsule& capsule, Float3 centre, float distance);

}  // namespace surefoot::character
