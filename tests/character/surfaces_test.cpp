// What a character makes of each kind of shape, surface and filter.
#include "character/rig.hpp"
#include "support/catch.hpp"

using namespace surefoot;
using namespace surefoot::test;

namespace {

// Its top is at a height of 1, from -2 to 2 both ways.
BodyParams one_way_platform(int kind) {
    const BodyParams body = kind == 0   ? sheet({-2, 1, -2}, {2, 1, -2}, {2, 1, 2}, {-2, 1, 2})
                            : kind == 1 ? block({-2, 0.9F, -2}, {2, 1, 2})
                                        : block({-2, 0.2F, -2}, {2, 1, 2});
    return with(body, {.one_way = y_axis});
}

float jump_speed(float height) {
    return std::sqrt(2 * gravity * height);
}

}  // namespace

TEST_CASE("A one-way platform is jumped up through, stood on and dropped through") {
    const int kind = GENERATE(0, 1, 2);
    const bool moves = GENERATE(false, true);
    Rig rig(GENERATE(30.0F, 60.0F, 240.0F));
    CAPTURE(kind, moves, rig.dt);
    rig.add(floor_at(0));
    const BodyId platform =
        rig.add(moves ? kinematic(one_way_platform(kind), zero) : one_way_platform(kind));
    rig.spawn({-3, skin, 0});

    CHECK(rig.run(1, {.walk = Vec3(3, 0, 0)}).pushed_out == about(zero));
    CHECK(rig.feet() == about({0, skin, 0}));

    rig.jump({0, jump_speed(0.6F), 0});
    CHECK(rig.run(1.5F).most.y == about(0.6F + skin, 0.005F));
    CHECK(rig.feet() == about({0, skin, 0}));

    rig.jump({0, jump_speed(1.2F), 0});
    CHECK(rig.run(1.5F).most.y == about(1.2F + skin, 0.005F));
    CHECK(rig.feet() == about({0, 1 + skin, 0}));
    CHECK(rig.hero.state.ground.body == platform);
    CHECK(rig.run(1, {.walk = x_axis}).take_offs == 0);

    CHECK(rig.tick({.walk = zero, .drop_through = true}).left_ground);
    const Totals fall = rig.run(1);
    CHECK(rig.feet() == about({1, skin, 0}));
    CHECK(fall.landing_speed == about(jump_speed(1), 0.05F));
    CHECK(fall.pushed_out == about(zero));
}

TEST_CASE("Dropping through one platform lands on the next, and does nothing on solid ground") {
    Rig rig(GENERATE(30.0F, 240.0F));
    rig.add(floor_at(-1));
    rig.add(one_way_platform(0));
    rig.add(with(block({-2, 0.3F, -2}, {2, 0.4F, 2}), {.one_way = y_axis}));
    rig.spawn({0, 40, 0});

    rig.run(4);
    CHECK(rig.feet().y == about(1 + skin));
    for (const float next : {0.4F, -1.0F, -1.0F}) {
        rig.tick({.drop_through = true});
        rig.run(1);
        CHECK(rig.feet() == about({0, next + skin, 0}));
    }
}

TEST_CASE("A one-way lift carries its rider, and picks up a character whose feet it passes") {
    Rig rig(GENERATE(30.0F, 240.0F));
    const int kind = GENERATE(0, 1);
    CAPTURE(kind, rig.dt);
    rig.add(floor_at(2));
    rig.add(kinematic(one_way_platform(kind), {0, 3, 0}));
    rig.spawn({0, 2 + skin, 0});

    rig.run(2);

    CHECK(rig.feet() == about({0, 7 + skin, 0}));
}

TEST_CASE("A one-way wall is passed in its own direction only") {
    const bool mesh = GENERATE(true, false);
    const float speed = GENERATE(1.0F, 40.0F);
    Rig rig(GENERATE(30.0F, 240.0F));
    CAPTURE(mesh, speed, rig.dt);
    rig.add(floor_at(0));
    BodyParams gate = with(mesh ? sheet({-3, -3, 0}, {3, -3, 0}, {3, 3, 0}, {-3, 3, 0})
                                : block({-3, -3, -0.1F}, {3, 3, 0.1F}),
                           {.one_way = z_axis});
    gate.pose.rotation = glm::angleAxis(degrees(90), y_axis);
    rig.add(gate);
    rig.spawn({-2, skin, 0});

    rig.run(4 / speed, {.walk = Vec3(speed, 0, 0)});
    CHECK(rig.feet() == about({2, skin, 0}));
    rig.run(4 / speed, {.walk = Vec3(-speed, 0, 0)});
    CHECK(rig.feet() == about({mesh ? girth : 0.1F + girth, skin, 0}));
}

TEST_CASE("A one-way wall holds a jump that slides along it") {
    Rig rig(GENERATE(20.0F, 60.0F));
    const Quat turn = glm::angleAxis(degrees(GENERATE(17.0F, 130.0F, 251.0F)), y_axis);
    const Vec3 walk = turn * GENERATE(Vec3(-10, 0, 3), Vec3(-8, 0, -7), Vec3(-3, 0, 5));
    CAPTURE(rig.dt, walk);
    rig.add(floor_at(0));
    BodyParams gate = with(block({-0.1F, -4, -30}, {0.1F, 4, 30}), {.one_way = x_axis});
    gate.pose.rotation = turn;
    rig.add(gate);
    rig.spawn(turn * Vec3(1, skin, 0));

    rig.jump({0, 5, 0});
    rig.run(1.5F, {.walk = walk});

    CHECK((glm::conjugate(turn) * rig.feet()).x == about(0.1F + girth));
}

TEST_CASE("A surface's own slope limit replaces the character's") {
    const auto [angle, limit] = GENERATE(table<float, float>({{60.0F, 65.0F}, {20.0F, 15.0F}}));
    const float speed = GENERATE(1.0F, 8.0F);
    Rig rig(GENERATE(30.0F, 240.0F));
    CAPTURE(angle, speed, rig.dt);
    rig.add(floor_at(0));
    rig.add(with(ramp(degrees(angle)), {.max_slope = degrees(limit)}));
    rig.spawn({-1, skin, 0});

    const Totals totals = rig.run(4 / speed, {.walk = Vec3(speed, 0, 0)});

    CHECK(totals.take_offs == 0);
    if (angle < limit) {
        CHECK(rig.feet().x == about(3, 0.05F));
        CHECK(rig.run(4 / speed, {.walk = Vec3(-speed, 0, 0)}).take_offs == 0);
    } else {
        CHECK(rig.feet() == about({-girth * std::tan(degrees(angle / 2)), skin, 0}, 0.01F));
    }
}

TEST_CASE("A ledge that is not steppable is a wall, but can be landed on") {
    const float height = GENERATE(0.04F, 0.15F, 0.33F);
    const float speed = GENERATE(1.0F, 8.0F);
    Rig rig(GENERATE(30.0F, 240.0F));
    CAPTURE(height, speed, rig.dt);
    rig.add(floor_at(0));
    rig.add(with(block({1, -1, -50}, {50, height, 50}), {.steppable = false}));
    rig.spawn({0, skin, 0});

    CHECK(rig.run(2, {.walk = Vec3(speed, 0, 1)}).most.y == about(skin));
    CHECK(rig.feet().x < 1);
    CHECK(rig.feet().z == about(2, 0.005F));

    rig.jump({0, 4, 0});
    rig.run(2, {.walk = Vec3(speed, 0, 0)});
    CHECK(rig.feet().y == about(height + skin));
    CHECK(rig.run(0.5F, {.walk = Vec3(speed, 0, 0)}).walked.x == about(speed / 2));
}

TEST_CASE("A character lands on and is stopped by each kind of solid, scaled or not") {
    const std::array<Vec3, 5> pyramid{
        {{0, 1, 0}, {9, -1, 9}, {9, -1, -9}, {-9, -1, 9}, {-9, -1, -9}}};
    const Shape cube = Shape::box(Vec3(1)).value();
    const std::array<CompoundPart, 2> parts{
        {{.shape = Shape::box({1, 2, 1}).value(), .pose = {{0, -1, 0}}},
         {.shape = Shape::sphere(0.5F).value(), .pose = {{0, 0, 5}}}}};

    // Each reaches a height of 1 on the y axis. All but the last reach x = -1 at a height of zero.
    const std::array shapes{cube,
                            Shape::sphere(1).value(),
                            Shape::capsule({1, 2}).value(),
                            Shape::cylinder({1, 2}).value(),
                            Shape::compound(parts).value(),
                            Shape::hull(pyramid).value()};
    const std::size_t kind = GENERATE(0U, 1U, 2U, 3U, 4U, 5U);
    const float scale = GENERATE(1.0F, 2.5F);
    CAPTURE(kind, scale);
    Rig rig;
    const BodyId solid = rig.add({.shape = shapes.at(kind), .scale = Vec3(scale)});

    rig.spawn({0, 6, 0});
    rig.run(2);
    CHECK(rig.feet() == about({0, scale + skin, 0}));
    CHECK(rig.hero.state.ground.body == solid);
    if (kind == 5) return;

    rig.spawn({-6, -0.9F, 0});
    const auto hit = rig.hero.sweep(rig.world, {.motion = {9, 0, 0}});
    REQUIRE(hit);
    CHECK(hit->feet == about({-scale - girth, -0.9F, 0}));
}

TEST_CASE("A mesh that is stretched has the stretched slope") {
    const float stretch = GENERATE(0.5F, 1.5F, 3.0F);
    Rig rig;
    BodyParams slope = sheet({-20, -10, -9}, {20, 10, -9}, {20, 10, 9}, {-20, -10, 9});
    slope.scale = {1, stretch, 1};
    rig.add(slope);
    rig.spawn({0, 1, 0});

    rig.run(1);

    CHECK(rig.hero.state.ground.face_normal == about(glm::normalize(Vec3(-stretch / 2, 1, 0))));
    CHECK(rig.hero.grounded() == (stretch < 2));
}

TEST_CASE("A character walks a heightfield, learns its materials and falls through its holes") {
    // Three rows of cells, each 2 m square, rise by one in ten.
    std::vector<float> heights(std::size_t{4} * 7);
    for (std::size_t sample = 0; sample < heights.size(); ++sample)
        heights[sample] = 0.2F * static_cast<float>(sample % 7);
    const std::array<Surface, 2> surfaces{{{.material = 5}, {.friction = 0.1F, .material = 6}}};
    std::vector<std::uint32_t> indices(18, 0);
    indices[6 + 2] = 1;
    const std::array holes{6U + 4};
    Rig rig(GENERATE(30.0F, 240.0F));
    rig.add(
        {.shape = Shape::heightfield({7, 4, heights, {2, 2}, holes, surfaces, indices}).value()});
    rig.spawn({1, 1, 3});
    rig.run(1);
    CHECK(rig.hero.state.ground.material == 5);

    CHECK(rig.run(2, {.walk = Vec3(2, 0, 0)}).take_offs == 0);
    CHECK(rig.feet() == about({5, 0.5F + girth * std::sqrt(1.01F) - radius, 3}));
    CHECK(rig.hero.state.ground.material == 6);
    CHECK(rig.hero.state.ground.friction == 0.1F);

    rig.run(2, {.walk = Vec3(2, 0, 0)});
    rig.run(1, {.walk = zero});
    CHECK(rig.feet().y < -3);
}

TEST_CASE("Each triangle of a mesh and each part of a compound has its own surface") {
    const std::array<Surface, 2> surfaces{{{.material = 5}, {.material = 6, .conveyor = z_axis}}};
    const std::array<Vec3, 4> corners{{{-9, 0, 0}, {0, 0, 9}, {9, 0, 0}, {0, 0, -9}}};
    const std::array<std::array<std::uint32_t, 3>, 2> triangles{{{0, 1, 3}, {1, 2, 3}}};
    const std::array<std::uint32_t, 2> indices{0, 1};
    const Shape slab = Shape::box({4, 1, 4}).value();
    const std::array<CompoundPart, 2> parts{
        {{.shape = slab, .pose = {{-4, -1, 0}}, .surface = surfaces[0]},
         {.shape = slab, .pose = {{4, -1, 0}}, .surface = surfaces[1]}}};
    Rig rig;
    rig.add({.shape = GENERATE(true, false)
                          ? Shape::mesh({corners, triangles, surfaces, indices}).value()
                          : Shape::compound(parts).value()});

    for (const std::uint32_t part : {0U, 1U}) {
        rig.spawn({part == 0 ? -2 : 2, skin, 0});
        const MoveReport report = rig.tick();
        REQUIRE(report.contacts.size() == 1);
        CHECK(report.contacts[0].target.part == part);
        CHECK(report.contacts[0].target.material == 5 + part);
        CHECK(rig.hero.state.ground.velocity == about(surfaces.at(part).conveyor));
    }
}

TEST_CASE("Layers and a filter decide what blocks, from one move to the next") {
    Rig rig;
    rig.add(floor_at(0));
    BodyParams glass = block({1, 0, -5}, {1.1F, 3, 5});
    glass.layers = {.group = 4, .mask = 3};
    glass.tag = 77;
    const std::array ids{rig.add(GENERATE(true, false) ? glass : kinematic(glass, zero))};
    rig.spawn({0, skin, 0});
    Move move{.walk = Vec3(2, 0, 0)};
    rig.run(1, move);
    CHECK(rig.feet().x == about(1 - girth));

    SECTION("Its own mask") {
        rig.hero.params.layers.mask = all_but(4);
    }
    SECTION("Its own group") {
        rig.hero.params.layers.group = 8;
    }
    SECTION("The body's layers") {
        rig.world.set_layers(ids[0], {.mask = 0}).value();
    }
    SECTION("The body's removal") {
        rig.world.remove(ids[0]).value();
    }
    SECTION("The filter's mask") {
        move.filter.mask = 1;
    }
    SECTION("One ignored body") {
        move.filter.ignore = ids[0];
    }
    SECTION("A list of them") {
        move.filter.also_ignore = ids;
    }
    SECTION("A rule") {
        move.filter.rule = [](const Target& target) { return target.tag != 77; };
    }
    rig.run(1, move);

    CHECK(rig.feet() == about({3 - girth, skin, 0}));
}

TEST_CASE("A trigger never blocks a move, whatever the filter says") {
    Rig rig;
    rig.add(floor_at(0));
    rig.add(trigger(wall_at(1)));
    rig.spawn({0, skin, 0});

    rig.run(1, {.walk = Vec3(2, 0, 0),
                .filter = {.triggers = GENERATE(Triggers::include, Triggers::only)}});

    CHECK(rig.feet() == about({2, skin, 0}));
}
