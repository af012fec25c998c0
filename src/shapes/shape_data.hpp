// What lies behind a `Shape`.
#pragma once

#include "geometry/convex/convex.hpp"
#include "shapes/hull.hpp"
#include "shapes/triangle_set.hpp"

#include <surefoot/ids.hpp>
#include <surefoot/shape.hpp>

namespace surefoot::shapes {

/// Of a compound. It is never a compound itself: those are taken apart.
struct Child : CompoundPart {
    /// Its place, or that of the compound that it came from, in the game's list.
    std::uint32_t part = 0;

    /// Among all the children, before the tree sorted them.
    std::uint32_t place = 0;
};

}  // namespace surefoot::shapes

namespace surefoot::detail {

struct ShapeData {
    [[nodiscard]] bool is_round() const {
        return type == ShapeType::sphere || type == ShapeType::capsule;
    }
    [[nodiscard]] bool has_triangles() const {
        return type == ShapeType::mesh || type == ShapeType::heightfield;
    }

    ShapeType type = ShapeType::none;

    /// False for a mesh, a heightfield, and a compound that holds one.
    bool solid = true;

    bool needs_uniform_scale = false;

    /// A box's half extents are `bounds.max`.
    Aabb bounds{};

    /// Of a sphere or a capsule, whose core runs from -half_length to half_length along y.
    float radius = 0;
    float half_length = 0;

    /// Of a hull, and of a box too.
    shapes::Hull hull;

    shapes::TriangleSet triangles;

    /// Of a compound, in the order of its tree, which has one child to a leaf.
    std::vector<shapes::Child> children;
    std::vector<geometry::BoxNode> child_tree;

    /// Of one that has no triangles. Zero until it is asked for: see hash.hpp.
    base::Relaxed<std::uint64_t> hash{};

    /// Of a mesh that was refitted: the vertices that its tree was built for. They decide the order
    /// in which a step meets its triangles, and so are part of its encoding.
    std::shared_ptr<const std::vector<Vec3>> first_vertices{};

    /// Zero until it is asked for: see world/bytes/shapes.cpp.
    base::Relaxed<std::uint64_t> fingerprint{};
};

struct ShapeAccess {
    static const ShapeData* data(const Shape& shape) { return shape.data_.get(); }
    static Shape make(ShapeData data);
};

}  // namespace surefoot::detail

namespace surefoot::shapes {

using detail::ShapeAccess;
using detail::ShapeData;

/// Of a shape that is not `none`.
inline const ShapeData& data_of(const Shape& shape) {
    return *ShapeAccess::data(shape);
}

/// A shape, or a child of one, somewhere in the world. It points into the shape.
struct Piece {
    const ShapeData* shape = nullptr;
    Pose pose{};
    Vec3 scale{1.0F};

    /// Of a compound's child, else `no_part`.
    std::uint32_t part = no_part;

    /// Null when nothing gave it one.
    const Surface* surface = nullptr;

    /// What a hit on one of its triangles is told.
    [[nodiscard]] std::uint32_t part_of(std::uint32_t triangle) const {
        return part == no_part ? triangle : part;
    }
    [[nodiscard]] const Surface* surface_of(std::uint32_t triangle) const {
        const Surface* const own = shape->triangles.surface(triangle);
        return own ? own : surface;
    }

    /// One of its surfaces' directions, in the world: mirrored and turned, but not stretched.
    [[nodiscard]] Vec3 turned(Vec3 direction) const {
        if (direction == Vec3(0.0F)) return direction;
        return pose.rotation * (direction * glm::sign(scale));
    }
};

Piece child_piece(const Piece& compound, const Child& child);

/// In the world. Tight for a convex shape.
Aabb bounds_of(const Piece& piece);

struct Ball {
    Vec3 centre{0.0F};
    float radius = 0;
};

/// One that lies inside a sphere, a capsule, a box or a hull, in the world.
Ball ball_in(const Piece& piece);

/// Of a sphere, a capsule, a box or a hull, in the world or in a frame that stands in for its pose.
geometry::Convex convex_of(const Piece& piece);
geometry::Convex convex_of(const Piece& piece, const geometry::Frame& frame);

}  // namespace surefoot::shapes
