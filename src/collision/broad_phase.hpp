// A box tree that takes edits one at a time and keeps itself in shape.
#pragma once

#include "geometry/tree/box_tree.hpp"

namespace surefoot::collision {

/// A plain value. Its leaves are small numbers that the caller chooses, such as places in an array.
class BroadPhase {
public:
    void insert(std::uint32_t leaf, const Aabb& box);
    void remove(std::uint32_t leaf);

    /// Allocates nothing, unless the tree is a fresh copy.
    void move(std::uint32_t leaf, const Aabb& box);

    /// Gives every leaf the box `leaf_box(leaf, old_box)`, and keeps the tree's shape.
    template <class LeafBox>
    void refit(const LeafBox& leaf_box) {
        if (!nodes_.empty()) refit_under(0, leaf_box);
    }

    [[nodiscard]] Aabb box(std::uint32_t leaf) const;
    [[nodiscard]] std::size_t size() const { return size_; }

    /// To be walked with geometry/tree_walk.hpp.
    [[nodiscard]] geometry::BoxTree tree() const { return nodes_; }

private:
    struct Place {
        std::uint32_t node = geometry::no_child;
        std::uint32_t slot = 0;
    };

    struct Upkeep {
        Place place{};

        /// How many more leaves may be put under this node before it is built again.
        std::uint32_t credit = 0;
    };

    template <class LeafBox>
    Aabb refit_under(std::uint32_t index, const LeafBox& leaf_box) {
        geometry::BoxNode& node = nodes_[index];
        for (std::size_t slot = 0; slot < geometry::BoxNode::width; ++slot) {
            const std::uint32_t child = node.children[slot];
            if (child == geometry::no_child) continue;
            node.set(slot, child,
                     child >= geometry::leaf_flag
                         ? leaf_box(child - geometry::leaf_flag, node.box(slot))
                         : refit_under(child, leaf_box));
        }
        return node.bounds();
    }

    std::uint32_t new_node();
    void hang(Place place, std::uint32_t child, const Aabb& box);
    void refit_above(std::uint32_t node);
    void make_room();
    void take_leaves(std::uint32_t node);
    void rebuild(std::uint32_t node, std::size_t depth, const geometry::TreeItem& newcomer);
    std::uint32_t graft(std::uint32_t node, std::uint32_t source);

    std::vector<geometry::BoxNode> nodes_;
    std::vector<Upkeep> upkeep_;
    std::vector<std::uint32_t> free_nodes_;
    std::vector<Place> leaves_;
    std::size_t size_ = 0;

    /// For a rebuild, and empty between two.
    std::vector<geometry::TreeItem> items_;
    std::vector<geometry::BoxNode> built_;
};

}  // namespace surefoot::collision
