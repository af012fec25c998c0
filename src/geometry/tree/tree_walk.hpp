// The two ways through a box tree: to all that a box overlaps, and nearest first. A walk only picks
// candidates, and always errs toward too many, so no result depends on its arithmetic. A tree is
// any array of `BoxNode`s whose root comes first. A tree of nothing may have no node at all.
#pragma once

#include "geometry/simd/four.hpp"
#include "geometry/tree/box_tree.hpp"

#include <bit>
#include <cmath>

namespace surefoot::geometry {

inline constexpr std::size_t walk_stack_size = (BoxNode::width - 1) * max_tree_depth + 4;

/// Tells which children of a node overlap a box.
class BoxProbe {
public:
    explicit BoxProbe(const Aabb& box) {
        // An empty slot would overlap a box that has no end.
        constexpr float far_away = 1e30F;
        const Vec3 low = glm::max(box.min, -far_away);
        const Vec3 high = glm::min(box.max, far_away);
        limits_ = {Four(low.x), Four(low.y), Four(low.z), Four(high.x), Four(high.y), Four(high.z)};
    }

    [[nodiscard]] unsigned met(const BoxNode& node) const {
        const auto along = [&](std::size_t axis) {
            return (load(node.planes[axis]) <= limits_[axis + 3]) &
                   (load(node.planes[axis + 3]) >= limits_[axis]);
        };
        return lane_bits(along(0) & along(1) & along(2));
    }

private:
    std::array<Four, 6> limits_;
};

/// Calls `visit(leaf)` for each leaf that overlaps the box, while it returns true. Gives false if
/// it was stopped.
template <class Tree, class Visit>
bool walk_overlaps(const Tree& tree, const Aabb& box, Visit&& visit) {
    if (tree.empty()) return true;
    const BoxProbe probe(box);
    std::array<std::uint32_t, walk_stack_size> stack;
    std::size_t size = 0;
    stack[size++] = 0;
    while (size > 0) {
        const std::uint32_t child = stack[--size];
        if (child >= leaf_flag) {
            if (!visit(child - leaf_flag)) return false;
            continue;
        }
        const BoxNode& node = tree[child];
        const unsigned met = probe.met(node);
        for (std::size_t slot = 0; slot < BoxNode::width; ++slot) {
            stack[size] = node.children[slot];
            size += (met >> slot) & 1U;
        }
    }
    return true;
}

/// A bit for each child that is a leaf, or is none.
inline unsigned leaf_slots(const BoxNode& node) {
    return sign_bits(std::bit_cast<Four>(node.children));
}

/// Adds the children whose bits are set to a list, and gives its new end. It writes four places
/// whatever they are, which spares a branch.
inline std::uint32_t* append_chosen(const std::array<std::uint32_t, BoxNode::width>& children,
                                    unsigned bits, std::uint32_t* end) {
    struct Choice {
        std::array<std::uint8_t, BoxNode::width> slots;
        std::uint32_t count;
    };
    static constexpr auto choices = [] {
        std::array<Choice, 1U << BoxNode::width> all{};
        for (std::size_t set = 0; set < all.size(); ++set)
            for (std::uint8_t slot = 0; slot < BoxNode::width; ++slot)
                if (((set >> slot) & 1U) != 0) all[set].slots[all[set].count++] = slot;
        return all;
    }();
    const Choice& choice = choices[bits];
    for (std::size_t i = 0; i < 3; ++i)
        end[i] = children[choice.slots[i]];
    end[3] = children[3];
    return end + choice.count;
}

/// As `walk_overlaps`, for a search that visits all and mostly waits for memory. It goes a level at
/// a time, which lets several nodes load at once, and calls `expect(leaf)` for every leaf before it
/// visits any.
template <class Tree, class Expect, class Visit>
void walk_all_overlaps(const Tree& tree, const Aabb& box, Expect expect, Visit visit) {
    if (tree.empty()) return;
    const BoxProbe probe(box);
    constexpr std::size_t most = 256;
    std::array<std::uint32_t, most + BoxNode::width> nodes;
    std::array<std::uint32_t, most + BoxNode::width> leaves;
    std::uint32_t* nodes_end = nodes.data();
    std::uint32_t* leaves_end = leaves.data();
    *nodes_end++ = 0;
    for (const std::uint32_t* next = nodes.data(); next != nodes_end; ++next) {
        if (nodes_end > &nodes[most] || leaves_end > &leaves[most]) [[unlikely]] {
            walk_overlaps(tree, box, [&](std::uint32_t leaf) {
                visit(leaf);
                return true;
            });
            return;
        }
        const BoxNode& node = tree[*next];
        const unsigned met = probe.met(node);
        const unsigned of_leaves = met & leaf_slots(node);
        nodes_end = append_chosen(node.children, met ^ of_leaves, nodes_end);
        leaves_end = append_chosen(node.children, of_leaves, leaves_end);
    }
    for (const std::uint32_t leaf : std::span(leaves.data(), leaves_end))
        expect(leaf - leaf_flag);
    for (const std::uint32_t leaf : std::span(leaves.data(), leaves_end))
        visit(leaf - leaf_flag);
}

/// Measures how far a box can move before it meets each child of a node.
class SweptProbe {
public:
    /// Distances are in lengths of `direction`.
    SweptProbe(const Aabb& box, Vec3 direction) {
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const int part = static_cast<int>(axis);
            const bool backward = direction[part] < 0;
            const float inverse = 1 / std::max(std::abs(direction[part]), least_speed);
            const float signed_inverse = backward ? -inverse : inverse;
            entry_plane_[axis] = backward ? axis + 3 : axis;
            exit_plane_[axis] = backward ? axis : axis + 3;
            front_[axis] = Four(backward ? box.min[part] : box.max[part]);
            back_[axis] = Four(backward ? box.max[part] : box.min[part]);
            entry_rate_[axis] = Four(signed_inverse * (1 - slack));
            exit_rate_[axis] = Four(signed_inverse * (1 + slack));
        }
    }

    /// Gives a bit for each child within the limit.
    unsigned measure(const BoxNode& node, float limit, Four& distances) const {
        const auto entry = [&](std::size_t axis) {
            return (load(node.planes[entry_plane_[axis]]) - front_[axis]) * entry_rate_[axis];
        };
        const auto exit = [&](std::size_t axis) {
            return (load(node.planes[exit_plane_[axis]]) - back_[axis]) * exit_rate_[axis];
        };
        distances = larger(larger(entry(0), entry(1)), larger(entry(2), Four(0.0F)));
        return lane_bits(distances <=
                         smaller(smaller(exit(0), exit(1)), smaller(exit(2), Four(limit))));
    }

private:
    /// Stands in for zero, whose inverse would make NaN of a distance of zero.
    static constexpr float least_speed = 1e-24F;

    /// A share of each distance: many times what rounding can take from it.
    static constexpr float slack = 1e-5F;

    std::array<Four, 3> front_, back_, entry_rate_, exit_rate_;
    std::array<std::size_t, 3> entry_plane_, exit_plane_;
};

/// Measures how far a small box is from each child of a node, once both are scaled.
class NearbyProbe {
public:
    NearbyProbe(const Aabb& box, Vec3 scale) : box_(box), scale_(scale * (1 - slack)) {}

    unsigned measure(const BoxNode& node, float limit, Four& distances) const {
        Four squared(0.0F);
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const int part = static_cast<int>(axis);
            const Four outside = larger(load(node.planes[axis]) - Four(box_.max[part]),
                                        Four(box_.min[part]) - load(node.planes[axis + 3]));
            const Four gap = larger(outside, Four(0.0F)) * Four(scale_[part]);
            squared = squared + gap * gap;
        }
        distances = square_root(squared);
        return lane_bits(distances <= Four(limit));
    }

private:
    static constexpr float slack = 1e-5F;

    Aabb box_;
    Vec3 scale_;
};

struct ExpectNothing {
    void operator()(std::uint32_t) const {}
};

/// Calls `visit(leaf)`, roughly nearest first, for each leaf that the probe finds within `limit`.
/// That is finite; `visit` may lower it, and below zero ends the walk. `expect(leaf)` comes
/// earlier, to prefetch what a visit would read.
template <class Tree, class Probe, class Visit, class Expect = ExpectNothing>
void walk_nearest(const Tree& tree, const Probe& probe, const float& limit, Visit&& visit,
                  Expect expect = {}) {
    if (tree.empty()) return;
    struct Waiting {
        std::uint32_t child;
        float distance;
    };
    std::array<Waiting, walk_stack_size> stack;
    std::size_t size = 0;
    std::uint32_t child = 0;
    const auto last_node = static_cast<std::uint32_t>(tree.size() - 1);
    for (;;) {
        if (child >= leaf_flag) {
            visit(child - leaf_flag);
        } else {
            const BoxNode& node = tree[child];
            for (const std::uint32_t next : node.children) {
                const BoxNode& ahead = tree[std::min(next, last_node)];
                base::prefetch(&ahead.planes);
                base::prefetch(&ahead.children);
            }

            if (node.children[0] >= leaf_flag && node.children[0] != no_child)
                expect(node.children[0] - leaf_flag);
            Four measured;
            if (unsigned met = probe.measure(node, limit, measured)) {
                const std::array<float, 4> distances = to_array(measured);
                const auto first_of = [&](unsigned lanes) {
                    const auto slot = static_cast<std::size_t>(std::countr_zero(lanes));
                    return Waiting{node.children[slot], distances[slot]};
                };
                Waiting nearest = first_of(met);
                const std::size_t base = size;
                for (met &= met - 1; met != 0; met &= met - 1) {
                    Waiting other = first_of(met);
                    if (other.distance < nearest.distance) std::swap(other, nearest);
                    std::size_t place = size++;
                    for (; place > base && stack[place - 1].distance < other.distance; --place)
                        stack[place] = stack[place - 1];
                    stack[place] = other;
                }
                child = nearest.child;
                continue;
            }
        }
        do {
            if (size == 0) return;
        } while (stack[--size].distance > limit);
        child = stack[size].child;
    }
}

}  // namespace surefoot::geometry
