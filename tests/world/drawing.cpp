#include "support/yard.hpp"

namespace surefoot::test {
namespace {

Pose drawn(const Yard& yard, BodyId body, float blend) {
    return yard.world.interpolated_pose(body, blend).value_or(Pose{Vec3(1e9F)});
}

TEST_CASE("A body that is drawn by the clock moves evenly at any frame rate") {
    Random random(GENERATE(1U, 2U));
    const float longest_frame = GENERATE(0.004F, 0.1F);
    Yard yard;
    const BodyId body = yard.kinematic({.shape = cube(1), .velocity = {3, 0, 0}});
    Clock clock;
    double time = 0;
    while (time < 2) {
        const double frame = random.between(0, longest_frame);
        time += frame;
        const ClockReport tick = clock.advance(frame).value();
        for (int step = 0; step < tick.steps; ++step)
            yard.step();
        if (time > yard.dt)
            REQUIRE_THAT(drawn(yard, body, tick.blend).position.x,
                         WithinAbs(3 * (time - yard.dt), 1e-4));
    }
}

TEST_CASE("A clock makes one step for each frame of its own length") {
    Clock clock;
    for (int frame = 0; frame < 100000; ++frame)
        if (clock.advance(1.0 / 60).value().steps != 1) FAIL("frame " << frame);
    CHECK(clock.advance(0).value().steps == 0);
}

TEST_CASE("A clock drops the time that it cannot catch up on") {
    Clock clock({.step_time = 0.125F, .max_steps = 4});
    const ClockReport stall = clock.advance(10.0625).value();
    CHECK(stall.steps == 4);
    CHECK(stall.dropped == 9.5);
    CHECK(stall.blend == 0.5F);
    CHECK(clock.advance(-1).error().field == "frame_time");
    CHECK(clock.advance(0.0625).value().steps == 1);
    CHECK(Clock({.step_time = 0}).advance(1).error().field == "ClockParams::step_time");
    CHECK(Clock({.max_steps = 0}).advance(1).error().field == "ClockParams::max_steps");
}

TEST_CASE("A teleport is not smeared, and a body that has stopped is drawn still") {
    Yard yard;
    const BodyId body = yard.kinematic({.shape = cube(1), .velocity = {3, 0, 0}});
    yard.step();
    yard.world.teleport(body, {{50, 0, 0}}).value();
    CHECK(drawn(yard, body, 0).position == Vec3(50, 0, 0));
    yard.step();
    CHECK_THAT(drawn(yard, body, 0.5F).position.x, WithinAbs(50.025, 1e-4));
    yard.world.set_velocity(body, Vec3(0)).value();
    yard.step();
    CHECK(drawn(yard, body, 0).position == yard.at(body));
}

TEST_CASE("Only the bodies that moved are listed as moved") {
    Yard yard;
    yard.floor();
    yard.crate({0, 0.5F, 0});
    const BodyId lift = yard.kinematic({.shape = cube(1), .pose = {{9, 0, 0}}});
    Character hero({}, {-9, 0.01F, 0});
    yard.world.add(hero).value();
    yard.run(1);
    CHECK(yard.world.moved_bodies().empty());
    yard.world.move_to(lift, {{9, 1, 0}}).value();
    yard.step();
    yard.world.move(hero, {.dt = yard.dt, .walk = Vec3(1, 0, 0)});
    CHECK(yard.world.moved_bodies() == std::vector{lift, hero.body});
    yard.world.remove(lift).value();
    CHECK(yard.world.moved_bodies() == std::vector{hero.body});
}

TEST_CASE("A fast wheel is drawn turning the way that it went, about its centre of mass") {
    Yard yard;
    yard.weightless();
    const BodyId wheel = yard.dynamic({.shape = ball(1),
                                       .spin = {0, 0, 1.5F * pi * 60},
                                       .dynamics = {.centre_of_mass = Vec3(1, 0, 0)}});
    yard.step();
    CHECK(glm::distance(drawn(yard, wheel, 1.0F / 3).position, Vec3(1, -1, 0)) < 1e-3F);
}

TEST_CASE(
    "A character is drawn through all its moves of a tick, and never through a jump in place") {
    Yard yard;
    Character hero;
    yard.world.add(hero).value();
    const Move fly{.dt = 0.5F, .velocity = Vec3(2, 0, 0), .mode = MoveMode::fly};
    yard.step();
    yard.world.move(hero, fly);
    yard.world.move(hero, fly);
    CHECK_THAT(drawn(yard, hero.body, 0.25F).position.x, WithinAbs(0.5, 1e-4));

    yard.step();
    hero.state.feet = {40, 0, 0};
    if (GENERATE(true, false)) yard.world.sync(hero).value();
    yard.world.move(hero, fly);
    CHECK_THAT(drawn(yard, hero.body, 0.5F).position.x, WithinAbs(40.5, 1e-4));
}

}  // namespace
}  // namespace surefoot::test
