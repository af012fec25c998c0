// Gathered geometry, laid out for the vector kernels: triangles with a radius, eight to a block.
#pragma once

#include "character/query/solid.hpp"
#include "geometry/kernels/kernels.hpp"

#include <surefoot/surroundings.hpp>

#include <array>
#include <cstdint>
#include <vector>

namespace surefoot::character {

/// How a body gives way to a character that walks into it.
enum class Yield : std::uint8_t {
    never,    ///< The level, a kinematic body, or a character that is immovable.
    by_mass,  ///< The two share their momentum, and the legs push.
    light,    ///< The same, but it is too light to push the character out of an overlap.
    kicked,   ///< Light and small: it is no obstacle on the ground, and the feet knock it aside.
    in_flow,  ///< A character that is going the same way, and so is not shoved.
    passed,   ///< A character that is soft, or too deep in this one to block it.
};

/// One `Surface` of one gathered collider, as `Collector::surface` copies it. Its vectors are in
/// the move's frame.
struct CachedSurface {
    BodyId body;
    ColliderId collider;
    std::uint64_t tag;
    std::uint32_t material;
    float friction;
    BodyType type;
    bool steppable;
    bool is_one_way;
    bool is_terrain;
    Yield yield;

    /// As `BodyMotion::mass`, but zero if it never yields.
    float mass;

    /// For another character: how far the moving one must step away, and how fast it may.
    float crowding;
    float parting_speed;

    /// From the surface's own slope limit; zero when it has none.
    float walkable_y;

    Float3 one_way;  ///< Of unit length, if `is_one_way`.
    Float3 conveyor;
    Float3 velocity;  ///< Of the body's point at the frame's origin.
    Float3 spin;

    /// Whether it is solid only at times. Where nothing is, a query skips those tests.
    [[nodiscard]] bool is_conditional() const {
        return is_one_way || type == BodyType::character || yield == Yield::kicked;
    }
    [[nodiscard]] Target target(std::uint32_t part) const {
        return {body, collider, part, material, tag};
    }
    [[nodiscard]] Float3 velocity_at(Float3 point) const {
        return type == BodyType::static_body ? Float3(0.0F) : velocity + cross(spin, point);
    }
};

/// Where a primitive came from.
struct SurfacePart {
    std::uint32_t surface;
    std::uint32_t part;
};

/// A box or a hull: where its vertices, its triangles and the primitives made of those are.
struct Solid {
    Box3 bounds;
    Float3 middle;
    float flatness;
    SurfacePart surface_part;
    std::uint32_t first_vertex, vertex_count;
    std::uint32_t first_triangle, triangle_count;
    std::uint32_t first_primitive, end_primitive;
};

using Corners = std::array<Float3, 3>;

inline std::uint32_t count_of(const auto& list) {
    return static_cast<std::uint32_t>(list.size());
}

/// Emptying it keeps its memory.
class Primitives {
public:
    /// How much it holds, to go back to.
    struct Mark {
        std::uint32_t blocks = 0, surfaces = 0, solids = 0, vertices = 0, triangles = 0;
    };

    std::vector<CachedSurface> surfaces;
    std::vector<Solid> solids;
    std::vector<Float3> solid_vertices;
    std::vector<Indices> solid_triangles;

    /// Adds whole blocks, from the start of a batch, and where each of their primitives came from.
    void add(const geometry::Batch& batch, std::span<const SurfacePart> from,
             const geometry::Kernels& kernels, float thin);

    [[nodiscard]] Mark mark() const;
    void truncate(const Mark& mark);

    /// What every query reads some of: the bounds of the blocks, and the blocks.
    [[nodiscard]] std::array<std::span<const std::byte>, 2> memory() const {
        return {std::as_bytes(std::span(prepared_.bounds, block_count_)),
                std::as_bytes(std::span(prepared_.blocks, block_count_))};
    }

    [[nodiscard]] std::uint32_t size() const { return block_count_ * geometry::block_width; }

    /// Whether there is such a primitive. The last block may end in empty lanes.
    [[nodiscard]] bool has(std::uint32_t index) const {
        return index < size() && radius(index) >= 0;
    }
    [[nodiscard]] std::uint32_t block_count() const { return block_count_; }
    [[nodiscard]] const geometry::Blocks& blocks() const { return prepared_; }

    [[nodiscard]] SurfacePart surface_part(std::uint32_t index) const {
        return surface_parts_[index];
    }
    [[nodiscard]] const CachedSurface& surface(std::uint32_t index) const {
        return surfaces[surface_parts_[index].surface];
    }
    [[nodiscard]] Float3 corner(std::uint32_t index, std::size_t which) const {
        const geometry::Block& block = blocks_[index / geometry::block_width];
        const std::uint32_t lane = index % geometry::block_width;
        return {block.x[which][lane], block.y[which][lane], block.z[which][lane]};
    }
    [[nodiscard]] float radius(std::uint32_t index) const {
        return blocks_[index / geometry::block_width].radius[index % geometry::block_width];
    }

    /// Whether it is a sphere or an upright capsule.
    [[nodiscard]] bool is_upright_line(std::uint32_t index) const {
        return radius(index) > 0 && horizontal(corner(index, 0)) == horizontal(corner(index, 1));
    }

    /// Never points down. Zero for a primitive with no face.
    [[nodiscard]] Float3 normal(std::uint32_t index) const {
        const geometry::Block& block = blocks_[index / geometry::block_width];
        const std::uint32_t lane = index % geometry::block_width;
        return {block.normal_x[lane], block.normal_y[lane], block.normal_z[lane]};
    }

    [[nodiscard]] ConvexSolid shape_of(const Solid& solid) const {
        return {std::span(solid_vertices).subspan(solid.first_vertex, solid.vertex_count),
                std::span(solid_triangles).subspan(solid.first_triangle, solid.triangle_count),
                solid.middle, solid.flatness};
    }

    /// The order in which ties are broken. It does not depend on the order of gathering.
    [[nodiscard]] bool precedes(std::uint32_t a, std::uint32_t b) const;

private:
    void set_block_count(std::uint32_t blocks);

    std::vector<geometry::Block> blocks_;
    std::vector<geometry::BlockBounds> bounds_;
    std::vector<geometry::BlockBounds> groups_;
    std::vector<SurfacePart> surface_parts_;
    geometry::Blocks prepared_{};
    std::uint32_t block_count_ = 0;
};

}  // namespace surefoot::character
