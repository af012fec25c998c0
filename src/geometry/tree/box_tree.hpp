// A tree of boxes with eight children to a node, stored a coordinate to an array so that one vector
// instruction tests all. A search mostly waits, for memory or after a wrong guess at a branch, and
// does so once for each level, so a wide and shallow tree is the quickest as well as the smallest.
// Meshes, heightfields, compounds and the broad phase all use it.
#pragma once

#include "base/paged.hpp"
#include "base/prefetch.hpp"
#include "base/shared_array.hpp"
#include "geometry/bounds.hpp"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace surefoot::geometry {

/// A child is the index of a node, or `leaf_flag` plus a number that the tree's owner chooses.
inline constexpr std::uint32_t leaf_flag = 0x80000000;
inline constexpr std::uint32_t no_child = 0xFFFFFFFF;

/// No tree has more levels, which bounds the recursion of a walk.
inline constexpr std::size_t max_tree_depth = 64;

struct alignas(32) BoxNode {
    static constexpr std::size_t width = 8;

    BoxNode() {
        for (std::size_t slot = 0; slot < width; ++slot)
            set(slot, no_child, empty_box());
    }

    [[nodiscard]] Aabb box(std::size_t slot) const {
        const auto plane = [&](std::size_t number) { return planes[number][slot]; };
        return {{plane(0), plane(1), plane(2)}, {plane(3), plane(4), plane(5)}};
    }

    [[nodiscard]] Aabb bounds() const;

    void set(std::size_t slot, std::uint32_t child, const Aabb& box) {
        children[slot] = child;
        planes[0][slot] = box.min.x;
        planes[1][slot] = box.min.y;
        planes[2][slot] = box.min.z;
        planes[3][slot] = box.max.x;
        planes[4][slot] = box.max.y;
        planes[5][slot] = box.max.z;
    }

    /// The least x, y and z of each box, and then the greatest. An empty slot has the empty box.
    std::array<std::array<float, width>, 6> planes;
    std::array<std::uint32_t, width> children;
};

/// A view of a tree's nodes, in any of the arrays that may hold them. The root comes first, and a
/// tree of nothing may have no node at all.
class BoxTree {
public:
    BoxTree(const std::vector<BoxNode>& nodes) : plain_(nodes.empty() ? nullptr : nodes.data()) {}
    BoxTree(const base::Paged<BoxNode>& nodes) : paged_(nodes.empty() ? nullptr : &nodes) {}
    BoxTree(const base::SharedArray<BoxNode>& nodes) : shared_(nodes.empty() ? nullptr : &nodes) {}

    [[nodiscard]] bool empty() const { return !plain_ && !paged_ && !shared_; }

    /// It is inlined with each array's own, or the AVX2 kernels could leave a copy for the linker
    /// to share.
    SUREFOOT_INLINE const BoxNode& operator[](std::uint32_t index) const {
        return plain_ ? plain_[index] : paged_ ? (*paged_)[index] : (*shared_)[index];
    }

private:
    const BoxNode* plain_ = nullptr;
    const base::Paged<BoxNode>* paged_ = nullptr;
    const base::SharedArray<BoxNode>* shared_ = nullptr;
};

struct alignas(16) TreeItem {
    Vec3 min{0.0F};
    std::uint32_t number = 0;
    Vec3 max{0.0F};
    std::uint32_t unused = 0;
};

/// The items of a leaf that `build_tree` made.
struct LeafRange {
    static constexpr std::uint32_t count_bits = 3;
    static constexpr std::uint32_t max_count = 1U << count_bits;

    explicit LeafRange(std::uint32_t leaf)
        : first(leaf >> count_bits), count((leaf & (max_count - 1)) + 1) {}

    std::uint32_t first;
    std::uint32_t count;
};

/// Sorts up to 2^26 items into leaves of at most `leaf_size`, and fills `nodes`, each before its
/// children. They are no more than the items. `depth` is that of the root, when the result will
/// hang in another tree.
void build_tree(std::span<TreeItem> items, std::uint32_t leaf_size, std::vector<BoxNode>& nodes,
                std::size_t depth = 0);

/// Sets every box again from `leaf_box(leaf)`, in a tree whose nodes come before their children.
template <class LeafBox>
void refit_tree(std::span<BoxNode> nodes, LeafBox&& leaf_box) {
    for (std::size_t index = nodes.size(); index-- > 0;) {
        for (std::size_t slot = 0; slot < BoxNode::width; ++slot) {
            const std::uint32_t child = nodes[index].children[slot];
            if (child == no_child) continue;
            nodes[index].set(slot, child,
                             child >= leaf_flag ? leaf_box(child - leaf_flag)
                                                : nodes[child].bounds());
        }
    }
}

}  // namespace surefoot::geometry
