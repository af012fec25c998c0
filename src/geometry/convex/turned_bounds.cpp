// In floats, the three axes at once. It is apart from convex.cpp, which g++ is allowed to
// vectorise.
#include "geometry/convex/turned_bounds.hpp"

#include "geometry/bounds.hpp"
#include "geometry/simd/float3.hpp"

namespace surefoot::geometry {

Aabb turned_bounds(std::span<const Vec3> points, const glm::dmat3& axes, glm::dvec3 scale) {
    // Of the largest coordinate: what four roundings can lose of a point's length.
    constexpr float rounding = 5e-7F;
    const Float3x3 turn(Float3(Vec3(axes[0] * scale.x)), Float3(Vec3(axes[1] * scale.y)),
                        Float3(Vec3(axes[2] * scale.z)));
    Float3 low = turn * Float3(points[0]);
    Float3 high = low;
    for (const Vec3& point : points.subspan(1)) {
        const Float3 turned = turn * Float3(point);
        low = min(low, turned);
        high = max(high, turned);
    }
    const Aabb box{Vec3(low), Vec3(high)};
    return widened(box, rounding * magnitude(box));
}

}  // namespace surefoot::geometry
