#pragma once

#include "character/capsule.hpp"

namespace surefoot::character {

/// The nearest spot within `distance` where the capsule overlaps nothing. One where only the skin
/// overlaps counts, and is nudged clear if it can be. Walls in between do not matter.
std::optional<Local> nearest_free_spot(Capsule& capsule, Local centre, float distance);

}  // namespace surefoot::character
