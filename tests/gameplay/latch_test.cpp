#include "gameplay/props.hpp"

#include <surefoot/latch.hpp>

using namespace surefoot;
using namespace surefoot::test;

namespace {

// A door beside a chassis, afloat. Its hinge is at the front, and it opens toward +x.
struct Rig {
    explicit Rig(const LatchParams& params = {}, const HingeParams& hinge = {}) : latch(params) {
        latch.attach(world, {door, chassis, {1.1F, 0, 0.5F}, {0, -1, 0}, hinge}).value();
    }

    // Throws a light block from two metres away, and gives all that the latch did.
    LatchReport pelt(Vec3 target, Vec3 velocity) {
        const BodyId block =
            add_crate(world, Vec3(0.1F), target - glm::normalize(velocity) * 2.0F, 0.2F, velocity);
        world.set_dynamics(block, {.mass = 0.2F, .continuous = Continuous::all}).value();
        LatchReport all;
        for (int tick = 0; tick < 60; ++tick) {
            world.step(tick_time);
            const LatchReport report = latch.update(world).value();
            CHECK_FALSE((all.opened && report.opened));
            all = {all.opened || report.opened, all.torn_off || report.torn_off,
                   std::max(all.impact_speed, report.impact_speed)};
            if (const auto hinge = world.hinge(latch.state.hinge))
                widest = std::max(widest, glm::degrees(hinge->angle));
        }
        world.remove(block).value();
        return all;
    }

    World world = weightless_world();
    BodyId chassis = add_crate(world, {1, 0.5F, 2}, {0, 0, 0}, 1000);
    BodyId door = add_crate(world, {0.05F, 0.4F, 0.5F}, {1.1F, 0, 0}, 20);
    Latch latch;
    float widest = 0;
};

}  // namespace

TEST_CASE("A door holds, opens to its limit or comes off, by the speed of what strikes it") {
    const float speed = GENERATE(3.0F, 9.9F, 10.1F, 29.9F, 30.1F);
    CAPTURE(speed);
    Rig rig;

    const LatchReport report = rig.pelt({1.15F, 0, 0}, {-speed, 0, 0});

    CHECK_THAT(report.impact_speed, WithinRel(speed, 1e-3F));
    CHECK(report.opened == (speed > 10 && speed < 30));
    CHECK(report.torn_off == (speed > 30));
    CHECK(rig.world.hinges(rig.door).empty() == report.torn_off);
    CHECK_THAT(rig.widest, WithinAbs(report.opened ? 50 : 0, 1));
}

TEST_CASE("A blow on the chassis opens a door only if the game wishes") {
    const bool feels = GENERATE(false, true);
    Rig rig({.feels_chassis = feels});
    CHECK(rig.pelt({0, 0, 2}, {0, 0, -15}).opened == feels);
}

TEST_CASE("A fast scrape does not open a door") {
    Rig rig;
    const LatchReport report = rig.pelt({1.25F, 0, 0}, {-2, 0, 25});
    CHECK_THAT(report.impact_speed, WithinAbs(2, 0.1));
    CHECK_FALSE(report.opened);
}

TEST_CASE("A door springs open toward its further limit, and momentum is kept") {
    Rig rig({.limits = {-1, 0}, .pop_speed = 2});
    rig.latch.open(rig.world).value();
    CHECK_THAT(rig.world.body(rig.door)->spin.y, WithinAbs(2, 1e-4));
    CHECK(glm::length(rig.world.body(rig.door)->velocity * 20.0F +
                      rig.world.body(rig.chassis)->velocity * 1000.0F) < 1e-3F);
}

TEST_CASE("A repair brings a door back shut to a chassis that has moved on") {
    const bool torn = GENERATE(false, true);
    Rig rig;
    rig.world.set_velocity(rig.chassis, {-5, 0, 9}).value();
    rig.world.set_spin(rig.chassis, {0.3F, 0.5F, 0}).value();
    (torn ? rig.latch.tear_off(rig.world) : rig.latch.open(rig.world)).value();
    for (int tick = 0; tick < 60; ++tick)
        rig.world.step(tick_time);

    rig.latch.repair(rig.world).value();

    for (int tick = 0; tick < 30; ++tick) {
        const Pose chassis = rig.world.body(rig.chassis)->pose;
        const Pose door = rig.world.body(rig.door)->pose;
        REQUIRE(glm::distance(door.position,
                              chassis.position + chassis.rotation * Vec3(1.1F, 0, 0)) < 0.002F);
        rig.world.step(tick_time);
        rig.latch.update(rig.world).value();
    }
    CHECK(rig.latch.state.phase == LatchPhase::shut);
    CHECK(rig.world.hinges(rig.door).size() == 1);
}

TEST_CASE("A hinge that breaks by its own limit leaves the door torn off") {
    Rig rig({}, {.break_force = 100.0F});
    rig.world.apply_impulse(rig.door, {{500, 0, 0}}).value();
    rig.world.step(tick_time);
    CHECK(rig.latch.update(rig.world).value().torn_off);
    CHECK_FALSE(rig.latch.update(rig.world).value().torn_off);
}

TEST_CASE("A gate can be latched to the world") {
    World world;
    const BodyId gate = add_crate(world, {0.5F, 1, 0.05F}, {5.5F, 1, 0}, 20);
    Latch latch;
    latch.attach(world, {.a = gate, .pivot = {5, 1, 0}}).value();
    latch.tear_off(world).value();
    world.step(1);
    CHECK(world.body(gate)->pose.position.y < -3);
    latch.repair(world).value();
    world.step(tick_time);
    CHECK(glm::distance(world.body(gate)->pose.position, {5.5F, 1, 0}) < 0.001F);
}

TEST_CASE("A latch refuses bad input by name, and changes nothing") {
    const float bad = GENERATE(as<float>{}, not_a_number, -10.0F);
    Rig rig;
    const auto with = [&](const LatchParams& params) {
        rig.latch.params = params;
        return refused(rig.latch.open(rig.world));
    };
    CHECK(with({.open_speed = bad}) == "LatchParams::open_speed");
    CHECK(with({.tear_speed = bad}) == "LatchParams::tear_speed");
    CHECK(with({.limits = {bad, 1}}) == "LatchParams::limits.min");
    CHECK(with({.limits = {0, bad}}) == "LatchParams::limits.max");
    CHECK(with({.pop_speed = bad}) == "LatchParams::pop_speed");
    rig.latch.params = {};
    CHECK(refused(rig.latch.attach(rig.world, {.a = rig.door})) == "LatchState::hinge");
    CHECK(refused(Latch().attach(rig.world, {.a = rig.door, .axis = Vec3(0.0F)})) == "Hinge::axis");
    CHECK(refused(Latch().update(rig.world)) == "Hinge::a");
    rig.world.remove(rig.chassis).value();
    CHECK(refused(rig.latch.repair(rig.world)) == "Hinge::b");
    CHECK(rig.latch.state.phase == LatchPhase::shut);
}
