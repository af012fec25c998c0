// Visiting the parts of a shape that are near a box. The order is fixed by the shape alone.
#pragma once

#include "geometry/tree/tree_walk.hpp"
#include "shapes/shape_data.hpp"

namespace surefoot::shapes {

/// Calls `visit(a, b, c, part)` for each triangle whose bounds overlap the box. All is in the
/// shape's own unscaled coordinates: see `geometry::to_local`.
template <class Visit>
void each_triangle(const TriangleSet& set, const Aabb& box, Visit&& visit) {
    const auto visit_leaf = [&](std::uint32_t leaf) {
        set.each_in_leaf(leaf, [&](Vec3 a, Vec3 b, Vec3 c, std::uint32_t part) {
            if (geometry::overlaps(triangle_box(a, b, c), box)) visit(a, b, c, part);
        });
        return true;
    };
    set.with_tree([&](const auto& tree) { geometry::walk_overlaps(tree, box, visit_leaf); });
}

/// Calls `visit(leaf)`, for `TriangleSet::each_in_leaf`, as `geometry::walk_nearest` does.
template <class Probe, class Visit>
void each_leaf_nearest(const TriangleSet& set, const Probe& probe, const float& limit,
                       Visit&& visit) {
    if (set.is_heightfield()) return geometry::walk_nearest(set.field_tree, probe, limit, visit);
    geometry::walk_nearest(set.tree, probe, limit, visit,
                           [&](std::uint32_t leaf) { set.prefetch_leaf(leaf); });
}

/// Calls `visit(a, b, c, part)` for each triangle of those leaves.
template <class Probe, class Visit>
void each_triangle_nearest(const TriangleSet& set, const Probe& probe, const float& limit,
                           Visit&& visit) {
    each_leaf_nearest(set, probe, limit,
                      [&](std::uint32_t leaf) { set.each_in_leaf(leaf, visit); });
}

/// Calls `visit(piece)` for each child of a compound, or else for the shape itself.
template <class Visit>
void each_piece(const Piece& whole, Visit&& visit) {
    if (whole.shape->type != ShapeType::compound) return visit(whole);
    for (const Child& child : whole.shape->children)
        visit(child_piece(whole, child));
}

/// The same, leaving out the children that are clear of a box in the world.
template <class Visit>
void each_piece(const Piece& whole, const Aabb& box, Visit&& visit) {
    if (whole.shape->type != ShapeType::compound) return visit(whole);
    const Aabb local = geometry::to_local(box, whole.pose, whole.scale);
    geometry::walk_overlaps(whole.shape->child_tree, local, [&](std::uint32_t leaf) {
        visit(child_piece(whole, whole.shape->children[geometry::LeafRange(leaf).first]));
        return true;
    });
}

}  // namespace surefoot::shapes
