// Both questions are put to the geometry, not to the indices, since a level's meshes are seldom
// welded. A mesh is closed if the middle of each edge lies on another triangle. A point is inside
// it if no ray from there gets out without going through its surface.
#include "shapes/enclosure.hpp"

#include "geometry/convex/ray.hpp"
#include "shapes/visit.hpp"

namespace surefoot::shapes {
namespace {

using geometry::Corners;
using geometry::DVec3;

// Of a mesh's size: a crack this narrow is shut. It covers coordinates written with five digits.
constexpr double crack_share = 1e-4;

// Of its coordinates: a few roundings, for a small mesh that lies far from its own origin.
constexpr double rounding_share = 1e-6;

double crack_of(const ShapeData& mesh) {
    return crack_share * geometry::largest_part(mesh.bounds.max - mesh.bounds.min) +
           rounding_share * geometry::magnitude(mesh.bounds);
}

// A triangle that covers this one's own side of the edge, as its duplicate does, closes nothing.
bool is_joined(const ShapeData& mesh, const Corners& own) {
    const double crack = crack_of(mesh);
    const DVec3 middle = (own[0] + own[1]) / 2.0;
    const DVec3 normal = glm::normalize(glm::cross(own[1] - own[0], own[2] - own[0]));
    const DVec3 inward = glm::normalize(glm::cross(normal, own[1] - own[0]));
    bool joined = false;
    const auto test = [&](Vec3 a, Vec3 b, Vec3 c, std::uint32_t) {
        const Corners other{a, b, c};
        if (joined) return;
        const DVec3 closest = geometry::blend(other, geometry::closest_weights(middle, other));
        if (glm::distance(closest, middle) > crack) return;
        const double least = crack / 4;
        joined = std::any_of(other.begin(), other.end(), [&](DVec3 corner) {
            return std::abs(glm::dot(corner - middle, normal)) > least ||
                   glm::dot(corner - middle, inward) < -least;
        });
    };
    each_triangle(mesh.triangles, {Vec3(middle - crack), Vec3(middle + crack)}, test);
    return joined;
}

bool is_closed(const ShapeData& mesh) {
    using Closure = TriangleSet::Closure;
    const TriangleSet& set = mesh.triangles;
    if (set.closure.get() != Closure::unknown) return set.closure.get() == Closure::closed;
    bool closed = true;
    each_triangle(set, mesh.bounds, [&](DVec3 a, DVec3 b, DVec3 c, std::uint32_t) {
        if (!closed) return;
        const double longest =
            std::max({glm::distance(a, b), glm::distance(b, c), glm::distance(c, a)});
        const bool is_sliver = glm::length(glm::cross(b - a, c - a)) <= crack_of(mesh) * longest;
        closed = is_sliver || (is_joined(mesh, {a, b, c}) && is_joined(mesh, {b, c, a}) &&
                               is_joined(mesh, {c, a, b}));
    });
    set.closure.set(closed ? Closure::closed : Closure::open);
    return closed;
}

// An odd number of surfaces tells so however they are wound. More ways out than in tells so where
// the mesh is made of solids that overlap or share a face.
bool goes_out(const ShapeData& mesh, DVec3 origin, DVec3 direction) {
    const auto crack = static_cast<float>(crack_of(mesh));
    const geometry::SweptProbe probe({Vec3(origin) - crack, Vec3(origin) + crack}, Vec3(direction));
    const geometry::TriangleRay ray(origin, direction, geometry::magnitude(mesh.bounds));
    constexpr float endless = 10 * max_coordinate;

    // The crossings are taken one surface at a time, nearest first, which needs no list of them.
    double passed = 0;
    int surfaces = 0;
    int winding = 0;
    for (;; ++surfaces) {
        std::array<double, 2> nearest{endless, endless};
        float limit = endless;
        const auto note = [&](const geometry::TriangleRay::Crossing& crossing, std::uint32_t) {
            if (crossing.edge_on || crossing.distance <= passed) return;
            double& side = nearest[glm::dot(crossing.normal, direction) > 0 ? 0 : 1];
            side = std::min(side, crossing.distance);
            limit = std::min(limit, static_cast<float>(side) + 2 * crack);
        };
        each_crossing(mesh.triangles, probe, ray, limit, note);
        if (limit == endless) return surfaces % 2 == 1 || winding != 0;
        passed = std::min(nearest[0], nearest[1]) + crack;
        winding += (nearest[0] <= passed ? 1 : 0) - (nearest[1] <= passed ? 1 : 0);
    }
}

// Three rays and their opposites, none along a face or a diagonal of a box. One may slip through a
// crack.
bool holds(const ShapeData& mesh, DVec3 point) {
    if (!geometry::contains(mesh.bounds, {Vec3(point), Vec3(point)}) || !is_closed(mesh))
        return false;
    int escaped = 0;
    for (const DVec3 way : {DVec3(2, 3, 6), DVec3(3, -6, 2), DVec3(6, 2, -3)})
        for (const double sign : {1.0, -1.0})
            if (!goes_out(mesh, point, way * (sign / 7)) && ++escaped > 1) return false;
    return true;
}

}  // namespace

bool encloses(const Piece& whole, DVec3 point) {
    if (whole.shape->solid) return false;
    bool inside = false;
    each_piece(whole, {Vec3(point), Vec3(point)}, [&](const Piece& piece) {
        if (inside || piece.shape->type != ShapeType::mesh) return;
        inside =
            holds(*piece.shape, geometry::Frame(piece.pose).to_local(point) / DVec3(piece.scale));
    });
    return inside;
}

}  // namespace surefoot::shapes
