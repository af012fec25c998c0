// Runs the code of docs/bodies.md.
#include "support/yard.hpp"

using namespace surefoot;
using namespace surefoot::test;

TEST_CASE("The manual's crate falls, is drawn, thuds once and collects a coin") {
    Yard yard;
    World& world = yard.world;
#include "bodies_add.inc"
#include "bodies_collider.inc"
    constexpr std::uint64_t coin = 7;
    const BodyId prize = yard.add({.shape = ball(0.1F), .pose = {{1.5F, 0.2F, 0}}, .tag = coin});

    float drawn = 0;
    std::vector<float> thuds;
    const auto draw = [&](BodyId body, const Pose& pose) {
        if (body == crate) drawn = pose.position.y;
    };
    const auto thud = [&](Vec3, float impulse) { thuds.push_back(impulse); };
    Clock clock;
    const double frame_time = 1.0 / 60;
    for (int count = 0; count < 120; ++count) {
#include "bodies_events.inc"
#include "bodies_frame.inc"
    }

    CHECK_THAT(drawn, WithinAbs(0.5, 0.001));
    REQUIRE(thuds.size() == 1);
    CHECK_THAT(thuds[0], WithinRel(20 * std::sqrt(2 * gravity * 2.5F), 0.03F));
    CHECK(world.collider(feeler));
    CHECK_FALSE(world.body(prize));
}

TEST_CASE("The manual's crate takes an impulse at once, and a force through a step") {
    Yard yard;
    World& world = yard.world;
    const BodyId crate = yard.dynamic({.shape = box(Vec3(0.5F)), .dynamics = {.mass = 20}});
    const Vec3 aim{1, 0, 0};
    const Vec3 hit_point{-0.5F, 0, 0};
    const Vec3 wind{0, 0, 60};
#include "bodies_knock.inc"
    CHECK_THAT(world.body(crate).value().velocity.x, WithinAbs(40.0 / 20, 0.001));
    world.step(0.1F);
    CHECK_THAT(world.body(crate).value().velocity.z, WithinAbs(60 * 0.1 / 20, 0.001));
}

TEST_CASE("The manual's character is hurt once by the spikes that it falls on") {
    Yard yard;
    World& world = yard.world;
    constexpr std::uint64_t spikes = 3;
    yard.add({.shape = cube(1), .pose = {{0, -1, 0}}, .tag = spikes});
    Character hero({}, {0, 2.01F, 0});
    world.add(hero).value();
    std::vector<float> wounds;
    const auto hurt = [&](float speed) { wounds.push_back(speed); };
    yard.run(1, [&] {
        world.move(hero, {.dt = yard.dt});
#include "bodies_contacts.inc"
    });
    REQUIRE(wounds.size() == 1);
    CHECK_THAT(wounds[0], WithinRel(std::sqrt(2 * gravity * 2), 0.03F));
}

TEST_CASE("The manual's character has a head, a shield and a sensor") {
    Yard yard;
    World& world = yard.world;
    constexpr std::uint64_t head = 1;
    const LayerBits enemies = layer(2);
    const Quat facing = turned(pi / 2, {0, 1, 0});
    Character hero;
    world.add(hero).value();
    const BodyId enemy =
        yard.add({.shape = cube(0.2F), .pose = {{0, 0, 2}}, .layers = {.group = enemies}});
#include "bodies_carried.inc"
    yard.step();
    CHECK(world.cast(Ray{{0, 5, 0}, {0, -1, 0}}, {.group = shots}).value().target.tag == head);
    CHECK(world.cast(Ray{{5, 1, 0}, {-1, 0, 0}}).value().target.collider == shield_id);
    CHECK(world.trigger_events().at(0).visitor.body == enemy);
}

TEST_CASE("The manual's door swings open, and its snapshot takes it back") {
    Yard yard;
    World& world = yard.world;
    const float dt = yard.dt;
    const BodyId door = yard.dynamic(
        {.shape = box({0.5F, 1, 0.02F}), .pose = {{0.5F, 1, 0}}, .dynamics = {.mass = 15}});
#include "bodies_hinge.inc"
#include "bodies_snapshot.inc"
    CHECK(yard.at(door) == Vec3(0.5F, 1, 0));
    yard.run(2);
    CHECK_THAT(world.hinge(hinge).value_or(HingeInfo{}).angle, WithinAbs(1.5, 0.002));
}
