#include "gameplay/props.hpp"
#include "support/random.hpp"

#include <surefoot/character.hpp>
#include <surefoot/projectiles.hpp>

#include <cmath>

using namespace surefoot;
using namespace surefoot::test;
using glm::dvec3;

namespace {

// Steps the world and the projectiles until none is left.
ProjectileReport fly_out(World& world, Projectiles& gun, float dt = tick_time) {
    ProjectileReport all;
    while (!gun.state.in_flight.empty()) {
        world.step(dt);
        const ProjectileReport report = gun.step(world, dt).value();
        all.hits.insert(all.hits.end(), report.hits.begin(), report.hits.end());
        all.expired.insert(all.expired.end(), report.expired.begin(), report.expired.end());
    }
    return all;
}

std::optional<ProjectileHit> shoot(World& world, const Shot& shot,
                                   const ProjectileParams& params = {}, float dt = tick_time) {
    Projectiles gun(params);
    gun.fire(world, shot).value();
    const ProjectileReport report = fly_out(world, gun, dt);
    REQUIRE(report.hits.size() + report.expired.size() == 1);
    return report.hits.empty() ? std::nullopt : std::optional(report.hits[0]);
}

dvec3 exact_point(const Shot& shot, double time) {
    return dvec3(shot.origin) + dvec3(shot.velocity) * time +
           dvec3(0, -gravity, 0) * (time * time / 2);
}

// The distance of a point from the exact arc, near a time.
double distance_across(const Shot& shot, double time, Vec3 point) {
    const dvec3 way = glm::normalize(dvec3(shot.velocity) + dvec3(0, -gravity, 0) * time);
    return glm::length(glm::cross(dvec3(point) - exact_point(shot, time), way));
}

}  // namespace

TEST_CASE("Ten thousand shots at any speed and rate hit a wall with no thickness, on the arc") {
    Random random(6);
    const Shape wall = sheet(5);
    int misses = 0;
    int wrong_sides = 0;
    double worst_across = 0;
    double worst_along = 0;
    for (int index = 0; index < 10000; ++index) {
        const float speed = 10 * std::pow(500.0F, random.between(0, 1));
        const float dt = 1 / random.between(10, 240);
        const Shot shot{random.point(10), random.direction() * speed};

        // The wall stands across the arc, up to 60 degrees from square, where the shot will be.
        const double time = random.between(0.01F, 1) * std::min(970 / speed, 4.0F);
        const Vec3 way =
            glm::normalize(shot.velocity + Vec3(0, -gravity, 0) * static_cast<float>(time));
        const Vec3 facing = glm::normalize(random.direction() * 0.85F - way);
        const Quat turn = glm::normalize(Quat(Vec3(0, 0, random.chance(0.5F) ? 1 : -1), facing));
        const Vec3 centre =
            Vec3(exact_point(shot, time)) + turn * (random.point(4) * Vec3(1, 1, 0));
        World world;
        world.add({.shape = wall, .pose = {centre, turn}}).value();
        // A slow lob can cross that plane twice, and is not wanted here.
        if (glm::dot(shot.velocity, facing) >= 0) {
            --index;
            continue;
        }

        Projectiles gun({.radius = index % 4 == 0 ? 0.005F : 0});
        gun.fire(world, shot).value();
        ProjectileReport report;
        while (!gun.state.in_flight.empty())
            report = gun.step(world, dt).value();
        if (report.hits.size() != 1) {
            ++misses;
            continue;
        }
        const ProjectileHit& hit = report.hits[0];
        const Vec3 place = hit.projectile.position;
        if (glm::dot(hit.normal, facing) < 0.99F ||
            glm::dot(hit.effect_point - centre, facing) < 0.019F)
            ++wrong_sides;
        worst_across = std::max(worst_across, distance_across(shot, hit.projectile.age, place));
        worst_along = std::max<double>(worst_along, std::abs(glm::dot(hit.point - centre, facing)));
    }
    CHECK(misses == 0);
    CHECK(wrong_sides == 0);
    CHECK(worst_across < 0.001);
    CHECK(worst_along < 0.001);
}

TEST_CASE("A wall just where a tick ends is still hit") {
    const float radius = GENERATE(0.0F, 0.25F);
    float z = 800 + radius - 0.003F;
    for (int step = 0; step < 100; ++step, z = std::nextafter(z, 1000.0F)) {
        World world = weightless_world();
        world.add({.shape = sheet(1), .pose = {{0, 0, z}}}).value();
        CHECK(shoot(world, {.velocity = {0, 0, 3200}}, {.radius = radius, .lifetime = 1}, 0.125F));
    }
}

TEST_CASE("A hit tells once who, where, when and how fast") {
    World world;
    const BodyId wall = add_box(world, {5, 5, 1}, {.pose = {{0, 0, 26}}, .tag = 9});
    Projectiles gun({.radius = 0.5F, .effect_offset = 0.1F});
    const ProjectileId id = gun.fire(world, {.velocity = {0, 0, 100}, .tag = 7}).value();

    const ProjectileReport report = fly_out(world, gun, 0.1F);

    REQUIRE(report.hits.size() == 1);
    CHECK(report.expired.empty());
    const ProjectileHit& hit = report.hits[0];
    const float drop = gravity * 0.245F * 0.245F / 2;
    CHECK(hit.projectile.id == id);
    CHECK(hit.projectile.shot.tag == 7);
    CHECK(hit.target.body == wall);
    CHECK(hit.target.tag == 9);
    CHECK_THAT(hit.time, WithinAbs(0.045, 1e-5));
    CHECK(glm::distance(hit.point, {0, -drop, 25}) < 0.001F);
    CHECK(glm::distance(hit.normal, {0, 0, -1}) < 1e-5F);
    CHECK(glm::distance(hit.effect_point, {0, -drop, 24.9F}) < 0.001F);
    CHECK(glm::distance(hit.projectile.position, {0, -drop, 24.5F}) < 0.001F);
    CHECK(glm::distance(hit.projectile.velocity, {0, -gravity * 0.245F, 100}) < 0.001F);
}

TEST_CASE("A lob that tops out within one tick meets the ceiling") {
    World world;
    add_box(world, {5, 1, 5}, {.pose = {{0, 2.2F, 0}}});
    const auto hit = shoot(world, {.velocity = {0, gravity / 2, 0}}, {}, 1);
    REQUIRE(hit);
    CHECK_THAT(hit->point.y, WithinAbs(1.2, 1e-4));
}

TEST_CASE("A target is hit if it is on the path when the shot passes, and only then") {
    // In one tick of 0.1 s the shot goes from z = 0 to 100, and the target 10 m along x.
    const float start = GENERATE(-10.0F, -5.3F, -5.1F, -5.0F, -4.9F, -4.7F, 0.0F);
    const BodyType type = GENERATE(BodyType::kinematic, BodyType::dynamic);
    const float radius = GENERATE(0.0F, 0.02F);
    CAPTURE(start, type, radius);
    World world = weightless_world();
    const BodyId target =
        add_box(world, {0.2F, 0.2F, 0.01F},
                {.pose = {{start, 0, 50}}, .type = type, .velocity = {100, 0, 0}});
    const BodyId backstop = add_box(world, {5, 5, 1}, {.pose = {{0, 0, 90}}});

    const auto hit = shoot(world, {.velocity = {0, 0, 1000}}, {.radius = radius, .mass = 0}, 0.1F);

    REQUIRE(hit);
    REQUIRE(hit->target.body == (std::abs(start + 5) < 0.2F ? target : backstop));
    if (hit->target.body == backstop) return;
    CHECK_THAT(hit->time, WithinAbs(0.05, 1e-4));
    CHECK(glm::distance(hit->point, {0, 0, 49.99F}) < 0.001F);
    CHECK(glm::distance(hit->effect_point, {5, 0, 49.97F}) < 0.01F);
}

TEST_CASE("Thin sheets that rush at a shot from any side are never passed") {
    Random random(3);
    int misses = 0;
    for (int index = 0; index < 500; ++index) {
        World world = weightless_world();
        const float time = random.between(0.05F, 0.5F);
        const Shot shot{random.point(100), random.direction() * random.between(0, 900)};
        const Vec3 velocity = random.direction() * random.between(10, 300);
        const Quat turn =
            glm::normalize(Quat(Vec3(0, 0, 1), glm::normalize(shot.velocity - velocity)));
        const BodyId target =
            world
                .add({.shape = sheet(0.1F),
                      .pose = {shot.origin + (shot.velocity - velocity) * time, turn},
                      .type = BodyType::kinematic,
                      .velocity = velocity})
                .value();
        for (int other = 0; other < 8; ++other)
            add_crate(world, Vec3(0.01F), shot.origin + random.direction() * 50.0F, 1,
                      random.point(5));
        const auto hit = shoot(world, shot, {.lifetime = 1}, 1 / random.between(10, 240));
        if (!hit || hit->target.body != target || std::abs(hit->projectile.age - time) > 1e-3)
            ++misses;
    }
    CHECK(misses == 0);
}

TEST_CASE("A blade that turns through a slow shot between two ticks hits it") {
    World world = weightless_world();
    add_box(world, {2, 0.1F, 0.01F}, {.type = BodyType::kinematic, .spin = {0, 25, 0}});
    const auto hit = shoot(world, {{0, 0, -1.5F}, {0, 0.1F, 0}}, {}, 0.1F);
    REQUIRE(hit);
    CHECK_THAT(hit->projectile.age, WithinAbs((glm::half_pi<float>() - 0.01 / 1.5) / 25, 1e-4));
    CHECK(glm::distance(hit->normal, {-1, 0, 0}) < 0.02F);
}

TEST_CASE("A character that dashes across the path is hit") {
    World world = weightless_world();
    Character runner({}, {-2, -1, 50});
    world.add(runner).value();
    Projectiles gun;
    gun.fire(world, {.velocity = {0, 0, 1000}}).value();
    world.step(0.1F);
    world.move(runner, {.dt = 0.1F, .walk = Vec3(40, 0, 0)});
    REQUIRE(runner.state.feet.x > 1.9F);

    const ProjectileReport report = gun.step(world, 0.1F).value();

    REQUIRE(report.hits.size() == 1);
    CHECK(report.hits[0].target.body == runner.body);
}

TEST_CASE("A shot passes all of its shooter, and hits what is behind") {
    const float speed = GENERATE(0.0F, 3.0F);
    World world = weightless_world();
    const Vec3 velocity(speed, 0, 0);
    const BodyId tank = add_crate(world, Vec3(1), {0, 0, 0}, 100, velocity);
    world.add(tank, {.shape = Shape::sphere(0.5F).value(), .pose = {{0, 0, 2}}}).value();
    const BodyId turret = add_crate(world, Vec3(0.4F), {0, 0, 3}, 10, velocity);
    const BodyId barrel = add_crate(world, Vec3(0.4F), {0, 0, 4}, 10, velocity);
    const BodyId rider = add_crate(world, Vec3(0.4F), {0, 0, 5}, 10, velocity);
    world.add_hinge({turret, tank, {0, 0, 3}}).value();
    world.add_hinge({turret, barrel, {0, 0, 4}}).value();
    const BodyId wall = add_box(world, {5, 5, 0.1F}, {.pose = {{0, 0, 6}}});
    Shot shot{.velocity = {0, 0, 900}, .shooter = tank};

    CHECK(shoot(world, shot, {.mass = 0})->target.body == rider);
    shot.also_ignore = {rider};
    CHECK(shoot(world, shot, {.mass = 0})->target.body == wall);
    CHECK(shoot(world, {.velocity = shot.velocity}, {.mass = 0})->target.body == tank);
}

TEST_CASE("A filter chooses what a shot can hit") {
    World world = weightless_world();
    const BodyType type = GENERATE(BodyType::static_body, BodyType::kinematic);
    const Vec3 drift(type == BodyType::kinematic ? 1 : 0, 0, 0);
    const auto add = [&](float z, LayerBits group, bool trigger) {
        return add_box(world, Vec3(0.5F),
                       {.pose = {{0, 0, z}},
                        .layers = {group},
                        .trigger = trigger,
                        .type = type,
                        .velocity = drift});
    };
    const BodyId zone = add(2, 1, true);
    const BodyId glass = add(4, 2, false);
    const BodyId wall = add(6, 1, false);
    const auto first = [&](const Filter& filter) {
        return shoot(world, {.velocity = {0, 0, 900}}, {.filter = filter})->target.body;
    };

    CHECK(first({}) == glass);
    CHECK(first({.mask = all_but(2)}) == wall);
    CHECK(first({.ignore = glass}) == wall);
    CHECK(first({.rule = [&](const Target& target) { return target.body != glass; }}) == wall);
    CHECK(first({.triggers = Triggers::include}) == zone);
}

TEST_CASE("A shot ends at its lifetime or its range, also within a tick") {
    World world = weightless_world();
    add_box(world, Vec3(1), {.pose = {{0, 0, 51}}});
    const Shot shot{.velocity = {0, 0, 100}};
    const float dt = GENERATE(0.01F, 0.3F, 1.0F);

    CHECK(shoot(world, shot, {.max_distance = 50.01F}, dt));
    CHECK(shoot(world, shot, {.lifetime = 0.501F}, dt));
    for (const ProjectileParams& params :
         {ProjectileParams{.max_distance = 49.9F}, {.lifetime = 0.499F}}) {
        Projectiles gun(params);
        gun.fire(world, shot).value();
        const ProjectileReport report = fly_out(world, gun, dt);
        REQUIRE(report.expired.size() == 1);
        CHECK_THAT(report.expired[0].position.z, WithinAbs(49.9, 1e-3));
    }
}

TEST_CASE("A shot that leaves the world in one tick still hits what is on its way") {
    World world = weightless_world();
    add_box(world, Vec3(1), {.pose = {{0, 0, 51}}});
    CHECK(shoot(world, {{0, 0, 10}, {0, 0, 1e8F}}, {}, 1));
    CHECK_FALSE(shoot(world, {{0, 0, -10}, {0, 0, -1e8F}}, {}, 1));
}

TEST_CASE("A hit shares its momentum with a dynamic body") {
    const float mass = GENERATE(0.001F, 2.0F);
    World world = weightless_world();
    const BodyId can = add_crate(world, Vec3(0.1F), {0, 0, 5}, mass);

    const auto hit = shoot(world, {.velocity = {0, 0, 400}}, {.mass = 0.01F});

    const float shared = 400 * 0.01F / (0.01F + mass);
    CHECK_THAT(world.body(can)->velocity.z, WithinRel(shared, 1e-4F));
    CHECK_THAT(hit->impulse.z, WithinRel(shared * mass, 1e-4F));
}

TEST_CASE("A predicted arc is the one that is flown, as is a replay") {
    World world;
    add_box(world, {500, 1, 500}, {.pose = {{0, -1, 0}}});
    Projectiles gun;
    const Shot shot{{0, 0.001F, 0}, {0, 20, 20}};
    const Trajectory arc = gun.predict(world, shot, tick_time).value();
    REQUIRE(arc.hit);
    CHECK_THAT(arc.hit->point.z, WithinAbs(2 * 20 * 20 / gravity, 0.005));
    CHECK(arc.points.front() == shot.origin);
    CHECK(arc.points.back() == arc.hit->point);

    gun.fire(world, shot).value();
    for (std::size_t tick = 1; tick <= 100; ++tick) {
        gun.step(world, tick_time).value();
        REQUIRE(gun.state.in_flight[0].position == arc.points[tick]);
    }
    const ProjectilesState saved = gun.state;
    CHECK(fly_out(world, gun).hits.at(0).point == arc.hit->point);
    gun.state = saved;
    CHECK(fly_out(world, gun).hits.at(0).point == arc.hit->point);
}

TEST_CASE("Projectiles refuse bad input by name, and change nothing") {
    const float bad = GENERATE(as<float>{}, not_a_number, -infinity, -1e20F);
    World world;
    Projectiles gun;
    gun.fire(world, {.velocity = {1, 0, 0}}).value();

    CHECK(refused(gun.fire(world, {.origin = {0, bad, 0}})) == "Shot::origin");
    CHECK(refused(gun.predict(world, {.velocity = {0, bad, 0}}, 0.1F)) == "Shot::velocity");
    CHECK(refused(gun.predict(world, {}, bad)) == "dt");
    CHECK(refused(gun.step(world, bad)) == "dt");
    CHECK(refused(Projectiles({.lifetime = 3600}).predict(world, {}, 0.001F)) ==
          "ProjectileParams::lifetime");
    using P = ProjectileParams;
    for (const auto& [field, name] : {std::pair(&P::radius, "radius"),
                                      {&P::mass, "mass"},
                                      {&P::gravity_scale, "gravity_scale"},
                                      {&P::lifetime, "lifetime"},
                                      {&P::max_distance, "max_distance"},
                                      {&P::effect_offset, "effect_offset"},
                                      {&P::tolerance, "tolerance"}}) {
        gun.params.*field = bad;
        CHECK(refused(gun.step(world, 0.1F)) == std::string("ProjectileParams::") + name);
        gun.params = {};
    }
    gun.state.in_flight.push_back({.position = {bad, 0, 0}});
    CHECK(gun.step(world, 0.1F).error().index == 1U);
    gun.state.in_flight[1] = {.age = static_cast<double>(infinity)};
    CHECK(refused(gun.step(world, 0.1F)) == "Projectile::age");
    gun.state.in_flight[1] = {.distance = static_cast<double>(infinity)};
    CHECK(refused(gun.step(world, 0.1F)) == "Projectile::distance");
    CHECK(gun.state.in_flight[0].age == 0);
    CHECK(gun.state.fired == 1);
}
