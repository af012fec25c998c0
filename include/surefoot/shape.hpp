// The shapes that colliders are made of.
#pragma once

#include <surefoot/math.hpp>
#include <surefoot/result.hpp>
#include <surefoot/surface.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>

namespace surefoot {

namespace detail {
struct ShapeData;
struct ShapeAccess;
}  // namespace detail

/// A cylinder is a `hull`. A `Shape` that no factory made is `none`.
enum class ShapeType : std::uint8_t {
    none,
    sphere,
    capsule,
    box,
    hull,
    mesh,
    heightfield,
    compound,
};

/// Along y, about the origin.
struct CapsuleParams {
    /// In metres, from 1e-9 to 1e8.
    float radius = 0.5F;

    /// Tip to tip, in metres, from twice the radius to 1e8.
    float height = 2;
};

/// Along y, about the origin.
struct CylinderParams {
    /// To the corners, in metres, from 1e-9 to 1e8.
    float radius = 0.5F;

    /// In metres, from 1e-9 to 1e8.
    float height = 1;

    /// From 3 to 256.
    std::uint32_t sides = 32;
};

struct HullParams {
    /// From 4 to 4,096. A cloud with more corners keeps those that stand out most.
    std::uint32_t max_vertices = 1024;
};

/// Triangles that block from both sides. Degenerate, duplicate and flipped ones are welcome, as
/// long as one has an area. A solid mesh has no inside, so that it can be a room; a closed one that
/// is a trigger has. The lists are copied.
struct MeshParams {
    /// In metres.
    std::span<const Vec3> vertices{};

    /// Indices into `vertices`; from 1 to 2^26 triangles. A hit's `part` is a place in this list.
    std::span<const std::array<std::uint32_t, 3>> triangles{};

    /// The mesh's materials, up to 65,536. With none, the collider's surface holds everywhere.
    std::span<const Surface> surfaces{};

    /// For each triangle, an index into `surfaces`. Empty when that is.
    std::span<const std::uint32_t> surface_indices{};
};

/// A grid of heights along y. The sample (column, row) lies at x = column * spacing.x and
/// z = row * spacing.y. The cell that starts there is number row * (columns - 1) + column. It is
/// cut from that sample to the opposite one into the parts 2 * cell and 2 * cell + 1, the second
/// being the one toward +x. The lists are copied.
struct HeightfieldParams {
    /// Samples along x and along z, each from 2 to 16,385.
    std::uint32_t columns = 0;
    std::uint32_t rows = 0;

    /// Row after row, in metres, each within 1e8.
    std::span<const float> heights{};

    /// Between samples, along x and z, in metres, above zero. No side may be over 1e8 long.
    glm::vec2 spacing{1.0F};

    /// The numbers of the cells that are left out, in any order. One at least must be left in.
    std::span<const std::uint32_t> holes{};

    /// The field's materials, up to 65,536. With none, the collider's surface holds everywhere.
    std::span<const Surface> surfaces{};

    /// For each cell, an index into `surfaces`. Empty when that is.
    std::span<const std::uint32_t> surface_indices{};
};

/// New heights for a rectangle of a heightfield's samples.
struct HeightEdit {
    /// Its first sample.
    std::uint32_t column = 0;
    std::uint32_t row = 0;

    /// Samples along x and along z, from 1 to as many as the field has from there on.
    std::uint32_t columns = 1;
    std::uint32_t rows = 1;

    /// Row after row, in metres, each within 1e8.
    std::span<const float> heights{};
};

struct CompoundPart;

/// Immutable, and shared by its copies: one can serve any number of colliders, worlds and threads.
class Shape {
public:
    Shape() = default;

    /// About the origin. Sizes are in metres, from 1e-9 to 1e8.
    static Result<Shape> box(Vec3 half_extents);
    static Result<Shape> sphere(float radius);
    static Result<Shape> capsule(const CapsuleParams& params);
    static Result<Shape> cylinder(const CylinderParams& params);

    /// The smallest convex solid around the points, from 4 to 2^24 of them, which must not lie in
    /// one plane.
    static Result<Shape> hull(std::span<const Vec3> points, const HullParams& params = {});

    static Result<Shape> mesh(const MeshParams& params);
    static Result<Shape> heightfield(const HeightfieldParams& params);

    /// From 1 to 65,536 shapes as one, counting the parts of any compound among them. A hit's
    /// `part` is a place in this list.
    static Result<Shape> compound(std::span<const CompoundPart> parts);

    /// This mesh with its vertices moved, or this heightfield with other heights, far more cheaply
    /// than building it again. Queries slow down if triangles that were near each other move apart.
    [[nodiscard]] Result<Shape> refit(std::span<const Vec3> vertices) const;
    [[nodiscard]] Result<Shape> refit(std::span<const float> heights) const;

    /// This heightfield with some of its heights changed. It shares the rest, so time and memory
    /// follow the size of the edit.
    [[nodiscard]] Result<Shape> edit(const HeightEdit& edit) const;

    [[nodiscard]] ShapeType type() const;

    /// In its own coordinates.
    [[nodiscard]] Aabb bounds() const;

    /// The memory that it holds, in bytes, with what it shares with other shapes.
    [[nodiscard]] std::size_t bytes() const;

    /// Whether one is a copy of the other.
    friend bool operator==(const Shape& a, const Shape& b) = default;

private:
    friend struct detail::ShapeAccess;
    std::shared_ptr<const detail::ShapeData> data_;
};

struct CompoundPart {
    /// Any but `ShapeType::none`.
    Shape shape{};

    /// In the compound's coordinates.
    Pose pose{};

    /// Applied before the pose, and within the limits of `BodyParams::scale`.
    Vec3 scale{1.0F};

    /// Replaces the collider's surface on this part.
    std::optional<Surface> surface{};
};

}  // namespace surefoot
