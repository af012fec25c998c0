// Cuts the polygon by each side of the cube in turn.
#include "character/clip.hpp"

namespace surefoot::character {

Polygon clip_to_cube(const std::array<glm::dvec3, 3>& triangle, double reach) {
    Polygon polygon;
    for (const glm::dvec3& corner : triangle)
        polygon.push_back(corner);
    for (int axis = 0; axis < 3; ++axis) {
        for (const double side : {-1.0, 1.0}) {
            Polygon kept;
            for (std::size_t i = 0; i < polygon.size(); ++i) {
                const glm::dvec3 from = polygon[i];
                const glm::dvec3 to = polygon[(i + 1) % polygon.size()];
                const double from_depth = reach - side * from[axis];
                const double to_depth = reach - side * to[axis];
                if (from_depth >= 0) kept.push_back(from);
                if ((from_depth >= 0) != (to_depth >= 0))
                    kept.push_back(from + (to - from) * (from_depth / (from_depth - to_depth)));
            }
            polygon = kept;
        }
    }
    return polygon;
}

}  // namespace surefoot::character
