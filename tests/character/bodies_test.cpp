// What moving bodies do to a character, and what it does to them.
#include "character/rig.hpp"
#include "support/catch.hpp"

using namespace surefoot;
using namespace surefoot::test;

namespace {

BodyParams crate(float mass) {
    return dynamic(block({1, 0, -0.5F}, {2, 1, 0.5F}), mass);
}

}  // namespace

TEST_CASE("A moving wall pushes an idle character, however thin and fast it is") {
    const float speed = GENERATE(0.5F, 6.0F, 40.0F, 150.0F);
    const bool mesh = GENERATE(false, true);
    const float height = skin + GENERATE(0.0F, 5.0F);
    Rig rig(GENERATE(30.0F, 60.0F, 240.0F));
    CAPTURE(speed, mesh, height, rig.dt);
    rig.add(floor_at(0));
    rig.add(kinematic(mesh ? sheet({-0.4F, 0, -3}, {-0.4F, 9, -3}, {-0.4F, 9, 3}, {-0.4F, 0, 3})
                           : block({-0.41F, 0, -3}, {-0.4F, 9, 3}),
                      {speed, 0, speed / 100}));
    rig.spawn({0, height, 0});

    const Totals totals = rig.run(0.5F, {.gravity = 0});

    CHECK(rig.feet() == about({speed / 2 - 0.4F + girth, height, 0}, 0.002F));
    CHECK(rig.velocity() == about(zero));

    // In the air it takes on the wall's speed. On the ground it is only pushed aside.
    if (rig.hero.grounded())
        CHECK(totals.pushed_out.x == about(rig.feet().x, 0.002F));
    else
        CHECK(rig.hero.world_velocity() == about({speed, 0, 0}));
    CHECK_FALSE(totals.crush);
}

TEST_CASE("A fast wall pushes a character with any number of moves to a step") {
    const int steps = GENERATE(1, 3);
    const int moves = GENERATE(1, 3);
    const float walk = GENERATE(0.0F, -5.0F);
    CAPTURE(steps, moves, walk);
    Rig rig;
    rig.add(floor_at(0));
    const BodyId wall = rig.add(kinematic(block({-2.01F, 0, -3}, {-2, 3, 3}), {50, 0, 0}));
    rig.spawn({0, skin, 0});

    for (int round = 0; round < 10; ++round) {
        for (int i = 0; i < steps; ++i)
            rig.world.step(rig.dt);
        for (int i = 0; i < moves; ++i)
            rig.move({.dt = rig.dt, .walk = Vec3(walk, 0, 0)});
    }

    CHECK(rig.base_on(wall).x == about(0.005F + girth));
}

TEST_CASE("A wall that is sent to a pose in one step sweeps a character along") {
    Rig rig;
    rig.add(floor_at(0));
    const BodyId wall = rig.add(kinematic(block({-1.01F, 0, -3}, {-0.99F, 3, 3}), zero));
    rig.spawn({0, skin, 0});
    rig.tick();

    rig.world.move_to(wall, {{2, 1.5F, 0}}).value();
    rig.tick();

    CHECK(rig.feet() == about({2.01F + girth, skin, 0}));
}

TEST_CASE("A swinging door never passes through a character") {
    const float spin = GENERATE(1.0F, 8.0F, 25.0F);
    const float distance = GENERATE(0.8F, 1.6F);
    Rig rig(GENERATE(30.0F, 60.0F, 240.0F));
    CAPTURE(spin, distance, rig.dt);
    rig.add(floor_at(0));
    const BodyId door =
        rig.add(kinematic(block({-9, 0, -0.01F}, {9, 3, 0.01F}), zero, {0, spin, 0}));
    rig.spawn({distance, skin, -0.5F});

    rig.run(2 / spin, {}, [&](const MoveReport& report) {
        REQUIRE(rig.base_on(door).z <= -0.01F - radius);
        REQUIRE_FALSE(report.crush);
    });

    CHECK(rig.base_on(door).z == about(-0.01F - girth, 0.005F));
    CHECK(rig.hero.grounded());
}

TEST_CASE("A fast thin floor catches up a character in the air") {
    const float speed = GENERATE(3.0F, 30.0F, 120.0F);
    Rig rig(GENERATE(30.0F, 240.0F));
    CAPTURE(speed, rig.dt);
    const BodyId lift = rig.add(kinematic(block({-2, -0.02F, -2}, {2, 0, 2}), {0, speed, 0}));
    rig.spawn({0, 2, 0});

    const Totals totals = rig.run(1);

    CHECK(rig.feet() == about({0, speed + skin, 0}, 0.005F));
    CHECK(rig.hero.state.ground.body == lift);
    CHECK(totals.landings == 1);
}

TEST_CASE("Between a moving wall and the level, the level wins and the crush is reported") {
    const float speed = GENERATE(0.5F, 3.0F, 12.0F);
    Rig rig(GENERATE(30.0F, 240.0F));
    CAPTURE(speed, rig.dt);
    rig.add(floor_at(0));
    const BodyId wall = rig.add(sheet({1, 0, -5}, {1, 5, -5}, {1, 5, 5}, {1, 0, 5}));
    const BodyId press = rig.add(kinematic(block({-6.5F, 0, -5}, {-0.5F, 5, 5}), {speed, 0, 0}));
    rig.spawn({0, skin, 0});

    rig.run(2 / speed, {}, [&](const MoveReport& report) {
        const float face = rig.body(press).pose.position.x + 3;
        const float depth = face - (rig.feet().x - radius);
        CAPTURE(face, rig.feet());
        REQUIRE(rig.feet().x <= 1 - radius);
        REQUIRE(rig.feet().y >= 0);
        if (depth < -skin) REQUIRE_FALSE(report.crush);
        if (depth < 0.005F) return;
        REQUIRE(report.crush);
        REQUIRE(report.crush->by.body == press);
        REQUIRE(report.crush->against.body == wall);
        if (depth < radius) REQUIRE(report.crush->depth == about(depth, 0.002F));
    });
}

TEST_CASE("A thin wall that passes in one step crushes a character that has no room") {
    Rig rig;
    rig.add(floor_at(0));
    const BodyId wall = rig.add(wall_at(1));
    const BodyId blade = rig.add(kinematic(block({-1.01F, 0, -5}, {-1, 5, 5}), {240, 0, 0}));
    rig.spawn({0, skin, 0});

    const MoveReport report = rig.tick();

    CHECK(rig.feet() == about({1 - girth, skin, 0}));
    REQUIRE(report.crush);
    CHECK(report.crush->by.body == blade);
    CHECK(report.crush->against.body == wall);
}

TEST_CASE("A lift under a ceiling and a press over a floor both crush") {
    const bool lift = GENERATE(true, false);
    Rig rig(GENERATE(30.0F, 240.0F));
    CAPTURE(lift, rig.dt);
    const BodyParams floor = block({-5, -1, -5}, {5, 0, 5});
    const BodyParams ceiling = block({-5, 2, -5}, {5, 3, 5});
    const BodyId fixed = rig.add(lift ? ceiling : floor);
    const BodyId mover = rig.add(lift ? kinematic(floor, y_axis) : kinematic(ceiling, -y_axis));
    rig.spawn({0, skin, 0});

    CHECK_FALSE(rig.run(1.0F / 6).crush);
    rig.run(0.4F - 1.0F / 6 - rig.dt);
    const MoveReport report = rig.tick();

    // The gap is 1.6 m, and the character keeps its skin from the level.
    CHECK(rig.feet() == about({0, lift ? 0.2F - skin : skin, 0}, 0.002F));
    REQUIRE(report.crush);
    CHECK(report.crush->by.body == mover);
    CHECK(report.crush->against.body == fixed);
    CHECK(report.crush->depth == about(0.2F + skin, 0.003F));

    SECTION("Crouching ends it") {
        rig.world.set_velocity(mover, zero).value();
        rig.tick({.height = 1.0F});
        CHECK_FALSE(rig.run(0.5F, {.height = 1.0F}).crush);
        CHECK(rig.feet().y == about(lift ? 0.4F + skin : skin));
        CHECK(rig.hero.grounded());
    }
}

TEST_CASE("Two moving walls that close on a character crush it") {
    Rig rig;
    rig.add(floor_at(0));
    const BodyId left = rig.add(kinematic(block({-3, 0, -5}, {-1, 5, 5}), x_axis));
    const BodyId right = rig.add(kinematic(block({1, 0, -5}, {3, 5, 5}), -x_axis));
    rig.spawn({0.2F, skin, 0});

    CHECK_FALSE(rig.run(0.65F).crush);
    const std::optional<Crush> crush = rig.run(0.15F).crush;

    REQUIRE(crush);
    CHECK(std::minmax(crush->by.body, crush->against.body) == std::minmax(left, right));
    CHECK(std::abs(rig.feet().x) < 0.12F);
}

TEST_CASE("A character speeds a loose body up with no more than its push force") {
    const float force = GENERATE(0.0F, 200.0F, 800.0F);
    const float moves = GENERATE(1.0F, 3.0F);
    Rig rig(GENERATE(30.0F, 120.0F), {.push_force = force});
    CAPTURE(force, moves, rig.dt);
    rig.add(with(floor_at(0), {.friction = 0}));
    const BodyId box = rig.add(crate(800));  // So slow that every move reaches it.
    rig.spawn({1 - girth, skin, 0});

    for (int tick = 0; tick < rig.ticks_in(1); ++tick) {
        for (float move = 0; move < moves; ++move)
            rig.move({.dt = rig.dt / moves, .walk = Vec3(5, 0, 0)});
        rig.world.step(rig.dt);
    }

    // The force speeds up the character too.
    const float speed = force / (800 + 80);
    CHECK(rig.body(box).velocity == about({speed, 0, 0}, 0.1F * speed + millimetre));
}

TEST_CASE("A crate slides at walking speed if the push beats its friction, and else blocks") {
    const float mass = GENERATE(2.0F, 40.0F, 100.0F, 200.0F, 2000.0F);
    Rig rig(GENERATE(30.0F, 60.0F, 240.0F));
    CAPTURE(mass, rig.dt);
    rig.add(floor_at(0));
    const BodyId box = rig.add(dynamic(block({1, 0, -1}, {3, 1, 1}), mass));
    rig.spawn({0, skin, 0});

    rig.run(2, {.walk = Vec3(1.5F, 0, 0)});
    const Totals totals = rig.run(1, {.walk = Vec3(1.5F, 0, 0)});

    const float speed = 0.5F * mass * gravity < 800 ? 1.5F : 0;
    CHECK(totals.walked.x + totals.pushed_out.x == about(speed, 0.15F * speed + millimetre));
    CHECK(rig.body(box).velocity.x < speed + 0.02F);
    CHECK(rig.base_on(box).x == about(-1 - girth, 0.06F));
    CHECK(totals.most.y == about(skin));
}

TEST_CASE("A character weighs on what it stands on") {
    const float mass = GENERATE(40.0F, 120.0F);
    Rig rig(GENERATE(30.0F, 240.0F), {.mass = mass});
    rig.add(floor_at(-0.4F));
    BodyParams plate = dynamic(block({-1, -0.4F, -1}, {1, 0, 1}), 50);
    plate.dynamics.can_sleep = false;
    const BodyId scales = rig.add(plate);
    rig.spawn({0.2F, skin, 0});

    rig.run(1);

    const auto events = rig.world.collision_events({.body = scales, .stays = true});
    float force = 0;
    for (const CollisionEvent& event : events)
        force += event.impulse.y / rig.dt;
    CHECK(force == about((50 + mass) * gravity, 0.02F * mass * gravity));
}

TEST_CASE("A body that hits a character knocks it once, and momentum is not gained") {
    const float mass = GENERATE(5.0F, 80.0F, 800.0F);
    const int moves = GENERATE(1, 3);
    Rig rig(GENERATE(60.0F, 240.0F));
    CAPTURE(mass, moves, rig.dt);
    rig.world.set_params({.gravity = zero}).value();
    rig.add(with(floor_at(0), {.friction = 0}));
    rig.add(dynamic({.shape = Shape::sphere(0.3F).value(), .pose = {{-2, 1, 0}}}, mass, {8, 0, 0}));
    rig.spawn({0, skin, 0});

    Totals totals;
    for (int tick = 0; tick < rig.ticks_in(0.5F); ++tick) {
        rig.world.step(rig.dt);
        for (int i = 0; i < moves; ++i)
            totals.add(rig.move({.dt = rig.dt / static_cast<float>(moves)}));
    }

    // As in a collision with no bounce.
    const float speed = 8 * mass / (mass + 80);
    CHECK(totals.knock == about({speed, 0, 0}, 0.05F * speed));
    CHECK(rig.hero.world_velocity() == about(totals.knock));
}

TEST_CASE("Only a commit pushes, so a replay never pushes twice") {
    const int replays = GENERATE(0, 1, 4);
    Rig rig;
    rig.add(with(floor_at(0), {.friction = 0}));
    const BodyId box = rig.add(crate(400));
    rig.spawn({1 - girth, skin, 0});
    const CharacterState saved = rig.hero.state;
    const Move walk{.dt = rig.dt, .walk = Vec3(3, 0, 0)};

    const MoveReport report = rig.hero.move(rig.world, walk);
    REQUIRE(report.pushes.size() == 1);
    CHECK(report.pushes[0].body == box);
    CHECK(report.pushes[0].direction == about(x_axis));
    const float gained = 800 * rig.dt / (400 + 80);
    CHECK(report.pushes[0].speed == about(gained, 0.3F * gained));
    CHECK(report.pushes[0].max_impulse == about(800 * rig.dt));

    const bool committed = GENERATE(true, false);
    if (committed) rig.world.commit(rig.hero, report).value();
    for (int i = 0; i < replays; ++i) {
        rig.hero.state = saved;
        rig.hero.move(rig.world, walk);
        rig.world.sync(rig.hero).value();
    }
    rig.world.step(rig.dt);

    CHECK(rig.body(box).velocity.x ==
          about(committed ? std::min(report.pushes[0].speed, 800 * rig.dt / 400) : 0));
}

TEST_CASE("A crate that is pushed against a wall stops there, and nothing shakes") {
    const float mass = GENERATE(1.0F, 50.0F);
    Rig rig(GENERATE(30.0F, 240.0F));
    CAPTURE(mass, rig.dt);
    rig.add(floor_at(0));
    rig.add(wall_at(3));
    const BodyId box = rig.add(dynamic(block({1, 0, -1}, {2, 0.6F, 1}), mass));
    rig.spawn({0, skin, 0});

    rig.run(3, {.walk = Vec3(2, 0, 0)});
    const Totals totals = rig.run(1, {.walk = Vec3(2, 0, 0)});

    CHECK(rig.body(box).pose.position == about({2.5F, 0.3F, 0}, 0.03F));
    CHECK(rig.feet() == about({2 - girth, skin, 0}, 0.03F));
    CHECK(totals.most == about(totals.least));
}

TEST_CASE("A character stands still on a loose body, however light") {
    const float mass = GENERATE(0.5F, 5.0F, 500.0F);
    Rig rig(GENERATE(30.0F, 240.0F));
    CAPTURE(mass, rig.dt);
    rig.add(floor_at(0));
    rig.add(crate(mass));
    rig.spawn({1.7F, 2, 0.1F});

    CHECK(rig.run(2).landings == 1);
    const Totals totals = rig.run(2);

    CHECK(rig.feet() == about({1.7F, 1 + skin, 0.1F}, 0.02F));
    CHECK(totals.most == about(totals.least));
    CHECK(totals.take_offs == 0);
}

TEST_CASE("A character on a falling body falls no faster than it") {
    Rig rig(GENERATE(30.0F, 240.0F));
    const BodyId box = rig.add(crate(GENERATE(1.0F, 500.0F)));
    rig.spawn({1.5F, 1 + skin, 0});

    rig.run(1);

    CHECK(rig.body(box).velocity == about({0, -gravity, 0}, gravity * rig.dt * 1.01F));
    CHECK(rig.base_on(box) == about({0, 0.5F + girth, 0}, 0.01F));
}
