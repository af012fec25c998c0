// The bounds of a hull, which every step asks of each one that moved.
#pragma once

#include <surefoot/math.hpp>

#include <span>

namespace surefoot::geometry {

/// Around one point or more that are scaled and then turned. It allows for its own rounding.
Aabb turned_bounds(std::span<const Vec3> points, const glm::dmat3& axes, glm::dvec3 scale);

}  // namespace surefoot::geometry
