// Quick tests of the triangles of a leaf, one to a lane. See kernels_generic.hpp for what `Simd`
// is.
#pragma once

#include "geometry/kernels/leaf_search.hpp"

#include <surefoot/math.hpp>

namespace surefoot::geometry {

template <class Simd>
class GenericLeafSearch {
public:
    using F = typename Simd::Float;

    /// By axis.
    using Point = std::array<F, 3>;

    /// One corner of each triangle from number `first` on.
    static Point corner(const EightTriangles& triangles, std::size_t first, std::size_t number) {
        return Simd::transpose([&](std::size_t lane) {
            const std::size_t point = triangles.corners[3 * (first + lane) + number];
            return reinterpret_cast<const float*>(triangles.points) + 3 * point;
        });
    }

    /// Puts together the bits that `test(first)` gives for each register's worth of triangles.
    static unsigned passing(const EightTriangles& triangles, const auto& test) {
        unsigned passed = 0;
        for (std::size_t first = 0; first < 8 && first < triangles.count; first += Simd::width)
            passed |= test(first) << first;
        return passed & ((1U << triangles.count) - 1);
    }

    static unsigned in_box(const Aabb& box, const EightTriangles& triangles) {
        return passing(triangles, [&](std::size_t first) {
            const Point a = corner(triangles, first, 0);
            const Point b = corner(triangles, first, 1);
            const Point c = corner(triangles, first, 2);
            const auto along = [&](std::size_t axis, float low, float high) {
                return least(a[axis], b[axis], c[axis]) <= F(high) &&
                       most(a[axis], b[axis], c[axis]) >= F(low);
            };
            return Simd::bits(along(0, box.min.x, box.max.x) && along(1, box.min.y, box.max.y) &&
                              along(2, box.min.z, box.max.z));
        });
    }

    // Seen along the line, which is then at zero, a triangle is missed if the areas between the
    // line and its edges have both signs.
    static unsigned near_line(const RoughLine& line, const EightTriangles& triangles) {
        return passing(triangles, [&](std::size_t first) {
            Point x;
            Point y;
            F size(line.blur);
            for (std::size_t i = 0; i < 3; ++i) {
                const Point point = corner(triangles, first, i);
                const auto part = [&](std::size_t n) {
                    return point[line.axes[n]] - F(line.origin[n]);
                };
                x[i] = part(0) - F(line.shear[0]) * part(2);
                y[i] = part(1) - F(line.shear[1]) * part(2);
                size = most(size, Simd::max(x[i], y[i]), -Simd::min(x[i], y[i]));
            }
            const F a = x[1] * y[2] - y[1] * x[2];
            const F b = x[2] * y[0] - y[2] * x[0];
            const F c = x[0] * y[1] - y[0] * x[1];
            return Simd::bits(Simd::min(-least(a, b, c), most(a, b, c)) <= size * F(line.blur));
        });
    }

private:
    static F least(F a, F b, F c) { return Simd::min(Simd::min(a, b), c); }
    static F most(F a, F b, F c) { return Simd::max(Simd::max(a, b), c); }
};

}  // namespace surefoot::geometry
