// Four triangles, one to a lane, as the tests that thin out a mesh's triangles take them.
#pragma once

#include "geometry/simd/four.hpp"

#include <cstring>

namespace surefoot::geometry {

/// By axis.
using FourPoints = std::array<Four, 3>;

/// By corner.
using FourTriangles = std::array<FourPoints, 3>;

/// The point that the first three lanes hold, four times.
inline FourPoints spread(Four point) {
    const Four low = zip_lo(point, point);
    const Four high = zip_hi(point, point);
    return {zip_lo(low, low), zip_hi(low, low), zip_lo(high, high)};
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
