#include "support/yard.hpp"

namespace surefoot::test {
namespace {

struct Shelf : Yard {
    Shelf() {
        floor();
        run(2);
        REQUIRE(asleep(upper));
    }

    [[nodiscard]] bool asleep(BodyId body) const { return (*this)[body].asleep; }

    BodyId shelf = add({.shape = box({1, 0.1F, 1}), .pose = {{0, 2, 0}}});
    BodyId lower = crate({0, 2.6F, 0});
    BodyId upper = crate({0, 3.6F, 0});
    BodyId bystander = crate({5, 0.5F, 0});
};

TEST_CASE("Sleepers fall, together and at once, however their static shelf is taken away") {
    Shelf yard;
    World& world = yard.world;
    SECTION("removed") {
        world.remove(yard.shelf).value();
    }
    SECTION("its collider removed") {
        world.remove(yard.collider(yard.shelf)).value();
    }
    SECTION("teleported") {
        world.teleport(yard.shelf, {{20, 2, 0}}).value();
    }
    SECTION("on other layers") {
        world.set_layers(yard.shelf, {.mask = 0}).value();
    }
    SECTION("made thin") {
        world.set_shape(yard.shelf, box({1, 0.001F, 1})).value();
    }
    SECTION("made a trigger") {
        world.set_collider(yard.collider(yard.shelf), {.shape = cube(1), .trigger = true}).value();
    }
    yard.run(0.1F);
    CHECK_THAT(yard[yard.lower].velocity.y, WithinRel(-0.1F * gravity, 0.02F));
    CHECK_THAT(yard[yard.upper].velocity.y, WithinRel(-0.1F * gravity, 0.02F));
    CHECK(yard.asleep(yard.bystander));
}

TEST_CASE("An island wakes as one") {
    Shelf yard;
    World& world = yard.world;
    SECTION("an impulse") {
        world.apply_impulse(yard.upper, {.impulse = {1, 0, 0}}).value();
    }
    SECTION("a force") {
        world.apply_force(yard.upper, {.force = {1, 0, 0}}).value();
    }
    SECTION("a velocity") {
        world.set_velocity(yard.upper, {0.1F, 0, 0}).value();
    }
    SECTION("a call") {
        world.wake(yard.upper).value();
    }
    SECTION("a body that lands on it") {
        yard.crate({0, 4.605F, 0});
    }
    SECTION("a wall put into it") {
        yard.add({.shape = cube(0.5F), .pose = {{0.98F, 3.6F, 0}}});
    }
    CHECK(world.step(yard.dt).awake_bodies >= 2);
    CHECK_FALSE(yard.asleep(yard.lower));
    CHECK(yard.asleep(yard.bystander));
}

TEST_CASE("What does not touch a sleeper leaves it be, to the bit") {
    Shelf yard;
    const Vec3 before = yard.at(yard.upper);
    yard.kinematic(
        {.shape = cube(1), .pose = {{-2, 3, 0}}, .trigger = true, .velocity = {4, 0, 0}});
    yard.kinematic({.shape = cube(0.5F), .pose = {{-2, 3.6F, 1.05F}}, .velocity = {4, 0, 0}});
    yard.world.add(yard.shelf, {.shape = cube(0.1F), .pose = {{0, -1, 0}}}).value();
    yard.run(1, [&] { REQUIRE(yard.asleep(yard.upper)); });
    CHECK(yard.at(yard.upper) == before);
}

TEST_CASE("A change of gravity wakes everything") {
    Shelf yard;
    yard.world.set_params({.gravity = {0, 2, 0}}).value();
    yard.run(1);
    CHECK_THAT(yard[yard.bystander].velocity.y, WithinRel(2.0F, 0.01F));
}

TEST_CASE("A body may sleep on a spring, which holds it in the step that wakes it") {
    Yard yard;
    yard.floor();
    const BodyId body = yard.crate({0, 2, 0});
    const auto hold = [&] {
        const float force = 500 * (2 - yard.at(body).y) - 100 * yard[body].velocity.y;
        yard.world.apply_force(body, {.force = {0, force, 0}, .wake = false}).value();
    };
    yard.run(4, hold);
    CHECK(yard[body].asleep);
    CHECK_THAT(yard.at(body).y, WithinAbs(2 - 10 * gravity / 500, 0.003));
    yard.world.wake(body).value();
    yard.step();
    CHECK_THAT(yard[body].velocity.y, WithinAbs(0, 0.01));
}

TEST_CASE("Slow is not asleep") {
    Yard yard;
    const BodyId lift = yard.kinematic({.shape = cube(1), .velocity = {0, -0.005F, 0}});
    const BodyId rider = yard.crate({0, 1.5F, 0});
    const BodyId feather = yard.dynamic(
        {.shape = ball(1), .pose = {{9, 0, 0}}, .dynamics = {.gravity_scale = 0.001F}});
    yard.run(4);
    CHECK_THAT(yard.at(rider).y - yard.at(lift).y, WithinAbs(1.5, 0.001));
    CHECK_THAT(yard[feather].velocity.y, WithinRel(-0.004F * gravity, 0.01F));
}

TEST_CASE("A body that cannot sleep keeps its island awake, and no other") {
    Shelf yard;
    yard.world.set_dynamics(yard.upper, {.mass = 10, .can_sleep = false}).value();
    yard.run(2);
    CHECK(yard.world.step(yard.dt).awake_bodies == 2);
}

TEST_CASE("A platform that is told to stay where it is lets its load sleep") {
    Yard yard;
    const BodyId lift = yard.kinematic({.shape = cube(1)});
    const BodyId rider = yard.crate({0, 1.5F, 0});
    yard.run(2, [&] { yard.world.move_to(lift, {}).value(); });
    CHECK(yard[rider].asleep);
}

}  // namespace
}  // namespace surefoot::test
