// What the kernels that thin out the triangles of a tree's leaf take.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace surefoot::geometry {

/// Up to eight triangles, as they lie in a leaf.
struct EightTriangles {
    /// Three floats for each. One more after the last can be read.
    const std::byte* points;

    /// For each corner of all eight, the number of a point.
    const std::uint8_t* corners;
    std::uint32_t count;
};

/// A `TriangleRay` in floats.
struct RoughLine {
    /// Two axes across it, and then the one that it runs along most. `origin` is in that order.
    std::array<std::uint32_t, 3> axes;
    std::array<float, 3> origin;

    /// How far it goes across for each metre along.
    std::array<float, 2> shear;

    /// How far out an area can be, for each metre between the line and a corner.
    float blur;
};

}  // namespace surefoot::geometry
