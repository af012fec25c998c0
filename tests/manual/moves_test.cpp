// Runs the code of docs/moves.md.
#include "character/rig.hpp"
#include "support/catch.hpp"

#include <surefoot/surefoot.hpp>

using namespace surefoot;
using namespace surefoot::test;

namespace {
#include "moves_grapple.inc"
}  // namespace

TEST_CASE("The manual's legs mantle, and its camera follows") {
    Rig rig;
    rig.add(floor_at(0));
    rig.add(block({0.5F, 0, -9}, {9, 1.4F, 9}));
    rig.spawn({0, skin, 0});
    World& world = rig.world;
    Character& hero = rig.hero;
    const float dt = rig.dt;
    const Vec3 stick = x_axis;
    const Vec3 look = x_axis;
    const bool dash = false;
    int grunts = 0;
    const auto play_grunt = [&] { ++grunts; };
    Vec3 hand = zero;
    const auto reach_for = [&](Vec3 left, Vec3 right) { hand = (left + right) / 2.0F; };
    ViewSmoother view;
    CameraBoom boom;
    Vec3 eye = zero;

#include "moves_legs.inc"
    for (int tick = 0; tick < 60; ++tick) {
        const bool jump = tick == 0;
#include "moves_loop.inc"
        {
#include "moves_animation.inc"
        }
#include "moves_camera.inc"
        eye = camera.position;
    }

    CHECK(grunts == 1);
    CHECK(hand == about({0.5F, 1.4F, 0}, 0.01F));
    CHECK(rig.feet().y == about(1.4F + skin));
    CHECK(eye == about(rig.feet() + Vec3(-4, 0.85F * 1.8F, 0)));
}

TEST_CASE("The manual's ladder is climbed, and its pool is swum") {
    const bool climbs = GENERATE(true, false);
    Rig rig;
    rig.add(floor_at(0));
    rig.spawn({0, skin, 0});
    World& world = rig.world;
    const Shape rungs = Shape::box({0.1F, 2, 0.4F}).value();
    const Shape pool = Shape::box({5, 1, 5}).value();
#include "moves_level.inc"

    Locomotion legs(LocomotionParams::every_move());
    for (int tick = 0; tick < 90; ++tick)
        rig.move(legs.steer(world, rig.hero, {rig.dt, climbs ? x_axis : z_axis}));
    CHECK(legs.mode() == (climbs ? ModeId::ladder : ModeId::swim));
}

TEST_CASE("The manual's grappling hook pulls to a moving anchor, and lets go with its speed") {
    Rig rig(GENERATE(30.0F, 240.0F));
    rig.add(floor_at(0));
    const BodyId anchor = rig.add(kinematic(block({9, 9, -1}, {11, 11, 1}), z_axis));
    rig.spawn({0, skin, 0});
    Locomotion legs;
#include "moves_add_grapple.inc"
    const auto tick = [&](std::uint32_t buttons) {
        rig.world.step(rig.dt);
        rig.move(legs.steer(rig.world, rig.hero,
                            {.dt = rig.dt, .aim = {10, 9, 0}, .custom_buttons = buttons}));
    };

    for (int i = 0; i < rig.ticks_in(0.5F); ++i)
        tick(hook_button);
    CHECK(legs.mode() == grappling);
    SECTION("it arrives") {
        for (int i = 0; i < rig.ticks_in(1) && legs.mode() == grappling; ++i)
            tick(hook_button);
        CHECK(glm::distance(rig.feet(), rig.body(anchor).pose.position) < 4);
    }
    SECTION("it is let go") {
        tick(0);
    }
    CHECK(legs.ended(grappling));
    CHECK(glm::length(rig.velocity()) == about(12, 0.7F));
}
