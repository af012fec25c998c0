// Visiting the parts of a shape that are near a box. The order is fixed by the shape alone.
#pragma once

#include "geometry/convex/ray.hpp"
#include "geometry/tree/tree_walk.hpp"
#include "shapes/leaf.hpp"
#include "shapes/shape_data.hpp"

namespace surefoot::shapes {

/// Calls `visit(a, b, c, part)` for each triangle whose bounds overlap the box. All is in the
/// shape's own unscaled coordinates: see `geometry::to_local`.
template <class Visit>
void each_triangle(const TriangleSet& set, const Aabb& box, Visit&& visit) {
    const auto visit_leaf = [&](std::uint32_t number) {
        const Leaf leaf(set, number);
        leaf.each(geometry::chosen_kernels().find_in_box(box, leaf.eight()), visit);
        return true;
    };
    const auto expect = [&](std::uint32_t number) { Leaf::prefetch(set, number); };
    geometry::walk_overlaps(set.nodes(), box, visit_leaf, expect);
}

/// Calls `visit(leaf)` as `geometry::walk_nearest` does.
template <class Probe, class Visit>
void each_leaf_nearest(const TriangleSet& set, const Probe& probe, const float& limit,
                       Visit&& visit) {
    geometry::walk_nearest(
        set.nodes(), probe, limit, [&](std::uint32_t number) { visit(Leaf(set, number)); },
        [&](std::uint32_t number) { Leaf::prefetch(set, number); });
}

/// Calls `visit(a, b, c, part)` for each triangle of those leaves.
template <class Probe, class Visit>
void each_triangle_nearest(const TriangleSet& set, const Probe& probe, const float& limit,
                           Visit&& visit) {
    each_leaf_nearest(set, probe, limit, [&](const Leaf& leaf) { leaf.each(leaf.all(), visit); });
}

/// Calls `visit(crossing, part)` for each of those triangles that a line goes through.
template <class Probe, class Visit>
void each_crossing(const TriangleSet& set, const Probe& probe, const geometry::TriangleRay& line,
                   const float& limit, Visit&& visit) {
    const auto test = [&](const Vec3& a, const Vec3& b, const Vec3& c, std::uint32_t part) {
        if (geometry::TriangleRay::Crossing crossing; line.cross(a, b, c, crossing))
            visit(crossing, part);
    };
    each_leaf_nearest(set, probe, limit, [&](const Leaf& leaf) {
        leaf.each(geometry::chosen_kernels().find_near_line(line.rough(), leaf.eight()), test);
    });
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
