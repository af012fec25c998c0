// Closest points on segments and triangles, in closed form. Any of them may be degenerate.
#pragma once

#include "geometry/convex/convex.hpp"

#include <algorithm>

namespace surefoot::geometry {

using Corners = std::array<DVec3, 3>;

inline double squared_length(DVec3 v) {
    return glm::dot(v, v);
}

struct PointPair {
    [[nodiscard]] double squared_distance() const { return squared_length(first - second); }

    DVec3 first{0.0};
    DVec3 second{0.0};
};

/// How far along a segment, from 0 to 1, its closest point to `start + offset` lies.
inline double share_along(DVec3 offset, DVec3 segment) {
    const double reach = glm::dot(offset, segment);
    if (reach <= 0) return 0;
    const double whole = squared_length(segment);
    return reach >= whole ? 1 : reach / whole;
}

inline DVec3 closest_on_segment(DVec3 point, DVec3 a, DVec3 b) {
    return a + (b - a) * share_along(point - a, b - a);
}

/// The weights of the three corners, which add up to one.
DVec3 closest_weights(DVec3 point, const Corners& triangle);

inline DVec3 blend(const Corners& corners, DVec3 weights) {
    return corners[0] * weights.x + corners[1] * weights.y + corners[2] * weights.z;
}

PointPair closest_between_segments(DVec3 a, DVec3 b, DVec3 c, DVec3 d);
PointPair closest_between_segment_and_triangle(DVec3 a, DVec3 b, const Corners& triangle);

}  // namespace surefoot::geometry
