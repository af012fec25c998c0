// What all queries share: who passes a filter, what counts as touching, and how a search goes from
// the broad phase down to single pieces.
#pragma once

#include "base/checks.hpp"
#include "base/filter.hpp"
#include "collision/colliders.hpp"
#include "geometry/convex/closest.hpp"
#include "shapes/visit.hpp"

namespace surefoot::collision {

using geometry::Convex;
using geometry::DVec3;
using shapes::Piece;

/// A gap within this share of the numbers that went into it is a touch: about four roundings.
inline constexpr float touch_share = 4e-7F;

/// Further than any two things in a world can be apart, in metres.
inline constexpr float beyond_everything = 10 * max_coordinate;

/// The gap that counts as touching, for a query whose coordinates are as large as `magnitude`. A
/// mesh's size counts only up to a metre, since a large level is no less exact near its origin.
inline double touch_tolerance(double magnitude, const Piece& piece) {
    const float size = geometry::magnitude(piece.shape->bounds) * geometry::magnitude(piece.scale);
    return touch_share * (magnitude + geometry::magnitude(piece.pose.position) +
                          (piece.shape->has_triangles() ? std::min(size, 1.0F) : size));
}

inline void check_distance(base::Checks& checks, std::string_view field, float distance) {
    checks.that(distance >= 0, field, distance, "must be zero or more");
}

/// All of a filter but its rule, which is asked about parts.
inline bool passes(const Filter& filter, const Collider& collider) {
    if (!meet({filter.group, filter.mask}, collider.layers)) return false;
    if (filter.triggers == (collider.trigger ? Triggers::skip : Triggers::only)) return false;
    return !base::ignores(filter, collider.body);
}

/// `triangle` is `no_part` for a solid.
inline Target target_of(const Collider& collider, const Piece& piece, std::uint32_t triangle) {
    const Surface* const surface = triangle == no_part ? piece.surface : piece.surface_of(triangle);
    return {collider.body, collider.id, piece.part_of(triangle), surface->material, collider.tag};
}

/// Calls `visit(collider)` for those that pass the filter and that the probe finds within `limit`.
template <class Probe, class Visit>
void each_collider(const Colliders& colliders, const Filter& filter, const Probe& probe,
                   const float& limit, Visit&& visit) {
    const auto expect = [&](std::uint32_t leaf) {
        base::prefetch(base::start_of(colliders.at(leaf)));
    };
    const auto look = [&](std::uint32_t leaf) {
        if (passes(filter, colliders.at(leaf))) visit(colliders.at(leaf));
    };
    for (const BroadPhase* phase : colliders.phases())
        if (phase->size() > 0) geometry::walk_nearest(phase->tree(), probe, limit, look, expect);
}

/// Calls `visit(piece)` for the shape, or for the children of a compound that are within `limit` of
/// the probe that `make_probe(whole)` gives in its unscaled coordinates.
template <class MakeProbe, class Visit>
void each_piece_nearest(const Piece& whole, MakeProbe&& make_probe, const float& limit,
                        Visit&& visit) {
    if (whole.shape->type != ShapeType::compound) return visit(whole);
    geometry::walk_nearest(
        whole.shape->child_tree, make_probe(whole), limit, [&](std::uint32_t leaf) {
            visit(
                shapes::child_piece(whole, whole.shape->children[geometry::LeafRange(leaf).first]));
        });
}

/// As a level mostly is. What asks it can then stay in the world's coordinates.
inline bool is_at_origin(const Piece& piece) {
    return piece.pose.position == Vec3(0.0F) && piece.pose.rotation == Pose().rotation;
}

/// Nor scaled, so that the probe that found it serves for its triangles too.
inline bool is_as_built(const Piece& piece) {
    return is_at_origin(piece) && piece.scale == Vec3(1.0F);
}

/// For a box that moves through the world, in a piece's unscaled coordinates.
inline geometry::SweptProbe local_probe(const Piece& piece, const Aabb& box, DVec3 direction) {
    return {geometry::to_local(box, piece.pose, piece.scale),
            Vec3(geometry::Frame(piece.pose).turn_back(direction)) / piece.scale};
}

/// A triangle of a piece, scaled but not posed. Its front is the same side in a mirror.
inline geometry::Corners scaled_corners(const Piece& piece, Vec3 a, Vec3 b, Vec3 c) {
    const DVec3 scale(piece.scale);
    if (geometry::is_mirror(piece.scale)) std::swap(b, c);
    return {DVec3(a) * scale, DVec3(b) * scale, DVec3(c) * scale};
}

}  // namespace surefoot::collision
