#include "support/yard.hpp"

#include <limits>

namespace surefoot::test {
namespace {

template <class Outcome>
std::string_view fault(const Outcome& outcome) {
    return outcome ? "" : outcome.error().field;
}

TEST_CASE("A number that is not finite is refused by name, and changes nothing") {
    const float bad =
        GENERATE(std::numeric_limits<float>::quiet_NaN(), std::numeric_limits<float>::infinity(),
                 -std::numeric_limits<float>::infinity());
    const Vec3 vector(0, bad, 0);
    Yard yard;
    World& world = yard.world;
    const BodyId crate = yard.crate({0, 0, 0});
    const BodyId lift = yard.kinematic({.shape = cube(1), .pose = {{9, 0, 0}}});
    const auto dynamics = [&](const DynamicParams& params) {
        return fault(world.set_dynamics(crate, params));
    };
    const auto hinge = [&](const HingeParams& params) {
        return fault(world.add_hinge({.a = crate, .params = params}));
    };

    CHECK(world.step(bad).error.field == "dt");
    CHECK(fault(world.set_params({.gravity = vector})) == "WorldParams::gravity");
    CHECK(fault(world.set_params({.substep_rate = bad})) == "WorldParams::substep_rate");
    CHECK(fault(world.set_params({.sleep_speed = bad})) == "WorldParams::sleep_speed");
    CHECK(fault(world.set_params({.sleep_time = bad})) == "WorldParams::sleep_time");
    CHECK(fault(world.set_params({.bounce_speed = bad})) == "WorldParams::bounce_speed");
    CHECK(fault(world.set_params({.max_speed = bad})) == "WorldParams::max_speed");
    CHECK(fault(world.set_params({.max_spin = bad})) == "WorldParams::max_spin");
    CHECK(fault(world.set_params({.units_per_metre = bad})) == "WorldParams::units_per_metre");
    CHECK(fault(world.add({.shape = cube(1), .velocity = vector})) == "BodyParams::velocity");
    CHECK(fault(world.add({.shape = cube(1), .spin = vector})) == "BodyParams::spin");
    CHECK(fault(world.add(crate, {.shape = cube(1), .pose = {vector}})) ==
          "ColliderParams::pose.position");
    CHECK(dynamics({.mass = bad}) == "DynamicParams::mass");
    CHECK(dynamics({.density = bad}) == "DynamicParams::density");
    CHECK(dynamics({.centre_of_mass = vector}) == "DynamicParams::centre_of_mass");
    CHECK(dynamics({.inertia = glm::mat3(bad)}) == "DynamicParams::inertia");
    CHECK(dynamics({.gravity_scale = bad}) == "DynamicParams::gravity_scale");
    CHECK(dynamics({.damping = bad}) == "DynamicParams::damping");
    CHECK(dynamics({.spin_damping = bad}) == "DynamicParams::spin_damping");
    CHECK(fault(world.teleport(crate, {vector})) == "pose.position");
    CHECK(fault(world.move_to(lift, {.rotation = Quat(bad, Vec3(0))})) == "pose.rotation");
    CHECK(fault(world.set_velocity(crate, vector)) == "velocity");
    CHECK(fault(world.set_spin(crate, vector)) == "spin");
    CHECK(fault(world.apply_force(crate, {.force = Vec3(1), .torque = vector})) == "Force::torque");
    CHECK(fault(world.apply_force(crate, {Vec3(1), vector})) == "Force::point");
    CHECK(fault(world.apply_impulse(crate, {vector})) == "Impulse::impulse");
    CHECK(fault(world.add_hinge({.a = crate, .pivot = vector})) == "Hinge::pivot");
    CHECK(hinge({.limits = HingeLimits{bad, 1}}) == "HingeLimits::min");
    CHECK(hinge({.motor = {bad, 1}}) == "HingeMotor::speed");
    CHECK(hinge({.friction = bad}) == "HingeParams::friction");
    CHECK(hinge({.break_force = bad}) == "HingeParams::break_force");

    Character hero({}, {20, 0, 0});
    world.add(hero).value();
    MoveReport report;
    report.pushes.push_back({crate, Vec3(0), {1, 0, 0}, 1, 1});
    hero.state.feet = vector;
    CHECK(fault(world.commit(hero, report)) == "CharacterState::feet");
    CHECK(fault(world.sync(hero)) == "CharacterState::feet");
    hero.state.feet = {21, 0, 0};
    report.pushes[0].max_impulse = bad;
    CHECK(fault(world.commit(hero, report)) == "Push::max_impulse");
    CHECK(yard.at(hero.body) == Vec3(20, 0, 0));

    yard.step();
    CHECK(world.bodies().size() == 3);
    CHECK(glm::distance(yard[crate].velocity, Vec3(0, -gravity * yard.dt, 0)) < 1e-6F);
}

TEST_CASE("What makes no sense is refused by name") {
    Yard yard;
    World& world = yard.world;
    const BodyId floor = yard.floor();
    const BodyId crate = yard.crate({0, 1, 0});
    Character hero;
    world.add(hero).value();

    CHECK(world.step(-1).error);
    CHECK(world.step(2).error);
    CHECK(fault(world.set_dynamics(crate, {.mass = 0})) == "DynamicParams::mass");
    CHECK(fault(world.set_dynamics(crate, {.inertia = glm::mat3(1, 2, 0, 2, 1, 0, 0, 0, 1)})) ==
          "DynamicParams::inertia");
    CHECK(fault(world.add({.shape = cube(1), .type = BodyType::character})) == "BodyParams::type");
    CHECK(fault(world.add({.shape = cube(1), .velocity = Vec3(1)})) == "BodyParams::velocity");
    CHECK(fault(world.set_velocity(floor, Vec3(1))) == "body");
    CHECK(fault(world.move_to(crate, {})) == "body");
    CHECK(fault(world.teleport(hero.body, {})) == "body");
    CHECK(fault(world.remove(yard.collider(hero.body))) == "collider");
    CHECK(fault(world.add_hinge({crate, crate})) == "Hinge::b");
    CHECK(fault(world.add_hinge({.a = crate, .axis = Vec3(0)})) == "Hinge::axis");
    CHECK(fault(world.add_hinge({.a = crate, .params = {HingeLimits{1, 0}}})) ==
          "HingeLimits::max");
    CHECK(fault(world.restore(Snapshot())) == "snapshot");
}

TEST_CASE("A dynamic body is refused a mesh, by every way in, and told what to use") {
    Yard yard;
    World& world = yard.world;
    const Shape mesh = flat_mesh(2, 1);
    const std::array parts{CompoundPart{cube(1)}, CompoundPart{mesh}};
    const BodyId crate = yard.crate({0, 1, 0});
    const BodyId ground = yard.kinematic({.shape = mesh});
    for (const Error& error :
         {world.add({.shape = mesh, .type = BodyType::dynamic}).error(),
          world.add(crate, {.shape = Shape::compound(parts).value()}).error(),
          world.set_shape(crate, mesh).error(), world.set_type(ground, BodyType::dynamic).error()})
        CHECK(error.message().find("use Shape::hull") != std::string::npos);
}

TEST_CASE("A stale id names nothing, even once its place is used again") {
    Yard yard;
    World& world = yard.world;
    Character hero;
    world.add(hero).value();
    const BodyId body = yard.crate({0, 0, 0});
    const ColliderId collider = yard.collider(body);
    const HingeId hinge = world.add_hinge({body}).value();
    world.remove(hero.body).value();
    world.remove(body).value();
    world.add_hinge({yard.crate({0, 0, 0}), yard.crate({3, 0, 0})}).value();

    for (const Result<>& outcome :
         {world.remove(body), world.teleport(body, {}), world.move_to(body, {}),
          world.set_velocity(body, Vec3(0)), world.set_type(body, BodyType::dynamic),
          world.set_dynamics(body, {}), world.apply_force(body, {}), world.apply_impulse(body, {}),
          world.wake(body), world.set_layers(body, {}), world.set_shape(body, cube(1))})
        CHECK(fault(outcome) == "body");
    CHECK(fault(world.remove(collider)) == "collider");
    CHECK(fault(world.set_collider(collider, {cube(1)})) == "collider");
    CHECK(fault(world.remove(hinge)) == "hinge");
    CHECK(fault(world.set_hinge(hinge, {})) == "hinge");
    CHECK(fault(world.sync(hero)) == "Character::body");
    CHECK(world.move(hero, {.dt = 1}).error.field == "Character::body");
    CHECK(hero.state.feet == Vec3(0));
    CHECK_FALSE((world.body(body) || world.motion(body) || world.interpolated_pose(body, 1)));
    CHECK_FALSE((world.collider(collider) || world.hinge(hinge)));
    CHECK(world.colliders(body).empty());
}

}  // namespace
}  // namespace surefoot::test
