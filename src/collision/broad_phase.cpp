// A leaf goes down to where it adds the least area. That alone would let the tree decay, so each
// node has a credit of insertions in proportion to its size, and when that is spent it is built
// again. Of a large node only the top is: its worst branches are taken apart until there are a few
// hundred, and those are sorted whole. So no edit pays for the size of the tree.
#include "collision/broad_phase.hpp"

#include "geometry/simd/four.hpp"

namespace surefoot::collision {
namespace {

using geometry::BoxNode;
using geometry::Four;
using geometry::leaf_flag;
using geometry::no_child;

// Only boxes that defeat every partial rebuild make a tree this tall, and it is then built again
// whole. What is left of `max_tree_depth` is room for the even build of any node in it.
constexpr std::uint32_t most_height = 48;

// Small nodes may grow by this much, as building them again gains little.
constexpr std::uint32_t least_credit = 8;

// By axis.
using FourSizes = std::array<Four, 3>;

Four half_area(const FourSizes& size) {
    return size[0] * size[1] + size[1] * size[2] + size[2] * size[0];
}

// An empty slot, unless the box fits into a child node with little to add.
std::uint32_t best_slot(const BoxNode& node, const Aabb& box) {
    std::size_t best = 0;
    float least = std::numeric_limits<float>::max();
    for (std::size_t half = 0; half < BoxNode::width / 4; ++half) {
        FourSizes own;
        FourSizes with_box;
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const Four low = geometry::load(&node.planes[axis][4 * half]);
            const Four high = geometry::load(&node.planes[axis + 3][4 * half]);
            own[axis] = geometry::larger(high, low) - low;
            with_box[axis] = geometry::larger(high, Four(box.max[static_cast<int>(axis)])) -
                             geometry::smaller(low, Four(box.min[static_cast<int>(axis)]));
        }
        const Four added = half_area(with_box) - half_area(own);
        const Four snug = Four(-1.0F) / (Four(1.0F) + half_area(own));
        const auto as_leaf = geometry::to_array(half_area(with_box));
        const auto as_node = geometry::to_array(geometry::choose(added <= Four(0.0F), snug, added));
        for (std::uint32_t lane = 0; lane < 4; ++lane) {
            const std::uint32_t child = node.children[4 * half + lane];
            const float cost =
                child == no_child ? 0 : (child < leaf_flag ? as_node : as_leaf)[lane];
            best = cost < least ? 4 * half + lane : best;
            least = std::min(least, cost);
        }
    }
    return static_cast<std::uint32_t>(best);
}

}  // namespace

void BroadPhase::insert(std::uint32_t leaf, const Aabb& box) {
    leaves_.grow(leaf + 1);
    ++size_;
    make_room();
    if (nodes_.empty()) new_node();
    descend(leaf, box);
    if (upkeep_[0].height > most_height) rebuild(0, 0, std::numeric_limits<std::size_t>::max());
}

void BroadPhase::descend(std::uint32_t leaf, const Aabb& box) {
    std::uint32_t index = 0;
    for (std::size_t depth = 0;; ++depth) {
        Upkeep& upkeep = upkeep_[index];
        if (upkeep.credit == 0) rebuild(index, depth, most_sorted);
        --upkeep.credit;
        ++upkeep.leaves;
        BoxNode& node = nodes_[index];
        const std::uint32_t slot = best_slot(node, box);
        const std::uint32_t child = node.children[slot];
        const Aabb present = node.box(slot);
        if (child == no_child) return hang({index, slot}, leaf_flag + leaf, box);
        if (child >= leaf_flag) {
            const std::uint32_t pair = new_node();
            upkeep_[pair].leaves = 2;
            hang({pair, 0}, child, present);
            hang({pair, 1}, leaf_flag + leaf, box);
            hang({index, slot}, pair, geometry::merged(present, box));
            return heighten_above(pair);
        }
        node.set(slot, child, geometry::merged(present, box));
        index = child;
    }
}

void BroadPhase::remove(std::uint32_t leaf) {
    const Place place = leaves_[leaf];
    --size_;
    for (std::uint32_t above = place.node; above != no_child; above = upkeep_[above].place.node)
        --upkeep_[above].leaves;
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
    const BroadPhase& seen = *this;
    const Place place = seen.leaves_[leaf];
    const Place above = seen.upkeep_[place.node].place;
    if (place.node != 0 && geometry::contains(seen.nodes_[above.node].box(above.slot), box))
        return nodes_[place.node].set(place.slot, leaf_flag + leaf, box);
    remove(leaf);
    insert(leaf, box);
}

Aabb BroadPhase::box(std::uint32_t leaf) const {
    return nodes_[leaves_[leaf].node].box(leaves_[leaf].slot);
}

// For any shape that the tree may take: every node but the root has two children or more.
void BroadPhase::make_room() {
    nodes_.reserve(size_);
    upkeep_.reserve(size_);
    free_nodes_.reserve(size_);
    const std::size_t room = std::min(std::bit_ceil(size_), most_sorted);
    branches_.reserve(room);
    items_.reserve(room);
    built_.reserve(room);
}

std::uint32_t BroadPhase::new_node() {
    const std::uint32_t node =
        free_nodes_.empty() ? static_cast<std::uint32_t>(nodes_.size()) : free_nodes_.pop_back();
    nodes_.grow(node + 1);
    upkeep_.grow(node + 1);
    nodes_[node] = {};
    upkeep_[node] = {.credit = least_credit, .height = 1};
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

void BroadPhase::heighten_above(std::uint32_t node) {
    for (const Upkeep* below = &upkeep_[node]; below->place.node != no_child;) {
        Upkeep& above = upkeep_[below->place.node];
        if (above.height > below->height) return;
        above.height = below->height + 1;
        below = &above;
    }
}

// An item's number is the child that it stands for.
void BroadPhase::take_children(std::uint32_t node) {
    const BoxNode& parent = std::as_const(nodes_)[node];
    for (std::size_t slot = 0; slot < BoxNode::width; ++slot) {
        const std::uint32_t child = parent.children[slot];
        const Aabb box = parent.box(slot);
        if (child < leaf_flag) {
            const std::uint32_t leaves = std::as_const(upkeep_)[child].leaves;
            branches_.push_back(
                {geometry::half_area(box) * static_cast<float>(leaves), leaves, child});
            std::push_heap(branches_.begin(), branches_.end());
        } else if (child != no_child) {
            items_.push_back({box.min, child, box.max});
        }
    }
}

void BroadPhase::rebuild(std::uint32_t node, std::size_t depth, std::size_t most) {
    take_children(node);
    while (!branches_.empty() && items_.size() + branches_.size() + BoxNode::width <= most) {
        std::pop_heap(branches_.begin(), branches_.end());
        const std::uint32_t worst = branches_.back().node;
        branches_.pop_back();
        take_children(worst);
        free_nodes_.push_back(worst);
    }
    // The order of a heap differs between libraries.
    std::sort(branches_.begin(), branches_.end());
    for (const Branch& branch : branches_) {
        const Aabb box = std::as_const(nodes_)[branch.node].bounds();
        items_.push_back({box.min, branch.node, box.max});
    }
    geometry::build_tree(items_, 1, built_, depth);
    if (built_.empty()) built_.emplace_back();
    nodes_[node] = {};
    graft(node, 0);
    heighten_above(node);
    branches_.clear();
    items_.clear();
    built_.clear();
}

// Copies a node of a built tree, with all under it.
void BroadPhase::graft(std::uint32_t node, std::uint32_t source) {
    std::uint32_t leaves = 0;
    std::uint32_t height = 0;
    for (std::uint32_t slot = 0; slot < BoxNode::width; ++slot) {
        const std::uint32_t built = built_[source].children[slot];
        if (built == no_child) continue;
        const std::uint32_t child =
            built >= leaf_flag ? items_[geometry::LeafRange(built - leaf_flag).first].number
                               : new_node();
        hang({node, slot}, child, built_[source].box(slot));
        if (built < leaf_flag) graft(child, built);
        leaves += child >= leaf_flag ? 1 : upkeep_[child].leaves;
        if (child < leaf_flag) height = std::max(height, upkeep_[child].height);
    }
    // A partial build is cheap beside its node, and mends less, so it comes sooner.
    const std::uint32_t credit = leaves <= most_sorted ? leaves : leaves / 2;
    upkeep_[node] = {upkeep_[node].place, least_credit + credit, leaves, height + 1};
}

}  // namespace surefoot::collision
