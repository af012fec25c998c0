// The same crowd on the standard level, for each engine's character controller.
#pragma once

#include "bench/bench.hpp"
#include "bench/level.hpp"

#include <surefoot/crowd.hpp>

#include <vector>

namespace surefoot::bench {

inline constexpr float crowd_dt = 1.0F / 60;
inline constexpr float crowd_gravity = 20;

/// People who wander in a square that grows with their number: one to 3.4 square metres.
class Throng {
public:
    explicit Throng(std::size_t size);

    [[nodiscard]] const std::vector<Vec3>& starts() const { return starts_; }

    /// A new heading every second and a half, at 1 to 4 m/s, and back in from the square's edge.
    [[nodiscard]] Vec3 velocity(std::size_t person, std::size_t tick, Vec3 feet) const;

private:
    std::vector<Vec3> starts_;
    std::vector<Vec3> headings_;
    float reach_ = 0;
};

/// A crowd in one engine. A tick is these three calls, in this order.
class CrowdEngine {
public:
    virtual ~CrowdEngine() = default;

    virtual void step() = 0;
    virtual void move(std::size_t tick, const ParallelFor& parallel_for) = 0;
    virtual void commit() = 0;

    [[nodiscard]] virtual Vec3 feet(std::size_t person) const = 0;
};

/// The bytes that the heap has handed out, where the C library can tell, and otherwise zero.
std::size_t heap_bytes();

/// One iteration is one tick, by the clock on the wall. The second argument is the threads.
/// `heap_before` is from before the characters were made.
void time_crowd(benchmark::State& state, const Throng& throng, CrowdEngine& engine,
                std::size_t heap_before);

/// 1,000 and 10,000 characters, on one thread and on two.
void crowd_cases(benchmark::internal::Benchmark* benchmark);

}  // namespace surefoot::bench
