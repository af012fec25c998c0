#include "geometry/convex/ray.hpp"

#include <glm/gtc/type_ptr.hpp>

namespace surefoot::geometry {
namespace {

// How far a corner may be from where it was meant to be, as a share of its coordinates.
constexpr double corner_rounding = 1.5e-7;

// Of the coordinates of the origin and the corners. In floats a shadow's corners are out by under
// 5e-7 of them, which counts four times in an area, and `corner_rounding` counts eight times.
constexpr double blur_share = 5e-6;

// In metres. Its square is still a normal float.
constexpr double least_blur = 1e-18;

// Width over length. A thinner triangle that is also within rounding of a line is that line.
constexpr double sliver_aspect = 1e-4;

// A triangle as the line sees it, which is at zero.
using Shadow = std::array<glm::dvec2, 3>;

// Twice the area between the line and the edge opposite each corner.
DVec3 areas_of(const Shadow& s) {
    return {s[1].x * s[2].y - s[1].y * s[2].x, s[2].x * s[0].y - s[2].y * s[0].x,
            s[0].x * s[1].y - s[0].y * s[1].x};
}

// No edge's two parts add up to more.
double girth_of(const Shadow& s) {
    const auto along = [&](int axis) {
        return std::abs(s[1][axis] - s[0][axis]) + std::abs(s[2][axis] - s[0][axis]);
    };
    return along(0) + along(1);
}

// Where a line from `offset` first comes within `radius` of zero, in lengths of `direction`. Going
// by its closest approach keeps a distant small target exact.
std::optional<double> enter_ball(DVec3 offset, DVec3 direction, double radius) {
    const double speed = squared_length(direction);
    const double closest = -glm::dot(offset, direction) / speed;
    if (!(closest > 0)) return std::nullopt;
    const double room = radius * radius - squared_length(offset + direction * closest);
    if (room < 0) return std::nullopt;
    return closest - std::sqrt(room / speed);
}

std::optional<double> enter_capsule(DVec3 origin, DVec3 direction, const Convex& round) {
    const DVec3 offset = origin - round.corners[0];
    if (round.core == Convex::Core::point) return enter_ball(offset, direction, round.radius);
    const DVec3 axis = round.corners[1] - round.corners[0];
    const double start = glm::dot(offset, axis) / squared_length(axis);
    const double rate = glm::dot(direction, axis) / squared_length(axis);
    const DVec3 across = offset - axis * start;
    double share = start;
    if (squared_length(across) > round.radius * round.radius) {
        const std::optional<double> side =
            enter_ball(across, direction - axis * rate, round.radius);
        if (!side) return std::nullopt;
        share += rate * *side;
        if (share >= 0 && share <= 1) return side;
    }
    return enter_ball(share < 0.5 ? offset : offset - axis, direction, round.radius);
}

}  // namespace

std::optional<Impact> cast_ray(DVec3 origin, const Convex& round, const Sweep& sweep) {
    const auto outward = [&](DVec3 point) {
        return point - closest_on_segment(point, round.corners[0], round.corners[1]);
    };
    const DVec3 start = outward(origin);
    const double reach = glm::length(start);
    const double height = reach - round.radius;
    if (height < -sweep.tolerance || reach == 0) return Impact{0, origin, -sweep.direction, true};
    if (glm::dot(start, sweep.direction) >= -least_closing * reach) return std::nullopt;
    // Along the surface, as far as the rounding of where it starts can tell.
    const double closing = -glm::dot(start, sweep.direction) / reach;
    if (height <= sweep.tolerance && closing * round.radius <= sweep.tolerance) return std::nullopt;
    const std::optional<double> distance =
        height <= 0 ? 0.0 : enter_capsule(origin, sweep.direction, round);
    if (!distance) return std::nullopt;
    const DVec3 point = origin + sweep.direction * *distance;
    const DVec3 normal = outward(point);
    if (glm::dot(normal, sweep.direction) >= -least_closing * round.radius) return std::nullopt;
    return Impact{std::max(*distance, 0.0), point, glm::normalize(normal)};
}

TriangleRay::TriangleRay(const DVec3& origin, const DVec3& direction, float magnitude) {
    // Without a branch, which could not be predicted.
    const DVec3 speeds = absolute(direction);
    const std::uint32_t along_z = std::max(speeds.x, speeds.y) > speeds.z ? 0 : 1;
    const std::uint32_t along = (speeds.x > speeds.y ? 0 : 1) * (1 - along_z) + 2 * along_z;
    const std::uint32_t first = (along + 1) % 3;
    const std::uint32_t second = (along + 2) % 3;
    const double* const start = glm::value_ptr(origin);
    const double* const way = glm::value_ptr(direction);
    origin_ = {start[first], start[second], start[along]};
    inverse_speed_ = 1 / way[along];
    shear_ = {way[first] * inverse_speed_, way[second] * inverse_speed_};

    const auto rough = [](double value) { return static_cast<float>(value); };
    rough_ = {{first, second, along},
              {rough(origin_.x), rough(origin_.y), rough(origin_.z)},
              {rough(shear_.x), rough(shear_.y)},
              rough(blur_share * (geometry::magnitude(origin) + magnitude) + least_blur)};
}

bool TriangleRay::cross(const Vec3& a, const Vec3& b, const Vec3& c, Crossing& out) const {
    const auto project = [&](const Vec3& corner) {
        const auto part = [&](std::size_t n) { return glm::value_ptr(corner)[rough_.axes[n]]; };
        const double depth = part(2) - origin_.z;
        return glm::dvec3(part(0) - origin_.x - shear_.x * depth,
                          part(1) - origin_.y - shear_.y * depth, depth);
    };
    const Corners corners{a, b, c};
    const Corners seen{project(a), project(b), project(c)};
    const Shadow shadow{glm::dvec2(seen[0]), glm::dvec2(seen[1]), glm::dvec2(seen[2])};
    DVec3 areas = areas_of(shadow);
    const double margin = corner_rounding * std::max({magnitude(a), magnitude(b), magnitude(c)});
    const double whole = areas.x + areas.y + areas.z;
    if (whole == 0) return false;
    areas *= std::copysign(1.0, whole);
    if (smallest_part(areas) < 0) {
        // Just outside: the closest point of the shadow decides.
        const Corners flat{DVec3(shadow[0], 0), DVec3(shadow[1], 0), DVec3(shadow[2], 0)};
        areas = closest_weights(DVec3(0.0), flat);
        if (squared_length(blend(flat, areas)) > margin * margin) return false;
    }
    const DVec3 first = corners[1] - corners[0];
    const DVec3 second = corners[2] - corners[0];
    const DVec3 normal = glm::cross(first, second);
    const double longest = std::max(squared_length(first), squared_length(second));
    const double least_width = std::min(margin * margin, sliver_aspect * sliver_aspect * longest);
    if (squared_length(normal) <= least_width * longest) return false;
    const DVec3 depths(seen[0].z, seen[1].z, seen[2].z);
    const double depth = glm::dot(depths, areas) / (areas.x + areas.y + areas.z);
    out.distance = depth * inverse_speed_;
    out.normal = {normal.x, normal.y, normal.z};
    out.edge_on = std::abs(whole) <= 8 * margin * girth_of(shadow);
    return true;
}

}  // namespace surefoot::geometry
