#include "geometry/convex/round_sweep.hpp"
#include "geometry/kernels/kernels.hpp"
#include "geometry/random_leaf.hpp"
#include "support/catch.hpp"
#include "support/random.hpp"

#include <bit>

namespace surefoot::test {
namespace {

// For each triangle, the bits of its distance if it may be met.
using Answer = std::array<std::optional<std::uint32_t>, 8>;

Answer answer_of(const geometry::Kernels& kernels, const geometry::RoundSweep& sweep,
                 const geometry::EightTriangles& triangles, float limit) {
    std::array<float, 8> distances{};
    const unsigned met = kernels.sweep_round(sweep, triangles, limit, distances.data());
    Answer answer;
    for (std::size_t i = 0; i < answer.size(); ++i)
        if ((met >> i & 1U) != 0) answer[i] = std::bit_cast<std::uint32_t>(distances[i]);
    return answer;
}

}  // namespace

TEST_CASE("Every set of kernels sweeps a capsule to the same bits") {
    // On a grid, edges often lie along the capsule or its way, and triangles have no area.
    const bool on_grid = GENERATE(false, true);
    Random random(1);
    const auto point = [&] { return on_grid ? glm::round(random.point(2)) : random.point(2); };
    int met = 0;
    for (int trial = 0; trial < 2000; ++trial) {
        const RandomLeaf leaf(random, point);
        const geometry::EightTriangles triangles = leaf.first(1 + random.below(8));
        const Vec3 way = on_grid ? Vec3(0, -1, 0) : random.direction();
        const Vec3 a = point() - way * 4.0F;
        const Vec3 b = point() - way * 4.0F;
        const geometry::RoundSweep sweep =
            geometry::round_sweep(geometry::Convex::capsule(a, b, 0.5), {way, 5, 1e-6}, Vec3(1));

        const Answer plain = answer_of(*geometry::available_kernels().back(), sweep, triangles, 5);
        for (const geometry::Kernels* kernels : geometry::available_kernels())
            REQUIRE(answer_of(*kernels, sweep, triangles, 5) == plain);
        met += plain[0] ? 1 : 0;
    }
    CHECK(met > 200);
}

}  // namespace surefoot::test
