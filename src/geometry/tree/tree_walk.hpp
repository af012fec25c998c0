// The two ways through a box tree: to all that a box overlaps, and nearest first. A walk only picks
// candidates, and always errs toward too many, so no result depends on its arithmetic. A tree is
// any array of `BoxNode`s whose root comes first. A tree of nothing may have no node at all.
#pragma once

#include "geometry/simd/four_triangles.hpp"
#include "geometry/tree/box_tree.hpp"

#include <bit>
#include <cmath>

namespace surefoot::geometry {

/// What a probe measures to a box that it misses.
inline constexpr float missed = std::numeric_limits<float>::max();

/// Tells which boxes overlap a box.
class BoxProbe {
public:
    explicit BoxProbe(const Aabb& box) {
        // An empty slot would overlap a box that has no end.
        constexpr float far_away = 1e30F;
        const Vec3 low = glm::max(box.min, -far_away);
        const Vec3 high = glm::min(box.max, far_away);
        limits_ = {Four(low.x), Four(low.y), Four(low.z), Four(high.x), Four(high.y), Four(high.z)};
    }

    /// These give a bit for each. A triangle counts as its bounds.
    [[nodiscard]] unsigned met(const FourBoxes& boxes) const {
        const auto along = [&](std::size_t axis) {
            return (load(boxes[axis]) <= limits_[axis + 3]) &
                   (load(boxes[axis + 3]) >= limits_[axis]);
        };
        return lane_bits(along(0) & along(1) & along(2));
    }

    [[nodiscard]] unsigned met(const FourTriangles& triangles) const {
        const auto along = [&](std::size_t axis) {
            const Four a = triangles[0][axis];
            const Four b = triangles[1][axis];
            const Four c = triangles[2][axis];
            return (smaller(smaller(a, b), c) <= limits_[axis + 3]) &
                   (larger(larger(a, b), c) >= limits_[axis]);
        };
        return lane_bits(along(0) & along(1) & along(2));
    }

private:
    std::array<Four, 6> limits_;
};

/// Adds those of four children whose bits are set to a list, and gives its new end. It writes four
/// places whatever they are, which spares a branch.
inline std::uint32_t* append_chosen(const std::uint32_t* children, unsigned bits,
                                    std::uint32_t* end) {
    struct alignas(4) Choice {
        std::array<std::uint8_t, 3> slots;
        std::uint8_t count;
    };
    static constexpr auto choices = [] {
        std::array<Choice, 16> all{};
        for (std::size_t set = 0; set < all.size(); ++set) {
            for (std::uint8_t slot = 0; slot < 4; ++slot) {
                if (((set >> slot) & 1U) == 0) continue;
                if (all[set].count < 3) all[set].slots[all[set].count] = slot;
                ++all[set].count;
            }
        }
        return all;
    }();
    const Choice& choice = choices[bits];
    for (std::size_t i = 0; i < 3; ++i)
        end[i] = children[choice.slots[i]];
    end[3] = children[3];
    return end + choice.count;
}

struct ExpectNothing {
    void operator()(std::uint32_t) const {}
};

/// Calls `visit(leaf)` for each leaf that overlaps the box, while it returns true. Gives false if
/// it was stopped. `expect(leaf)` comes earlier, to prefetch what a visit would read.
template <class Tree, class Visit, class Expect = ExpectNothing>
bool walk_overlaps(const Tree& tree, const BoxProbe& probe, Visit&& visit, Expect expect = {}) {
    if (tree.empty()) return true;

    // The list is a queue, so that the nodes of a level load side by side. While it is longer than
    // this it is a stack, which bounds it.
    constexpr std::size_t longest_queue = 128;
    std::array<std::uint32_t, longest_queue + BoxNode::width*(max_tree_depth + 1)> waiting;
    const std::uint32_t* next = waiting.data();
    std::uint32_t* end = waiting.data();
    *end++ = 0;
    while (next != end) {
        std::array<std::uint32_t, 16> leaves;
        std::size_t found = 0;
        while (next != end && found < leaves.size()) {
            const std::uint32_t child = end < &waiting[longest_queue] ? *next++ : *--end;
            if (child >= leaf_flag) {
                expect(child - leaf_flag);
                leaves[found++] = child - leaf_flag;
                continue;
            }
            const BoxNode& node = tree[child];
            end = append_chosen(&node.children[0], probe.met(node.halves[0]), end);
            end = append_chosen(&node.children[4], probe.met(node.halves[1]), end);
        }
        for (const std::uint32_t leaf : std::span(leaves).first(found))
            if (!visit(leaf)) return false;
    }
    return true;
}

template <class Tree, class Visit, class Expect = ExpectNothing>
bool walk_overlaps(const Tree& tree, const Aabb& box, Visit&& visit, Expect expect = {}) {
    return tree.empty() || walk_overlaps(tree, BoxProbe(box), visit, expect);
}

/// Measures how far a box can move before it meets each of four boxes.
class SweptProbe {
public:
    /// Distances are in lengths of `direction`.
    SweptProbe(const Aabb& box, Vec3 direction) {
        // The axes side by side, since a branch on each sign could not be predicted.
        const auto lanes = [](const Vec3& v) { return four_of(v.x, v.y, v.z, 0); };
        const auto forward = lanes(direction) >= Four(0.0F);
        const Four inverse = Four(1.0F) / larger(absolute(lanes(direction)), Four(least_speed));
        const Four rate = choose(forward, inverse, -inverse);
        front_ = spread(choose(forward, lanes(box.max), lanes(box.min)));
        back_ = spread(choose(forward, lanes(box.min), lanes(box.max)));
        entry_rate_ = spread(rate * Four(1 - slack));
        exit_rate_ = spread(rate * Four(1 + slack));
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const std::size_t is_forward = (lane_bits(forward) >> axis) & 1U;
            entry_plane_[axis] = axis + 3 * (1 - is_forward);
            exit_plane_[axis] = axis + 3 * is_forward;
        }
    }

    [[nodiscard]] Four measure(const FourBoxes& boxes) const {
        const auto entry = [&](std::size_t axis) {
            return (load(boxes[entry_plane_[axis]]) - front_[axis]) * entry_rate_[axis];
        };
        const auto exit = [&](std::size_t axis) {
            return (load(boxes[exit_plane_[axis]]) - back_[axis]) * exit_rate_[axis];
        };
        const Four distances = larger(larger(entry(0), entry(1)), larger(entry(2), Four(0.0F)));
        return choose(distances <= smaller(smaller(exit(0), exit(1)), exit(2)), distances,
                      Four(missed));
    }

private:
    /// Stands in for zero, whose inverse would make NaN of a distance of zero.
    static constexpr float least_speed = 1e-24F;

    /// A share of each distance: many times what rounding can take from it.
    static constexpr float slack = 1e-5F;

    FourPoints front_, back_, entry_rate_, exit_rate_;
    std::array<std::size_t, 3> entry_plane_, exit_plane_;
};

/// Measures how far a small box is from each of four boxes, once both are scaled.
class NearbyProbe {
public:
    NearbyProbe(const Aabb& box, Vec3 scale) : box_(box), scale_(scale * (1 - slack)) {}

    [[nodiscard]] Four measure(const FourBoxes& boxes) const {
        Four squared(0.0F);
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const int part = static_cast<int>(axis);
            const Four outside = larger(load(boxes[axis]) - Four(box_.max[part]),
                                        Four(box_.min[part]) - load(boxes[axis + 3]));
            const Four gap = larger(outside, Four(0.0F)) * Four(scale_[part]);
            squared = squared + gap * gap;
        }
        return square_root(squared);
    }

private:
    static constexpr float slack = 1e-5F;

    Aabb box_;
    Vec3 scale_;
};

/// The children of a node that a walk has still to visit. Picking the nearest takes no branch,
/// where sorting them would take several that cannot be predicted.
struct Unvisited {
    /// A bit for each.
    [[nodiscard]] unsigned within(Four limit) const {
        return lane_bits(distances[0] <= limit) | lane_bits(distances[1] <= limit) << 4U;
    }

    std::uint32_t take_nearest() {
        static constexpr auto floors = [] {
            std::array<std::array<std::array<float, 4>, 2>, BoxNode::width> all{};
            for (std::size_t slot = 0; slot < all.size(); ++slot)
                all[slot][slot / 4][slot % 4] = missed;
            return all;
        }();
        const auto slot = static_cast<std::size_t>(
            std::countr_zero(within(smallest_lane(smaller(distances[0], distances[1])))));
        distances = {larger(distances[0], load(floors[slot][0])),
                     larger(distances[1], load(floors[slot][1]))};
        return node->children[slot];
    }

    std::array<Four, 2> distances;
    const BoxNode* node;
};

/// Calls `visit(leaf)`, roughly nearest first, for each leaf that the probe finds within `limit`.
/// That is under `missed`; `visit` may lower it, and below zero ends the walk. `expect(leaf)` comes
/// as soon as a leaf is found, to prefetch what a visit would read.
template <class Tree, class Probe, class Visit, class Expect = ExpectNothing>
void walk_nearest(const Tree& tree, const Probe& probe, const float& limit, Visit&& visit,
                  Expect expect = {}) {
    if (tree.empty()) return;
    std::array<Unvisited, max_tree_depth + 1> stack;
    std::size_t size = 0;
    for (std::uint32_t child = 0;;) {
        Unvisited children;
        unsigned met = 0;
        if (child >= leaf_flag) {
            visit(child - leaf_flag);
        } else {
            const BoxNode& node = tree[child];
            base::prefetch(&node.children);
            children = {{probe.measure(node.halves[0]), probe.measure(node.halves[1])}, &node};
            met = children.within(Four(limit));
            // Those that must wait their turn load meanwhile.
            for (unsigned rest = met; rest != 0; rest &= rest - 1) {
                const std::uint32_t found =
                    node.children[static_cast<std::size_t>(std::countr_zero(rest))];
                if (found >= leaf_flag)
                    expect(found - leaf_flag);
                else
                    base::prefetch(base::start_of(tree[found]));
            }
        }
        while (met == 0) {
            if (size == 0) return;
            children = stack[--size];
            met = children.within(Four(limit));
        }
        child = children.take_nearest();
        stack[size] = children;
        size += (met & (met - 1)) != 0 ? 1 : 0;
    }
}

}  // namespace surefoot::geometry
