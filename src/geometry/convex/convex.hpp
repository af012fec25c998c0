// Convex solids, each a core grown by a radius, and the distance and the cast between two of them.
// All in doubles, so that the only rounding that matters is that of the floats they were made from.
// Nothing here allocates, and every result has the same bits everywhere.
#pragma once

#include <surefoot/math.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <span>

namespace surefoot::geometry {

using DVec3 = glm::dvec3;
using DMat3 = glm::dmat3;

/// A pose, ready to be applied.
struct Frame {
    Frame() = default;
    explicit Frame(const Pose& pose);

    [[nodiscard]] DVec3 turn(DVec3 v) const { return axes * v; }
    [[nodiscard]] DVec3 turn_back(DVec3 v) const { return v * axes; }
    [[nodiscard]] DVec3 to_world(DVec3 point) const { return origin + turn(point); }
    [[nodiscard]] DVec3 to_local(DVec3 point) const { return turn_back(point - origin); }

    DVec3 origin{0.0};
    DMat3 axes{1.0};
};

struct Convex {
    enum class Core : std::uint8_t { point, segment, triangle, box, hull };

    static Convex sphere(DVec3 centre, double radius) { return capsule(centre, centre, radius); }
    static Convex capsule(DVec3 a, DVec3 b, double radius) {
        return {
            .core = a == b ? Core::point : Core::segment, .radius = radius, .corners = {a, b, b}};
    }
    static Convex triangle(DVec3 a, DVec3 b, DVec3 c) {
        return {.core = Core::triangle, .corners = {a, b, c}};
    }
    static Convex box(const Frame& frame, DVec3 half_extents);

    /// Keeps the span. Before scaling, a ball of `inner_radius` about `inner_point` lies inside.
    static Convex hull(const Frame& frame, DVec3 scale, std::span<const Vec3> vertices,
                       DVec3 inner_point, double inner_radius);

    /// The point of the core that is furthest along a direction of any length.
    [[nodiscard]] DVec3 support(DVec3 direction) const;

    /// The greatest dot product of a unit direction with a point of the solid.
    [[nodiscard]] double reach(DVec3 direction) const {
        return glm::dot(support(direction), direction) + radius;
    }

    /// Some point of the core, well inside if it has an inside.
    [[nodiscard]] DVec3 centre() const;

    /// Rounded outward, radius included.
    [[nodiscard]] Aabb bounds() const;

    /// The same solid, in the coordinates of a frame.
    [[nodiscard]] Convex seen_from(const Frame& other) const;

    /// With its surface moved in by at least `depth`, as far as its size allows.
    [[nodiscard]] Convex shrunk(double depth) const;

    Core core = Core::point;
    double radius = 0;

    /// Of a point, a segment or a triangle, the last being repeated to fill the array.
    std::array<DVec3, 3> corners{DVec3(0.0), DVec3(0.0), DVec3(0.0)};

    /// Of a box, whose half extents are `scale`, or of a hull.
    Frame frame{};
    DVec3 scale{1.0};
    std::span<const Vec3> vertices{};
    DVec3 inner_point{0.0};
    double inner_radius = 1;
};

/// Two solids of which one has a volume, that one being made smaller: if these still meet, the
/// whole ones overlap by more than `depth`.
std::array<Convex, 2> shrunk_pair(const Convex& first, const Convex& second, double depth);

/// Of unit length, and square to a vector, which may be zero.
DVec3 perpendicular(DVec3 v);

struct Separation {
    /// Between the surfaces. Below zero the radii overlap by that much.
    double distance = 0;

    /// Of unit length, from the second toward the first. Zero when the cores meet.
    DVec3 normal{0.0};

    /// The closest point on each surface. When the cores meet, a point that both hold.
    DVec3 on_first{0.0};
    DVec3 on_second{0.0};

    /// Then `distance` is minus the two radii, and the true depth is at least that.
    bool cores_meet = false;
};

/// With the first moved by `shift`. In closed form where there is one, else by GJK.
Separation separation(const Convex& first, const Convex& second, DVec3 shift = DVec3(0.0));

/// The sine of the angle under which a motion is along a surface: a few roundings of a direction.
inline constexpr double least_closing = 1e-6;

/// In tolerances: how far past its end a cast looks to see whether a last touch goes inward.
inline constexpr double look_beyond = 64;

struct Sweep {
    /// Of unit length.
    DVec3 direction{0.0};
    double max_distance = 0;

    /// A gap or an overlap up to this size is a touch, in metres, above zero.
    double tolerance = 0;
};

struct Impact {
    double distance = 0;

    /// On what was hit, and out of it.
    DVec3 point{0.0};
    DVec3 normal{0.0};

    bool started_inside = false;
};

/// Where `moving` first touches `still`, provided that it goes on deeper than a touch. An impact
/// beyond `cutoff` may be left out; the others do not depend on it. The search starts at
/// `known_free`, before which there is no touch.
std::optional<Impact> cast(const Convex& moving, const Convex& still, const Sweep& sweep,
                           double cutoff, double known_free = 0);

}  // namespace surefoot::geometry
