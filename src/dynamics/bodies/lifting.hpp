// Bodies that would be lost under the ground. Triangles have no inside, so no contact can tell a
// body under the ground from one under a roof: that takes a look up and down the line of gravity.
#pragma once

#include "dynamics/scene.hpp"

namespace surefoot::dynamics {

/// After a collider has changed: if it is a mesh or a heightfield, lifts the dynamic bodies that it
/// has risen under, with all that lies on them. It lifts none that has another floor in between.
/// `near` holds the moving colliders that the change may reach.
void lift_with_ground(Scene& scene, const collision::Collider& before,
                      const collision::Collider& after, std::span<const ColliderId> near);

/// For a dynamic body that has just been placed: puts it on top of a heightfield that it is under
/// with no floor beneath it, and of any triangles that run through its very middle.
void unbury(Scene& scene, Body& body);

}  // namespace surefoot::dynamics
