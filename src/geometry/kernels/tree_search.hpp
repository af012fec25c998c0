// What the kernels that search a box tree take and give. A search only picks candidates, and always
// errs toward too many.
#pragma once

#include "geometry/simd/four.hpp"
#include "geometry/tree/box_tree.hpp"

namespace surefoot::geometry {

/// What a search found under one node.
struct Listing {
    /// It opens no more nodes than this.
    static constexpr std::size_t most_nodes = 16;
    static constexpr std::size_t capacity = BoxNode::width * most_nodes;

    /// Among `children`: the leaves that it found, and then the nodes that it left unopened. They
    /// are written a node's worth at a time.
    std::array<std::uint8_t, capacity + BoxNode::width> places;
    std::uint32_t size;
    std::uint32_t opened;

    /// Of every slot of the nodes that it opened. A search for overlaps gives no distances.
    std::array<std::uint32_t, capacity> children;
    std::array<float, capacity> distances;
};

/// A box that moves. It measures how far it can go before it meets another.
struct SweptBox {
    /// Distances are in lengths of `direction`.
    SweptBox(const Aabb& box, Vec3 direction) {
        // Stands in for zero, whose inverse would make NaN of a distance of zero.
        constexpr float least_speed = 1e-24F;

        // The axes side by side, since a branch on each sign could not be predicted.
        const auto lanes = [](const Vec3& v) { return four_of(v.x, v.y, v.z, 0); };
        const auto forward = lanes(direction) >= Four(0.0F);
        const Four inverse = Four(1.0F) / larger(absolute(lanes(direction)), Four(least_speed));
        const Four rate = choose(forward, inverse, -inverse);
        front = to_array(choose(forward, lanes(box.max), lanes(box.min)));
        back = to_array(choose(forward, lanes(box.min), lanes(box.max)));
        entry_rate = to_array(rate * Four(1 - slack));
        exit_rate = to_array(rate * Four(1 + slack));
        forward_axes = lane_bits(forward);
    }

    /// A share of each distance: many times what rounding can take from it.
    static constexpr float slack = 1e-5F;

    /// By axis.
    std::array<float, 4> front, back, entry_rate, exit_rate;
    unsigned forward_axes;
};

/// A small box. It measures how far it is from another, once both are scaled.
struct ScaledBox {
    Aabb box;
    Vec3 scale;
};

}  // namespace surefoot::geometry
