#include "support/yard.hpp"

namespace surefoot::test {
namespace {

class Names final : public Gatherer {
public:
    std::optional<Aabb> begin(const GatheredCollider& collider) override {
        bodies.push_back(collider.body);
        return std::nullopt;
    }
    void surface(const Surface&) override {}
    void triangles(std::span<const GatheredTriangle>) override {}
    void box(const GatheredBox&) override {}
    void capsule(const GatheredCapsule&) override {}
    void hull(const GatheredHull&) override {}

    std::vector<BodyId> bodies;
};

BodyMotion motion(const Yard& yard, BodyId body) {
    return yard.world.motion(body).value_or(BodyMotion{.velocity = Vec3(1e9F)});
}

TEST_CASE("A thin wall that has just crossed a box is gathered by looking back") {
    Yard yard;
    const BodyId wall = yard.kinematic(
        {.shape = box({0.01F, 1, 1}), .pose = {{-0.7F, 0, 0}}, .velocity = {100, 0, 0}});
    yard.step();
    yard.world.set_velocity(wall, Vec3(0)).value();
    const auto gathered = [&](float look_back) {
        Names names;
        yard.world.gather({{Vec3(-0.3F), Vec3(0.3F)}, {}, Gather::Bodies::moving_bodies, look_back},
                          names);
        return names.bodies;
    };
    CHECK(gathered(0).empty());
    CHECK(gathered(yard.dt) == std::vector{wall});
}

TEST_CASE("A body's motion is the one that it made in the last step") {
    Yard yard;
    const BodyId body = yard.dynamic({.shape = cube(1),
                                      .velocity = {1, 0, 0},
                                      .spin = {0, 2, 0},
                                      .dynamics = {.centre_of_mass = Vec3(0.5F, 0, 0)}});
    CHECK(motion(yard, body).velocity == Vec3(0));
    yard.step();
    yard.world.set_velocity(body, {0, 0, 50}).value();
    CHECK(glm::distance(motion(yard, body).velocity * yard.dt, yard.at(body)) < 1e-6F);
    CHECK(glm::distance(motion(yard, body).spin, Vec3(0, 2, 0)) < 1e-5F);

    const std::uint32_t teleports = motion(yard, body).teleports;
    yard.world.teleport(body, {}).value();
    CHECK(motion(yard, body).teleports != teleports);
    CHECK(yard.world.status().steps == 1U);
    CHECK(yard.world.status().step_time == yard.dt);
}

TEST_CASE("The status tells whether a kinematic body moved in the last step") {
    Yard yard;
    yard.crate({0, 5, 0});
    const BodyId lift = yard.crate({4, 1, 0});
    yard.world.set_type(lift, BodyType::kinematic).value();
    yard.step();
    CHECK_FALSE(yard.world.status().has_kinematic_motion);

    const bool turns = GENERATE(false, true);
    yard.world
        .move_to(lift, {{4, turns ? 1 : 2, 0}, glm::angleAxis(turns ? 0.1F : 0, Vec3(0, 1, 0))})
        .value();
    yard.step();
    CHECK(yard.world.status().has_kinematic_motion);
    yard.step();
    CHECK_FALSE(yard.world.status().has_kinematic_motion);
}

TEST_CASE("The stamp changes with static colliders, and only with them") {
    Yard yard;
    World& world = yard.world;
    const BodyId floor = yard.floor();
    Stamp last = world.status().stamp;
    const auto changed = [&] {
        return std::exchange(last, world.status().stamp) != world.status().stamp;
    };
    const Snapshot bare = world.save();
    CHECK_FALSE(world.status().has_moving_bodies);

    const BodyId crate = yard.crate({0, 1, 0});
    yard.run(1);
    world.teleport(crate, {{0, 3, 0}}).value();
    world.set_type(crate, BodyType::kinematic).value();
    CHECK(world.status().has_moving_bodies);
    world.restore(bare).value();
    CHECK_FALSE(changed());

    world.teleport(floor, {{0, -2, 0}}).value();
    CHECK(changed());
    world.restore(bare).value();
    CHECK(changed());
    world.set_layers(floor, {.group = 2}).value();
    CHECK(changed());
    world.set_type(floor, BodyType::kinematic).value();
    CHECK(changed());
}

}  // namespace
}  // namespace surefoot::test
