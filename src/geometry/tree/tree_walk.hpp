// The two ways through a box tree: to all that a box overlaps, and nearest first. A walk only picks
// candidates, and always errs toward too many, so no result depends on its arithmetic. A tree is
// any array of `BoxNode`s whose root comes first. A tree of nothing may have no node at all.
#pragma once

#include "geometry/simd/four_triangles.hpp"
#include "geometry/tree/box_tree.hpp"

#include <bit>
#include <cmath>
#include <cstring>

namespace surefoot::geometry {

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

/// What a probe finds of four boxes: a bit for each that is within a limit, and how far those are.
struct Measured {
    unsigned found;
    Four distances;
};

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

    [[nodiscard]] Measured measure(const FourBoxes& boxes, Four limit) const {
        const auto entry = [&](std::size_t axis) {
            return (load(boxes[entry_plane_[axis]]) - front_[axis]) * entry_rate_[axis];
        };
        const auto exit = [&](std::size_t axis) {
            return (load(boxes[exit_plane_[axis]]) - back_[axis]) * exit_rate_[axis];
        };
        const Four distances = larger(larger(entry(0), entry(1)), larger(entry(2), Four(0.0F)));
        const Four end = smaller(smaller(exit(0), exit(1)), smaller(exit(2), limit));
        return {lane_bits(distances <= end), distances};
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

    [[nodiscard]] Measured measure(const FourBoxes& boxes, Four limit) const {
        Four squared(0.0F);
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const int part = static_cast<int>(axis);
            const Four outside = larger(load(boxes[axis]) - Four(box_.max[part]),
                                        Four(box_.min[part]) - load(boxes[axis + 3]));
            const Four gap = larger(outside, Four(0.0F)) * Four(scale_[part]);
            squared = squared + gap * gap;
        }
        const Four distances = square_root(squared);
        return {lane_bits(distances <= limit), distances};
    }

private:
    static constexpr float slack = 1e-5F;

    Aabb box_;
    Vec3 scale_;
};

/// The children of a few nodes of one level. A mask has a bit for each, in the same order.
struct Generation {
    /// A probe that finds more nodes in a level is wide or long, and its first hit will spare most.
    static constexpr std::size_t most_nodes = 6;
    static constexpr std::size_t most_children = BoxNode::width * most_nodes;

    static bool are_few(std::uint64_t nodes) {
        for (std::size_t count = 0; count < most_nodes; ++count)
            nodes &= nodes - 1;
        return nodes == 0;
    }

    static std::size_t first_of(std::uint64_t mask) {
        return static_cast<std::uint32_t>(std::countr_zero(mask));
    }

    std::array<float, most_children> distances;
    std::array<std::uint32_t, most_children> children;
};

struct Candidate {
    float distance;
    std::uint32_t child;
};

/// No level is opened once there are more candidates than leave room for it and the next.
inline constexpr std::size_t few_candidates = 16;
using Candidates = std::array<Candidate, few_candidates + 2 * Generation::most_children>;

/// Lists the leaves that a probe finds under a node, and gives their count. Each level must wait
/// for the one above, but the nodes of a level are measured side by side. So it opens them all
/// while they are few, and then lists those that are left as well.
template <class Tree, class Probe, class Expect>
std::size_t list_under(const Tree& tree, std::uint32_t top, const Probe& probe, Four limit,
                       Expect expect, Candidates& list) {
    std::size_t size = 0;
    std::array<Generation, 2> generations;
    Generation* above = &generations[0];
    Generation* below = &generations[1];
    above->children[0] = top;
    for (std::uint64_t nodes = 1; nodes != 0; std::swap(above, below)) {
        std::uint64_t found = 0;
        std::uint64_t leaves = 0;
        for (std::size_t first = 0; nodes != 0; nodes &= nodes - 1) {
            const BoxNode& node = tree[above->children[Generation::first_of(nodes)]];
            const Measured low = probe.measure(node.halves[0], limit);
            const Measured high = probe.measure(node.halves[1], limit);
            const unsigned flags = top_bits(&node.children[0]) | top_bits(&node.children[4]) << 4U;
            found |= std::uint64_t{low.found | high.found << 4U} << first;
            leaves |= std::uint64_t{flags} << first;
            std::memcpy(&below->distances[first], &low.distances, sizeof(Four));
            std::memcpy(&below->distances[first + 4], &high.distances, sizeof(Four));
            std::memcpy(&below->children[first], node.children.data(), sizeof node.children);
            first += BoxNode::width;
        }
        if (Generation::are_few(found & ~leaves) && size <= few_candidates) [[likely]]
            nodes = found & ~leaves;
        for (found &= ~nodes; found != 0; found &= found - 1) {
            const std::size_t place = Generation::first_of(found);
            const std::uint32_t child = below->children[place];
            list[size++] = {below->distances[place], child};
            if (child >= leaf_flag) expect(child - leaf_flag);
        }
    }
    return size;
}

/// Calls `visit(leaf)`, roughly nearest first, for each leaf under `top` that the probe finds
/// within `limit`. That is under the largest float; `visit` may lower it, and below zero ends the
/// walk. The order depends on it, unless the probe ignores it. `expect(leaf)` comes as soon as a
/// leaf is found, to prefetch what a visit would read.
template <class Tree, class Probe, class Visit, class Expect = ExpectNothing>
void walk_nearest(const Tree& tree, const Probe& probe, const float& limit, Visit&& visit,
                  Expect expect = {}, std::uint32_t top = 0) {
    if (tree.empty()) return;
    Candidates list;
    for (std::size_t size = list_under(tree, top, probe, Four(limit), expect, list); size > 0;) {
        std::size_t nearest = 0;
        float least = list[0].distance;
        for (std::size_t i = 1; i < size; ++i) {
            nearest = list[i].distance < least ? i : nearest;
            least = std::min(least, list[i].distance);
        }
        if (least > limit) return;
        const std::uint32_t child = list[nearest].child;
        list[nearest] = list[--size];
        if (child >= leaf_flag)
            visit(child - leaf_flag);
        else
            walk_nearest(tree, probe, limit, visit, expect, child);
    }
}

}  // namespace surefoot::geometry
