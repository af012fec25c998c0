// A leaf goes down to where it adds the least area. That alone would let the tree decay, so each
// node has a credit of insertions in proportion to its size, and when that is spent all that is
// under it is built again. The cost of those builds comes to a few levels' worth for each
// insertion.
#include "collision/broad_phase.hpp"

namespace surefoot::collision {
namespace {

using geometry::BoxNode;
using geometry::leaf_flag;
using geometry::no_child;

// A path this long means that the root must be built again, credit or not. What is left of
// `max_tree_depth` is room for the even build of any node above it.
constexpr std::size_t deepest_insertion = 44;

// Small nodes may grow by this much, as building them again gains little.
constexpr std::uint32_t least_credit = 8;

// An empty slot, unless the box fits into a child node with little to add.
std::uint32_t best_slot(const BoxNode& node, const Aabb& box) {
    std::uint32_t best = 0;
    float least = std::numeric_limits<float>::max();
    for (std::uint32_t slot = 0; slot < BoxNode::width; ++slot) {
        const std::uint32_t child = node.children[slot];
        float cost = 0;
        if (child != no_child) {
            const Aabb present = node.box(slot);
            const float kept = child < leaf_flag ? geometry::half_area(present) : 0;
            cost = geometry::half_area(geometry::merged(present, box)) - kept;
            if (child < leaf_flag && cost == 0) cost = -1 / (1 + kept);
        }
        if (cost >= least) continue;
        least = cost;
        best = slot;
    }
    return best;
}

}  // namespace

void BroadPhase::insert(std::uint32_t leaf, const Aabb& box) {
    if (leaf >= leaves_.size()) leaves_.resize(leaf + 1);
    ++size_;
    make_room();
    if (nodes_.empty()) new_node();
    const geometry::TreeItem item{box.min, leaf, box.max};
    std::uint32_t node = 0;
    for (std::size_t depth = 0; depth < deepest_insertion; ++depth) {
        if (upkeep_[node].credit == 0) return rebuild(node, depth, item);
        --upkeep_[node].credit;
        const std::uint32_t slot = best_slot(nodes_[node], box);
        const std::uint32_t child = nodes_[node].children[slot];
        const Aabb present = nodes_[node].box(slot);
        if (child == no_child) return hang({node, slot}, leaf_flag + leaf, box);
        if (child >= leaf_flag) {
            const std::uint32_t pair = new_node();
            hang({pair, 0}, child, present);
            hang({pair, 1}, leaf_flag + leaf, box);
            return hang({node, slot}, pair, geometry::merged(present, box));
        }
        nodes_[node].set(slot, child, geometry::merged(present, box));
        node = child;
    }
    rebuild(0, 0, item);
}

void BroadPhase::remove(std::uint32_t leaf) {
    const Place place = leaves_[leaf];
    --size_;
    BoxNode& node = nodes_[place.node];
    node.set(place.slot, no_child, geometry::empty_box());
    const auto is_used = [](std::uint32_t child) { return child != no_child; };
    if (place.node == 0 || std::count_if(node.children.begin(), node.children.end(), is_used) > 1)
        return refit_above(place.node);
    // An only child takes its parent's place.
    const Place above = upkeep_[place.node].place;
    hang(above, *std::find_if(node.children.begin(), node.children.end(), is_used), node.bounds());
    free_nodes_.push_back(place.node);
    refit_above(above.node);
}

void BroadPhase::move(std::uint32_t leaf, const Aabb& box) {
    // While it stays within its node's box, nothing above needs to know.
    const Place place = leaves_[leaf];
    const Place above = upkeep_[place.node].place;
    if (place.node != 0 && geometry::contains(nodes_[above.node].box(above.slot), box))
        return nodes_[place.node].set(place.slot, leaf_flag + leaf, box);
    remove(leaf);
    insert(leaf, box);
}

Aabb BroadPhase::box(std::uint32_t leaf) const {
    return nodes_[leaves_[leaf].node].box(leaves_[leaf].slot);
}

// For any shape that the tree may take: every node but the root has two children or more.
void BroadPhase::make_room() {
    if (size_ < items_.capacity()) return;
    const std::size_t room = 2 * size_;
    nodes_.reserve(room);
    upkeep_.reserve(room);
    free_nodes_.reserve(room);
    items_.reserve(room);
    built_.reserve(room);
}

std::uint32_t BroadPhase::new_node() {
    if (free_nodes_.empty()) {
        free_nodes_.push_back(static_cast<std::uint32_t>(nodes_.size()));
        nodes_.emplace_back();
        upkeep_.emplace_back();
    }
    const std::uint32_t node = free_nodes_.back();
    free_nodes_.pop_back();
    nodes_[node] = {};
    upkeep_[node].credit = least_credit;
    return node;
}

void BroadPhase::hang(Place place, std::uint32_t child, const Aabb& box) {
    nodes_[place.node].set(place.slot, child, box);
    (child >= leaf_flag ? leaves_[child - leaf_flag] : upkeep_[child].place) = place;
}

void BroadPhase::refit_above(std::uint32_t node) {
    while (node != 0) {
        const Place place = upkeep_[node].place;
        const Aabb box = nodes_[node].bounds();
        if (geometry::contains(box, nodes_[place.node].box(place.slot))) return;
        nodes_[place.node].set(place.slot, node, box);
        node = place.node;
    }
}

// Empties the node, and frees all that were under it.
void BroadPhase::take_leaves(std::uint32_t node) {
    for (std::size_t slot = 0; slot < BoxNode::width; ++slot) {
        const std::uint32_t child = nodes_[node].children[slot];
        if (child < leaf_flag) {
            take_leaves(child);
            free_nodes_.push_back(child);
        } else if (child != no_child) {
            const Aabb box = nodes_[node].box(slot);
            items_.push_back({box.min, child - leaf_flag, box.max});
        }
    }
    nodes_[node] = {};
}

void BroadPhase::rebuild(std::uint32_t node, std::size_t depth,
                         const geometry::TreeItem& newcomer) {
    items_.push_back(newcomer);
    take_leaves(node);
    geometry::build_tree(items_, 1, built_, depth);
    graft(node, 0);
    items_.clear();
    built_.clear();
}

// Copies a node of a built tree, with all under it, and gives the number of its leaves.
std::uint32_t BroadPhase::graft(std::uint32_t node, std::uint32_t source) {
    std::uint32_t count = 0;
    for (std::uint32_t slot = 0; slot < BoxNode::width; ++slot) {
        const std::uint32_t child = built_[source].children[slot];
        if (child == no_child) continue;
        if (child >= leaf_flag) {
            const std::uint32_t leaf = items_[geometry::LeafRange(child - leaf_flag).first].number;
            hang({node, slot}, leaf_flag + leaf, built_[source].box(slot));
            ++count;
        } else {
            const std::uint32_t inner = new_node();
            hang({node, slot}, inner, built_[source].box(slot));
            count += graft(inner, child);
        }
    }
    upkeep_[node].credit = least_credit + count;
    return count;
}

}  // namespace surefoot::collision
