// Runs the code of docs/queries.md.
#include "character/rig.hpp"
#include "support/catch.hpp"

using namespace surefoot;
using namespace surefoot::test;

TEST_CASE("The manual's crate is stretched, and its terrain is raised") {
    World world;
#include "queries_shape.inc"
    CHECK(world.cast(Ray{{0, 0.5F, 0}, x_axis}).value().distance == about(3));

    std::vector<float> heights(16, 0.0F);
    Shape terrain = Shape::heightfield({.columns = 4, .rows = 4, .heights = heights}).value();
    const BodyId ground = world.add({.shape = terrain}).value();
    heights.assign(16, 2.0F);
#include "queries_refit.inc"
    CHECK(world.cast(Ray{{0.3F, 5, 0.5F}, -y_axis}).value().distance == about(3));
#include "queries_edit.inc"
    CHECK(world.cast(Ray{{2, 5, 2}, -y_axis}).value().distance == about(6));
}

TEST_CASE("The manual's casts meet an enemy and the walls on either side") {
    World world;
    const LayerBits walls = 1;
    const BodyId front = world.add(block({8, 0, -5}, {9, 3, 5})).value();
    world.add(block({-3, 0, -5}, {-2, 3, 5})).value();
    Character hero({.layers = {.group = 2}});
    Character enemy(hero.params, {5, 0, 0});
    world.add(hero).value();
    world.add(enemy, 7).value();
    const Vec3 eye{0, 1, 0};
    const Vec3 muzzle{0.5F, 1, 0};
    const Vec3 head = eye;
    const Vec3 aim = x_axis;
    const Vec3 backward = -x_axis;
    const Vec3 target{5, 1, 0};
    std::uint64_t wounded = 0;
    std::vector<BodyId> pierced;
    const auto wound = [&](std::uint64_t tag, Vec3, Vec3) { wounded = tag; };
    const auto pierce = [&](BodyId body) { pierced.push_back(body); };

#include "queries_cast.inc"

    CHECK(wounded == 7);
    CHECK_FALSE(hidden);
    CHECK(camera == about({-1.8F, 1, 0}));
    CHECK(pierced == std::vector{enemy.body, front});
}

TEST_CASE("The manual's overlaps find a ball, and its camera leaves a rock") {
    World world;
    const Shape rock = Shape::sphere(1).value();
    const Pose rock_pose{{3, 0, 0}};
    world.add({.shape = rock, .pose = rock_pose, .tag = 7}).value();
    world.add({.shape = rock, .pose = {{-7, 0, 0}}, .tag = 8}).value();
    const Vec3 blast = zero;
    const Vec3 spot = zero;
    const Vec3 half_extents{1.9F};
    const Vec3 hand{1.6F, 0, 0};
    Vec3 camera{3, 1, 0};
    Vec3 held = zero;
    std::vector<std::uint64_t> hurt_tags;
    const auto hurt = [&](std::uint64_t tag) { hurt_tags.push_back(tag); };
    const auto grab = [&](Vec3 point) { held = point; };

#include "queries_overlap.inc"

    CHECK(hurt_tags == std::vector<std::uint64_t>{7});
    CHECK(has_room);
    CHECK(held == about({2, 0, 0}));
    CHECK(camera == about({3, 1.2F, 0}));
}

TEST_CASE("The manual's ray passes through glass") {
    World world;
    const Shape pane = Shape::box({0.01F, 1, 1}).value();
    const BodyId ghost = world.add(block({2, -1, -1}, {3, 1, 1})).value();
    const Ray ray{{-1, 0, 0}, x_axis};

#include "queries_layers.inc"

    CHECK(hit.value().target.body == ghost);
    CHECK(world.cast(ray).value().distance == about(0.99F));
}
