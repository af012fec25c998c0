#include "bench/bench.hpp"
#include "bench/walk.hpp"

#include <cstdio>

namespace {

bool any_failed = false;

void name_missing_peers() {
#ifndef SUREFOOT_HAS_JOLT
    std::fputs(
        "Skipping Jolt, which is not installed. Get conda-forge's jolt-physics 5.5, or build "
        "it, and put its prefix in CMAKE_PREFIX_PATH.\n",
        stderr);
#endif
#ifndef SUREFOOT_HAS_BULLET
    std::fputs("Skipping Bullet, which is not installed. On Debian it is libbullet-dev.\n", stderr);
#endif
}

}  // namespace

void surefoot::bench::fail(benchmark::State& state, const std::string& reason) {
    any_failed = true;
    state.SkipWithError(reason.c_str());
}

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    const auto levels = surefoot::bench::courses_named({argv + 1, argv + argc});
    if (!levels) return 2;
    surefoot::bench::register_walks(surefoot::bench::generated_courses());
    surefoot::bench::register_walks(*levels);
    name_missing_peers();
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
    return any_failed ? 1 : 0;
}
