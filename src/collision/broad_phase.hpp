// A box tree that takes edits one at a time and keeps itself in shape.
#pragma once

#include "base/paged.hpp"
#include "geometry/tree/box_tree.hpp"

#include <tuple>

namespace surefoot::collision {

/// Copied as a `base::Paged` is. Its leaves are small numbers that the caller chooses, such as
/// places in an array.
class BroadPhase {
public:
    using Tree = base::Paged<geometry::BoxNode>;

    /// The most branches and leaves that one edit sorts afresh, however large the tree.
    static constexpr std::size_t most_sorted = 256;

    void insert(std::uint32_t leaf, const Aabb& box);
    void remove(std::uint32_t leaf);

    /// Allocates nothing, unless the tree has been copied.
    void move(std::uint32_t leaf, const Aabb& box);

    /// Gives every leaf the box `leaf_box(leaf, old_box)`, and keeps the tree's shape.
    template <class LeafBox>
    void refit(const LeafBox& leaf_box) {
        if (!nodes_.empty()) refit_under(0, leaf_box);
    }

    [[nodiscard]] Aabb box(std::uint32_t leaf) const;
    [[nodiscard]] std::size_t size() const { return size_; }

    /// To be walked with geometry/tree/tree_walk.hpp.
    [[nodiscard]] const Tree& tree() const { return nodes_; }

private:
    struct Place {
        std::uint32_t node = geometry::no_child;
        std::uint32_t slot = 0;
    };

    struct Upkeep {
        Place place{};

        /// How many more leaves may be put under this node before it is built again.
        std::uint32_t credit = 0;

        /// Of what is under it: the leaves, and no fewer than the levels of nodes, itself included.
        std::uint32_t leaves = 0;
        std::uint32_t height = 0;
    };

    /// A node that a rebuild may take apart. The worst is the one that costs searches most.
    struct Branch {
        float cost = 0;
        std::uint32_t leaves = 0;
        std::uint32_t node = 0;

        bool operator<(const Branch& other) const {
            return std::tie(cost, leaves, node) < std::tie(other.cost, other.leaves, other.node);
        }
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
    void descend(std::uint32_t leaf, const Aabb& box);
    void refit_above(std::uint32_t node);
    void heighten_above(std::uint32_t node);
    void make_room();
    void take_children(std::uint32_t node);
    void rebuild(std::uint32_t node, std::size_t depth, std::size_t most);
    void graft(std::uint32_t node, std::uint32_t source);

    Tree nodes_;
    base::Paged<Upkeep> upkeep_;
    base::Paged<std::uint32_t> free_nodes_;
    base::Paged<Place> leaves_;
    std::size_t size_ = 0;

    /// For a rebuild, and empty between two.
    std::vector<Branch> branches_;
    std::vector<geometry::TreeItem> items_;
    std::vector<geometry::BoxNode> built_;
};

}  // namespace surefoot::collision
