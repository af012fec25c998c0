// The few triangles of one leaf of a mesh's tree or a heightfield's, in one form for both. A mesh
// keeps each as a block with its own copy of the points that it needs, so that a search waits for
// memory once for a leaf, and not for indices, then for vertices, and then for a number.
#pragma once

#include "geometry/kernels/leaf_search.hpp"
#include "shapes/triangle_set.hpp"

#include <bit>
#include <cstring>

namespace surefoot::shapes {

inline constexpr std::uint32_t max_leaf_size = geometry::LeafRange::max_count;

/// Three places among a leaf's points for each triangle. Those left over are zero.
using LeafCorners = std::array<std::uint8_t, std::size_t{3} * max_leaf_size>;

/// From bytes that hold one.
template <class Value>
Value read(const std::byte* bytes) {
    Value value;
    std::memcpy(static_cast<void*>(&value), bytes, sizeof value);
    return value;
}

/// The start of a block. Then come its `LeafCorners`, its points, and each triangle's number.
struct LeafHeader {
    /// A leaf of a mesh's tree is the place of its block, in these.
    static constexpr std::size_t word = 4;

    /// Without that, the corners are the points in order, and the block has no `LeafCorners`.
    [[nodiscard]] bool shares_points() const { return points < 3 * triangles; }

    /// In bytes, from the start of the block.
    [[nodiscard]] std::size_t points_at() const {
        return sizeof(LeafHeader) + (shares_points() ? sizeof(LeafCorners) : 0);
    }
    [[nodiscard]] std::size_t parts_at() const { return points_at() + points * sizeof(Vec3); }
    [[nodiscard]] std::size_t size() const { return parts_at() + triangles * word; }

    std::uint16_t triangles;
    std::uint16_t points;
};

/// A heightfield's triangles face up, and a patch that is all holes has none.
class Leaf {
public:
    Leaf(const TriangleSet& set, std::uint32_t leaf) {
        if (set.is_heightfield())
            take_patch(set, leaf);
        else
            take_block(set, leaf);
    }

    static void prefetch(const TriangleSet& set, std::uint32_t leaf) {
        if (set.is_heightfield()) return;
        const std::size_t start = leaf * LeafHeader::word;
        for (std::size_t line = 0; line < 4; ++line)
            base::prefetch(
                &set.leaves[std::min(start + line * base::cache_line, set.leaves.size() - 1)]);
    }

    /// It may point into itself.
    Leaf(const Leaf&) = delete;
    Leaf& operator=(const Leaf&) = delete;
    ~Leaf() = default;

    [[nodiscard]] std::size_t size() const { return size_; }

    /// A bit for each triangle.
    [[nodiscard]] unsigned all() const { return (1U << size_) - 1; }

    /// Which of the leaf's points a corner is.
    [[nodiscard]] std::size_t point_of(std::size_t triangle, std::size_t corner) const {
        return corners_[3 * triangle + corner];
    }
    [[nodiscard]] const Vec3& corner(std::size_t triangle, std::size_t number) const {
        return reinterpret_cast<const Vec3*>(points_)[point_of(triangle, number)];
    }
    [[nodiscard]] std::uint32_t part(std::size_t triangle) const {
        return read<std::uint32_t>(parts_ + triangle * sizeof(std::uint32_t));
    }

    [[nodiscard]] geometry::EightTriangles eight() const { return {points_, corners_, size_}; }

    /// Calls `visit(a, b, c, part)` for each triangle whose bit is set.
    template <class Visit>
    void each(unsigned triangles, Visit&& visit) const {
        for (; triangles != 0; triangles &= triangles - 1) {
            const auto i = static_cast<std::size_t>(std::countr_zero(triangles));
            visit(corner(i, 0), corner(i, 1), corner(i, 2), part(i));
        }
    }

private:
    void take_block(const TriangleSet& mesh, std::uint32_t leaf) {
        // For each number of triangles.
        static constexpr auto in_order = [] {
            std::array<LeafCorners, max_leaf_size + 1> all{};
            for (std::size_t size = 0; size < all.size(); ++size)
                for (std::size_t i = 0; i < 3 * size; ++i)
                    all[size][i] = static_cast<std::uint8_t>(i);
            return all;
        }();
        prefetch(mesh, leaf);
        const std::byte* const block = &mesh.leaves[leaf * LeafHeader::word];
        const auto header = read<LeafHeader>(block);
        size_ = header.triangles;
        corners_ = header.shares_points()
                       ? reinterpret_cast<const std::uint8_t*>(block + sizeof header)
                       : in_order[size_].data();
        points_ = block + header.points_at();
        parts_ = block + header.parts_at();
    }

    void take_patch(const TriangleSet& field, std::uint32_t leaf);

    std::uint32_t size_;
    const std::uint8_t* corners_;
    const std::byte* points_;
    const std::byte* parts_;

    /// What a heightfield would keep in a block.
    struct Patch {
        LeafCorners corners;
        std::array<Vec3, 9> points;
        std::array<std::uint32_t, max_leaf_size> parts;
    };
    Patch patch_;
};

}  // namespace surefoot::shapes
