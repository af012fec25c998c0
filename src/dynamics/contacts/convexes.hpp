// A collider as the convex solids that distances and casts are taken between.
#pragma once

#include "collision/colliders.hpp"
#include "shapes/visit.hpp"

namespace surefoot::dynamics {

/// Calls `visit(convex, piece, surface)` for each piece or triangle of a collider that may overlap
/// a box.
template <class Visit>
void each_surface(const collision::Collider& collider, const Aabb& box, Visit&& visit) {
    shapes::each_piece(collider.piece(), box, [&](const shapes::Piece& piece) {
        if (!piece.shape->has_triangles())
            return visit(shapes::convex_of(piece), piece, *piece.surface);
        const geometry::Frame frame(piece.pose);
        const auto corner = [&](Vec3 point) {
            return frame.to_world(geometry::DVec3(point) * geometry::DVec3(piece.scale));
        };
        shapes::each_triangle(piece.shape->triangles,
                              geometry::to_local(box, piece.pose, piece.scale),
                              [&](Vec3 a, Vec3 b, Vec3 c, std::uint32_t part) {
                                  visit(geometry::Convex::triangle(corner(a), corner(b), corner(c)),
                                        piece, *piece.surface_of(part));
                              });
    });
}

/// The same, for `visit(convex)`.
template <class Visit>
void each_convex(const collision::Collider& collider, const Aabb& box, Visit&& visit) {
    each_surface(collider, box,
                 [&](const geometry::Convex& convex, const shapes::Piece&, const Surface&) {
                     visit(convex);
                 });
}

}  // namespace surefoot::dynamics
