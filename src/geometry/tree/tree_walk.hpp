// The two ways through a box tree: to all that a box overlaps, and nearest first. A kernel lists
// what lies a few levels down, and a walk goes on from each node that it left unopened.
#pragma once

#include "geometry/kernels/kernels.hpp"
#include "geometry/kernels/tree_search.hpp"

namespace surefoot::geometry {

struct ExpectNothing {
    void operator()(std::uint32_t) const {}
};

template <class Expect>
void expect_leaves(const Listing& found, const Expect& expect) {
    for (const std::uint8_t place : std::span(found.places).first(found.size))
        if (found.children[place] >= leaf_flag) expect(found.children[place] - leaf_flag);
}

/// Calls `visit(leaf)` for each leaf under `top` that overlaps the box, while it returns true.
/// Gives false if it was stopped. `expect(leaf)` comes earlier, to prefetch what a visit would
/// read.
template <class Visit, class Expect = ExpectNothing>
bool walk_overlaps(const BoxTree& tree, const Aabb& box, Visit&& visit, Expect expect = {},
                   std::uint32_t top = 0) {
    if (tree.empty()) return true;
    Listing found;
    chosen_kernels().list_overlapping(tree, top, box, found);
    expect_leaves(found, expect);
    for (const std::uint8_t place : std::span(found.places).first(found.size)) {
        const std::uint32_t child = found.children[place];
        if (!(child >= leaf_flag ? visit(child - leaf_flag)
                                 : walk_overlaps(tree, box, visit, expect, child)))
            return false;
    }
    return true;
}

/// A probe lists what it finds within a limit, with the distances.
struct SweptProbe : SweptBox {
    using SweptBox::SweptBox;

    void list(const BoxTree& tree, std::uint32_t top, float limit, Listing& out) const {
        chosen_kernels().list_swept(tree, top, *this, limit, out);
    }
};

struct NearbyProbe : ScaledBox {
    void list(const BoxTree& tree, std::uint32_t top, float limit, Listing& out) const {
        chosen_kernels().list_nearby(tree, top, *this, limit, out);
    }
};

/// Calls `visit(leaf)`, roughly nearest first, for each leaf under `top` that the probe finds
/// within `limit`. That is under the largest float; `visit` may lower it, and below zero ends the
/// walk. The order depends on it, unless the probe ignores it. `expect` is as above.
template <class Probe, class Visit, class Expect = ExpectNothing>
void walk_nearest(const BoxTree& tree, const Probe& probe, const float& limit, Visit&& visit,
                  Expect expect = {}, std::uint32_t top = 0) {
    if (tree.empty()) return;
    Listing found;
    probe.list(tree, top, limit, found);
    expect_leaves(found, expect);
    for (std::size_t size = found.size; size > 0;) {
        std::size_t nearest = 0;
        float least = found.distances[found.places[0]];
        for (std::size_t i = 1; i < size; ++i) {
            const float distance = found.distances[found.places[i]];
            nearest = distance < least ? i : nearest;
            least = std::min(least, distance);
        }
        if (least > limit) return;
        const std::uint32_t child = found.children[found.places[nearest]];
        found.places[nearest] = found.places[--size];
        if (child >= leaf_flag)
            visit(child - leaf_flag);
        else
            walk_nearest(tree, probe, limit, visit, expect, child);
    }
}

}  // namespace surefoot::geometry
