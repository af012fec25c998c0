// Four triangles, one to a lane, as the tests that thin out a mesh's triangles take them.
#pragma once

#include "geometry/simd/four.hpp"

#include <cstring>

namespace surefoot::geometry {

/// By axis.
using FourPoints = std::array<Four, 3>;

/// By corner.
using FourTriangles = std::array<FourPoints, 3>;

/// A bit for each triangle whose bounds overlap the box between two points.
inline unsigned bounds_met(const FourTriangles& triangles, const FourPoints& low,
                           const FourPoints& high) {
    const auto along = [&](std::size_t axis) {
        const Four a = triangles[0][axis];
        const Four b = triangles[1][axis];
        const Four c = triangles[2][axis];
        return (smaller(smaller(a, b), c) <= high[axis]) & (larger(larger(a, b), c) >= low[axis]);
    };
    return lane_bits(along(0) & along(1) & along(2));
}

/// Each from the bytes of a `Vec3`. It also reads the four bytes after those.
inline FourPoints load_points(const std::array<const std::byte*, 4>& points) {
    const auto row = [&](std::size_t lane) {
        std::array<float, 4> values;
        std::memcpy(values.data(), points[lane], sizeof values);
        return load(values);
    };
    const Square columns = transposed({row(0), row(1), row(2), row(3)});
    return {columns[0], columns[1], columns[2]};
}

}  // namespace surefoot::geometry
