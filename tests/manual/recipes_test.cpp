// Runs the code of docs/recipes.md.
#include "character/rig.hpp"
#include "support/catch.hpp"

#include <surefoot/surefoot.hpp>

using namespace surefoot;
using namespace surefoot::test;

namespace {
#include "air_strafing.inc"
#include "camera_boom.inc"
#include "dash.inc"
#include "ladder.inc"
#include "ledge_grab.inc"
#include "swimming.inc"

void play(Rig& rig, float seconds, const std::function<Move()>& next_move) {
    for (int tick = 0; tick < rig.ticks_in(seconds); ++tick) {
        const Move move = next_move();
        rig.world.step(rig.dt);
        rig.move(move);
    }
}

}  // namespace

TEST_CASE("A ladder is climbed, held, climbed down and left at the top") {
    const Vec3 sailing = GENERATE(Vec3(0), Vec3(-2, 0, 3), Vec3(20, 1, 0));
    Rig rig(GENERATE(30.0F, 240.0F));
    CAPTURE(sailing, rig.dt);
    const BodyId ship = rig.add(kinematic(block({-9, -1, -9}, {9, 1, 9}), sailing));
    const BodyParams tower = block({1, 1, -1}, {9, 6, 1});
    rig.world
        .add(ship,
             {.shape = tower.shape, .pose = tower.pose, .surface = {.material = ladder_material}})
        .value();
    rig.spawn({0, 1 + skin, 0});
    const auto climb = [&](float seconds, float stick) {
        play(rig, seconds, [&] {
            return on_ladder(rig.world, rig.hero, x_axis, stick, rig.dt)
                .value_or(Move{.dt = rig.dt, .walk = x_axis * stick});
        });
        return rig.base_on(ship) - radius * y_axis;
    };

    const Vec3 start = climb(1, 1);
    CHECK(climb(1, 1) - start == about({0, 2.5F, 0}, 0.005F));
    CHECK(climb(1, 0) - start == about({0, 2.5F, 0}, 0.005F));
    CHECK(climb(2.5F, -1).x < 0);
    CHECK(rig.hero.grounded());

    const Vec3 top = climb(5, 1);
    CHECK(top.x > 1);
    CHECK(top.y == about(6 + skin));
    CHECK(rig.hero.grounded());
}

TEST_CASE("A swimmer floats, swims, dives and wades out") {
    Rig rig(GENERATE(30.0F, 240.0F));
    BodyParams pool = trigger(block({-50, -30, -50}, {50, 0, 50}));
    pool.layers.group = water;
    rig.add(pool);
    rig.add(ramp(degrees(20)));
    rig.spawn({-25, 3, 0});
    const auto swim = [&](float seconds, Vec3 stroke) {
        play(rig, seconds, [&] {
            return in_water(rig.world, rig.hero, stroke, rig.dt)
                .value_or(Move{.dt = rig.dt, .walk = 3.0F * stroke});
        });
    };

    swim(8, zero);
    CHECK(rig.feet() == about({-25, -0.8F * 1.8F, 0}, 0.01F));
    swim(2, -y_axis);
    CHECK(rig.velocity() == about({0, 1 - 3, 0}, 0.05F));
    swim(12, x_axis);
    CHECK(rig.feet().y > 0);
    CHECK(rig.hero.grounded());
}

TEST_CASE("A dash covers its distance at any tick rate, and stops at a thin wall") {
    const float height = GENERATE(0.0F, 5.0F);
    Rig rig(GENERATE(30.0F, 50.0F, 240.0F));
    rig.add(floor_at(0));
    rig.add(block({2, 0, -9}, {9, 0.3F, 9}));
    rig.add(sheet({6, 0, -9}, {6, 9, -9}, {6, 9, 9}, {6, 0, 9}));
    rig.spawn({0, height + skin, 0});
    Locomotion legs;
    for (const float end : {4.5F, 6 - girth}) {
        Dash dash{x_axis, 0.15F};
        play(rig, 1, [&] { return dash.apply(legs.steer(rig.hero, {.dt = rig.dt})); });
        CHECK(rig.feet() == about({end, 0.3F + skin, 0}, 0.005F));
        CHECK(rig.velocity() == about(zero));
    }
}

TEST_CASE("A ledge is grabbed and climbed only if it is in reach and has room") {
    const float height = GENERATE(-1.0F, 1.2F, 2.0F, 2.2F);
    const float headroom = GENERATE(1.5F, 1.9F, 9.0F);
    Rig rig(GENERATE(30.0F, 240.0F));
    CAPTURE(height, headroom, rig.dt);
    rig.add(block({girth, -9, -9}, {9, height, 9}));
    rig.add(block({-9, std::max(height + headroom, 1.9F), -9}, {9, 20, 9}));
    rig.spawn(zero);

    const std::optional<Vec3> ledge = find_ledge(rig.world, rig.hero, x_axis);

    REQUIRE(ledge.has_value() == (height > 0 && height < 2.1F && headroom > 1.8F));
    if (!ledge) return;
    play(rig, 1, [&] { return pull_up(rig.hero, *ledge, 0, rig.dt); });
    CHECK(rig.feet() == zero);
    play(rig, 1, [&] { return pull_up(rig.hero, *ledge, 3.5F, rig.dt); });
    rig.run(0.2F);
    CHECK(rig.feet() == about({0.75F, height + skin, 0}));
    CHECK(rig.hero.grounded());
}

TEST_CASE("A camera boom comes in at once, and goes out slowly") {
    Rig rig;
    rig.add(wall_at(1.2F));
    rig.spawn(zero);
    const Vec3 head(0, 1.5F, 0);
    Boom boom;

    CHECK(boom.follow(rig.world, rig.hero, head, -x_axis, rig.dt) == about({-4, 1.5F, 0}));
    CHECK(boom.follow(rig.world, rig.hero, head, x_axis, rig.dt) == about({1, 1.5F, 0}));
    CHECK(boom.follow(rig.world, rig.hero, head, z_axis, 0.5F) == about({0, 1.5F, 2.5F}));
}

TEST_CASE("Air strafing gains speed only at an angle to the flight, and hops keep it") {
    const bool turning = GENERATE(true, false);
    Rig rig;
    rig.add(floor_at(0));
    rig.spawn({0, skin, 0});
    rig.hero.state.velocity = {5, 0, 0};
    Locomotion legs({.air_control = 0, .jump_release = 1});

    bool button = false;
    play(rig, 3, [&] {
        const Vec3 heading = glm::normalize(level(rig.velocity()));
        button = !button;
        return strafe(rig.hero, legs.steer(rig.hero, {.dt = rig.dt, .jump = button}),
                      turning ? glm::cross(y_axis, heading) : heading);
    });

    // Each of the 180 ticks adds 0.8 m/s at right angles.
    const float speed = turning ? std::sqrt(25 + 180 * 0.64F) : 5;
    CHECK(glm::length(level(rig.velocity())) == about(speed, 0.01F));
}
