// What continuous bodies need beyond looking further ahead, which the narrow phase does for them.
#pragma once

#include "dynamics/scene.hpp"

namespace surefoot::dynamics {

/// Before the solver: drops the manifolds that the body would reach only by going through another.
void drop_shielded(Scene& scene, const Body& body, float dt);

/// After it, with the body moved but no collider yet: holds the body back if it went through
/// something that it was not heading for when the step began, or was pressed too far into it. It
/// keeps its velocity, and the next step finds the contact. A slow body that lies lightly is not
/// swept.
/// `heading` is how far its velocity at the start would have taken it, and `depth` how deep it lay
/// then in the level or in a one-way surface.
void hold_back(const Scene& scene, Body& body, Vec3 heading, float depth);

/// Part of `hold_back`, in limbs.cpp: the share of its step after which a part of the body that is
/// away from its middle went through the level, or 1.
float share_before_limb_passes(const Scene& scene, const Body& body, Vec3 heading);

}  // namespace surefoot::dynamics
