// Whether two convex solids overlap, and how to part them. For queries only: see ccd.hpp.
#pragma once

#include "geometry/convex/closest.hpp"

namespace surefoot::geometry {

/// By more than the tolerance. It allocates nothing.
bool overlap(const Convex& first, const Convex& second, double tolerance);

/// A quick way to rule out a triangle: whether a solid is round, and all on one side of its plane.
inline bool is_beside(const Convex& solid, const Corners& triangle) {
    if (solid.core > Convex::Core::segment) return false;
    const DVec3 normal = glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]);
    const double a = glm::dot(solid.corners[0] - triangle[0], normal);
    const double b = glm::dot(solid.corners[1] - triangle[0], normal);
    const double height = std::max(std::min(a, b), -std::max(a, b));
    return height * std::abs(height) > solid.radius * solid.radius * squared_length(normal);
}

struct WayOut {
    /// Of unit length.
    DVec3 direction{0.0};
    double depth = 0;
};

/// The shortest move that takes the first out of a second that it overlaps.
WayOut way_out(const Convex& first, const Convex& second, double tolerance);

}  // namespace surefoot::geometry
