#include "support/yard.hpp"

namespace surefoot::test {
namespace {

TEST_CASE(
    "No continuous body of any shape, speed or spin leaves a room with walls of no thickness") {
    Random random(GENERATE(range(0U, 6U)));
    Yard yard(random.between(20, 120));
    const Quat lean = random.rotation();
    const Shape wall = flat_mesh(2, 3);
    for (const Quat side :
         {turned(0, {1, 0, 0}), turned(pi / 2, {1, 0, 0}), turned(pi / 2, {0, 0, 1})})
        for (const float way : {-3.0F, 3.0F})
            yard.add({.shape = wall, .pose = {lean * side * Vec3(0, way, 0), lean * side}});
    std::vector<BodyId> bullets;
    for (std::size_t i = 0; i < 60; ++i) {
        bullets.push_back(yard.dynamic(
            {.shape = solid(i % solid_kinds, random.between(0.01F, 0.2F), random),
             .pose = {random.point(1), random.rotation()},
             .layers = {.group = 2, .mask = 1},
             .surface = {.friction = random.between(0, 1), .bounce = random.between(0, 1)},
             .velocity = random.direction() * std::pow(10.0F, random.between(1, 3.5F)),
             .spin = random.point(30),
             .dynamics = {.continuous = Continuous::static_bodies}}));
    }
    float furthest = 0;
    yard.run(1, [&] {
        for (const BodyId bullet : bullets) {
            const Vec3 at = glm::abs(glm::conjugate(lean) * yard[bullet].centre_of_mass);
            furthest = std::max({furthest, at.x, at.y, at.z});
        }
    });
    CHECK(furthest < 3);
}

TEST_CASE("A bullet stops at the wall in the step that it gets there, and keeps its way along it") {
    Random random(GENERATE(range(0U, 30U)));
    Yard yard(random.between(30, 120));
    yard.weightless();
    yard.add({.shape = random.chance(0.5F) ? flat_mesh(40, 2) : box({40, 1e-4F, 40})});
    const float size = random.between(0.01F, 0.1F);
    const float height = random.between(1, 9);
    const Vec3 velocity(random.between(-30, 30), -random.between(50, 600), 0);
    const BodyId bullet = yard.dynamic({.shape = random.chance(0.5F) ? ball(size) : cube(size),
                                        .pose = {{0, height + size, 0.01F}},
                                        .surface = {.friction = 0},
                                        .velocity = velocity,
                                        .dynamics = {.continuous = Continuous::static_bodies}});
    yard.run(std::ceil(height / -velocity.y / yard.dt) * yard.dt);
    const std::vector<CollisionEvent> events = yard.world.collision_events({bullet});
    REQUIRE(events.size() == 1);
    CHECK(glm::distance(events[0].relative_velocity, velocity) < 0.01F);
    yard.run(0.2F);
    CHECK_THAT(yard.at(bullet).y, WithinAbs(size, 0.005));
    CHECK_THAT(yard[bullet].velocity.x, WithinAbs(velocity.x, 0.01));
}

TEST_CASE("A bullet that just misses an edge flies on") {
    const Shape shape = GENERATE(ball(0.05F), cube(0.05F));
    const float start = GENERATE(-9.0F, -7.7F, -6.1F, -1.06F);
    Yard yard;
    yard.weightless();
    yard.add({.shape = cube(1)});
    const BodyId bullet = yard.dynamic({.shape = shape,
                                        .pose = {{start, 1.055F, 0}},
                                        .velocity = {300, 0, 0},
                                        .dynamics = {.continuous = Continuous::all}});
    yard.run(0.2F);
    CHECK(yard[bullet].velocity == Vec3(300, 0, 0));
}

TEST_CASE("A bullet shares its momentum with a thin plate, moving or asleep") {
    Random random(GENERATE(range(0U, 30U)));
    Yard yard(random.between(30, 120));
    yard.weightless();
    const float drift = random.chance(0.3F) ? 0 : random.between(-30, 30);
    const BodyId plate = yard.dynamic(
        {.shape = box({0.005F, 0.6F, 0.6F}), .velocity = {drift, 0, 0}, .dynamics = {.mass = 1}});
    yard.run(1);
    const float mass = random.between(0.01F, 0.5F);
    const float speed = random.between(100, 900);
    const BodyId bullet =
        yard.dynamic({.shape = ball(random.between(0.01F, 0.05F)),
                      .pose = {yard.at(plate) - Vec3(random.between(1, 15), 0, 0)},
                      .velocity = {speed, 0, 0},
                      .dynamics = {.mass = mass, .continuous = Continuous::all}});
    yard.run(0.4F, [&] { REQUIRE(yard.at(bullet).x < yard.at(plate).x); });
    const float shared = (drift + mass * speed) / (1 + mass);
    CHECK_THAT(yard[plate].velocity.x, WithinAbs(shared, 0.02));
    CHECK_THAT(yard[bullet].velocity.x, WithinAbs(shared, 0.02));
}

TEST_CASE("What lies behind a wall does not feel the bullet that hits it") {
    Yard yard;
    yard.weightless();
    yard.add({.shape = box({0.01F, 1, 1})});
    const BodyId vase =
        yard.dynamic({.shape = cube(0.1F), .pose = {{0.15F, 0, 0}}, .dynamics = {.mass = 0.1F}});
    yard.dynamic({.shape = ball(0.02F),
                  .pose = {{GENERATE(-1.0F, -3.0F, -9.0F), 0, 0}},
                  .velocity = {400, 0, 0},
                  .dynamics = {.continuous = Continuous::all}});
    yard.run(0.2F);
    CHECK(yard.at(vase) == Vec3(0.15F, 0, 0));
}

TEST_CASE("A ball that is struck from rest does not pass through the wall behind it") {
    Yard yard;
    yard.weightless();
    yard.add({.shape = flat_mesh(2, 3)});
    const BodyId struck = yard.dynamic({.shape = ball(0.05F),
                                        .pose = {{0, 0.5F, 0}},
                                        .surface = {.bounce = 1},
                                        .dynamics = {.continuous = Continuous::static_bodies}});
    yard.dynamic({.shape = ball(0.05F),
                  .pose = {{0, GENERATE(1.0F, 2.0F, 3.0F), 0}},
                  .velocity = {0, -200, 0},
                  .dynamics = {.continuous = Continuous::all}});
    yard.run(0.3F, [&] { REQUIRE(yard.at(struck).y > 0); });
}

TEST_CASE("A fast kinematic blade takes a continuous body with it") {
    Yard yard;
    yard.weightless();
    const BodyId body =
        yard.dynamic({.shape = ball(0.05F), .dynamics = {.continuous = Continuous::all}});
    yard.run(1);
    const BodyId blade = yard.kinematic(
        {.shape = box({0.005F, 1, 1}), .pose = {{-4, 0, 0}}, .velocity = {150, 0, 0}});
    yard.run(0.2F, [&] { REQUIRE(yard.at(body).x > yard.at(blade).x); });
    CHECK_THAT(yard[body].velocity.x, WithinRel(150.0F, 0.001F));
}

TEST_CASE("Each mode stops a body at what it promises") {
    const Continuous mode = GENERATE(Continuous::off, Continuous::static_bodies, Continuous::all);
    const BodyType type = GENERATE(BodyType::static_body, BodyType::dynamic);
    const float speed = GENERATE(25.0F, 300.0F);
    Yard yard;
    yard.weightless();
    const BodyId wall = yard.add({.shape = box({0.01F, 1, 1}), .type = type});
    const BodyId bullet = yard.dynamic({.shape = ball(0.02F),
                                        .pose = {{-2.5F, 0, 0}},
                                        .velocity = {speed, 0, 0},
                                        .dynamics = {.continuous = mode}});
    yard.run(0.3F);
    const bool stopped = speed * yard.dt < 0.5F || mode == Continuous::all ||
                         (mode == Continuous::static_bodies && type == BodyType::static_body);
    CHECK((yard.at(bullet).x < yard.at(wall).x) == stopped);
}

}  // namespace
}  // namespace surefoot::test
