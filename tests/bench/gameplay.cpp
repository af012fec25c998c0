// Projectiles beside the bare casts that they need, a dent in a large mesh, and a car's wheels.
#include "bench/bench.hpp"
#include "bench/level.hpp"
#include "support/random.hpp"

#include <surefoot/dents.hpp>
#include <surefoot/projectiles.hpp>
#include <surefoot/vehicle.hpp>

namespace surefoot::bench {
namespace {

constexpr float dt = 1.0F / 60;
constexpr std::size_t projectile_count = 10000;

// One tick of a gunfight over the level: each shot is somewhere on its way, and some will hit.
struct Volley {
    Volley() {
        test::Random random(4);
        const BodyId shooter =
            world.add({.shape = Shape::sphere(1).value(), .pose = {{0, 60, 0}}}).value();
        while (gun.state.in_flight.size() < projectile_count) {
            Vec3 muzzle = random.point(standard_level().reach);
            muzzle.y = ground_height(muzzle.x, muzzle.z) + random.between(1, 3);
            if (world.overlap_any(Sphere{muzzle, 0.1F})) continue;
            const Vec3 way = glm::normalize(random.direction() * Vec3(1, 0.1F, 1));
            gun.fire(world, {muzzle, way * random.between(300, 900), shooter}).value();
        }
        for (const Projectile& one : gun.state.in_flight) {
            lines.push_back(
                {one.position, one.position + (one.velocity + one.gravity * (dt / 2)) * dt});
            if (world.cast(lines.back())) ++hits;
        }
    }

    World world = world_of(standard_level());
    Projectiles gun;
    std::vector<Line> lines;
    std::size_t hits = 0;
};

Volley& volley() {
    static Volley made;
    return made;
}

void projectiles(benchmark::State& state) {
    Volley& scene = volley();
    Projectiles gun;
    std::size_t hits = 0;
    for ([[maybe_unused]] auto iteration : state) {
        state.PauseTiming();
        gun.state = scene.gun.state;
        state.ResumeTiming();
        hits = gun.step(scene.world, dt).value().hits.size();
    }
    state.counters["hits"] = static_cast<double>(hits);
    // The two round the end of a line differently, which may decide a graze.
    if (hits + 2 < scene.hits || hits > scene.hits + 2) fail(state, "the bare casts hit others");
}

void rays(benchmark::State& state) {
    const Volley& scene = volley();
    const Filter filter;
    for ([[maybe_unused]] auto iteration : state)
        for (const Line& line : scene.lines)
            benchmark::DoNotOptimize(scene.world.cast(line, filter));
    state.counters["hits"] = static_cast<double>(scene.hits);
}

// A panel of 4 by 2.5 metres with a vertex every centimetre, of which a dent moves about 7,800.
void dent(benchmark::State& state) {
    constexpr std::uint32_t columns = 400;
    constexpr std::uint32_t count = 100000;
    std::vector<Vec3> positions;
    std::vector<std::array<std::uint32_t, 3>> triangles;
    for (std::uint32_t vertex = 0; vertex < count; ++vertex) {
        const std::uint32_t row = vertex / columns;
        positions.push_back(Vec3(vertex % columns, row, 0) / 100.0F);
        if (vertex % columns + 1 == columns || vertex + columns >= count) continue;
        triangles.push_back({vertex, vertex + 1, vertex + columns + 1});
        triangles.push_back({vertex, vertex + columns + 1, vertex + columns});
    }
    std::vector<Vec3> normals(count, {0, 0, 1});
    World world;
    Dents dents;
    dents.add(world, {positions, normals, triangles}).value();
    for ([[maybe_unused]] auto iteration : state) {
        state.PauseTiming();
        dents.repair(world).value();
        state.ResumeTiming();
        benchmark::DoNotOptimize(dents.dent(world, {{2, 1.25F, 0}, 0.3F, Vec3(0, 0, -1)}).value());
    }
    if (positions[count / 2 + columns / 2].z > -0.29F) fail(state, "the panel is not dented");
}

// One iteration is one tick of four wheels, and the world's step, in circles over the hills.
void car(benchmark::State& state) {
    Level hills = standard_level();
    hills.props.clear();
    World world = world_of(hills);
    const Vec3 start = world.cast(Ray{{0, 50, 0}, {0, -1, 0}}).value().point + Vec3(0, 1, 0);
    Vehicle vehicle(world
                        .add({.shape = Shape::box({0.9F, 0.3F, 2.1F}).value(),
                              .pose = {start},
                              .type = BodyType::dynamic,
                              .dynamics = {.mass = 1200}})
                        .value());
    vehicle.params.top_speed = 4;
    for ([[maybe_unused]] auto iteration : state) {
        vehicle.drive(world, {.dt = dt, .throttle = 1, .steering = 1}).value();
        world.step(dt);
    }
    if (world.body(vehicle.body)->pose.position.y < start.y - 20) fail(state, "the car fell");
}

BENCHMARK(projectiles)->Name("projectiles/surefoot")->Unit(benchmark::kMillisecond);
BENCHMARK(rays)->Name("projectiles/rays")->Unit(benchmark::kMillisecond);
BENCHMARK(dent)->Name("dent/surefoot")->Unit(benchmark::kMillisecond);
BENCHMARK(car)->Name("car/surefoot")->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace surefoot::bench
