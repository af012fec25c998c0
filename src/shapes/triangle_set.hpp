// The triangles of a mesh or a heightfield, behind one tree. A mesh's leaf is a run of triangles
// that are stored in the tree's order; a heightfield's is a patch of two by two cells.
#pragma once

#include "base/relaxed.hpp"
#include "geometry/tree/box_tree.hpp"
#include "shapes/hull.hpp"
#include "shapes/shared_array.hpp"

#include <surefoot/shape.hpp>

#include <memory>

namespace surefoot::shapes {

struct TriangleSet {
    /// What a refit leaves alone, and so shares.
    struct Layout {
        /// Of a mesh, in the tree's order: each triangle's number, and its vertices. A mesh whose
        /// triangle n has the vertices 3n, 3n + 1 and 3n + 2 needs no `indices`.
        std::vector<std::uint32_t> parts;
        std::vector<Indices> indices;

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

        [[nodiscard]] Indices indices_at(std::uint32_t place) const {
            if (!indices.empty()) return indices[place];
            return {3 * parts[place], 3 * parts[place] + 1, 3 * parts[place] + 2};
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

    void prefetch_one_leaf(std::uint32_t leaf) const {
        if (is_heightfield()) return;
        const geometry::LeafRange range(leaf);
        base::prefetch(&layout->parts[range.first]);
        if (!corners.empty()) {
            base::prefetch(&corners[range.first]);
            base::prefetch(&corners[range.first + range.count / 2]);
            base::prefetch(&corners[range.first + range.count - 1][2]);
        } else if (!layout->indices.empty()) {
            base::prefetch(&layout->indices[range.first]);
        }
    }

    /// With the leaves beside it.
    void prefetch_leaf(std::uint32_t leaf) const {
        const std::uint32_t first = geometry::LeafRange(leaf).first;
        if (!corners.empty()) {
            // The leaves of one node lie side by side, and a cache line holds under two triangles.
            for (const std::size_t ahead : {0U, 2U, 4U, 5U, 7U, 9U, 11U})
                base::prefetch(&corners[std::min(first + ahead, corners.size() - 1)]);
            base::prefetch(&layout->parts[first]);
            return;
        }
        if (layout->indices.empty()) return;
        base::prefetch(&layout->indices[first]);
        base::prefetch(&layout->indices[first] + 5);
        base::prefetch(&layout->indices[first] + 10);
        base::prefetch(&layout->parts[first]);
    }

    /// Calls `visit(a, b, c, part)` for each triangle of a leaf. A heightfield's face up.
    template <class Visit>
    void each_in_leaf(std::uint32_t leaf, Visit&& visit) const {
        if (is_heightfield()) return each_in_patch(leaf, visit);
        const geometry::LeafRange range(leaf);
        const std::uint32_t* const parts = layout->parts.data();
        if (!corners.empty()) {
            for (std::uint32_t place = range.first; place < range.first + range.count; ++place)
                visit(corners[place][0], corners[place][1], corners[place][2], parts[place]);
            return;
        }

        const Vec3* const points = vertices.data();
        for (std::uint32_t place = range.first; place < range.first + range.count; ++place) {
            const Indices corner = layout->indices_at(place);
            visit(points[corner[0]], points[corner[1]], points[corner[2]], parts[place]);
        }
    }

    template <class Visit>
    void each_in_patch(std::uint32_t leaf, Visit&& visit) const {
        const Layout& grid = *layout;
        const std::uint32_t first_row = 2 * (leaf >> patch_bits);
        const std::uint32_t first_column = 2 * (leaf & ((1U << patch_bits) - 1));
        const std::uint32_t end_row = std::min(first_row + 2, grid.rows - 1);
        const std::uint32_t end_column = std::min(first_column + 2, grid.columns - 1);
        std::array<std::array<Vec3, 3>, 3> samples;
        for (std::uint32_t down = 0; down < 3; ++down) {
            for (std::uint32_t across = 0; across < 3; ++across) {
                const std::uint32_t row = std::min(first_row + down, end_row);
                const std::uint32_t column = std::min(first_column + across, end_column);
                samples[down][across] = {static_cast<float>(column) * grid.spacing.x,
                                         heights[row * grid.columns + column],
                                         static_cast<float>(row) * grid.spacing.y};
            }
        }
        const auto sample = [&](std::uint32_t column, std::uint32_t row) {
            return samples[row - first_row][column - first_column];
        };
        for (std::uint32_t row = first_row; row < end_row; ++row) {
            for (std::uint32_t column = first_column; column < end_column; ++column) {
                const std::uint32_t cell = row * (grid.columns - 1) + column;
                if (!grid.holes.empty() && grid.holes[cell]) continue;
                const Vec3 start = sample(column, row);
                const Vec3 opposite = sample(column + 1, row + 1);
                visit(start, sample(column, row + 1), opposite, 2 * cell);
                visit(start, opposite, sample(column + 1, row), 2 * cell + 1);
            }
        }
    }

    [[nodiscard]] Aabb leaf_box(std::uint32_t leaf) const;

    /// Calls `use(tree)` with whichever tree it has.
    template <class Use>
    void with_tree(const Use& use) const {
        if (is_heightfield())
            use(field_tree);
        else
            use(tree);
    }

    /// Of a mesh.
    std::vector<geometry::BoxNode> tree{};
    std::vector<Vec3> vertices{};

    std::shared_ptr<const Layout> layout{};

    /// Of a mesh that can spare the memory: each triangle's corners, in the tree's order. A leaf is
    /// then one read, not a read of indices and a wait for up to twelve more.
    std::vector<std::array<Vec3, 3>> corners{};

    /// Of a heightfield.
    SharedArray<geometry::BoxNode> field_tree{};
    SharedArray<float> heights{};

    /// Of a mesh. It is worked out when first asked for: see enclosure.hpp.
    enum class Closure : std::uint8_t { unknown, open, closed };
    base::Relaxed<Closure> closure{};

    /// Zero until it is asked for: see hash.hpp.
    base::Relaxed<std::uint64_t> hash{};
};

inline Aabb triangle_box(Vec3 a, Vec3 b, Vec3 c) {
    return {glm::min(glm::min(a, b), c), glm::max(glm::max(a, b), c)};
}

Result<TriangleSet> build_mesh(const MeshParams& params);
Result<TriangleSet> build_heightfield(const HeightfieldParams& params);
Result<TriangleSet> refit_mesh(const TriangleSet& mesh, std::span<const Vec3> vertices);
Result<TriangleSet> refit_heightfield(const TriangleSet& field, std::span<const float> heights);
Result<TriangleSet> edit_heightfield(const TriangleSet& field, const HeightEdit& edit);

/// Of two heightfields with one layout: boxes round the cells that differ, as each of the two has
/// them. The cost follows what the two do not share.
std::vector<Aabb> changed_boxes(const TriangleSet& before, const TriangleSet& after);

}  // namespace surefoot::shapes
