// Online play: ten minutes of sixteen players over a lossy link, and two on a still level.
#include "bench/bench.hpp"
#include "network/arena.hpp"

#include <surefoot/network.hpp>

namespace surefoot::bench {
namespace {

// One iteration is the whole of both matches, for the server and every client.
void network(benchmark::State& state) {
    for ([[maybe_unused]] auto iteration : state) {
        test::Arena still({.still = true});
        still.match.run(120);
        test::Arena arena({});
        arena.match.run(600);

        const test::ArenaFigures figures = arena.figures();
        state.counters = {
            {"input_bytes", figures.input_bytes},
            {"own_bytes", figures.own_bytes},
            {"other_bytes", figures.other_bytes},
            {"body_bytes", figures.body_bytes},
            {"still_corrections", still.figures().corrections},
            {"corrections_a_minute", figures.corrections_a_minute},
            {"corrections_over_1_cm_a_minute",
             figures.corrections_a_minute * arena.large_corrections / figures.corrections},
            {"correction_cm", 100 * figures.correction_size},
            {"largest_correction_cm", 100 * arena.largest_correction},
            {"guessed_percent", 100 * figures.guessed},
            {"replay_10_ticks_us", 10 * 1e6 * figures.replay_time}};

        arena.settle();
        for (const test::Seat& seat : arena.match.seats)
            if (hash_of(seat.client.character().state) !=
                hash_of(arena.match.truth(seat.index).state))
                return fail(state, "a client does not end in agreement with the server");
    }
}

BENCHMARK(network)->Name("network/surefoot")->Unit(benchmark::kSecond);

}  // namespace
}  // namespace surefoot::bench
