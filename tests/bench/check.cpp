// The level check, on a walled town: hills with a house and three crates in each block of 20 m.
#include "bench/bench.hpp"
#include "support/random.hpp"

#include <surefoot/level_check.hpp>
#include <surefoot/world.hpp>

#include <cmath>

namespace surefoot::bench {
namespace {

constexpr float square = 2;
constexpr int squares_a_block = 10;

float height_at(float x, float z) {
    return 3 * std::sin(x / 23) * std::cos(z / 19) + 0.6F * std::sin(x / 5 + z / 7);
}

void add_box(World& world, Vec3 low, Vec3 size) {
    world.add({.shape = Shape::box(size / 2.0F).value(), .pose = {low + size / 2.0F}}).value();
}

void add_block(World& world, float x, float z, test::Random& random) {
    const Vec3 house = Vec3(x + 4, height_at(x + 8, z + 8) - 4, z + 4) + random.point(1);
    add_box(world, house, {8, 9, 0.3F});
    add_box(world, house, {0.3F, 9, 8});
    add_box(world, house + Vec3(7.7F, 0, 0), {0.3F, 9, 8});
    add_box(world, house + Vec3(0, 0, 7.7F), {3, 9, 0.3F});
    add_box(world, house + Vec3(4, 0, 7.7F), {4, 9, 0.3F});
    add_box(world, house + Vec3(0, 9, 0), {8, 0.3F, 8});
    for (int crate = 0; crate < 3; ++crate) {
        const glm::vec2 at{x + random.between(15, 18), z + random.between(2, 17)};
        add_box(world, {at.x, height_at(at.x, at.y) - 1, at.y}, {1, 1.8F, 1});
    }
}

void build_town(World& world, std::uint32_t squares) {
    std::vector<Vec3> vertices;
    std::vector<std::array<std::uint32_t, 3>> triangles;
    test::Random random(1);
    for (std::uint32_t i = 0; i <= squares; ++i) {
        for (std::uint32_t j = 0; j <= squares; ++j) {
            const float x = square * static_cast<float>(i);
            const float z = square * static_cast<float>(j);
            vertices.emplace_back(x, height_at(x, z), z);
            if (i == squares || j == squares) continue;
            const std::uint32_t a = i * (squares + 1) + j;
            triangles.insert(triangles.end(),
                             {{a, a + 1, a + squares + 2}, {a, a + squares + 2, a + squares + 1}});
            if (i % squares_a_block == 0 && j % squares_a_block == 0)
                add_block(world, x, z, random);
        }
    }
    world.add({.shape = Shape::mesh({.vertices = vertices, .triangles = triangles}).value()})
        .value();
    const float width = square * static_cast<float>(squares);
    for (const float side : {-1.0F, width}) {
        add_box(world, {side, -6, 0}, {1, 26, width});
        add_box(world, {0, -6, side}, {width, 26, 1});
    }
}

void check_town(benchmark::State& state) {
    const auto width = static_cast<double>(state.range(0));
    World world;
    build_town(world, static_cast<std::uint32_t>(width / square));
    while (state.KeepRunning()) {
        const CheckReport report = check_level(world, {.start = {1, 2, 1}}).value();
        if (report.explored.area < 0.95 * width * width)
            return fail(state, "part of the town was not reached");
        state.counters["ticks"] = static_cast<double>(report.explored.ticks);
        state.counters["spots"] = static_cast<double>(report.reached.size());
    }
}

BENCHMARK(check_town)
    ->Name("check/town")
    ->Arg(100)
    ->Arg(500)
    ->Iterations(1)
    ->Unit(benchmark::kSecond);

}  // namespace
}  // namespace surefoot::bench
