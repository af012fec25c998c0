// In the sweep's frame the solid's centre runs up the z axis. Slide the triangle along the solid's
// axis to make a prism; a ball that comes up the z axis meets the prism's point p at
// p.z - sqrt(radius^2 - p.x^2 - p.y^2). That is convex in p, so its least value on each side of the
// prism comes from solving along one direction at a time and clamping. Divisors are kept from zero
// by moving the geometry less than the margin, so nothing is ever NaN and the bits are the same on
// every processor.
#include "geometry/convex/round_sweep.hpp"

#include "geometry/convex/closest.hpp"

namespace surefoot::geometry {
namespace {

// What floats can lose here, as a share of the distances from the solid.
constexpr float rounding = 1e-6F;

// In tolerances: what rounding the solid's centre, and scaling a corner, can lose.
constexpr float placing_error = 0.5F;

constexpr float never = 1e30F;
constexpr float tiny = 1e-30F;

struct Points {
    friend Points operator-(const Points& a, const Points& b) {
        return {a.x - b.x, a.y - b.y, a.z - b.z};
    }

    Four x, y, z;
};

// The solid, a lane for each triangle.
struct Solid {
    Four axis_x, per_axis_x, axis_z, half_length, radius, margin;
};

FourPoints in_every_lane(Vec3 v) {
    return {Four(v.x), Four(v.y), Four(v.z)};
}

Four clamped(Four value, Four low, Four high) {
    return smaller(larger(value, low), high);
}

Four root_or_zero(Four value) {
    return square_root(larger(value, Four(0.0F)));
}

// The value, negated where the other is below zero.
Four with_sign_of(Four value, Four other) {
    return choose(other >= Four(0.0F), value, -value);
}

// Against the side that an edge makes.
inline Four meet_side(const Solid& solid, const Points& start, const Points& end) {
    const auto& [axis_x, per_axis_x, axis_z, half, radius, margin] = solid;
    Points edge = end - start;
    edge.y = with_sign_of(larger(absolute(edge.y), margin * Four(0.125F)), edge.y);

    // Where along the axis the ball meets the side's whole plane.
    const Four normal_y = edge.z * axis_x - edge.x * axis_z;
    const Four to_ball = with_sign_of(radius, edge.y) /
                         square_root(edge.y * edge.y + normal_y * normal_y + Four(tiny));
    const Four share = (-normal_y * to_ball - start.y) * (Four(1.0F) / edge.y);
    const Four beside = -edge.y * axis_z * to_ball - start.x - share * edge.x;
    const Four slide = clamped(beside * per_axis_x, -half, half);

    // Where along the edge, slid that far.
    const Four x = start.x + slide * axis_x;
    const Four flat = edge.x * edge.x + edge.y * edge.y + Four(tiny);
    const Four across = x * edge.y - start.y * edge.x;
    const Four room =
        (radius * radius * flat - across * across) * (Four(1.0F) / (flat + edge.z * edge.z));
    const Four along = clamped(-(x * edge.x + start.y * edge.y + edge.z * root_or_zero(room)) *
                                   (Four(1.0F) / flat),
                               Four(0.0F), Four(1.0F));

    // Where along the axis again, from that point of the edge.
    const Points point{start.x + along * edge.x, start.y + along * edge.y,
                       start.z + along * edge.z};
    const Four width = radius * radius - point.y * point.y;
    const Four final_slide =
        clamped(-(point.x + axis_z * root_or_zero(width)) * per_axis_x, -half, half);
    const Four final_x = point.x + final_slide * axis_x;
    const Four depth = width - final_x * final_x;
    return choose(depth >= Four(0.0F), point.z + final_slide * axis_z - root_or_zero(depth),
                  Four(never));
}

// Against the inside of the end of the prism that faces the ball.
Four meet_face(const Solid& solid, const std::array<Points, 3>& corners) {
    const Points first = corners[1] - corners[0];
    const Points second = corners[2] - corners[0];
    const Points normal{first.y * second.z - first.z * second.y,
                        first.z * second.x - first.x * second.z,
                        first.x * second.y - first.y * second.x};
    const Four length =
        square_root(normal.x * normal.x + normal.y * normal.y + normal.z * normal.z + Four(tiny));
    const Four ahead = with_sign_of(solid.radius, normal.z) / length;
    const Four lean = (normal.x * solid.axis_x + normal.z * solid.axis_z) * ahead;
    const Four slide = with_sign_of(solid.half_length, lean);
    const Four x = normal.x * ahead + slide * solid.axis_x - corners[0].x;
    const Four y = normal.y * ahead - corners[0].y;
    const Four area = larger(absolute(normal.z), Four(tiny));
    const Four u = with_sign_of(x * second.y - y * second.x, normal.z);
    const Four v = with_sign_of(first.x * y - first.y * x, normal.z);
    const Four z = corners[0].z + (u * first.z + v * second.z) / area;
    const auto inside = (smaller(u, v) >= Four(0.0F)) & (u + v <= area) & (area >= Four(2 * tiny));
    return choose(inside, z - slide * solid.axis_z - normal.z * ahead, Four(never));
}

}  // namespace

RoundSweep::RoundSweep(const Convex& round, const Sweep& sweep, Vec3 scale)
    : scale_(in_every_lane(scale)), centre_(in_every_lane(round.centre())),
      radius_(static_cast<float>(round.radius + placing_error * sweep.tolerance)) {
    const DVec3 half = (round.corners[1] - round.corners[0]) * 0.5;
    const DVec3 across = glm::cross(sweep.direction, half);
    const double width = glm::length(across);
    const double length = glm::length(half);
    const double least_width = length * rounding / 8;
    const DVec3 y = width > least_width ? across / width : perpendicular(sweep.direction);
    frame_ = {in_every_lane(glm::cross(y, sweep.direction)), in_every_lane(y),
              in_every_lane(sweep.direction)};
    if (length == 0) return;
    axis_x_ = static_cast<float>(std::max(width, least_width) / length);
    axis_z_ = static_cast<float>(glm::dot(half, sweep.direction) / length);
    half_length_ = static_cast<float>(length);
}

unsigned RoundSweep::free_distances(const FourTriangles& triangles, float limit,
                                    Four& distances) const {
    std::array<Points, 3> corners;
    for (std::size_t corner = 0; corner < 3; ++corner) {
        const FourPoints& parts = triangles[corner];
        const Points offset{parts[0] * scale_[0] - centre_[0], parts[1] * scale_[1] - centre_[1],
                            parts[2] * scale_[2] - centre_[2]};
        const auto along = [&](const FourPoints& axis) {
            return offset.x * axis[0] + offset.y * axis[1] + offset.z * axis[2];
        };
        corners[corner] = {along(frame_[0]), along(frame_[1]), along(frame_[2])};
    }
    const auto& [a, b, c] = corners;
    const Points low{smaller(smaller(a.x, b.x), c.x), smaller(smaller(a.y, b.y), c.y),
                     smaller(smaller(a.z, b.z), c.z)};
    const Points high{larger(larger(a.x, b.x), c.x), larger(larger(a.y, b.y), c.y),
                      larger(larger(a.z, b.z), c.z)};
    const Four extent =
        larger(larger(larger(high.x, high.y), high.z), -smaller(smaller(low.x, low.y), low.z));
    const Four margin = (extent + Four(radius_ + half_length_)) * Four(rounding);
    const Solid solid{Four(axis_x_),      Four(1 / axis_x_),      Four(axis_z_),
                      Four(half_length_), Four(radius_) + margin, margin};

    // The box around the path turns most triangles away.
    const Four reach_x = solid.radius + Four(axis_x_ * half_length_);
    const Four reach_z = solid.radius + Four(std::abs(axis_z_) * half_length_);
    const unsigned near =
        lane_bits((larger(low.x, -high.x) <= reach_x) & (larger(low.y, -high.y) <= solid.radius) &
                  (larger(low.z - Four(limit), -high.z) <= reach_z));
    if (near == 0) return 0;

    const Four first = smaller(smaller(meet_side(solid, a, b), meet_side(solid, b, c)),
                               smaller(meet_side(solid, c, a), meet_face(solid, corners)));
    distances = choose(first <= Four(0.0F), Four(0.0F), first);
    return near & lane_bits(first <= Four(limit));
}

}  // namespace surefoot::geometry
