#include "shapes/shape_data.hpp"

namespace surefoot::shapes {

using geometry::Convex;
using geometry::DVec3;

Piece child_piece(const Piece& compound, const Child& child) {
    const Pose& pose = compound.pose;
    const DVec3 offset = DVec3(child.pose.position) * DVec3(compound.scale);
    return {&data_of(child.shape),
            {Vec3(geometry::Frame(pose).to_world(offset)),
             pose.rotation * geometry::mirrored(child.pose.rotation, compound.scale)},
            compound.scale * child.scale,
            child.part,
            child.surface ? &*child.surface : compound.surface};
}

Aabb bounds_of(const Piece& piece) {
    if (piece.shape->has_triangles() || piece.shape->type == ShapeType::compound)
        return geometry::to_world(piece.shape->bounds, piece.pose, piece.scale);
    return convex_of(piece).bounds();
}

Ball ball_in(const Piece& piece) {
    const ShapeData& shape = *piece.shape;
    const Vec3 size = glm::abs(piece.scale);
    if (shape.is_round()) return {piece.pose.position, shape.radius * size.x};
    if (shape.type == ShapeType::box)
        return {piece.pose.position, geometry::smallest_part(shape.bounds.max * size)};
    return {piece.pose.position + piece.pose.rotation * (shape.hull.inner_point * piece.scale),
            shape.hull.inner_radius * geometry::smallest_part(size)};
}

Convex convex_of(const Piece& piece) {
    return convex_of(piece, geometry::Frame(piece.pose));
}

Convex convex_of(const Piece& piece, const geometry::Frame& frame) {
    const ShapeData& shape = *piece.shape;
    const DVec3 scale(piece.scale);
    const DVec3 size = glm::abs(scale);
    if (shape.is_round()) {
        const DVec3 half = frame.axes[1] * (shape.half_length * size.x);
        return Convex::capsule(frame.origin - half, frame.origin + half, shape.radius * size.x);
    }
    if (shape.type == ShapeType::box) return Convex::box(frame, DVec3(shape.bounds.max) * size);
    return Convex::hull(frame, scale, shape.hull.vertices, shape.hull.inner_point,
                        shape.hull.inner_radius);
}

}  // namespace surefoot::shapes
