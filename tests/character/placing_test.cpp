// Getting into and out of places: overlaps, place, fits and sweep.
#include "character/rig.hpp"
#include "support/catch.hpp"

using namespace surefoot;
using namespace surefoot::test;

TEST_CASE("With no input, an overlap is left by the shortest way, and adds no speed") {
    const float depth = GENERATE(0.05F, 0.29F, 0.5F, 1.0F);
    const bool placed_first = GENERATE(true, false);
    CAPTURE(depth, placed_first);
    Rig rig;
    rig.add(floor_at(0));
    rig.hero.state.feet = {0, skin, 0};
    if (placed_first) rig.run(0.1F);
    rig.add(block({radius - depth, 0, -9}, {9, 9, 9}));

    const MoveReport report = rig.tick();

    CHECK(rig.feet() == about({-depth - skin, skin, 0}));
    CHECK(report.pushed_out == about({-depth - skin, 0, 0}));
    CHECK(rig.velocity() == about(zero));
}

TEST_CASE("A recovery speed eases a character out") {
    const float speed = GENERATE(0.2F, 0.4F);
    const bool in_floor = GENERATE(true, false);
    Rig rig(GENERATE(30.0F, 240.0F), {.recovery_speed = speed});
    CAPTURE(speed, in_floor, rig.dt);
    rig.add(floor_at(0));
    rig.add(wall_at(girth));
    const Vec3 free(0, skin, 0);
    const Vec3 out = in_floor ? y_axis : -x_axis;
    rig.hero.state.feet = free - out * 0.25F;

    for (int tick = 0; tick < rig.ticks_in(0.5F); ++tick)
        REQUIRE(rig.hero.move(rig.world, {.dt = rig.dt}).status == MoveStatus::done);

    CHECK(rig.feet() == about(free - out * (0.25F - speed / 2), 0.003F));
    rig.run(1);
    CHECK(rig.feet() == about(free));
    CHECK(rig.hero.grounded());
}

TEST_CASE("A recovery speed does not slow the push of a moving wall") {
    Rig rig(60, {.recovery_speed = 0.1F});
    rig.add(floor_at(0));
    rig.add(kinematic(wall_at(girth), {-3, 0, 0}));
    rig.spawn({0, skin, 0});

    CHECK_FALSE(rig.run(1).crush);

    CHECK(rig.feet() == about({-3, skin, 0}));
}

TEST_CASE("A character with no way out is stuck, and stays where it is until there is one") {
    Rig rig;
    rig.add(floor_at(0));
    rig.add(block({-90, 0, -90}, {-0.2F, 90, 90}));
    const BodyId wall = rig.add(block({0.2F, 0, -90}, {90, 90, 90}));
    rig.hero.state.feet = {0, skin, 0};

    for (int tick = 0; tick < 5; ++tick)
        CHECK(rig.hero.move(rig.world, {.dt = rig.dt}).status == MoveStatus::stuck);
    CHECK(rig.feet() == about({0, skin, 0}, 0.11F));

    rig.world.remove(wall).value();
    rig.tick();
    CHECK(rig.feet() == about({girth - 0.2F, skin, 0}));
}

TEST_CASE("Writing the feet is a teleport that keeps the velocity and forgets the ground") {
    Rig rig;
    rig.add(kinematic(floor_at(0), {0, 0, 5}));
    rig.spawn({0, skin, 0});
    rig.run(0.1F, {.walk = Vec3(2, 0, 0)});

    rig.hero.state.feet = {0, 30, 0};
    rig.run(1);

    CHECK(rig.feet() == about({2, 30 - gravity / 2, 0}));
}

TEST_CASE("Placing takes the nearest free spot within the distance, and fits agrees") {
    const float depth = GENERATE(-0.5F, 0.1F, 0.6F, 2.0F);
    const float distance = GENERATE(0.0F, 0.3F, 1.0F, 3.0F);
    CAPTURE(depth, distance);
    Rig rig;
    rig.add(floor_at(0));
    rig.add(block({0, 0, -9}, {9, 9, 9}));
    rig.spawn({-5, 4, 0});
    rig.run(0.2F, {.walk = z_axis});
    const CharacterState before = rig.hero.state;
    const Place spot{.feet = {depth - girth, skin, 0}, .search_distance = distance};

    const Found<> fits = rig.hero.fits(rig.world, spot);
    const PlaceReport report = rig.hero.place(rig.world, spot);

    REQUIRE_FALSE(fits.refused());
    CHECK(static_cast<bool>(fits) == (depth < distance));
    CHECK(report.status == (fits ? PlaceStatus::placed : PlaceStatus::no_room));
    if (!fits) {
        CHECK(identical(rig.hero.state, before));
        return;
    }
    CHECK(report.offset == about({-std::max(depth, 0.0F), 0, 0}, 0.005F));
    CHECK(rig.feet() == about(spot.feet + report.offset));
    CHECK(rig.velocity() == zero);
    CHECK(rig.hero.grounded());
}

TEST_CASE("A character fits with its feet exactly on the floor") {
    Rig rig;
    rig.add(floor_at(0));

    CHECK(rig.hero.place(rig.world, {.feet = zero}).status == PlaceStatus::placed);

    CHECK(rig.feet() == about(zero, skin + millimetre));
    CHECK(rig.hero.grounded());
}

TEST_CASE("A place may ask for another height, up and filter, and others take up room") {
    Rig rig;
    rig.add(floor_at(0));
    const BodyId roof = rig.add(block({-9, 1.2F, -9}, {9, 3, 9}));
    const Vec3 feet(0, skin, 0);
    const auto fits = [&](const Place& spot) {
        const Found<> found = rig.hero.fits(rig.world, spot);
        REQUIRE_FALSE(found.refused());
        return static_cast<bool>(found);
    };

    CHECK_FALSE(fits({.feet = feet}));
    CHECK(fits({.feet = feet, .filter = {.ignore = roof}}));
    CHECK(fits({.feet = {0, 0.6F, 0}, .up = Vec3(2, 0, 0)}));
    CHECK(rig.hero.place(rig.world, {.feet = feet, .height = 1.0F}).status == PlaceStatus::placed);
    CHECK(rig.hero.state.height == 1);

    rig.world.add(rig.hero).value();
    CHECK(fits({.feet = feet}));
    CHECK_FALSE(Character().fits(rig.world, {.feet = feet, .height = 1.0F}));
}

TEST_CASE("A sweep finds the first thing in the way, one skin short, and moves nothing") {
    const float far = GENERATE(0.5F, 7.0F, 150.0F);
    CAPTURE(far);
    Rig rig;
    rig.add(floor_at(0));
    const BodyId wall =
        rig.add(sheet({far, 1.2F, -200}, {far, 9, -200}, {far, 9, 200}, {far, 1.2F, 200}));
    rig.add(wall_at(far + 2));
    rig.spawn({0, skin, 0});
    const CharacterState before = rig.hero.state;
    const auto sweep = [&](const Sweep& asked) { return rig.hero.sweep(rig.world, asked); };
    const Vec3 heading(0.8F, 0, 0.6F);

    const std::optional<SweepHit> hit = sweep({.motion = heading * 300.0F});
    REQUIRE(hit);
    CHECK(hit->distance == about((far - girth) / 0.8F));
    CHECK(hit->feet == about(rig.feet() + heading * hit->distance));
    CHECK(hit->contact.kind == ContactKind::wall);
    CHECK(hit->contact.target.body == wall);
    CHECK(hit->contact.normal == about(-x_axis));
    CHECK(hit->contact.point.x == about(far));

    CHECK_FALSE(sweep({.motion = x_axis * (far - girth - 0.005F)}));
    CHECK_FALSE(sweep({}));
    const Vec3 ahead = x_axis * 300.0F;
    CHECK(sweep({.motion = ahead, .height = 1.0F}).value().distance == about(far + 2 - girth));
    CHECK(sweep({.motion = ahead, .filter = {.ignore = wall}}).value().feet.x ==
          about(far + 2 - girth));
    CHECK(sweep({.motion = {0, -9, 0}, .from = Vec3(-3, 5, 0)}).value().distance ==
          about(5 - skin));
    CHECK(identical(rig.hero.state, before));
}

TEST_CASE("A sweep that starts on or in a surface counts it only if it goes further in") {
    const float depth = GENERATE(0.0F, 0.1F);
    Rig rig;
    rig.add(wall_at(girth - depth));
    const auto sweep = [&](Vec3 motion) { return rig.hero.sweep(rig.world, {motion}); };

    CHECK_FALSE(sweep(-x_axis));
    CHECK_FALSE(sweep(z_axis));
    CHECK(sweep({1, 0, 1}).value().distance == about(0));
}
