// Whether something is in a trigger, or went through it.
#pragma once

#include "collision/colliders.hpp"

namespace surefoot::world {

/// Touching counts. A closed mesh has an inside if it is a trigger.
bool overlap(const collision::Collider& a, const collision::Collider& b);

/// Whether a solid meets a collider at any point of a straight motion. Starting inside counts only
/// if `from_inside`.
bool passes_into(const geometry::Convex& solid, Vec3 motion, const collision::Collider& collider,
                 bool from_inside);

/// The same for one that stands still.
bool overlap(const geometry::Convex& solid, const collision::Collider& collider);

}  // namespace surefoot::world
