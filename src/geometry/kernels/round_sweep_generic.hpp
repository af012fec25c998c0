// A sphere or a capsule swept against a triangle in each lane, in closed form. See
// kernels_generic.hpp for what `Simd` is.
//
// In the sweep's frame the solid's centre runs up the z axis. Slide the triangle along the solid's
// axis to make a prism; a ball that comes up the z axis meets the prism's point p at
// p.z - sqrt(radius^2 - p.x^2 - p.y^2). That is convex in p, so its least value on each side of the
// prism comes from solving along one direction at a time and clamping. Divisors are kept from zero
// by moving the geometry less than the margin, so nothing is ever NaN and the bits are the same on
// every processor.
#pragma once

#include "geometry/kernels/lane_vector.hpp"
#include "geometry/kernels/leaf_search_generic.hpp"
#include "geometry/kernels/round_sweep.hpp"

namespace surefoot::geometry {

template <class Simd>
class GenericRoundSweep {
public:
    static unsigned run(const RoundSweep& sweep, const EightTriangles& triangles, float limit,
                        float* distances) {
        return Leaf::passing(triangles, [&](std::size_t first) {
            return run_lanes(sweep, triangles, first, limit, distances + first);
        });
    }

private:
    using F = typename Simd::Float;
    using V = LaneVector<Simd>;
    using Leaf = GenericLeafSearch<Simd>;

    static unsigned run_lanes(const RoundSweep& sweep, const EightTriangles& triangles,
                              std::size_t first_lane, float limit, float* distances) {
        std::array<V, 3> corners;
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const auto [x, y, z] = Leaf::corner(triangles, first_lane, corner);
            const V offset{x * F(sweep.scale.x) - F(sweep.centre.x),
                           y * F(sweep.scale.y) - F(sweep.centre.y),
                           z * F(sweep.scale.z) - F(sweep.centre.z)};
            const auto along = [&](const Vec3& axis) {
                return dot(offset, V{F(axis.x), F(axis.y), F(axis.z)});
            };
            corners[corner] = {along(sweep.frame[0]), along(sweep.frame[1]), along(sweep.frame[2])};
        }
        const auto& [a, b, c] = corners;
        const V low{min(min(a.x, b.x), c.x), min(min(a.y, b.y), c.y), min(min(a.z, b.z), c.z)};
        const V high{max(max(a.x, b.x), c.x), max(max(a.y, b.y), c.y), max(max(a.z, b.z), c.z)};
        const F extent = max(max(max(high.x, high.y), high.z), -min(min(low.x, low.y), low.z));
        const F margin = (extent + F(sweep.radius + sweep.half_length)) * F(RoundSweep::rounding);
        const Solid solid{F(sweep.axis_x),      F(1 / sweep.axis_x),      F(sweep.axis_z),
                          F(sweep.half_length), F(sweep.radius) + margin, margin};

        // The box around the path turns most triangles away.
        const F reach_x = solid.radius + F(sweep.axis_x * sweep.half_length);
        const F reach_z =
            solid.radius + F((sweep.axis_z < 0 ? -sweep.axis_z : sweep.axis_z) * sweep.half_length);
        const unsigned near =
            Simd::bits(max(low.x, -high.x) <= reach_x && max(low.y, -high.y) <= solid.radius &&
                       max(low.z - F(limit), -high.z) <= reach_z);
        if (near == 0) return 0;

        const F first = min(min(meet_side(solid, a, b), meet_side(solid, b, c)),
                            min(meet_side(solid, c, a), meet_face(solid, corners)));
        Simd::store(distances, Simd::select(first <= F(0.0F), F(0.0F), first));
        return near & Simd::bits(first <= F(limit));
    }

    static constexpr float never = 1e30F;
    static constexpr float tiny = 1e-30F;

    // The solid, a lane for each triangle.
    struct Solid {
        F axis_x, per_axis_x, axis_z, half_length, radius, margin;
    };

    static F min(F a, F b) { return Simd::min(a, b); }
    static F max(F a, F b) { return Simd::max(a, b); }
    static F absolute(F value) { return max(value, -value); }
    static F clamped(F value, F low, F high) { return min(max(value, low), high); }
    static F root_or_zero(F value) { return Simd::sqrt(max(value, F(0.0F))); }

    // The value, negated where the other is below zero.
    static F with_sign_of(F value, F other) {
        return Simd::select(other >= F(0.0F), value, -value);
    }

    // Against the side that an edge makes.
    static F meet_side(const Solid& solid, const V& start, const V& end) {
        const auto& [axis_x, per_axis_x, axis_z, half, radius, margin] = solid;
        V edge = end - start;
        edge.y = with_sign_of(max(absolute(edge.y), margin * F(0.125F)), edge.y);

        // Where along the axis the ball meets the side's whole plane.
        const F normal_y = edge.z * axis_x - edge.x * axis_z;
        const F to_ball = with_sign_of(radius, edge.y) /
                          Simd::sqrt(edge.y * edge.y + normal_y * normal_y + F(tiny));
        const F share = (-normal_y * to_ball - start.y) * (F(1.0F) / edge.y);
        const F beside = -edge.y * axis_z * to_ball - start.x - share * edge.x;
        const F slide = clamped(beside * per_axis_x, -half, half);

        // Where along the edge, slid that far.
        const F x = start.x + slide * axis_x;
        const F flat = edge.x * edge.x + edge.y * edge.y + F(tiny);
        const F across = x * edge.y - start.y * edge.x;
        const F room =
            (radius * radius * flat - across * across) * (F(1.0F) / (flat + edge.z * edge.z));
        const F along = clamped(-(x * edge.x + start.y * edge.y + edge.z * root_or_zero(room)) *
                                    (F(1.0F) / flat),
                                F(0.0F), F(1.0F));

        // Where along the axis again, from that point of the edge.
        const V point = start + edge * along;
        const F width = radius * radius - point.y * point.y;
        const F final_slide =
            clamped(-(point.x + axis_z * root_or_zero(width)) * per_axis_x, -half, half);
        const F final_x = point.x + final_slide * axis_x;
        const F depth = width - final_x * final_x;
        return Simd::select(depth >= F(0.0F), point.z + final_slide * axis_z - root_or_zero(depth),
                            F(never));
    }

    // Against the inside of the end of the prism that faces the ball.
    static F meet_face(const Solid& solid, const std::array<V, 3>& corners) {
        const V first = corners[1] - corners[0];
        const V second = corners[2] - corners[0];
        const V normal = cross(first, second);
        const F length = Simd::sqrt(dot(normal, normal) + F(tiny));
        const F ahead = with_sign_of(solid.radius, normal.z) / length;
        const F lean = (normal.x * solid.axis_x + normal.z * solid.axis_z) * ahead;
        const F slide = with_sign_of(solid.half_length, lean);
        const F x = normal.x * ahead + slide * solid.axis_x - corners[0].x;
        const F y = normal.y * ahead - corners[0].y;
        const F area = max(absolute(normal.z), F(tiny));
        const F u = with_sign_of(x * second.y - y * second.x, normal.z);
        const F v = with_sign_of(first.x * y - first.y * x, normal.z);
        const F z = corners[0].z + (u * first.z + v * second.z) / area;
        const auto inside = min(u, v) >= F(0.0F) && u + v <= area && area >= F(2 * tiny);
        return Simd::select(inside, z - slide * solid.axis_z - normal.z * ahead, F(never));
    }
};

}  // namespace surefoot::geometry
