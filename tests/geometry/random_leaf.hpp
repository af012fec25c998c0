// Eight random triangles that share their points, laid out as the kernels read a tree's leaf.
#pragma once

#include "geometry/kernels/leaf_search.hpp"
#include "support/random.hpp"

#include <algorithm>
#include <span>

namespace surefoot::test {

struct RandomLeaf {
    /// `point()` gives each point.
    RandomLeaf(Random& random, const auto& point) {
        std::generate(points.begin(), points.end(), point);
        for (std::uint8_t& corner : corners)
            corner = static_cast<std::uint8_t>(random.below(points.size() - 1));
    }

    [[nodiscard]] geometry::EightTriangles first(std::size_t count) const {
        return {std::as_bytes(std::span(points)).data(), corners.data(),
                static_cast<std::uint32_t>(count)};
    }

    /// No triangle has the last, as a kernel reads one float past a point.
    std::array<Vec3, 10> points{};
    std::array<std::uint8_t, 24> corners{};
};

}  // namespace surefoot::test
