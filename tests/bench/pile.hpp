// The work of `pile`: 1,000 mixed bodies are dropped into a bowl of triangles and settle for five
// seconds, on one thread. No body may sleep, so every engine steps all of them to the end.
#pragma once

#include "bench/bench.hpp"
#include "bench/level.hpp"

namespace surefoot::bench {

inline constexpr float pile_step = 1.0F / 60;
inline constexpr int pile_steps = 300;
inline constexpr float pile_friction = 0.5F;
inline constexpr float pile_mass = 10;

struct Pile {
    Level bowl;

    /// A hull without points is a cylinder, of radius `size.x` and half height `size.y`.
    std::vector<Prop> bodies;
};

const Pile& standard_pile();

struct Resting {
    Vec3 position{0.0F};
    Vec3 velocity{0.0F};
};

/// Fails unless the pile stands: all of it in the bowl, nearly still, and not sunk into itself.
void check_pile(benchmark::State& state, const std::vector<Resting>& bodies);

/// One iteration is the whole drop. An `Engine` is made from a `Pile`, and has `step` and `bodies`.
template <class Engine>
void time_pile(benchmark::State& state) {
    for ([[maybe_unused]] auto iteration : state) {
        state.PauseTiming();
        {
            Engine engine(standard_pile());
            state.ResumeTiming();
            for (int step = 0; step < pile_steps; ++step)
                engine.step();
            state.PauseTiming();
            check_pile(state, engine.bodies());
        }
        if (state.error_occurred()) return;
        state.ResumeTiming();
    }
    state.counters["step"] = {pile_steps, benchmark::Counter::kIsIterationInvariantRate |
                                              benchmark::Counter::kInvert};
}

}  // namespace surefoot::bench
