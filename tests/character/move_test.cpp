// Each field of Move.
#include "character/rig.hpp"
#include "support/catch.hpp"
#include "support/random.hpp"

#include <surefoot/locomotion.hpp>

using namespace surefoot;
using namespace surefoot::test;

TEST_CASE("An arc is the same at any dt, steady or varying") {
    const std::vector<float> pattern =
        GENERATE(std::vector{1.0F}, std::vector{1.0F / 16}, std::vector{1.0F / 256},
                 std::vector{0.0F, 1.0F / 128, 0.25F, 0.0F, 31.0F / 128});
    Rig rig;
    rig.add(floor_at(0));
    rig.spawn({0, skin, 0});

    rig.move({.dt = 0, .velocity = Vec3(3, 8, 0), .leave_ground = true});
    for (float time = 0; time < 1;) {
        for (const float dt : pattern) {
            rig.move({.dt = dt});
            time += dt;
        }
    }

    CHECK(rig.feet() == about({3, skin + 8 - gravity / 2, 0}));
    CHECK(rig.velocity() == about({3, 8 - gravity, 0}));
}

TEST_CASE("A move of no time goes nowhere, but resizes, rides and leaves overlaps") {
    Rig rig;
    const BodyId lift = rig.add(kinematic(floor_at(0), y_axis));
    rig.spawn({0, skin, 0});
    rig.move({.dt = 0, .walk = Vec3(5, 0, 0)});
    CHECK(rig.feet() == about({0, skin, 0}, 1e-5F));

    rig.world.step(0.5F);
    rig.add(wall_at(0.2F));
    rig.move({.height = 1.0F});

    CHECK(rig.feet() == about({0.2F - girth, 0.5F + skin, 0}));
    CHECK(rig.hero.state.height == 1);
    CHECK(rig.hero.state.ground.body == lift);
}

TEST_CASE("A very long move still lands, and stops at a thin wall") {
    const float dt = GENERATE(2.0F, 30.0F, 3600.0F);
    Rig rig;
    CAPTURE(dt);
    rig.add(sheet({-50, 0, -50}, {50, 0, -50}, {50, 0, 50}, {-50, 0, 50}));
    rig.add(sheet({8, 0, -50}, {8, 9, -50}, {8, 9, 50}, {8, 0, 50}));
    rig.spawn({0, 2, 0});

    const MoveReport report = rig.move({.dt = dt, .walk = Vec3(5, 0, 0)});

    CHECK(rig.feet() == about({8 - girth, skin, 0}));
    CHECK(report.landing_speed == about(std::sqrt(2 * gravity * (2 - skin)), 0.01F));
}

TEST_CASE("A move too long to finish says so, and ends somewhere safe") {
    Rig rig;
    rig.spawn(zero);

    const MoveReport report = rig.hero.move(rig.world, {.dt = 3600, .velocity = Vec3(1e8F, 0, 0)});

    CHECK(report.status == MoveStatus::limited);
    CHECK(rig.feet().x < max_coordinate);
    CHECK(rig.hero.move(rig.world, {}).status == MoveStatus::done);
}

TEST_CASE("Walk replaces the velocity across up, velocity all of it, and neither lets it go on") {
    Rig rig;
    rig.spawn(zero);

    rig.tick({.gravity = 0, .velocity = Vec3(1, 2, 3)});
    CHECK(rig.velocity() == about({1, 2, 3}));
    rig.tick({.gravity = 0, .walk = Vec3(4, 9, 0)});
    CHECK(rig.velocity() == about({4, 2, 0}));
    rig.tick({.gravity = 0});
    CHECK(rig.velocity() == about({4, 2, 0}));
    rig.tick({.gravity = 0, .walk = Vec3(0, 9, 5), .velocity = Vec3(7, -1, 7)});
    CHECK(rig.velocity() == about({0, -1, 5}));
}

TEST_CASE("A velocity that rises from the ground is a jump, and one that follows it is none") {
    const float angle = degrees(GENERATE(0.0F, 30.0F, -30.0F));
    Rig rig;
    rig.add(ramp(angle));
    rig.spawn({0, girth / std::cos(angle) - radius, 0});
    const Vec3 along_slope = 4.0F * Vec3(std::cos(angle), std::sin(angle), 0);

    CHECK(rig.run(0.5F, {.velocity = along_slope}).take_offs == 0);
    CHECK(rig.hero.world_velocity() == about(along_slope));
    CHECK_FALSE(rig.tick({.velocity = rig.velocity()}).left_ground);
    CHECK_FALSE(rig.tick({.velocity = rig.hero.world_velocity()}).left_ground);
    CHECK_FALSE(rig.tick({.velocity = Vec3(0, 1e-4F, 0)}).left_ground);

    const float start = rig.feet().y;
    CHECK(rig.tick({.velocity = Vec3(0, 5, 0)}).left_ground);
    CHECK(rig.run(1).most.y - start == about(25 / (2 * gravity), 0.002F));
}

TEST_CASE("A move that asks for a velocity and forgets its dt is refused, and a pause is not") {
    Rig rig;
    rig.add(floor_at(0));
    rig.spawn({0, skin, 0});
    Locomotion legs;
    const auto refusal = [&](const Move& move) {
        return rig.world.move(rig.hero, move).error.field;
    };

    CHECK(refusal({.walk = x_axis}) == "Move::dt");
    CHECK(refusal({.velocity = y_axis}) == "Move::dt");
    CHECK(refusal(legs.steer(rig.hero, {.direction = x_axis})) == "Controls::dt");
    CHECK(refusal({.dt = 0, .walk = x_axis}).empty());
    CHECK(refusal(legs.steer(rig.hero, {})).empty());
    CHECK(refusal({.height = 1.0F}).empty());
}

TEST_CASE("Walls, ceilings and landings take only the velocity that goes into them") {
    Rig rig(GENERATE(30.0F, 240.0F));
    rig.add(floor_at(0));
    rig.spawn({0, 5, 0});
    rig.hero.state.velocity = {3, 4, 2};
    rig.hero.state.carried_velocity = {1, 1, 1};

    SECTION("A wall") {
        rig.add(wall_at(1));
        rig.run(0.5F, {.gravity = 0});
        CHECK(rig.velocity() == about({0, 4, 2}));
        CHECK(rig.hero.state.carried_velocity == about({0, 1, 1}));
    }
    SECTION("A ceiling") {
        rig.add(floor_at(9));
        rig.run(0.5F, {.gravity = 0});
        CHECK(rig.velocity() == about({3, 0, 2}));
        CHECK(rig.hero.state.carried_velocity == about({1, 0, 1}));
    }
    SECTION("A landing") {
        rig.run(3);
        CHECK(rig.velocity() == about({4, 0, 3}));
        CHECK(rig.hero.state.carried_velocity == zero);
    }
    SECTION("A push out of an overlap") {
        rig.add(block({-2, 0, -5}, {-0.1F, 9, 5}));
        CHECK(rig.tick({.gravity = 0}).pushed_out.x > 0.05F);
        CHECK(rig.velocity() == about({3, 4, 2}));
    }
}

TEST_CASE("Root motion moves, steps and is blocked, and never enters the velocity") {
    Rig rig(GENERATE(30.0F, 240.0F));
    rig.add(floor_at(0));
    rig.add(block({1, 0, -9}, {9, 0.3F, 9}));
    rig.add(wall_at(3));
    rig.spawn({0, skin, 0});

    const Totals totals = rig.run(2, {.displacement = Vec3(2, 5, 1) * rig.dt});

    CHECK(rig.feet() == about({3 - girth, 0.3F + skin, 2}, 0.002F));
    CHECK(totals.take_offs == 0);
    CHECK(rig.velocity() == zero);

    rig.move({.displacement = {-1, 2, 0}, .leave_ground = true});
    CHECK(rig.feet() == about({2 - girth, 2.3F + skin, 2}, 0.002F));
    CHECK(rig.velocity() == zero);
}

TEST_CASE("Root motion that rises in the air is made in full, even while falling") {
    Rig rig;
    rig.spawn(zero);

    rig.move({.dt = 0.5F, .velocity = Vec3(0, 1, 0), .displacement = {0, 4, 0}});

    CHECK(rig.feet() == about({0, 4.5F - gravity / 8, 0}));
}

TEST_CASE("A flier has no gravity or ground, and slides along any face") {
    const float angle = degrees(GENERATE(20.0F, 70.0F));
    Rig rig(GENERATE(30.0F, 240.0F));
    rig.add(floor_at(0));
    rig.add(ramp(angle));
    rig.spawn({-2, skin, 0});

    CHECK(rig.tick({.mode = MoveMode::fly}).left_ground);
    rig.tick({.velocity = Vec3(6, 0, 0), .mode = MoveMode::fly});
    const Totals totals = rig.run(1, {.mode = MoveMode::fly});

    CHECK(rig.velocity() == about(6 * std::cos(angle) * Vec3(std::cos(angle), std::sin(angle), 0)));
    CHECK(rig.hero.state.ground.footing == Footing::air);
    CHECK(totals.landings == 0);
    const Vec3 stopped = rig.feet();
    rig.run(1, {.velocity = zero, .mode = MoveMode::fly});
    CHECK(rig.feet() == stopped);
}

TEST_CASE("The anchor stays put when the height changes in the air") {
    const auto [anchor, share] = GENERATE(
        table<Anchor, float>({{Anchor::feet, 0.0F}, {Anchor::centre, 0.5F}, {Anchor::head, 1.0F}}));
    Rig rig;
    rig.spawn(zero);

    const MoveReport report = rig.move({.height = 1.0F, .anchor = anchor});
    CHECK(rig.feet() == about({0, 0.8F * share, 0}));
    CHECK(report.pushed_out == about(rig.feet()));

    rig.move({.height = 0.0F, .anchor = anchor});
    CHECK(rig.hero.state.height == 2 * radius);
    rig.move({.anchor = anchor});
    CHECK(rig.hero.state.height == 1.8F);
    CHECK(rig.feet() == about(zero));
}

TEST_CASE("A character grows only when there is room for all of it") {
    const Anchor anchor = GENERATE(Anchor::feet, Anchor::centre, Anchor::head);
    const float ceiling = GENERATE(1.2F, 1.81F, 1.83F);
    CAPTURE(anchor, ceiling);
    Rig rig;
    rig.add(floor_at(0));
    rig.spawn({0, skin, 0});
    rig.tick({.height = 1.0F});
    rig.add(block({-5, ceiling, -5}, {5, 4, 5}));

    const MoveReport report = rig.tick({.anchor = anchor});

    const bool room = ceiling > 1.8F + 2 * skin;
    CHECK(report.no_room == !room);
    CHECK(rig.hero.state.height == (room ? 1.8F : 1));
    CHECK(rig.feet() == about({0, skin, 0}));
    CHECK(rig.hero.grounded());
}

TEST_CASE("A character walks round a planet") {
    const float size = GENERATE(3.0F, 20.0F);
    const Vec3 axis = GENERATE(Vec3(0, 0, 1), Vec3(0.6F, 0, 0.8F));
    Rig rig(GENERATE(30.0F, 240.0F));
    CAPTURE(size, axis, rig.dt);
    rig.add({.shape = Shape::sphere(size).value()});
    rig.spawn({0, size + skin, 0});
    const float speed = glm::two_pi<float>() * (size + girth) / 8;

    Totals totals;
    for (int tick = 0; tick < rig.ticks_in(8); ++tick) {
        const Vec3 up = glm::normalize(rig.feet() + rig.hero.state.up * radius);
        totals.add(rig.tick({.walk = glm::cross(axis, up) * speed, .up = up}));
    }

    CHECK(totals.take_offs == 0);
    CHECK(totals.least.y == about(-size - skin, 0.02F));
    CHECK(rig.feet() == about({0, size + skin, 0}, 0.02F * size));
    CHECK(glm::length(totals.stepped) < 0.01F);
}

TEST_CASE("A new up turns the capsule about its base, and it falls the new way") {
    const Vec3 up = GENERATE(Vec3(-3, 0, 0), Vec3(0, -0.5F, 0));
    Rig rig(GENERATE(30.0F, 240.0F));
    CAPTURE(up, rig.dt);
    rig.add(floor_at(0));
    rig.add(block({-9, 4, -9}, {9, 5, 9}));
    rig.add(wall_at(3));
    rig.spawn({0, skin, 0});

    rig.tick({.up = up});
    const Totals totals = rig.run(2);

    CHECK(rig.hero.state.up == about(glm::normalize(up)));
    CHECK(rig.feet() == about(up.x < 0 ? Vec3(3 - skin, girth, 0) : Vec3(0, 4 - skin, 0), 0.002F));
    CHECK(rig.hero.state.height == 1.8F);
    CHECK(totals.landings == 1);
}

TEST_CASE("A character keeps to its plane, whatever would turn it aside") {
    const int obstacle = GENERATE(0, 1, 2, 3);
    Rig rig(GENERATE(30.0F, 240.0F));
    CAPTURE(obstacle, rig.dt);
    rig.add(floor_at(0));
    if (obstacle == 0) rig.add(sheet({0, 0, -1}, {0, 5, -1}, {6, 5, 5}, {6, 0, 5}));
    if (obstacle == 1) rig.add({.shape = Shape::sphere(2).value(), .pose = {{4, 0, 2}}});
    if (obstacle == 2) rig.add(with(block({1, 0, -9}, {9, 0.1F, 9}), {.conveyor = {0, 0, 3}}));
    if (obstacle == 3) rig.add(kinematic(block({1, 0, -90}, {9, 0.1F, 90}), {0, 0, 3}));
    rig.spawn({0, skin, 0.8F});
    Move move{.walk = Vec3(3, 0, 2), .plane = Plane{{7, 7, 1}, {0, 0, -2}}};

    Totals totals = rig.run(1, move);
    if (obstacle == 0) CHECK(rig.feet().x == about(2 - girth * std::sqrt(2.0F), 0.002F));
    move.velocity = Vec3(0, 5, 0);
    move.leave_ground = true;
    totals.add(rig.tick(move));
    rig.run(1.5F, {.walk = move.walk, .plane = move.plane},
            [&](const MoveReport& report) { totals.add(report); });

    CHECK(totals.least.z == about(1));
    CHECK(totals.most.z == about(1));
    CHECK(rig.velocity().z == about(0));
}

TEST_CASE("No contact adds speed") {
    Random random(GENERATE(range(0U, 12U)));
    Rig rig(60,
            {.slide_on_ceilings = random.chance(0.5F), .surf_steep_faces = random.chance(0.5F)});
    for (int i = 0; i < 60; ++i) {
        const Vec3 middle = random.direction() * random.between(4.5F, 6);
        rig.add(
            {.shape = Shape::box({2, 0.1F, 1.5F}).value(), .pose = {middle, random.rotation()}});
    }

    int contacts = 0;
    for (int flight = 0; flight < 40; ++flight) {
        rig.spawn(-y_axis / 2.0F);
        rig.hero.state.velocity = random.direction() * 15.0F;
        float speed = 15;
        for (int tick = 0; tick < 30; ++tick) {
            const MoveReport report = rig.world.move(rig.hero, {.dt = rig.dt, .gravity = 0});
            contacts += static_cast<int>(report.contacts.size());
            // Not `world_velocity`: on a slope, legs add the rise to a level speed.
            const CharacterState& state = rig.hero.state;
            const float now = glm::length(state.velocity + state.carried_velocity);
            if (now > std::exchange(speed, now) + millimetre) FAIL("It gained speed");
        }
    }
    CHECK(contacts > 40);
}

TEST_CASE("A slow walk far from the origin arrives, along every axis") {
    const Vec3 heading = GENERATE(Vec3(1, 0, 0), Vec3(0, 1, 0), Vec3(0, 0, 1));
    const Vec3 start(20'000);
    Rig rig(240);
    rig.spawn(start);

    // Each tick makes a fifth of the gap between two floats.
    rig.run(10, {.velocity = heading / 10.0F, .mode = MoveMode::fly});

    CHECK(rig.feet() - start == about(heading, 0.002F));
}
