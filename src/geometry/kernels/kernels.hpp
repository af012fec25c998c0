// The controller's arithmetic on many primitives at once. Up is +y and the capsule is upright.
//
// There is one kind of primitive, a triangle with a radius: a capsule or a sphere is a degenerate
// one. Each lane's result depends on that lane alone, so every width gives the same bits.
#pragma once

#include "geometry/simd/float3.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace surefoot::geometry {

inline constexpr std::uint32_t block_width = 8;
using Field = std::array<float, block_width>;

/// Primitives as they are gathered, for `prepare` to turn into blocks.
struct alignas(32) Batch {
    static constexpr std::uint32_t capacity = 8 * block_width;

    /// Four floats wide on every processor.
    struct alignas(16) Corner {
        Float3 point;
    };

    std::array<std::array<Corner, 3>, capacity> corners;
    std::array<float, capacity> radius;  ///< Negative in an empty lane, whose corners are zero.
};

/// Eight primitives, a field to an array. Edge `i` runs from corner `i` to the next.
struct alignas(32) Block {
    std::array<Field, 3> x, y, z;
    Field radius;                        ///< Negative in an empty lane.
    Field normal_x, normal_y, normal_z;  ///< Never points down. Zero where there is no face.
    std::array<Field, 3> inverse_length2;
    std::array<Field, 3> inverse_run2;  ///< Of the edge seen from above; zero for an upright one.
    std::array<Field, 3> climb;         ///< Rise over length over run.
};

/// An empty lane's bounds run from this down to its negative. Its square is still finite.
inline constexpr float far_away = 1e18F;

struct alignas(32) BlockBounds {
    std::array<Field, 3> min, max;
};

/// Some lanes of one block, a bit each.
struct Lanes {
    std::uint32_t block;
    std::uint32_t bits;
};

/// A sphere that moves along an upright line.
struct VerticalSweep {
    float x, z, radius;

    /// The heights of its centre that matter.
    float low, high;

    /// At most `high`. A `VerticalHit::bottom` below this may be given as far lower.
    float overhead;
};

inline constexpr std::uint32_t face_feature = 3;

/// The heights of the sphere's centre between which it overlaps one primitive.
struct VerticalHit {
    float top, bottom;
    std::uint32_t primitive;
    std::uint32_t feature;  ///< What it rests on at `top`: an edge's number, or `face_feature`.
};

/// A vertical sweep that need not be followed below the first face that it comes to rest in.
struct GroundProbe {
    VerticalSweep sweep;

    /// Faces count up to this height of the sphere's centre.
    float highest;

    /// Other hits count from this far above that face.
    float margin;
};

/// A capsule, and how far round it to look.
struct ContactQuery {
    Float3 centre;  ///< Of its lower sphere.
    float length;   ///< From there up to the centre of the other.
    float radius;
    float reach;
};

enum class ContactFeature : std::uint32_t {
    edge,     ///< An edge, a corner, or a round primitive.
    face,     ///< The plane is the face's own.
    pierced,  ///< The axis goes through the face, and the plane shows the shorter way out.
};

/// The plane through a primitive's closest point, which separates it from the capsule.
struct ContactPlane {
    Float3 normal;  ///< Toward the capsule.
    Float3 point;
    float gap;  ///< Negative in an overlap.
    std::uint32_t primitive;
    ContactFeature feature;
};

/// Prepared primitives. Each lane of `groups` bounds one block.
struct Blocks {
    Block* blocks;
    BlockBounds* bounds;
    BlockBounds* groups;
    std::uint32_t group_count;
};

class BoxTree;
struct EightTriangles;
struct Listing;
struct RoughLine;
struct RoundSweep;
struct ScaledBox;
struct SweptBox;

/// The kernels for one instruction set. Each `out` has room for all that could be written, and the
/// count that was written is returned.
struct Kernels {
    const char* name;

    /// Fills the blocks from `first` up to `end` with the start of a batch, and derives their
    /// normals, edges and bounds. It may swap two corners. A triangle narrower than `thin` keeps
    /// only its edges.
    void (*prepare)(const Batch& batch, const Blocks& all, std::uint32_t first, std::uint32_t end,
                    float thin);

    /// Finds the primitives whose bounds are within `radius + reach` of a capsule's axis.
    std::size_t (*select)(const Blocks& all, const ContactQuery& query, Lanes* out);

    std::size_t (*sweep_vertically)(const Blocks& all, std::span<const Lanes> selected,
                                    const VerticalSweep& query, VerticalHit* out);

    /// The hits of the vertical sweep down to its highest face, which comes first. None if no one
    /// face is the highest.
    std::size_t (*probe_ground)(const Blocks& all, std::span<const Lanes> selected,
                                const GroundProbe& query, VerticalHit* out);

    std::size_t (*contacts)(const Blocks& all, std::span<const Lanes> selected,
                            const ContactQuery& query, ContactPlane* out);

    /// Each gives a bit for some of a leaf's triangles: those whose bounds overlap a box, and all
    /// but those that a line misses by so much that floats can tell.
    unsigned (*find_in_box)(const Aabb& box, const EightTriangles& triangles);
    unsigned (*find_near_line)(const RoughLine& line, const EightTriangles& triangles);

    /// For the world's casts. Gives a bit for each triangle that may be met within the limit, and
    /// writes among eight distances how far the solid can go before those. No triangle's result
    /// depends on the others or on the limit.
    unsigned (*sweep_round)(const RoundSweep& sweep, const EightTriangles& triangles, float limit,
                            float* distances);

    /// For the walks of geometry/tree/tree_walk.hpp. Each searches a tree from the node `top`.
    void (*list_overlapping)(const BoxTree& tree, std::uint32_t top, const Aabb& box, Listing& out);
    void (*list_swept)(const BoxTree& tree, std::uint32_t top, const SweptBox& box, float limit,
                       Listing& out);
    void (*list_nearby)(const BoxTree& tree, std::uint32_t top, const ScaledBox& box, float limit,
                        Listing& out);
};

/// Every set that this processor can run, the widest first.
std::span<const Kernels* const> available_kernels();

/// The set that characters and queries use.
const Kernels& chosen_kernels();

// Each is defined in a file of its own, and only where the build has that instruction set.
extern const Kernels scalar_kernels;
extern const Kernels baseline_kernels;
extern const Kernels avx2_kernels;

}  // namespace surefoot::geometry
