#include "support/yard.hpp"

namespace surefoot::test {
namespace {

TEST_CASE("Mass, centre and inertia come from the colliders, and each can be set") {
    Yard yard;
    const BodyId body = yard.dynamic({.shape = box({1, 0.5F, 0.25F}), .dynamics = {.density = 12}});
    CHECK_THAT(yard[body].mass, WithinRel(12.0F, 1e-5F));
    CHECK_THAT(yard[body].inertia[0][0], WithinRel(1 + 0.25F, 1e-5F));
    CHECK_THAT(yard[body].inertia[2][2], WithinRel(4 + 1.0F, 1e-5F));

    const ColliderId second =
        yard.world.add(body, {.shape = cube(0.5F), .pose = {{0, 4, 0}}}).value();
    yard.world.add(body, {.shape = cube(9), .trigger = true}).value();
    CHECK_THAT(yard[body].mass, WithinRel(24.0F, 1e-5F));
    CHECK_THAT(yard[body].centre_of_mass.y, WithinAbs(2, 1e-5));
    CHECK_THAT(yard[body].inertia[2][2], WithinRel(5 + 2 + 24 * 4.0F, 1e-5F));

    yard.world.set_collider(second, {.shape = cube(0.5F), .pose = {{0, -2, 0}}}).value();
    CHECK_THAT(yard[body].centre_of_mass.y, WithinAbs(-1, 1e-5));
    yard.world.remove(second).value();
    CHECK_THAT(yard[body].mass, WithinRel(12.0F, 1e-5F));

    yard.world
        .set_dynamics(body, {.mass = 3, .centre_of_mass = Vec3(1, 0, 0), .inertia = glm::mat3(7)})
        .value();
    yard.world.apply_impulse(body, {.impulse = {0, 6, 0}, .point = Vec3(8, 0, 0)}).value();
    CHECK_THAT(yard[body].velocity.y, WithinRel(2.0F, 1e-5F));
    CHECK_THAT(yard[body].spin.z, WithinRel(6.0F, 1e-5F));
}

TEST_CASE("A force acts for one step") {
    Yard yard;
    yard.weightless();
    const BodyId body = yard.dynamic({.shape = ball(1), .dynamics = {.mass = 5}});
    yard.world.apply_force(body, {.force = {300, 0, 0}, .point = Vec3(0, 1, 0)}).value();
    yard.world.apply_force(body, {.force = {300, 0, 0}, .torque = {0, 120, 0}}).value();
    yard.run(0.5F);
    CHECK_THAT(yard[body].velocity.x, WithinRel(600 * yard.dt / 5, 1e-4F));
    CHECK_THAT(yard[body].spin.z, WithinRel(-300 * yard.dt / 2, 1e-4F));
    CHECK_THAT(yard[body].spin.y, WithinRel(120 * yard.dt / 2, 1e-4F));
}

TEST_CASE("Gravity scale and damping follow their laws at any rate") {
    Yard yard(GENERATE(20.0F, 60.0F, 500.0F));
    const BodyId balloon = yard.dynamic({.shape = ball(1), .dynamics = {.gravity_scale = -0.5F}});
    const BodyId damped =
        yard.dynamic({.shape = ball(1),
                      .pose = {{9, 0, 0}},
                      .velocity = {4, 0, 0},
                      .spin = {0, 4, 0},
                      .dynamics = {.gravity_scale = 0, .damping = 1, .spin_damping = 2}});
    yard.run(1);
    CHECK_THAT(yard.at(balloon).y, WithinRel(gravity / 4, 0.005F));
    CHECK_THAT(yard[damped].velocity.x, WithinRel(4 * std::exp(-1.0F), 0.01F));
    CHECK_THAT(yard[damped].spin.y, WithinRel(4 * std::exp(-2.0F), 0.01F));
}

TEST_CASE("A ball comes back to its height times the square of its bounce") {
    Yard yard(GENERATE(30.0F, 60.0F, 144.0F));
    const float bounce = GENERATE(0.5F, 1.0F);
    const float drop = GENERATE(1.0F, 3.3F, 8.0F);
    yard.floor({.bounce = bounce});
    const BodyId body = yard.dynamic({.shape = ball(0.1F), .pose = {{0, drop + 0.1F, 0}}});
    const float fall = std::sqrt(2 * drop / gravity);
    yard.run(fall + 0.1F);
    float peak = 0;
    yard.run(1.5F * fall * bounce, [&] { peak = std::max(peak, yard.at(body).y - 0.1F); });
    CHECK_THAT(peak, WithinRel(drop * bounce * bounce, 0.02F));
}

TEST_CASE("Any impact keeps momentum, and makes no energy") {
    Random random(GENERATE(range(0U, 60U)));
    Yard yard;
    yard.weightless();
    std::array<BodyId, 2> bodies{};
    for (std::size_t i = 0; i < 2; ++i) {
        const float side = i == 0 ? -1 : 1;
        bodies[i] =
            yard.dynamic({.shape = solid(random.below(solid_kinds), 0.4F, random),
                          .pose = {Vec3(side, 0, 0) + random.point(0.05F), random.rotation()},
                          .surface = {.bounce = random.between(0, 0.8F)},
                          .velocity = {-side * random.between(2, 12), 0, 0},
                          .dynamics = {.mass = random.between(1, 20)}});
    }
    const auto totals = [&] {
        std::pair<Vec3, float> sum{Vec3(0.0F), 0};
        for (const BodyId id : bodies) {
            const BodyInfo body = yard[id];
            const Vec3 spin = glm::conjugate(body.pose.rotation) * body.spin;
            sum.first += body.mass * body.velocity;
            sum.second += body.mass * glm::dot(body.velocity, body.velocity) +
                          glm::dot(spin, body.inertia * spin);
        }
        return sum;
    };
    const auto before = totals();
    std::size_t events = 0;
    yard.run(0.6F, [&] { events += yard.world.collision_events().size(); });
    CHECK(events > 0);
    CHECK(glm::distance(totals().first, before.first) < 0.01F);
    CHECK(totals().second < before.second);
}

TEST_CASE("A box skids for v^2 / (2 friction g), straight, whichever way it lies and heads") {
    Random random(GENERATE(range(0U, 12U)));
    Yard yard(random.between(30, 120));
    const float friction = random.between(0.2F, 0.9F);
    const float speed = random.between(3, 9);
    const Vec3 heading = turned(random.between(0, 7), {0, 1, 0}) * Vec3(1, 0, 0);
    if (random.chance(0.5F))
        yard.floor({.friction = friction});
    else
        yard.add({.shape = flat_mesh(60, 0.8F), .surface = {.friction = friction}});
    const BodyId body =
        yard.dynamic({.shape = box({0.6F, 0.15F, 0.3F}),
                      .pose = {{0, 0.15F, 0}, turned(random.between(0, 7), {0, 1, 0})},
                      .surface = {.friction = friction},
                      .velocity = heading * speed});
    yard.run(6);
    const float distance = speed * speed / (2 * friction * gravity);
    CHECK(glm::distance(yard.at(body), Vec3(0, 0.15F, 0) + heading * distance) < 0.03F * distance);
    CHECK(yard[body].asleep);
}

TEST_CASE("Each material of a mesh has its own friction and bounce") {
    const std::array<Vec3, 6> vertices{Vec3(-1, 0, -40), Vec3(-40, 0, 0), Vec3(-1, 0, 40),
                                       Vec3(1, 0, -40),  Vec3(1, 0, 40),  Vec3(40, 0, 0)};
    const std::array<std::array<std::uint32_t, 3>, 2> triangles{{{0, 1, 2}, {3, 4, 5}}};
    const std::array surfaces{Surface{.friction = 0, .material = 7},
                              Surface{.friction = 0.5F, .bounce = 0.5F, .material = 8}};
    const std::array<std::uint32_t, 2> indices{0, 1};
    Yard yard;
    yard.add({.shape = Shape::mesh({vertices, triangles, surfaces, indices}).value()});
    const BodyId icy = yard.crate({-9, 0.5F, 0});
    const BodyId rough = yard.crate({9, 0.5F, 0});
    const BodyId dropped =
        yard.dynamic({.shape = ball(0.5F), .pose = {{20, 0.5F, 0}}, .velocity = {0, -20, 0}});
    for (const BodyId body : {icy, rough})
        yard.world.set_velocity(body, {0, 0, 3}).value();
    yard.step();
    CHECK(yard.world.collision_events({icy}).at(0).b.material == 7);
    CHECK_THAT(yard[dropped].velocity.y, WithinRel(10.0F, 0.01F));
    yard.run(1);
    CHECK_THAT(yard[icy].velocity.z, WithinAbs(3, 1e-3));
    CHECK_THAT(yard[rough].velocity.z, WithinAbs(0, 1e-3));
}

TEST_CASE("A conveyor carries a crate along its own axes, however slowly") {
    const float speed = GENERATE(0.01F, 1.5F);
    Yard yard;
    yard.add({.shape = box({20, 1, 20}),
              .pose = {{0, -1, 0}, turned(pi / 2, {0, 1, 0})},
              .surface = {.conveyor = {speed, 0, 0}}});
    const BodyId crate = yard.crate({0, 0.5F, 0});
    yard.run(3);
    CHECK(glm::distance(yard[crate].velocity, Vec3(0, 0, -speed)) < 0.01F * speed);
}

TEST_CASE("Locked bodies make a 2D game, however their shapes lie") {
    Random random(3);
    Yard yard;
    yard.floor();
    std::vector<std::pair<BodyId, Quat>> bodies;
    for (std::size_t i = 0; i < 18; ++i) {
        const Pose pose{{random.between(-0.5F, 0.5F), 1 + 1.2F * static_cast<float>(i), 0},
                        random.rotation()};
        bodies.emplace_back(
            yard.dynamic({.shape = solid(i % solid_kinds, 0.3F, random),
                          .pose = pose,
                          .dynamics = {.locks = {.move = {.z = true}, .turn = {true, true}}}}),
            pose.rotation);
    }
    std::vector<float> depths;
    depths.reserve(bodies.size());
    for (const auto& body : bodies)
        depths.push_back(yard[body.first].centre_of_mass.z);
    yard.run(4);
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const BodyInfo body = yard[bodies[i].first];
        const Quat turn = body.pose.rotation * glm::conjugate(bodies[i].second);
        CHECK(body.centre_of_mass.z == depths[i]);
        CHECK(std::hypot(turn.x, turn.y) < 1e-4F);
        CHECK((body.centre_of_mass.y > 0.1F && body.centre_of_mass.y < 3));
    }
}

TEST_CASE("A kinematic body reaches its target in one step, carries a crate, and stops") {
    Yard yard;
    const BodyId deck = yard.kinematic({.shape = box({3, 0.5F, 3}), .pose = {{0, -0.5F, 0}}});
    const BodyId crate = yard.crate({1, 0.5F, 0});
    Pose target{{0, -0.5F, 0}};
    for (int step = 1; step <= 120; ++step) {
        const float time = static_cast<float>(step) * yard.dt;
        target = {{0.5F * time * time, -0.5F, 0}, turned(0.1F * time * time, {0, 1, 0})};
        yard.world.move_to(deck, target).value();
        yard.step();
        REQUIRE(yard.at(deck) == target.position);
    }
    CHECK(glm::distance(yard.at(crate), target.position + target.rotation * Vec3(1, 1, 0)) < 0.02F);
    yard.step();
    CHECK(yard.at(deck) == target.position);
}

TEST_CASE("A body changes type at run time") {
    Yard yard;
    const BodyId floor = yard.floor();
    const BodyId shelf = yard.add({.shape = box({1, 0.1F, 1}), .pose = {{0, 2, 0}}});
    const BodyId crate = yard.crate({0, 2.6F, 0});
    yard.run(1);
    REQUIRE(yard[crate].asleep);

    yard.world.set_type(shelf, BodyType::kinematic).value();
    yard.world.set_velocity(shelf, {0, 1, 0}).value();
    yard.run(1);
    CHECK_THAT(yard.at(crate).y, WithinAbs(3.6, 0.01));

    yard.world.set_type(shelf, BodyType::dynamic).value();
    yard.run(3);
    CHECK_THAT(yard.at(crate).y, WithinAbs(0.7, 0.01));

    yard.world.set_type(crate, BodyType::static_body).value();
    yard.world.remove(floor).value();
    yard.run(1);
    CHECK_THAT(yard.at(crate).y, WithinAbs(0.7, 0.01));
    CHECK(yard.at(shelf).y < -4);
}

}  // namespace
}  // namespace surefoot::test
