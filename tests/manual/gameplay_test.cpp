// Runs the code of docs/gameplay.md.
#include "support/yard.hpp"

using namespace surefoot;
using namespace surefoot::test;

namespace {

constexpr float dt = 1.0F / 60;

struct Vertex {
    Vec3 position{0.0F};
    Vec3 normal{0.0F};
};

}  // namespace

TEST_CASE("The manual's rifle hits an enemy 100 m away, in the seventh tick") {
    World world;
    Character hero;
    Character enemy({}, {100, 0, 0});
    world.add(hero).value();
    world.add(enemy, 7).value();
    const Vec3 muzzle{0, 1, 0};
    const Vec3 aim{1, 0, 0};
    std::uint64_t wounded = 0;
    int tracers = 0;
    const auto wound = [&](std::uint64_t tag, Vec3, Vec3) { wounded = tag; };
    const auto draw_tracer = [&](Vec3) { ++tracers; };

#include "gameplay_fire.inc"
    for (int tick = 0; tick < 10; ++tick) {
        world.step(dt);
#include "gameplay_fly.inc"
    }

    CHECK(wounded == 7);
    CHECK(tracers == 6);
}

TEST_CASE("The manual's car rests on its wheels, and drives forward") {
    Yard yard;
    yard.floor();
    World& world = yard.world;
#include "gameplay_car.inc"
    const float stick = 0;
    const float brake = 0;
    const float blend = 1;
    float pedal = 0;
    for (int tick = 0; tick < 180; ++tick) {
#include "gameplay_drive.inc"
        world.step(dt);
    }
    float total_height = 0;
    const auto draw_wheel = [&](const Pose& pose) { total_height += pose.position.y; };
#include "gameplay_wheels.inc"
    CHECK_THAT(total_height, WithinAbs(4 * 0.35, 0.02));

    Projectiles rifle;
    rifle.fire(world, {.origin = {0, 1, -5}, .velocity = {0, -10, 0}}).value();
    Dents dents;
    Latch latch;
    const BodyId gate = yard.crate({10, 0.5F, 0});
    latch.attach(world, {.a = gate, .pivot = yard.at(gate)}).value();
    std::size_t hits = 0;
    std::size_t blows = 0;
    pedal = 1;
    for (int tick = 0; tick < 120; ++tick) {
#include "gameplay_tick.inc"
        hits += shots.hits.size();
        blows += damage.dents.size();
    }
    CHECK(yard.at(chassis).z > 2);
    CHECK(hits == 1);
    CHECK(blows == 0);
}

TEST_CASE("The manual's crash dents a panel by its speed, and tears off a door") {
    Yard yard;
    yard.weightless();
    World& world = yard.world;
    const Vec3 velocity{0, 0, 40};
    yard.add({.shape = box({9, 9, 1}), .pose = {{0, 0, 3}}});
    const BodyId chassis = yard.dynamic(
        {.shape = cube(0.5F), .velocity = velocity, .dynamics = {.continuous = Continuous::all}});
    const Vec3 pivot{0, 0, -0.6F};
    const BodyId door = yard.dynamic({.shape = cube(0.05F), .pose = {pivot}, .velocity = velocity});
    const Vec3 out{0, 0, 1};
    std::vector<Vertex> vertices{{{0, 0, 0.5F}, out}, {{2, 0, 0.5F}, out}, {{0, 2, 0.5F}, out}};
    const std::vector<std::array<std::uint32_t, 3>> triangles{{0, 1, 2}};
#include "gameplay_dents.inc"
#include "gameplay_latch.inc"
    int uploads = 0;
    int clangs = 0;
    const auto upload = [&](std::size_t, std::size_t, std::size_t) { ++uploads; };
    const auto play_clang = [&] { ++clangs; };

    for (int tick = 0; tick < 10; ++tick) {
        world.step(dt);
#include "gameplay_clang.inc"
#include "gameplay_damage.inc"
    }

    CHECK_THAT(vertices[0].position.z, WithinAbs(0.5 - 40.0 / 50, 0.01));
    CHECK(uploads == 1);
    CHECK(clangs == 1);
}
