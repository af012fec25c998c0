// Searches among a solid's vertices, faces and edges, four at a time. They take no branch for each
// one, since which will pass cannot be predicted.
#pragma once

#include "dynamics/four_vectors.hpp"
#include "shapes/hull.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace surefoot::dynamics {

using shapes::FourPlanes;

inline FourVectors normals_of(const FourPlanes& planes) {
    return {geometry::load(planes.x), geometry::load(planes.y), geometry::load(planes.z)};
}

/// Rounded as `height_over` rounds. For vertices, how far each reaches along a direction.
inline Four heights_over(const FourPlanes& planes, const FourVectors& point) {
    return dot(normals_of(planes), point) - geometry::load(planes.offset);
}

/// The number of the first of `count` for which `measure(planes)` is greatest.
template <class Measure>
std::uint32_t greatest(std::span<const FourPlanes> groups, std::size_t count,
                       const Measure& measure) {
    Four numbers = geometry::load({0, 1, 2, 3});
    Four best(0.0F);
    Four most(std::numeric_limits<float>::lowest());
    for (const FourPlanes& planes : groups) {
        const Four values = measure(planes);
        best = select(most >= values, best, numbers);
        most = geometry::larger(values, most);
        numbers = numbers + Four(4.0F);
    }
    const Four winners = select(-most <= geometry::smallest_lane(-most), best, numbers);
    // Even if none was a number.
    return std::min(static_cast<std::uint32_t>(lane(geometry::smallest_lane(winners), 0)),
                    static_cast<std::uint32_t>(count - 1));
}

/// The face that a point is highest over, or the vertex that is furthest along a direction.
inline std::uint32_t highest(std::span<const FourPlanes> groups, std::size_t count, Vec3 point) {
    const FourVectors points = in_every_lane(point);
    return greatest(groups, count,
                    [&](const FourPlanes& planes) { return heights_over(planes, points); });
}

/// The edges of a solid that have a vertex, or a face, that passes a test.
class ChosenEdges {
public:
    using Edge = shapes::Hull::Edge;
    using Batch = std::span<const Edge* const>;
    static constexpr std::size_t max_batch = 64;

    /// `ends` says which of the two `groups` holds, and `test(planes)` gives a bit for each.
    template <class Test>
    ChosenEdges(std::span<const Edge> edges, std::array<std::uint32_t, 2> Edge::*ends,
                std::span<const FourPlanes> groups, const Test& test)
        : edges_(edges), ends_(ends) {
        for (std::size_t group = 0; group < groups.size(); ++group) {
            const unsigned bits = test(groups[group]);
            for (std::size_t index = 0; index < lane_count; ++index)
                passes_[lane_count * group + index] = (bits >> index & 1U) != 0;
        }
    }

    /// Calls `visit(batch)` until it has had them all, in the solid's order.
    template <class Visit>
    void each_batch(const Visit& visit) const {
        std::array<const Edge*, max_batch> batch;
        for (auto edge = edges_.begin(); edge != edges_.end();) {
            std::size_t size = 0;
            for (; edge != edges_.end() && size < max_batch; ++edge) {
                const auto [first, second] = *edge.*ends_;
                batch[size] = &*edge;
                size += std::size_t{passes_[first]} | std::size_t{passes_[second]};
            }
            if (size > 0) visit(Batch(batch.data(), size));
        }
    }

private:
    std::span<const Edge> edges_;
    std::array<std::uint32_t, 2> Edge::*ends_;
    std::array<bool, shapes::max_hull_faces> passes_;
};

/// Calls `visit(edge, lane)` for those of the four edges from `first` on whose bits are set.
template <class Visit>
void each_lane(ChosenEdges::Batch batch, std::size_t first, unsigned bits, const Visit& visit) {
    for (; bits != 0; bits &= bits - 1) {
        const auto index = static_cast<std::size_t>(std::countr_zero(bits));
        if (first + index < batch.size()) visit(*batch[first + index], index);
    }
}

}  // namespace surefoot::dynamics
