// A search of a box tree, which tests all the children of a node at once. See kernels_generic.hpp
// for what `Simd` is.
//
// Each level must wait for the one above, but the nodes of a level load and are measured side by
// side. So it opens them all while they are few, and then lists those that are left as well.
#pragma once

#include "geometry/kernels/tree_search.hpp"

#include <bit>
#include <cstring>
#include <functional>

namespace surefoot::geometry {

template <class Simd>
class GenericTreeSearch {
public:
    static void overlapping(const BoxTree& tree, std::uint32_t top, const Aabb& box, Listing& out) {
        // An empty slot would overlap a box that has no end.
        const F far(1e30F);
        const Point low = spread(box.min, [&](F part) { return Simd::max(part, -far); });
        const Point high = spread(box.max, [&](F part) { return Simd::min(part, far); });
        search(tree, top, out, [&](const Planes& planes, float*) {
            const auto along = [&](std::size_t axis) {
                return planes[axis] <= high[axis] && planes[axis + 3] >= low[axis];
            };
            return along(0) && along(1) && along(2);
        });
    }

    static void swept(const BoxTree& tree, std::uint32_t top, const SweptBox& box, float limit,
                      Listing& out) {
        const Point front = spread(box.front), entry_rate = spread(box.entry_rate);
        const Point back = spread(box.back), exit_rate = spread(box.exit_rate);
        std::array<std::size_t, 3> entry_plane, exit_plane;
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const std::size_t is_forward = (box.forward_axes >> axis) & 1U;
            entry_plane[axis] = axis + 3 * (1 - is_forward);
            exit_plane[axis] = axis + 3 * is_forward;
        }
        search(tree, top, out, [&](const Planes& planes, float* distances) {
            const auto entry = [&](std::size_t axis) {
                return (planes[entry_plane[axis]] - front[axis]) * entry_rate[axis];
            };
            const auto exit = [&](std::size_t axis) {
                return (planes[exit_plane[axis]] - back[axis]) * exit_rate[axis];
            };
            const F start = Simd::max(Simd::max(entry(0), entry(1)), Simd::max(entry(2), F(0.0F)));
            Simd::store(distances, start);
            return start <= Simd::min(Simd::min(exit(0), exit(1)), Simd::min(exit(2), F(limit)));
        });
    }

    static void nearby(const BoxTree& tree, std::uint32_t top, const ScaledBox& probe, float limit,
                       Listing& out) {
        const Point low = spread(probe.box.min), high = spread(probe.box.max);
        const Point scale =
            spread(probe.scale, [](F part) { return part * F(1 - SweptBox::slack); });
        search(tree, top, out, [&](const Planes& planes, float* distances) {
            F squared(0.0F);
            for (std::size_t axis = 0; axis < 3; ++axis) {
                const F outside =
                    Simd::max(planes[axis] - high[axis], low[axis] - planes[axis + 3]);
                const F gap = Simd::max(outside, F(0.0F)) * scale[axis];
                squared = squared + gap * gap;
            }
            Simd::store(distances, Simd::sqrt(squared));
            return Simd::sqrt(squared) <= F(limit);
        });
    }

private:
    using F = typename Simd::Float;
    using Point = std::array<F, 3>;

    // A probe that finds more nodes in a level is wide or long, and its first hit will spare most.
    static constexpr std::uint32_t few_nodes = 6;

    template <class Change = std::identity>
    static Point spread(const auto& parts, Change change = {}) {
        return {change(F(parts[0])), change(F(parts[1])), change(F(parts[2]))};
    }

    // One register's worth of a node.
    struct Planes {
        const BoxNode& node;
        std::uint32_t first;

        F operator[](std::size_t plane) const { return Simd::load(&node.planes[plane][first]); }
    };

    // For each set of a node's slots: their numbers, and how many they are.
    struct Slots {
        std::array<std::array<std::uint8_t, BoxNode::width>, 256> numbers{};
        std::array<std::uint8_t, 256> counts{};
    };
    static constexpr Slots slots = [] {
        Slots all;
        for (std::size_t set = 0; set < all.counts.size(); ++set)
            for (std::uint8_t slot = 0; slot < BoxNode::width; ++slot)
                if (((set >> slot) & 1U) != 0) all.numbers[set][all.counts[set]++] = slot;
        return all;
    }();

    // Adds the places of some slots of the node that was opened after so many, and gives the end.
    static std::uint8_t* append(std::uint32_t set, std::uint32_t opened, std::uint8_t* end) {
        constexpr std::uint64_t in_each_byte = 0x0101010101010101;
        const std::uint64_t places = std::bit_cast<std::uint64_t>(slots.numbers[set]) +
                                     in_each_byte * BoxNode::width * opened;
        std::memcpy(end, &places, sizeof places);
        return end + slots.counts[set];
    }

    // Copies a node to a place in the listing, and gives a bit for each child that is found.
    static std::uint32_t open(const BoxNode& node, std::size_t place, Listing& out,
                              const auto& meets) {
        std::memcpy(&out.children[place], node.children.data(), sizeof node.children);
        std::uint32_t found = 0;
        for (std::uint32_t first = 0; first < BoxNode::width; first += Simd::width)
            found |= Simd::bits(meets(Planes{node, first}, &out.distances[place + first])) << first;
        return found;
    }

    static std::uint32_t leaves_of(const BoxNode& node) {
        return top_bits(&node.children[0]) | top_bits(&node.children[4]) << 4U;
    }

    // `meets(planes, distances)` gives a mask of the boxes that are found.
    static void search(const BoxTree tree, std::uint32_t top, Listing& out, const auto& meets) {
        std::uint8_t* end = out.places.data();
        std::uint32_t opened = 0;

        // The nodes to open next, as a bit for each of `children`. Those are of the level above,
        // which began with the node that was opened after `first_above` others.
        std::uint64_t waiting = 1;
        std::uint32_t count = 1;
        const std::uint32_t* children = &top;
        std::uint32_t first_above = 0;
        while (waiting != 0 && count <= few_nodes && opened + count <= Listing::most_nodes) {
            first_above = opened;
            std::uint64_t below = 0;
            for (count = 0; waiting != 0; waiting &= waiting - 1, ++opened) {
                const BoxNode& node = tree[children[std::countr_zero(waiting)]];
                const std::uint32_t leaves = leaves_of(node);
                const std::uint32_t found = open(node, BoxNode::width * opened, out, meets);
                end = append(found & leaves, opened, end);
                below |= std::uint64_t{found & ~leaves} << BoxNode::width * (opened - first_above);
                count += slots.counts[found & ~leaves];
            }
            waiting = below;
            children = &out.children[BoxNode::width * first_above];
        }
        for (; waiting != 0; waiting >>= BoxNode::width)
            end = append(static_cast<std::uint8_t>(waiting), first_above++, end);
        out.size = static_cast<std::uint32_t>(end - out.places.data());
        out.opened = opened;
    }
};

}  // namespace surefoot::geometry
