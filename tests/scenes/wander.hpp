#pragma once

#include "scenes/levels.hpp"
#include "support/random.hpp"

#include <surefoot/io/scene.hpp>

namespace surefoot::test {

enum class Style : std::uint8_t {
    walk,   ///< From 1.5 to 7 m/s, with pauses and jumps.
    abuse,  ///< Up to 20 m/s, with crouching, and dashes of up to 300 m/s in any direction.
};

/// Runs of ten seconds, each from a free spot just over level ground within the bounds. Up is y.
std::vector<io::SceneRun> random_runs(const io::Scene& scene, const Aabb& bounds, Style style,
                                      std::size_t count, Random& random);

struct Walks {
    std::int64_t ticks = 0;

    /// Empty if the judge found none.
    std::string faults{};
};

/// Random runs by characters of many builds, each on a level of its own.
Walks walk_level(const std::string& level_name, MadeLevel (*make_level)(Random&), Style style,
                 std::uint64_t seed);

}  // namespace surefoot::test
