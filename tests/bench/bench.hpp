// What every benchmark uses. Each figure is named WORK/ENGINE.
#pragma once

#include <benchmark/benchmark.h>

#include <string>

namespace surefoot::bench {

/// For work that came out wrong: there is no figure, and the program ends with a failure.
void fail(benchmark::State& state, const std::string& reason);

}  // namespace surefoot::bench
