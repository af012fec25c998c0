// The same random walks over the standard level, for each engine's character controller.
#pragma once

#include "bench/bench.hpp"
#include "bench/level.hpp"

#include <vector>

namespace surefoot::bench {

inline constexpr float walk_dt = 1.0F / 60;
inline constexpr float walk_gravity = 20;

/// One tick's input.
struct Stick {
    Vec3 velocity{0.0F};

    /// The speed of a jump, if it stands.
    float jump = 0;
};

struct Walk {
    Vec3 start{0.0F};
    std::vector<Stick> ticks{};
};

const std::vector<Walk>& walks();

/// How far Surefoot's character goes across up in a tick of them, on average, in metres.
double expected_metres_per_tick();

/// Gives the metres covered. A `Walker` has `start(feet)`, `tick(stick)` and `feet()`.
template <class Walker>
double walk_all(Walker& walker) {
    double metres = 0;
    for (const Walk& walk : walks()) {
        walker.start(walk.start);
        Vec3 before = walk.start;
        for (const Stick& stick : walk.ticks) {
            walker.tick(stick);
            const Vec3 after = walker.feet();
            metres += glm::length(glm::vec2(after.x - before.x, after.z - before.z));
            before = after;
        }
    }
    return metres;
}

/// One iteration is one tick.
template <class Walker>
void time_walks(benchmark::State& state, Walker& walker) {
    const auto ticks =
        static_cast<benchmark::IterationCount>(walks().size() * walks()[0].ticks.size());
    double metres = 0;
    while (state.KeepRunningBatch(ticks))
        metres += walk_all(walker);

    // Controllers differ at each obstacle, but one that sticks or falls through does other work.
    const double per_tick = metres / static_cast<double>(state.iterations());
    state.counters["speed"] = per_tick / walk_dt;
    if (std::abs(per_tick / expected_metres_per_tick() - 1) > 0.05)
        fail(state, "it did not cover the same ground");
}

}  // namespace surefoot::bench
