// The hull of a cloud of points, as triangles.
#pragma once

#include "geometry/convex/convex.hpp"
#include "shapes/hull.hpp"

namespace surefoot::shapes {

struct HullTriangle {
    /// Indices into the cloud, anticlockwise from outside.
    Indices corners{};

    /// The triangle across the edge that starts at each corner.
    Indices neighbours{};

    /// Outward, and longer for a larger triangle.
    geometry::DVec3 normal{0.0};
};

/// A closed surface, or nothing for a flat cloud. Points within `tolerance` of it may be left out.
std::vector<HullTriangle> quickhull(std::span<const Vec3> points, double tolerance,
                                    std::uint32_t max_vertices);

}  // namespace surefoot::shapes
