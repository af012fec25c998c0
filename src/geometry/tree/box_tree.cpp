// Top down. A node's items are cut in two, and then the largest group again, until there are eight.
// A cut is the best by surface area of those between a few even bins on each axis, or the one that
// sets apart items nearly as large as the whole group: a level among its props, a huge floor.
#include "geometry/tree/box_tree.hpp"

#include <cassert>
#include <optional>
#include <utility>

namespace surefoot::geometry {
namespace {

constexpr std::size_t max_bins = 16;

// From here on cuts are at the median, which bounds the depth whatever the input.
constexpr std::size_t max_uneven_depth = 24;

// An item is large if it has this share of its group's area, and is set apart if such are this
// rare.
constexpr float large_share = 0.25F;
constexpr std::size_t small_for_each_large = 32;

struct Group {
    std::span<TreeItem> items{};
    Aabb box = empty_box();

    /// Around the items' centres, doubled.
    Aabb centres = empty_box();

    float largest_area = 0;
};

Vec3 doubled_centre(const TreeItem& item) {
    return item.min + item.max;
}

Group group_of(std::span<TreeItem> items) {
    Group group{items};
    for (const TreeItem& item : items) {
        group.box = merged(group.box, {item.min, item.max});
        group.centres = merged(group.centres, doubled_centre(item));
        group.largest_area = std::max(group.largest_area, half_area({item.min, item.max}));
    }
    return group;
}

// Gives how many were put first. The order that std::partition leaves differs between libraries.
template <class Test>
std::size_t put_first(std::span<TreeItem> items, Test test) {
    std::size_t count = 0;
    for (TreeItem& item : items) {
        const bool passes = test(item);
        std::swap(item, items[count]);
        count += passes ? 1 : 0;
    }
    return count;
}

struct Bin {
    void add(const Aabb& other_box, std::size_t other_count) {
        box = merged(box, other_box);
        count += static_cast<std::uint32_t>(other_count);
    }

    Aabb box = empty_box();
    std::uint32_t count = 0;
};

// Even bins along one axis of a group.
struct Binning {
    [[nodiscard]] std::size_t bin_of(const TreeItem& item) const {
        const auto bin = static_cast<int>((doubled_centre(item)[axis] - start) * rate);
        return std::min(static_cast<std::size_t>(bin), bins - 1);
    }

    int axis = 0;
    std::size_t bins = 0;
    float start = 0;
    float rate = 0;
};

struct Cut {
    Binning binning{};
    std::size_t first_high_bin = 0;
    float cost = std::numeric_limits<float>::max();
};

class Builder {
public:
    Builder(std::span<TreeItem> items, std::uint32_t leaf_size, std::vector<BoxNode>& nodes)
        : items_(items), leaf_size_(leaf_size), nodes_(nodes) {}

    std::uint32_t add_node(const Group& whole, std::size_t depth) {
        assert(depth < max_tree_depth);
        std::array<Group, BoxNode::width> groups{whole};
        const bool each_has_a_slot = leaf_size_ == 1 && whole.items.size() <= BoxNode::width;
        std::size_t count = 1;
        for (; count < groups.size(); ++count) {
            Group* const next = next_to_cut(std::span(groups).first(count), depth);
            if (next == nullptr) break;
            const std::span<TreeItem> items = next->items;
            const std::size_t low_count = each_has_a_slot ? 1 : divide(*next, depth);
            std::move_backward(next + 1, &groups[count], &groups[count] + 1);
            next[0] = group_of(items.first(low_count));
            next[1] = group_of(items.subspan(low_count));
        }
        const auto index = static_cast<std::uint32_t>(nodes_.size());
        nodes_.emplace_back();
        for (std::size_t slot = 0; slot < count; ++slot) {
            const Group& group = groups[slot];
            const std::uint32_t child =
                group.items.size() > leaf_size_ ? add_node(group, depth + 1) : leaf_of(group);
            nodes_[index].set(slot, child, group.box);
        }
        return index;
    }

private:
    [[nodiscard]] std::uint32_t leaf_of(const Group& group) const {
        const auto first = static_cast<std::uint32_t>(group.items.data() - items_.data());
        const auto count = static_cast<std::uint32_t>(group.items.size());
        return leaf_flag + (first << LeafRange::count_bits) + (count - 1);
    }

    [[nodiscard]] std::uint32_t leaves_for(std::size_t items) const {
        return (static_cast<std::uint32_t>(items) + leaf_size_ - 1) / leaf_size_;
    }

    // To keep nodes full: first the largest of what is too big for one node, and then the smallest
    // of what needs no node of its own, since its leaves fit in the slots that are left.
    [[nodiscard]] Group* next_to_cut(std::span<Group> groups, std::size_t depth) const {
        Group* next = nullptr;
        std::pair<bool, float> heaviest;
        for (Group& group : groups) {
            const std::size_t leaves = leaves_for(group.items.size());
            const bool is_big = leaves > BoxNode::width;
            if (leaves == 1 || (!is_big && leaves + groups.size() - 1 > BoxNode::width)) continue;
            const auto size = static_cast<float>(group.items.size());
            const float bulk = depth < max_uneven_depth ? half_area(group.box) : size;
            const std::pair weight(is_big, is_big ? bulk : -size);
            if (next != nullptr && weight <= heaviest) continue;
            next = &group;
            heaviest = weight;
        }
        return next;
    }

    // Counts leaves, not items, so that leaves come out full.
    [[nodiscard]] float cost_of(const Bin& side) const {
        return half_area(side.box) * static_cast<float>(leaves_for(side.count));
    }

    void improve(Cut& best, const Group& group, const Binning& binning) const {
        std::array<Bin, max_bins> bins;
        for (const TreeItem& item : group.items)
            bins[binning.bin_of(item)].add({item.min, item.max}, 1);
        std::array<float, max_bins> high_costs;
        Bin high;
        for (std::size_t bin = binning.bins - 1; bin > 0; --bin) {
            high.add(bins[bin].box, bins[bin].count);
            high_costs[bin] = cost_of(high);
        }
        Bin low;
        for (std::size_t bin = 1; bin < binning.bins; ++bin) {
            low.add(bins[bin - 1].box, bins[bin - 1].count);
            if (low.count == 0 || low.count == group.items.size()) continue;
            const float cost = cost_of(low) + high_costs[bin];
            if (cost < best.cost) best = {binning, bin, cost};
        }
    }

    [[nodiscard]] Cut best_cut(const Group& group) const {
        // An axis much shorter than the longest seldom wins, and one of no length cannot be binned.
        const Vec3 spread = group.centres.max - group.centres.min;
        const float least_spread = std::max(largest_part(spread) / 8, 1e-30F);
        const std::size_t bins = std::min(max_bins, group.items.size());
        Cut best;
        for (int axis = 0; axis < 3; ++axis) {
            if (spread[axis] < least_spread) continue;
            const float rate = static_cast<float>(bins) / spread[axis];
            improve(best, group, {axis, bins, group.centres.min[axis], rate});
        }
        return best;
    }

    // Puts one side first, and gives its size.
    [[nodiscard]] std::size_t divide(const Group& group, std::size_t depth) const {
        if (depth >= max_uneven_depth || group.items.size() == 2) return divide_at_median(group);
        const float large_area = large_share * half_area(group.box);
        if (group.largest_area > large_area && group.items.size() > small_for_each_large) {
            const std::size_t large = put_first(group.items, [&](const TreeItem& item) {
                return half_area({item.min, item.max}) > large_area;
            });
            if (large * small_for_each_large < group.items.size()) return large;
        }
        const Cut cut = best_cut(group);
        if (cut.first_high_bin == 0) return divide_at_median(group);
        return put_first(group.items, [&](const TreeItem& item) {
            return cut.binning.bin_of(item) < cut.first_high_bin;
        });
    }

    static std::size_t divide_at_median(const Group& group) {
        const Vec3 spread = group.centres.max - group.centres.min;
        const float longest = largest_part(spread);
        const int axis = spread.x == longest ? 0 : spread.y == longest ? 1 : 2;
        const auto before = [axis](const TreeItem& a, const TreeItem& b) {
            return std::pair(doubled_centre(a)[axis], a.number) <
                   std::pair(doubled_centre(b)[axis], b.number);
        };
        if (!std::is_sorted(group.items.begin(), group.items.end(), before))
            std::sort(group.items.begin(), group.items.end(), before);
        return group.items.size() / 2;
    }

    std::span<TreeItem> items_;
    std::uint32_t leaf_size_;
    std::vector<BoxNode>& nodes_;
};

}  // namespace

Aabb BoxNode::bounds() const {
    Aabb whole = box(0);
    for (std::size_t slot = 1; slot < width; ++slot)
        whole = merged(whole, box(slot));
    return whole;
}

void build_tree(std::span<TreeItem> items, std::uint32_t leaf_size, std::vector<BoxNode>& nodes,
                std::size_t depth) {
    assert(leaf_size >= 1 && leaf_size <= LeafRange::max_count);
    nodes.clear();
    if (!items.empty()) Builder(items, leaf_size, nodes).add_node(group_of(items), depth);
}

}  // namespace surefoot::geometry
