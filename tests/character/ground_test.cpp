// What a character says of its ground and its velocity is what happened.
#include "character/rig.hpp"
#include "support/catch.hpp"

#include <surefoot/locomotion.hpp>

using namespace surefoot;
using namespace surefoot::test;

namespace {

Shape terrain(float height) {
    const std::vector<float> heights(81, height);
    return Shape::heightfield({.columns = 9, .rows = 9, .heights = heights}).value();
}

Shape sheet_at(float height) {
    return sheet({0, height, 0}, {0, height, 8}, {8, height, 8}, {8, height, 0}).shape;
}

MoveReport steer(Rig& rig, Locomotion& legs, Controls controls) {
    controls.dt = rig.dt;
    return rig.tick(legs.steer(rig.hero, controls));
}

}  // namespace

TEST_CASE("On a slope it follows the foot of a wall that leans, and touches both all the way") {
    const float slope = degrees(GENERATE(-25.0F, -8.0F, 20.0F));
    const float lean = degrees(GENERATE(3.0F, 15.0F, 30.0F));
    Rig rig(GENERATE(30.0F, 240.0F));
    CAPTURE(slope, lean, rig.dt);
    rig.add(ramp(slope));
    BodyParams wall = floor_at(0);
    wall.pose.rotation = glm::angleAxis(lean - degrees(90), x_axis);
    wall.pose.position = wall.pose.rotation * wall.pose.position;
    rig.add(wall);
    rig.spawn({0, girth / std::cos(slope) - radius, -0.4F});
    const Vec3 walk(2, 0, 3);
    rig.run(0.3F, {.walk = walk});
    const Vec3 start = rig.feet();

    const Totals totals = rig.run(1, {.walk = walk}, [&](const MoveReport& report) {
        if (report.contacts.size() != 2) FAIL("It lost a contact");
    });

    const Vec3 floor_normal(-std::sin(slope), std::cos(slope), 0);
    const Vec3 foot = glm::normalize(level(glm::cross(wall.pose.rotation * y_axis, floor_normal)));
    CHECK(totals.take_offs == 0);
    CHECK(level(rig.feet() - start) == about(foot * glm::dot(walk, foot), 0.01F));
    CHECK(rig.hero.world_velocity() == about(rig.feet() - start, 0.01F));
}

TEST_CASE("A slide leaves an eave on the arc that its speed gives") {
    const float angle = degrees(GENERATE(48.0F, 65.0F));
    Rig rig(GENERATE(30.0F, 240.0F));
    CAPTURE(angle, rig.dt);
    BodyParams roof = block({0, -0.1F, -5}, {20, 0, 5});
    roof.pose.rotation = glm::angleAxis(angle, z_axis);
    roof.pose.position = roof.pose.rotation * roof.pose.position;
    rig.add(roof);
    const Vec3 downhill(-std::cos(angle), -std::sin(angle), 0);
    const float length = 9;
    rig.spawn(-length * downhill + girth * Vec3(downhill.y, -downhill.x, 0) - radius * y_axis);

    rig.run(2.5F, {.walk = zero});

    const float pull = gravity * std::sin(angle);
    const float on_roof = std::sqrt(2 * length / pull);
    const Vec3 expected = downhill * pull * on_roof - y_axis * gravity * (2.5F - on_roof);
    CHECK(rig.hero.world_velocity() == about(expected, gravity * rig.dt + 0.05F));
}

TEST_CASE("A slide between a steep face and an upright wall gathers speed as their crease gives") {
    Rig rig(GENERATE(30.0F, 240.0F));
    const float angle = degrees(70);
    const Vec3 face(-std::sin(angle), std::cos(angle), 0);
    const Quat turn = glm::angleAxis(degrees(160), y_axis);
    rig.add(ramp(angle));
    BodyParams wall = wall_at(0);
    wall.pose = {turn * wall.pose.position, turn};
    rig.add(wall);
    const Vec3 side = turn * -x_axis;
    rig.spawn((face + side) * (girth / (1 + glm::dot(face, side))) - radius * y_axis);
    const Vec3 start = rig.feet();

    rig.run(1, {.walk = zero});

    const Vec3 crease = glm::normalize(glm::cross(face, side));
    const Vec3 pull = crease * -gravity * crease.y;
    CHECK(rig.hero.world_velocity() == about(pull, 0.2F));
    CHECK(rig.feet() - start == about(pull / 2.0F, 0.1F));
}

TEST_CASE("A jump that comes down at the very end of a tick lands in that tick") {
    const int ticks = GENERATE(20, 33, 39, 48, 61);
    Rig rig;
    rig.add(floor_at(GENERATE(0.0F, 0.7F, 13.1F)));
    rig.spawn({0, 14, 0});
    rig.run(2);

    rig.jump(y_axis * (gravity * rig.dt * static_cast<float>(ticks) / 2));
    int flown = 1;
    for (; !rig.hero.grounded(); ++flown)
        rig.tick();

    CHECK(flown == ticks);
}

TEST_CASE("A floor that rises and catches a character leaves it its level speed in the world") {
    Rig rig;
    const Vec3 lift(4, 12, 0);
    rig.add(kinematic(floor_at(0), lift));
    rig.spawn({0, 2, 0});

    while (!rig.tick({.velocity = rig.velocity()}).landed) {
    }

    CHECK(rig.hero.world_velocity() == about(lift.y * y_axis));
}

TEST_CASE("Several steps in one move rise no more than one step and a slope allow") {
    const float speed = GENERATE(6.0F, 12.0F, 20.0F);
    Rig rig(30);
    rig.add(floor_at(0));
    for (int i = 0; i < 30; ++i) {
        const auto step = static_cast<float>(i);
        rig.add(block({1 + 0.15F * step, 0, -5}, {9, 0.3F * (step + 1), 5}));
    }
    rig.spawn({0, skin, 0});
    const float most = rig.hero.params.step_height + speed * rig.dt + 0.01F;

    rig.run(0.5F, {.walk = speed * x_axis},
            [&](const MoveReport& report) { CHECK(report.walked.y + report.stepped.y <= most); });

    CHECK(rig.feet().y > 0.29F);
}

TEST_CASE("A landing keeps the level velocity in the world, which only a walk replaces at once") {
    Rig rig;
    rig.add(kinematic(floor_at(0), {6, 0, 0}));
    rig.spawn({0, 1, 0});
    while (!rig.tick({.walk = z_axis}).landed) {
    }
    CHECK(rig.hero.world_velocity() == about(z_axis));

    SECTION("Locomotion brakes the difference") {
        Locomotion legs({.braking = 30});
        steer(rig, legs, {});
        CHECK(glm::distance(rig.hero.world_velocity(), z_axis) == about(30 * rig.dt));
    }
    SECTION("A walk takes hold") {
        rig.tick({.walk = zero});
        CHECK(rig.hero.world_velocity() == about({6, 0, 0}));
    }
}

TEST_CASE("A roof that comes down on a jump takes the character with it") {
    Rig rig(GENERATE(30.0F, 240.0F));
    rig.add(kinematic(block({-5, 12, -5}, {5, 13, 5}), {0, -3, 0}));
    rig.spawn({0, 10, 0});
    rig.hero.state.velocity = {0, GENERATE(4.0F, 0.0F, -1.0F), 0};

    rig.run(0.5F, {.gravity = 0});

    CHECK(rig.hero.world_velocity() == about({0, -3, 0}));
    CHECK(rig.feet().y + 1.8F + skin == about(12 - 1.5F, 0.002F));
}

TEST_CASE("A jump clears any slope that it runs up, and is no higher on the level") {
    const float angle = degrees(GENERATE(0.0F, 5.0F, 25.0F, 44.0F));
    Rig rig(120);
    rig.add(ramp(angle));
    rig.spawn({0, girth / std::cos(angle) - radius, 0});
    Locomotion legs;
    const auto clearance = [&] { return rig.feet().y - rig.feet().x * std::tan(angle); };
    for (int tick = 0; tick < 60; ++tick)
        steer(rig, legs, {.direction = x_axis, .sprint = true});
    const float standing = clearance();

    float cleared = 0;
    while (!steer(rig, legs, {.direction = x_axis, .jump = true, .sprint = true}).landed)
        cleared = std::max(cleared, clearance() - standing);

    const float off_slope = std::sqrt(2 * 20 * 1.2F) - 8 * std::tan(angle);
    const float unaided = off_slope > 0 ? off_slope * off_slope / (2 * 20) : 0;
    CHECK(cleared == about(std::max(unaided, 0.64F * 1.2F), 0.005F));
}

TEST_CASE("A jump that falls short of a one-way deck is not lifted onto it") {
    const float short_by = GENERATE(-0.03F, 0.02F, 0.08F);
    Rig rig(240);
    const float apex = 25 / (2 * gravity);
    rig.add(floor_at(0));
    rig.add(with(block({-2, 1, -2}, {2, apex + skin + short_by, 2}), {.one_way = y_axis}));
    rig.spawn({0, skin, 0});
    rig.jump({0, 5, 0});

    CHECK(rig.run(2).most.y == about(apex + skin, 0.002F));
    CHECK(rig.feet().y == about(short_by < 0 ? apex + 2 * skin + short_by : skin));
}

TEST_CASE("Ground that rises lifts what stands on it, and ground that sinks lets it fall") {
    const bool is_mesh = GENERATE(false, true);
    const float rise = GENERATE(-1.0F, 0.5F, 1.5F, 30.0F);
    CAPTURE(is_mesh, rise);
    Rig rig;
    const auto ground_at = is_mesh ? sheet_at : terrain;
    const BodyId ground = rig.add({.shape = ground_at(0)});
    rig.spawn({3.3F, skin, 4.6F});
    rig.tick();

    rig.world.set_shape(ground, ground_at(rise)).value();
    const Totals totals = rig.run(1);

    CHECK(rig.feet() == about({3.3F, rise + skin, 4.6F}));
    CHECK(totals.landings == (rise < 0 ? 1 : 0));
}

TEST_CASE("What is put under terrain comes out on top, unless it has a floor") {
    const bool is_cave = GENERATE(false, true);
    Rig rig;
    rig.add({.shape = terrain(0)});
    if (is_cave) rig.add(floor_at(-6));
    const Vec3 spot(3.3F, -4, 4.6F);

    const PlaceStatus status =
        rig.hero.place(rig.world, {.feet = spot, .search_distance = 3}).status;
    CHECK(status == (is_cave ? PlaceStatus::placed : PlaceStatus::no_room));
    rig.hero.state.feet = spot;
    rig.run(1);

    CHECK(rig.feet() == about({3.3F, (is_cave ? -6 : 0) + skin, 4.6F}));
}

TEST_CASE("With a recovery speed it leaves any overlap at that speed, and can walk meanwhile") {
    const float depth = GENERATE(0.2F, 1.0F, 3.0F);
    Rig rig(60, {.recovery_speed = 2.0F});
    if (GENERATE(false, true))
        rig.add({.shape = terrain(0)});
    else
        rig.add(block({-9, -9, -9}, {19, 0, 19}));
    rig.hero.state.feet = {2, skin - depth, 4};

    rig.run(depth / 4, {.walk = x_axis});
    CHECK(rig.feet() == about({2 + depth / 4, skin - depth / 2, 4}, 0.002F));
    rig.run(depth / 2, {.walk = zero});
    CHECK(rig.feet().y == about(skin));
}

TEST_CASE("A nudge to the feet keeps the ride, and a teleport ends it") {
    const float nudge = GENERATE(0.0005F, 0.2F, 0.5F);
    Rig rig;
    rig.add(kinematic(floor_at(0), {6, -3, 0}));
    rig.spawn({0, skin, 0});

    rig.hero.state.feet.z += nudge;
    const MoveReport report = rig.tick();

    CHECK(report.carried == about(nudge < radius ? Vec3(6, -3, 0) * rig.dt : zero));
    CHECK(rig.hero.grounded() == (nudge < radius));
}
