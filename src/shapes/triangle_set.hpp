// The triangles of a mesh or a heightfield, behind one tree. A mesh's leaf is a block of bytes that
// holds its triangles whole; a heightfield's is a patch of two by two cells. See leaf.hpp.
#pragma once

#include "base/relaxed.hpp"
#include "geometry/tree/box_tree.hpp"
#include "shapes/hull.hpp"

#include <surefoot/shape.hpp>

#include <memory>

namespace surefoot::shapes {

struct TriangleSet {
    /// What a refit leaves alone, and so shares.
    struct Layout {
        /// Of a mesh: how many it was given, and the vertex that each point of each leaf is a copy
        /// of. One whose triangle n has the vertices 3n, 3n + 1 and 3n + 2 needs no `sources`.
        std::size_t vertex_count = 0;
        std::size_t triangle_count = 0;
        std::vector<std::uint32_t> sources;

        /// Of a heightfield. `holes` has a flag for each cell, or is empty.
        std::uint32_t columns = 0;
        std::uint32_t rows = 0;
        glm::vec2 spacing{0.0F};
        std::vector<bool> holes;

        std::vector<Surface> surfaces;
        std::vector<std::uint16_t> surface_indices;

        /// Takes indices that `check_materials` has passed.
        void set_surface_indices(std::span<const std::uint32_t> checked) {
            surface_indices.reserve(checked.size());
            for (const std::uint32_t index : checked)
                surface_indices.push_back(static_cast<std::uint16_t>(index));
        }
    };

    /// A heightfield's leaf is the row of its patch, shifted by this, plus the column.
    static constexpr std::uint32_t patch_bits = 14;

    [[nodiscard]] bool is_heightfield() const { return !heights.empty(); }

    /// Null where the collider's surface holds.
    [[nodiscard]] const Surface* surface(std::uint32_t part) const {
        if (layout->surfaces.empty()) return nullptr;
        return &layout->surfaces[layout->surface_indices[is_heightfield() ? part / 2 : part]];
    }

    [[nodiscard]] Aabb leaf_box(std::uint32_t leaf) const;

    /// Whichever tree it has, to be walked.
    [[nodiscard]] geometry::BoxTree nodes() const {
        return is_heightfield() ? geometry::BoxTree(field_tree) : geometry::BoxTree(tree);
    }

    /// Of a mesh.
    std::vector<geometry::BoxNode> tree{};
    std::vector<std::byte> leaves{};

    std::shared_ptr<const Layout> layout{};

    /// Of a heightfield.
    base::SharedArray<geometry::BoxNode> field_tree{};
    base::SharedArray<float> heights{};

    /// Of a mesh. It is worked out when first asked for: see enclosure.hpp.
    enum class Closure : std::uint8_t { unknown, open, closed };
    base::Relaxed<Closure> closure{};

    /// Zero until it is asked for: see hash.hpp.
    base::Relaxed<std::uint64_t> hash{};
};

inline Aabb triangle_box(Vec3 a, Vec3 b, Vec3 c) {
    return {glm::min(glm::min(a, b), c), glm::max(glm::max(a, b), c)};
}

/// What a mesh was built from, or last refitted with. A vertex that no triangle has is zero.
std::vector<Vec3> vertices_of(const TriangleSet& mesh);
std::vector<Indices> triangles_of(const TriangleSet& mesh);

Result<TriangleSet> build_mesh(const MeshParams& params);
Result<TriangleSet> build_heightfield(const HeightfieldParams& params);
Result<TriangleSet> refit_mesh(const TriangleSet& mesh, std::span<const Vec3> vertices);
Result<TriangleSet> refit_heightfield(const TriangleSet& field, std::span<const float> heights);
Result<TriangleSet> edit_heightfield(const TriangleSet& field, const HeightEdit& edit);

/// Of two heightfields with one layout: boxes round the cells that differ, as each of the two has
/// them. The cost follows what the two do not share.
std::vector<Aabb> changed_boxes(const TriangleSet& before, const TriangleSet& after);

}  // namespace surefoot::shapes
