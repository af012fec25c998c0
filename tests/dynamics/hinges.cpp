#include "support/yard.hpp"

namespace surefoot::test {
namespace {

// A door of 12 kg and 1 m on a vertical hinge at the origin, so 4 kg m^2 about it.
struct Door : Yard {
    explicit Door(const HingeParams& params, float rate = 60)
        : Yard(rate), hinge(world.add_hinge({.a = door, .params = params}).value()) {}

    [[nodiscard]] HingeInfo info() const { return world.hinge(hinge).value_or(HingeInfo{}); }

    BodyId door = dynamic(
        {.shape = box({0.5F, 1, 0.005F}), .pose = {{0.5F, 0, 0}}, .dynamics = {.mass = 12}});
    HingeId hinge;
};

TEST_CASE("A motor speeds a door up by its torque, to its speed") {
    Door yard({.motor = {.speed = 3, .max_torque = 8}}, GENERATE(30.0F, 144.0F));
    yard.run(1);
    CHECK_THAT(yard.info().speed, WithinRel(2.0F, 0.01F));
    CHECK_THAT(yard.info().angle, WithinRel(1.0F, 0.01F));
    yard.run(9);
    CHECK_THAT(yard.info().speed, WithinRel(3.0F, 0.001F));
    CHECK(std::abs(yard.info().angle) <= pi);
    CHECK(glm::length(yard.info().pivot) < 0.001F);
}

TEST_CASE("A motor too slow to count as motion still turns") {
    Door yard({.motor = {.speed = 0.002F, .max_torque = 8}});
    yard.run(5);
    CHECK_THAT(yard.info().angle, WithinRel(0.01F, 0.03F));
}

TEST_CASE("Friction stops a door after its energy over the torque") {
    Door yard({.friction = 4});
    yard.world.apply_impulse(yard.door, {.angular_impulse = {0, 8, 0}}).value();
    yard.run(4);
    CHECK_THAT(yard.info().angle, WithinRel(2.0F, 0.02F));
    CHECK(yard[yard.door].asleep);
}

TEST_CASE("A latch holds a door shut until its limits are opened") {
    const HingeMotor motor{.speed = 5, .max_torque = 100};
    Door yard({.limits = HingeLimits{}, .motor = motor});
    yard.run(2);
    CHECK_THAT(yard.info().angle, WithinAbs(0, 0.002));
    CHECK(yard[yard.door].asleep);

    const float most = GENERATE(0.87F, 5.0F);
    yard.world.set_hinge(yard.hinge, {.limits = HingeLimits{0, most}, .motor = motor}).value();
    yard.run(2, [&] { REQUIRE(yard.info().angle < most + 0.005F); });
    CHECK_THAT(yard.info().angle, WithinAbs(most, 0.002));

    yard.world.set_hinge(yard.hinge, {.limits = HingeLimits{0, 0.5F}}).value();
    yard.run(2);
    CHECK((yard.info().angle > -0.002F && yard.info().angle < 0.502F));
}

TEST_CASE("A hinge bears its load up to its break force, and tells once when it breaks") {
    const float share = GENERATE(0.97F, 1.03F);
    Door yard({.break_force = share * 12 * gravity});
    std::vector<HingeBreak> breaks;
    yard.run(1, [&] {
        for (const HingeBreak& event : yard.world.hinge_breaks({yard.door}))
            breaks.push_back(event);
    });
    if (share > 1) {
        CHECK(breaks.empty());
        CHECK_THAT(yard.info().force.y, WithinRel(12 * gravity, 0.005F));
        return;
    }
    REQUIRE(breaks.size() == 1);
    CHECK(breaks[0].hinge == yard.hinge);
    CHECK_THAT(breaks[0].force.y, WithinRel(12 * gravity, 0.03F));
    CHECK_FALSE(yard.world.hinge(yard.hinge));
    CHECK(yard.at(yard.door).y < -4);
}

TEST_CASE("A door that is torn off flies on, less what its hinge could bear") {
    Door yard({.break_force = 6000});
    yard.world.set_velocity(yard.door, {40, 0, 0}).value();
    yard.step();
    CHECK(yard.world.hinge_breaks().size() == 1);
    CHECK_THAT(yard[yard.door].velocity.x, WithinRel(40 - 6000 * yard.dt / 12, 0.02F));
}

TEST_CASE("Hinged bodies collide only if asked to, and again once the hinge is gone") {
    Yard yard;
    yard.weightless();
    const BodyId post = yard.add({.shape = cube(0.5F)});
    const BodyId flap = yard.crate({0.9F, 0, 0});
    const HingeId hinge = yard.world.add_hinge({.a = flap, .b = post}).value();
    yard.run(1, [&] { REQUIRE(yard.world.collision_events().empty()); });
    SECTION("asked") {
        yard.world.set_hinge(hinge, {.collide = true}).value();
    }
    SECTION("gone") {
        yard.world.remove(hinge).value();
    }
    yard.step();
    CHECK(yard.world.collision_events().size() == 1);
}

TEST_CASE("A hinge goes with either of its bodies") {
    Yard yard;
    const BodyId post = yard.add({.shape = cube(0.1F)});
    const BodyId sign = yard.crate({0, -1, 0});
    const HingeId hinge = yard.world.add_hinge({.a = post, .b = sign, .axis = {0, 0, 1}}).value();
    yard.run(1);
    REQUIRE(yard[sign].asleep);
    yard.world.remove(post).value();
    yard.run(1);
    CHECK_FALSE(yard.world.hinge(hinge));
    CHECK(yard.world.hinges(sign).empty());
    CHECK_THAT(yard[sign].velocity.y, WithinRel(-gravity, 0.001F));
}

TEST_CASE("A sleeper that hangs from a kinematic body follows it") {
    Yard yard;
    const BodyId crane = yard.kinematic({.shape = cube(0.1F)});
    const BodyId load = yard.crate({0, -2, 0});
    yard.world.add_hinge({.a = load, .b = crane, .axis = {0, 0, 1}}).value();
    yard.run(1);
    yard.world.set_velocity(crane, {0, 0, 2}).value();
    yard.run(1);
    CHECK(glm::distance(yard.at(load), Vec3(0, -2, 2)) < 0.005F);
}

TEST_CASE("A swinging chain with a heavy end stays joined, and gains no energy") {
    Yard yard(GENERATE(30.0F, 60.0F));
    const float end_mass = GENERATE(1.0F, 50.0F);
    std::vector<BodyId> links;
    for (int i = 0; i < 10; ++i) {
        const float x = 0.4F * static_cast<float>(i);
        const BodyId last = links.empty() ? BodyId::none : links.back();
        links.push_back(yard.dynamic({.shape = box({0.2F, 0.04F, 0.04F}),
                                      .pose = {{x + 0.2F, 0, 0}},
                                      .layers = {.mask = 0},
                                      .dynamics = {.mass = i == 9 ? end_mass : 1}}));
        yard.world.add_hinge({links.back(), last, {x, 0, 0}, {0, 0, 1}}).value();
    }
    float longest = 0;
    float highest = 0;
    yard.run(6, [&] {
        longest = std::max(longest, glm::length(yard.at(links.back())));
        float moment = 0;
        for (const BodyId link : links)
            moment += yard[link].mass * yard.at(link).y;
        highest = std::max(highest, moment);
    });
    CHECK(longest < 3.8F * 1.01F);
    CHECK(highest <= 0);
}

TEST_CASE("A hinge works among locked axes") {
    Yard yard;
    const BodyId bob =
        yard.dynamic({.shape = ball(0.01F),
                      .pose = {{1, 0, 0}},
                      .dynamics = {.locks = {.move = {.z = true}, .turn = {true, true}}}});
    yard.world.add_hinge({.a = bob, .axis = {0, 0, 1}}).value();
    float fastest = 0;
    yard.run(1, [&] { fastest = std::max(fastest, glm::length(yard[bob].velocity)); });
    CHECK_THAT(fastest, WithinRel(std::sqrt(2 * gravity), 0.02F));
}

TEST_CASE("A cart on four driven wheels goes at their rim speed") {
    Yard yard;
    yard.floor({.friction = 1});
    const BodyId cart = yard.dynamic(
        {.shape = box({1, 0.1F, 0.5F}), .pose = {{0, 0.3F, 0}}, .dynamics = {.mass = 200}});
    for (const Vec3 hub :
         {Vec3(1, 0.3F, 1), Vec3(1, 0.3F, -1), Vec3(-1, 0.3F, 1), Vec3(-1, 0.3F, -1)}) {
        const BodyId wheel =
            yard.dynamic({.shape = ball(0.3F), .pose = {hub}, .dynamics = {.mass = 8}});
        yard.world.add_hinge({wheel, cart, hub, {0, 0, -1}, {.motor = {30, 60}}}).value();
    }
    yard.run(5);
    CHECK(glm::distance(yard[cart].velocity, Vec3(9, 0, 0)) < 0.1F);
}

}  // namespace
}  // namespace surefoot::test
