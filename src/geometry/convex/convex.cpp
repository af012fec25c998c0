#include "geometry/convex/convex.hpp"

#include "geometry/bounds.hpp"
#include "geometry/convex/turned_bounds.hpp"

namespace surefoot::geometry {

Frame::Frame(const Pose& pose) : origin(pose.position) {
    const DVec3 v(pose.rotation.x, pose.rotation.y, pose.rotation.z);
    if (v == DVec3(0.0)) return;
    // Dividing by the squared length keeps the axes square, though the floats are not quite unit.
    const double w = pose.rotation.w;
    const DVec3 s = v * (2 / (glm::dot(v, v) + w * w));
    axes[0] = {1 - (s.y * v.y + s.z * v.z), s.x * v.y + s.z * w, s.x * v.z - s.y * w};
    axes[1] = {s.x * v.y - s.z * w, 1 - (s.x * v.x + s.z * v.z), s.y * v.z + s.x * w};
    axes[2] = {s.x * v.z + s.y * w, s.y * v.z - s.x * w, 1 - (s.x * v.x + s.y * v.y)};
}

Convex Convex::box(const Frame& frame, DVec3 half_extents) {
    return {.core = Core::box, .frame = frame, .scale = half_extents};
}

Convex Convex::hull(const Frame& frame, DVec3 scale, std::span<const Vec3> vertices,
                    DVec3 inner_point, double inner_radius) {
    return {.core = Core::hull,
            .frame = frame,
            .scale = scale,
            .vertices = vertices,
            .inner_point = inner_point,
            .inner_radius = inner_radius};
}

namespace {

template <class Point>
DVec3 furthest(std::span<const Point> points, DVec3 direction) {
    std::size_t best = 0;
    double most = glm::dot(DVec3(points[0]), direction);
    for (std::size_t index = 1; index < points.size(); ++index) {
        const double reach = glm::dot(DVec3(points[index]), direction);
        best = reach > most ? index : best;
        most = std::max(most, reach);
    }
    return DVec3(points[best]);
}

}  // namespace

DVec3 Convex::support(DVec3 direction) const {
    switch (core) {
    case Core::point:
        return corners[0];
    case Core::segment:
        return corners[glm::dot(corners[1] - corners[0], direction) > 0 ? 1 : 0];
    case Core::triangle:
        return furthest<DVec3>(corners, direction);
    case Core::box: {
        const DVec3 local = frame.turn_back(direction);
        // Adding zero clears the sign of a zero.
        const auto side = [](double half, double along) {
            return std::copysign(half, along + 0.0);
        };
        return frame.to_world(
            {side(scale.x, local.x), side(scale.y, local.y), side(scale.z, local.z)});
    }
    case Core::hull:
        break;
    }
    return frame.to_world(furthest(vertices, frame.turn_back(direction) * scale) * scale);
}

DVec3 Convex::centre() const {
    if (core == Core::box || core == Core::hull) return frame.to_world(inner_point * scale);
    if (core == Core::triangle) return (corners[0] + corners[1] + corners[2]) / 3.0;
    return (corners[0] + corners[1]) * 0.5;
}

Aabb Convex::bounds() const {
    DVec3 low = glm::min(glm::min(corners[0], corners[1]), corners[2]);
    DVec3 high = glm::max(glm::max(corners[0], corners[1]), corners[2]);
    if (core == Core::box) {
        const DVec3 half = absolute(frame.axes[0]) * scale.x + absolute(frame.axes[1]) * scale.y +
                           absolute(frame.axes[2]) * scale.z;
        low = frame.origin - half;
        high = frame.origin + half;
    } else if (core == Core::hull) {
        const Aabb turned = turned_bounds(vertices, frame.axes, scale);
        low = frame.origin + DVec3(turned.min);
        high = frame.origin + DVec3(turned.max);
    }
    // A share of a number that is more than rounding it to a float can take.
    constexpr double rounding = 0x1p-23;
    low -= radius;
    high += radius;
    return {Vec3(low - absolute(low) * rounding), Vec3(high + absolute(high) * rounding)};
}

Convex Convex::seen_from(const Frame& other) const {
    Convex seen = *this;
    if (core == Core::box || core == Core::hull) {
        seen.frame.origin = other.to_local(frame.origin);
        seen.frame.axes = glm::transpose(other.axes) * frame.axes;
    } else {
        for (DVec3& corner : seen.corners)
            corner = other.to_local(corner);
    }
    return seen;
}

Convex Convex::shrunk(double depth) const {
    Convex inner = *this;
    inner.radius = std::max(radius - depth, 0.0);
    if (core == Core::box) {
        inner.scale = glm::max(scale - depth, scale * 0.5);
    } else if (core == Core::hull) {
        // Alike on all axes, or a slanted hull would not stay inside itself.
        inner.scale =
            scale * std::max(1 - depth / (inner_radius * smallest_part(absolute(scale))), 0.5);
        inner.frame.origin += frame.turn(inner_point * (scale - inner.scale));
    }
    return inner;
}

std::array<Convex, 2> shrunk_pair(const Convex& first, const Convex& second, double depth) {
    // A box loses just that depth, where a long hull loses more at its ends.
    if (first.core == Convex::Core::box ||
        (first.core == Convex::Core::hull && second.core != Convex::Core::box))
        return {first.shrunk(depth), second};
    return {first, second.shrunk(depth)};
}

DVec3 perpendicular(DVec3 v) {
    if (v.x == 0 && v.z == 0) return v.y == 0 ? DVec3(0, 1, 0) : DVec3(1, 0, 0);
    return glm::normalize(DVec3(-v.z, 0, v.x));
}

}  // namespace surefoot::geometry
