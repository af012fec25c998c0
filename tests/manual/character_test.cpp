// Runs the code of docs/character.md and docs/tuning.md.
#include "character/rig.hpp"
#include "support/catch.hpp"

#include <surefoot/surefoot.hpp>

using namespace surefoot;
using namespace surefoot::test;

namespace {

constexpr float dt = 1.0F / 60;

World flat_world() {
    World world;
    world.add(floor_at(0)).value();
    return world;
}

}  // namespace

TEST_CASE("The manual's own move walks and jumps") {
    World world = flat_world();
    Character hero({}, {0, skin, 0});
    hero.place(world, {.feet = hero.state.feet});

    const Vec3 stick = x_axis;
    Totals totals;
    for (int tick = 0; tick < 60; ++tick) {
        const bool jump = tick == 0;
#include "character_move.inc"
        totals.add(report);
    }

    CHECK(totals.most.y == about(skin + 8 / gravity));
    CHECK(hero.state.feet == about({5, skin, 0}));
}

TEST_CASE("The manual's locomotion jumps its height, and its view turns with the ground") {
    World world;
    world.add(kinematic(floor_at(0), zero, y_axis)).value();
    Character hero({}, {0, skin, 0});
#include "character_legs.inc"
    ViewSmoother view;
    float yaw = 0;
    float highest = 0;

    for (int tick = 0; tick < 100; ++tick) {
        const bool jump = tick >= 60;
        world.step(dt);
        const MoveReport report = world.move(hero, legs.steer(hero, {.dt = dt, .jump = jump}));
#include "character_view.inc"
        highest = std::max(highest, eye.y);
    }

    CHECK(highest == about(skin + 1.5F + 1.7F, 0.005F));
    CHECK(yaw == about(1));
}

TEST_CASE("The manual's platformer jumps up through its deck, and drops back, in its plane") {
    World world = flat_world();
#include "character_deck.inc"
    Character hero({}, {0, skin, 0.1F});
    const auto play = [&](int ticks, float stick_x, bool jump, bool down_pressed) {
        for (int tick = 0; tick < ticks; ++tick) {
            world.step(dt);
#include "character_side_view.inc"
        }
    };

    play(5, 0, false, false);
    play(60, 0, true, false);
    CHECK(hero.state.feet == about({0, 2.1F + skin, 0}));

    play(1, 0, false, true);
    play(60, 0, false, false);
    CHECK(hero.state.feet == about({0, skin, 0}));
}

TEST_CASE("The manual's lift carries its rider") {
    World world;
#include "character_lift.inc"
    Character hero({}, {0, 0.1F + skin, 0});
    hero.place(world, {.feet = hero.state.feet});

    for (int tick = 1; tick <= 180; ++tick) {
        const float time = static_cast<float>(tick) * dt;
#include "character_ride.inc"
    }

    CHECK(hero.state.feet.y == about(1.1F + skin - std::cos(3.0F)));
}

TEST_CASE("The manual's door stops once it crushes") {
    Rig rig;
    World& world = rig.world;
    rig.add(floor_at(0));
    rig.add(wall_at(girth));
    const BodyId door = rig.add(kinematic(block({-3, 0, -5}, {-1, 3, 5}), x_axis));
    rig.spawn({0, skin, 0});

    rig.run(2, {}, [&](const MoveReport& report) {
#include "character_crush.inc"
    });

    CHECK(rig.body(door).pose.position.x + 1 == about(0.1F - radius, dt + millimetre));
}
