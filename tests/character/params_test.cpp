// Each option of CharacterParams.
#include "character/rig.hpp"
#include "support/catch.hpp"

using namespace surefoot;
using namespace surefoot::test;

namespace {

// The feet of a character that rests on `ramp(angle)` with its axis at x.
Vec3 on_ramp(float angle, float x = 0) {
    return {x, x * std::tan(angle) + girth / std::cos(angle) - radius, 0};
}

// Its top is at zero and ends at x = 0.
BodyParams ledge() {
    return block({-50, -9, -50}, {0, 0, 50});
}

}  // namespace

TEST_CASE("The step height is the tallest ledge walked onto") {
    const float limit = GENERATE(0.0F, 0.1F, 0.35F, 0.8F);
    const float over = GENERATE(-0.02F, 0.02F);
    const float speed = GENERATE(0.6F, 9.0F);
    Rig rig(GENERATE(30.0F, 240.0F), {.step_height = limit});
    CAPTURE(limit, over, speed, rig.dt);
    const float height = limit > 0 ? limit + over : 0.05F + over;
    rig.add(floor_at(0));
    rig.add(block({1, -1, -5}, {30, height, 5}));
    rig.spawn({0, skin, 0});

    const Totals totals = rig.run(3 / speed, {.walk = Vec3(speed, 0, 0)});

    CHECK(rig.feet().y == about(height < limit ? height + skin : skin));
    CHECK(totals.take_offs == 0);
    if (height < limit) CHECK(totals.stepped == about({0, height, 0}, 0.005F));
    if (height < limit) CHECK(rig.velocity() == about({speed, 0, 0}));
}

TEST_CASE("The snap distance is the deepest drop followed") {
    const float limit = GENERATE(0.15F, 0.35F, 1.0F);
    const float over = GENERATE(-0.03F, 0.03F);
    const float speed = GENERATE(1.0F, 9.0F);
    Rig rig(GENERATE(30.0F, 240.0F), {.snap_distance = limit});
    CAPTURE(limit, over, speed, rig.dt);
    rig.add(ledge());
    rig.add(floor_at(-limit - over));
    rig.spawn({-0.5F, skin, 0});

    const Totals totals = rig.run(1.5F, {.walk = Vec3(speed, 0, 0)});

    CHECK(totals.take_offs == (over > 0 ? 1 : 0));
    CHECK(rig.hero.grounded());
}

TEST_CASE("A walkable slope is followed down with no snap distance") {
    Rig rig(GENERATE(30.0F, 240.0F), {.snap_distance = 0});
    rig.add(ramp(degrees(40)));
    rig.spawn(on_ramp(degrees(40)));

    const Totals totals = rig.run(1, {.walk = Vec3(-10, 0, 0)});

    CHECK(totals.take_offs == 0);
    CHECK(rig.feet() == about(on_ramp(degrees(40), -10), 0.002F));
    CHECK(totals.stepped == about(zero, 0.005F));
}

TEST_CASE("The slope limit parts standing from sliding") {
    const float limit = GENERATE(5.0F, 30.0F, 60.0F, 80.0F);
    const float over = GENERATE(-1.0F, 1.0F);
    Rig rig(GENERATE(30.0F, 240.0F), {.max_slope = degrees(limit)});
    CAPTURE(limit, over, rig.dt);
    const float angle = degrees(limit + over);
    rig.add(ramp(angle));
    rig.spawn(on_ramp(angle));

    rig.run(0.5F);

    CHECK(rig.hero.state.ground.footing == (over < 0 ? Footing::stable : Footing::steep));
    CHECK(rig.hero.state.ground.face_normal == about({-std::sin(angle), std::cos(angle), 0}));
    if (over < 0) CHECK(rig.feet() == about(on_ramp(angle), 0.003F));
    if (over > 0) CHECK(rig.feet().x < -0.02F);
}

TEST_CASE("A speed on a slope is measured across up, or over the ground") {
    const SlopeSpeed measure = GENERATE(SlopeSpeed::horizontal, SlopeSpeed::along_surface);
    const Vec3 walk = GENERATE(Vec3(3, 0, 0), Vec3(-3, 0, 0), Vec3(0, 0, 3), Vec3(1.8F, 0, 2.4F));
    Rig rig(GENERATE(30.0F, 240.0F), {.slope_speed = measure});
    CAPTURE(measure, walk, rig.dt);
    rig.add(ramp(degrees(35)));
    rig.spawn(on_ramp(degrees(35)));

    const Vec3 walked = rig.run(1, {.walk = walk}).walked;

    CHECK(glm::length(measure == SlopeSpeed::horizontal ? level(walked) : walked) ==
          about(3, 0.005F));
    CHECK(glm::normalize(level(walked)) == about(walk / 3.0F));
    CHECK(rig.velocity() == about(walk));
}

TEST_CASE("The skin is the gap kept to floors and walls") {
    const float gap = GENERATE(0.0F, 0.002F, 0.05F, 0.3F);
    Rig rig(60, {.skin = gap});
    rig.add(floor_at(0));
    rig.add(wall_at(2));
    rig.spawn({0, 1, 0});

    rig.run(2, {.walk = Vec3(3, 0, 1)});

    CHECK(rig.feet() == about({2 - radius - gap, gap, 2}, 0.002F));
}

TEST_CASE("With few iterations a character still never enters a corner's walls") {
    Character hero({.max_iterations = GENERATE(1, 2, 64)}, {0, skin, 0});
    World world;
    world.add(floor_at(0)).value();
    world.add(sheet({0, 0, 2}, {0, 3, 2}, {6, 3, 0}, {6, 0, 0})).value();
    world.add(sheet({0, 0, -2}, {0, 3, -2}, {6, 3, 0}, {6, 0, 0})).value();

    // The walls close at one in three.
    const float deepest = 6 - girth * std::sqrt(10.0F);
    for (int tick = 0; tick < 120; ++tick) {
        hero.move(world, {.dt = 1.0F / 60, .walk = Vec3(8, 0, 2)});
        REQUIRE(hero.state.feet.x + 3 * std::abs(hero.state.feet.z) < deepest + 0.005F);
    }
    CHECK(hero.state.feet == about({deepest, skin, 0}, 0.01F));
}

TEST_CASE("A jump into a sloping ceiling glances off it, or ends there") {
    const bool glances = GENERATE(true, false);
    Rig rig(GENERATE(30.0F, 240.0F), {.slide_on_ceilings = glances});
    CAPTURE(glances, rig.dt);
    rig.add(sheet({-9, -6, -9}, {-9, -6, 9}, {9, 12, 9}, {9, 12, -9}));
    rig.spawn(zero);

    rig.tick({.gravity = 0, .velocity = Vec3(0, 6, 0)});
    rig.run(1, {.gravity = 0});

    CHECK(rig.velocity() == about(glances ? Vec3(3, 3, 0) : zero));
    const Vec3 touch(0, 3 - girth * std::sqrt(2.0F) - 1.5F, 0);
    if (!glances) CHECK(rig.feet() == about(touch, 0.005F));
}

TEST_CASE("Surfing a steep face is sliding on it without friction") {
    const float angle = degrees(GENERATE(50.0F, 70.0F));
    Rig rig(GENERATE(30.0F, 60.0F, 240.0F), {.surf_steep_faces = true});
    CAPTURE(angle, rig.dt);
    rig.add(ramp(angle));
    rig.spawn(on_ramp(angle));
    const Vec3 uphill(std::cos(angle), std::sin(angle), 0);
    const float slowing = gravity * std::sin(angle);
    const float speed = GENERATE(0.0F, 12.0F);
    CAPTURE(speed);
    const Vec3 start = rig.feet();

    rig.hero.state.velocity = uphill * speed + Vec3(0, 0, 10);
    rig.run(1);

    CHECK(rig.hero.world_velocity() ==
          about(uphill * (speed - slowing) + Vec3(0, 0, 10), gravity * rig.dt));
    CHECK(rig.feet() - start == about(uphill * (speed - slowing / 2) + Vec3(0, 0, 10), 0.1F));
    CHECK_FALSE(rig.hero.grounded());
}

TEST_CASE("A steep face that is not surfed is a wall, and turns a fall along itself") {
    const float angle = degrees(GENERATE(50.0F, 70.0F));
    Rig rig(GENERATE(30.0F, 240.0F));
    CAPTURE(angle, rig.dt);
    rig.add(ramp(angle));
    rig.spawn(on_ramp(angle));

    rig.hero.state.velocity = {12, 0, 3};
    const Move into_the_face{.walk = Vec3(12, 0, 3)};
    const Totals totals = rig.run(1, GENERATE(false, true) ? into_the_face : Move{});

    const Vec3 downhill(-std::cos(angle), -std::sin(angle), 0);
    CHECK(rig.hero.world_velocity() ==
          about(downhill * gravity * std::sin(angle) + 3.0F * z_axis, 0.01F));
    CHECK(totals.most.y <= on_ramp(angle).y + millimetre);
    CHECK(rig.hero.state.ground.footing == Footing::steep);
}

TEST_CASE("Stepping in the air adds the step height to the reach of a jump") {
    const bool steps = GENERATE(false, true);
    const float height = GENERATE(0.9F, 1.3F, 1.45F);
    Rig rig(GENERATE(30.0F, 60.0F, 240.0F), {.step_in_air = steps});
    CAPTURE(steps, height, rig.dt);
    rig.add(floor_at(0));
    rig.add(block({girth, 0, -5}, {30, height, 5}));
    rig.spawn({0, skin, 0});

    rig.jump({0, std::sqrt(2 * gravity), 0});
    rig.run(1.5F, {.walk = Vec3(3, 0, 0)});

    const bool reached = height < (steps ? 1.35F : 1);
    CHECK(rig.feet().y == about(reached ? height + skin : skin));
}

TEST_CASE("A flat base stays level with a ledge until it is clear of it") {
    const bool flat = GENERATE(true, false);
    const float out = GENERATE(0.1F, 0.2F);
    Rig rig(GENERATE(30.0F, 240.0F), {.flat_base = flat});
    CAPTURE(flat, out, rig.dt);
    rig.add(ledge());
    rig.spawn({out - 1, skin, 0});

    rig.run(1, {.walk = x_axis});
    rig.run(1, {.walk = zero});

    const float sunk = flat ? 0 : girth - std::sqrt(girth * girth - out * out);
    CHECK(rig.feet() == about({out, skin - sunk, 0}, 0.002F));
    CHECK(rig.hero.grounded());
    CHECK(rig.hero.state.ground.at_edge);
    CHECK(rig.hero.state.ground.face_normal == about(y_axis));

    rig.run(1, {.walk = Vec3(0.29F - out, 0, 0)});
    CHECK(rig.hero.grounded() == flat);
    if (flat) CHECK(rig.feet().y == about(skin));
    CHECK(rig.run(1, {.walk = x_axis}).take_offs == (flat ? 1 : 0));
}

TEST_CASE("A flat base lands level on the rim of a ledge, and still walks slopes and stairs") {
    Rig rig(GENERATE(30.0F, 240.0F), {.flat_base = true});
    SECTION("A rim") {
        rig.add(ledge());
        rig.spawn({0.25F, 1, 0});
        CHECK(rig.run(1).landings == 1);
        CHECK(rig.feet() == about({0.25F, skin, 0}));
    }
    SECTION("A slope") {
        rig.add(ramp(degrees(30)));
        rig.spawn(on_ramp(degrees(30)));
        CHECK(rig.run(1, {.walk = Vec3(3, 0, 0)}).take_offs == 0);
        CHECK(rig.feet() == about(on_ramp(degrees(30), 3), 0.002F));
    }
    SECTION("Stairs") {
        rig.add(floor_at(0));
        for (const float step : {1.0F, 2.0F, 3.0F, 4.0F, 5.0F})
            rig.add(block({0.7F + 0.3F * step, 0, -2}, {9, 0.2F * step, 2}));
        rig.spawn({0, skin, 0});
        CHECK(rig.run(2, {.walk = Vec3(2, 0, 0)}).take_offs == 0);
        CHECK(rig.feet() == about({4, 1 + skin, 0}, 0.01F));
        CHECK(rig.run(2, {.walk = Vec3(-2, 0, 0)}).take_offs == 0);
        CHECK(rig.feet() == about({0, skin, 0}, 0.01F));
    }
}

TEST_CASE("A character walks off no drop deeper than its limit") {
    const float depth = GENERATE(0.3F, 0.9F, 1.1F, 8.0F);
    const float speed = GENERATE(1.0F, 12.0F);
    const bool flat = GENERATE(false, true);
    Rig rig(GENERATE(30.0F, 240.0F), {.flat_base = flat, .max_drop = 1.0F});
    CAPTURE(depth, speed, flat, rig.dt);
    rig.add(ledge());
    rig.add(floor_at(-depth));
    rig.spawn({-0.5F, skin, 0});

    const Totals totals = rig.run(2, {.walk = Vec3(speed, 0, 0)});

    CHECK(rig.hero.grounded());
    if (depth < 1) {
        CHECK(rig.feet() == about({2 * speed - 0.5F, skin - depth, 0}, 0.15F));
        return;
    }
    CHECK(totals.take_offs == 0);
    CHECK(rig.feet().x == about(0, girth));
    const Totals still = rig.run(0.5F, {.walk = Vec3(speed, 0, 0)});
    CHECK(still.most == about(still.least));

    rig.jump({3, 3, 0});
    rig.run(3);
    CHECK(rig.feet().y == about(skin - depth));
}

TEST_CASE("A character slides along a drop that it will not walk off, and stops in its corner") {
    const float speed = GENERATE(1.0F, 6.0F);
    Rig rig(GENERATE(30.0F, 240.0F), {.max_drop = 0.5F});
    CAPTURE(speed, rig.dt);
    rig.add(block({-50, -9, -50}, {0, 0, 8}));
    rig.spawn({-0.5F, skin, 0});
    const Move diagonal{.walk = Vec3(speed, 0, speed)};

    CHECK(rig.run(6 / speed, diagonal).take_offs == 0);
    CHECK(rig.feet().z == about(6, 0.05F));
    CHECK(rig.run(6 / speed, diagonal).take_offs == 0);
    CHECK(level(rig.feet()) == about({0, 0, 8}, girth));
}

TEST_CASE("A scaled character makes the same walk in other units") {
    const float units = GENERATE(0.01F, 1.0F, 39.37F, 100.0F);
    const CharacterParams metres{.recovery_speed = 2.0F, .max_drop = 1.0F};
    const CharacterParams params = metres.scaled(units);
    CHECK(params.recovery_speed == 2 * units);
    CHECK(params.push_force == 800 * units);
    CHECK(params.mass == metres.mass);
    CHECK(params.max_slope == metres.max_slope);
    Rig rig(60, params);
    rig.add(block(Vec3(-9, -1, -9) * units, Vec3(9, 0, 9) * units));
    rig.add(block(Vec3(1, 0, -9) * units, Vec3(9, 0.33F, 9) * units));
    rig.add(block(Vec3(3, 0, -9) * units, Vec3(9, 0.7F, 9) * units));
    rig.spawn(Vec3(0, 1, 0) * units);

    const Totals totals =
        rig.run(3, {.gravity = gravity * units, .walk = Vec3(1.5F, 0, 1) * units});

    CHECK(rig.feet() / units == about({3 - girth, 0.33F + skin, 3}, 0.002F));
    CHECK(totals.landings == 1);
}

TEST_CASE("Parameters may change between two moves") {
    Rig rig;
    rig.add(floor_at(0));
    rig.add(wall_at(1));
    rig.spawn({0, skin, 0});
    rig.run(1, {.walk = Vec3(3, 0, 0)});

    rig.hero.params = {.radius = 0.5F, .height = 2.5F, .skin = 0.02F};
    rig.tick({.walk = zero});
    CHECK(rig.feet() == about({0.48F, 0.02F, 0}));
    CHECK(rig.hero.state.height == 2.5F);

    rig.hero.params = {.radius = 0.1F, .height = 0.5F};
    CHECK(rig.run(1, {.walk = Vec3(3, 0, 0)}).take_offs == 0);
    CHECK(rig.feet() == about({0.89F, skin, 0}));
}
