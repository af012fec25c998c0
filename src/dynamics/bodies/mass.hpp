// A body's mass from its colliders, and how that answers an impulse.
#pragma once

#include "dynamics/scene.hpp"
#include "dynamics/solver/solver_body.hpp"

namespace surefoot::dynamics {

/// In kilograms. Within these, no product in the solver leaves the range of a float.
inline constexpr float least_mass = 1e-6F;
inline constexpr float most_mass = 1e12F;

/// Sets `mass`, `centre` and the radii from the type, the parameters and the colliders. Each point
/// of the body keeps its velocity.
void weigh(const Scene& scene, Body& body);

/// Grows the radii to hold one collider.
void include_in_radii(const Scene& scene, Body& body, ColliderId collider);

/// Of a dynamic body as it lies now, under gravity and its forces.
Response response_of(const Scene& scene, const Body& body);

/// Of a dynamic body: the speed that a point in the world gains along a unit direction, for each
/// newton second along it. A hinge to something at least as heavy holds the rest of the body.
float inverse_mass_at(const Scene& scene, const Body& body, Vec3 point, Vec3 direction);

/// One along each free axis, and zero along each locked one.
inline Vec3 freedom(const Axes& locked) {
    return {locked.x ? 0.0F : 1.0F, locked.y ? 0.0F : 1.0F, locked.z ? 0.0F : 1.0F};
}

/// The acceleration that it gives a dynamic body.
inline Vec3 gravity_on(const Scene& scene, const Body& body) {
    if (body.dispersing) return Vec3(0.0F);
    return freedom(body.params.locks.move) * scene.params.gravity * body.params.gravity_scale;
}

}  // namespace surefoot::dynamics
