#include "geometry/convex/closest.hpp"

#include <limits>

namespace surefoot::geometry {
namespace {

// The squared sine of an angle under which two edges are parallel, as far as doubles can tell.
constexpr double least_squared_sine = 1e-20;

constexpr double no_distance = std::numeric_limits<double>::max();

struct Face {
    explicit Face(const Corners& triangle)
        : corners(triangle),
          normal(glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0])),
          squared_normal(squared_length(normal)),
          has_area(squared_normal > least_squared_sine * squared_length(triangle[1] - triangle[0]) *
                                        squared_length(triangle[2] - triangle[0])) {}

    /// The corners' weights, times `squared_normal`, for the point's shadow on the plane. One is
    /// negative when that lies beyond the opposite edge.
    [[nodiscard]] DVec3 areas(DVec3 point) const {
        const DVec3 across = glm::cross(point - corners[0], normal);
        const double second = -glm::dot(across, corners[2] - corners[0]);
        const double third = glm::dot(across, corners[1] - corners[0]);
        return {squared_normal - second - third, second, third};
    }

    [[nodiscard]] double height(DVec3 point) const { return glm::dot(point - corners[0], normal); }

    const Corners& corners;
    DVec3 normal;
    double squared_normal;
    bool has_area;
};

bool is_inside(DVec3 areas) {
    return areas.x >= 0 && areas.y >= 0 && areas.z >= 0;
}

}  // namespace

DVec3 closest_weights(DVec3 point, const Corners& triangle) {
    const Face face(triangle);
    const DVec3 areas = face.has_area ? face.areas(point) : DVec3(-1.0);
    if (is_inside(areas)) return areas / face.squared_normal;
    DVec3 weights(0.0);
    double least = no_distance;
    for (std::size_t corner = 0; corner < 3; ++corner) {
        if (areas[static_cast<int>(corner)] >= 0) continue;
        const std::size_t from = (corner + 1) % 3;
        const std::size_t to = (corner + 2) % 3;
        const DVec3 edge = triangle[to] - triangle[from];
        const DVec3 offset = point - triangle[from];
        const double share = share_along(offset, edge);
        const double squared = squared_length(offset - edge * share);
        if (squared >= least) continue;
        least = squared;
        weights = DVec3(0.0);
        weights[static_cast<int>(from)] = 1 - share;
        weights[static_cast<int>(to)] = share;
    }
    return weights;
}

// Start from where the two lines are closest, then let each point answer the other.
PointPair closest_between_segments(DVec3 a, DVec3 b, DVec3 c, DVec3 d) {
    const DVec3 first = b - a;
    const DVec3 second = d - c;
    const DVec3 across = glm::cross(first, second);
    const DVec3 start = a + first * share_along(glm::cross(c - a, second), across);
    const DVec3 on_second = closest_on_segment(start, c, d);
    return {closest_on_segment(on_second, a, b), on_second};
}

PointPair closest_between_segment_and_triangle(DVec3 a, DVec3 b, const Corners& triangle) {
    const Face face(triangle);
    DVec3 areas_a(-1.0);
    DVec3 areas_b(-1.0);
    if (face.has_area) {
        areas_a = face.areas(a);
        areas_b = face.areas(b);
        // The point of the segment that is closest to the plane decides, if it is over the face.
        const double height_a = face.height(a);
        const double height_b = face.height(b);
        const bool crosses = (height_a < 0) != (height_b < 0);
        const double end = std::abs(height_b) < std::abs(height_a) ? 1 : 0;
        const double share = crosses ? height_a / (height_a - height_b) : end;
        if (is_inside(areas_a + (areas_b - areas_a) * share)) {
            const DVec3 point = a + (b - a) * share;
            const double height = crosses ? 0 : face.height(point);
            return {point, point - face.normal * (height / face.squared_normal)};
        }
    }
    // Otherwise the closest point is on an edge that some of the segment lies beyond.
    PointPair best;
    double least = no_distance;
    for (std::size_t corner = 0; corner < 3; ++corner) {
        const int part = static_cast<int>(corner);
        if (areas_a[part] >= 0 && areas_b[part] >= 0) continue;
        const PointPair pair =
            closest_between_segments(a, b, triangle[(corner + 1) % 3], triangle[(corner + 2) % 3]);
        if (pair.squared_distance() >= least) continue;
        least = pair.squared_distance();
        best = pair;
    }
    return best;
}

}  // namespace surefoot::geometry
