#include "gameplay/props.hpp"
#include "support/random.hpp"

#include <surefoot/vehicle.hpp>

#include <cmath>

using namespace surefoot;
using namespace surefoot::test;

namespace {

constexpr float mass = 1200;
constexpr float sag = mass * gravity / (4 * 35000);
constexpr float ride_height = 0.35F + 0.3F - sag;

// The standard car, at rest on a slab whose top passes through the origin. Both turn with `ground`.
struct Track {
    explicit Track(BodyParams slab = {}, float step = tick_time, float half_side = 400) : dt(step) {
        const Quat turn = slab.pose.rotation;
        slab.pose.position = turn * Vec3(0, -1, 0);
        ground = add_box(world, {half_side, 1, half_side}, slab);
        car.body = add_crate(world, {0.9F, 0.3F, 2.1F}, {0, 0, 0}, mass);
        world.teleport(car.body, {turn * Vec3(0, ride_height, 0), turn}).value();
    }

    void run(float seconds, Drive drive = {}) {
        drive.dt = dt;
        for (long tick = std::lround(seconds / dt); tick > 0; --tick) {
            car.drive(world, drive).value();
            world.step(dt);
        }
    }

    void cruise(float seconds, float speed, float steering = 0) {
        for (long tick = std::lround(seconds / dt); tick > 0; --tick) {
            const float lack = speed - glm::length(body().velocity);
            run(dt, {.throttle = std::clamp(lack, 0.0F, 1.0F), .steering = steering});
        }
    }

    [[nodiscard]] BodyInfo body() const { return world.body(car.body).value(); }
    [[nodiscard]] Vec3 position() const { return body().pose.position; }
    [[nodiscard]] Vec3 up() const { return body().pose.rotation * Vec3(0, 1, 0); }

    World world;
    float dt;
    BodyId ground = BodyId::none;
    Vehicle car;
};

BodyParams slope(float degrees, Vec3 axis) {
    return {.pose = {.rotation = glm::angleAxis(glm::radians(degrees), axis)}};
}

}  // namespace

TEST_CASE("A parked car sags by its weight over its springs, and sleeps") {
    const float rate = GENERATE(10.0F, 30.0F, 60.0F, 240.0F);
    const float cargo = GENERATE(0.0F, 500.0F);
    CAPTURE(rate, cargo);
    Track track({}, 1 / rate);
    track.world.teleport(track.car.body, {{0, 0.8F, 0}}).value();
    if (cargo > 0) add_crate(track.world, Vec3(0.4F), {0, 1.5F, 0}, cargo);

    track.run(6);

    const float wanted = sag * (mass + cargo) / mass;
    CHECK_THAT(0.65F - track.position().y, WithinRel(wanted, 0.02F));
    CHECK(track.body().asleep);
    for (const WheelState& wheel : track.car.state.wheels) {
        REQUIRE(wheel.contact);
        CHECK_THAT(wheel.compression, WithinRel(wanted, 0.02F));
        CHECK_THAT(wheel.contact->load, WithinRel((mass + cargo) * gravity / 4, 0.02F));
        CHECK(wheel.contact->target.body == track.ground);
        CHECK_THAT(wheel.contact->point.y, WithinAbs(0, 0.001));
    }
}

TEST_CASE("A car sleeps far from the origin, on its belly, and on its roof") {
    Track track({}, tick_time, 4000);
    SECTION("far") {
        track.world.teleport(track.car.body, {{3000, 0.8F, -2000}}).value();
    }
    SECTION("belly") {
        add_box(track.world, {0.4F, 0.3F, 1}, {});
        track.world.teleport(track.car.body, {{0, 0.7F, 0}}).value();
    }
    SECTION("roof") {
        track.world.teleport(track.car.body, {{0, 0.8F, 0}, Quat(0, 0, 0, 1)}).value();
    }
    track.run(5, {.brake = 1});
    for (int tick = 0; tick < 60; ++tick) {
        track.car.drive(track.world, {.dt = tick_time, .brake = 1}).value();
        REQUIRE(track.world.step(tick_time).awake_bodies == 0);
    }
}

TEST_CASE("A car tips a seesaw, though that slept") {
    Track track;
    const BodyId plank = add_crate(track.world, {2, 0.05F, 6}, {0, 0.6F, 0}, 100);
    track.world.add_hinge({.a = plank, .pivot = {0, 0.6F, 0}, .axis = {1, 0, 0}}).value();
    track.world.teleport(track.car.body, {{20, ride_height, 0}}).value();
    for (int tick = 0; tick < 60; ++tick)
        track.world.step(tick_time);
    REQUIRE(track.world.body(plank)->asleep);
    track.world.teleport(track.car.body, {{0, 0.65F + ride_height, -2}}).value();
    const auto end_height = [&] {
        return (track.world.body(plank)->pose.rotation * Vec3(0, 0, 6)).y;
    };

    track.run(6, {.brake = 1});
    CHECK_THAT(end_height(), WithinAbs(0.55, 0.01));
    CHECK(track.body().asleep);
    for (int tick = 0; tick < 600 && track.position().z < 2; ++tick)
        track.cruise(tick_time, 1.5F);
    track.run(6, {.brake = 1});
    CHECK_THAT(end_height(), WithinAbs(-0.55, 0.01));
    CHECK(track.body().asleep);
}

TEST_CASE("A car stops in the distance that its grip or its brakes give") {
    const float rate = GENERATE(30.0F, 60.0F, 240.0F);
    const auto [friction, brake] =
        GENERATE(std::pair(0.5F, 1.0F), std::pair(0.1F, 1.0F), std::pair(0.5F, 0.2F));
    CAPTURE(rate, friction, brake);
    Track track({}, 1 / rate);
    track.cruise(8, 20);
    const ColliderId road = track.world.colliders(track.ground)[0];
    ColliderParams surface = track.world.collider(road)->params;
    surface.surface.friction = friction;
    track.world.set_collider(road, surface).value();
    const BodyInfo before = track.body();

    track.run(0.5F, {.brake = brake});
    CHECK(track.car.state.wheels[3].contact->sliding == (brake == 1));
    track.run(12, {.brake = brake});

    const float by_brakes =
        (4 * 2000 * brake / 0.35F + 0.015F * mass * gravity) / (mass + 4 * 1.2F / (0.35F * 0.35F));
    const float slowing = std::min(friction / 0.5F * gravity, by_brakes);
    const float speed = before.velocity.z;
    CHECK_THAT(track.position().z - before.pose.position.z,
               WithinRel(speed * speed / (2 * slowing), 0.04F));
    CHECK_THAT(track.position().x, WithinAbs(0, 0.1));
    CHECK(track.body().asleep);
}

TEST_CASE("A slow car turns on the circle that its wheelbase and steering give") {
    const float rate = GENERATE(30.0F, 60.0F, 240.0F);
    const float steering = GENERATE(1.0F, -0.4F);
    CAPTURE(rate, steering);
    Track track({}, 1 / rate);
    track.cruise(4, 2, steering);
    float least = 0;
    float most = 0;
    for (int sample = 0; sample < 400; ++sample) {
        track.cruise(0.1F, 2, steering);
        least = std::min(least, track.position().x);
        most = std::max(most, track.position().x);
    }

    // Facing +z with y up, right is -x.
    const float radius = std::hypot(2.6F / std::tan(0.55F * steering), 1.3F);
    CHECK_THAT(most - least, WithinRel(2 * radius, 0.03F));
    CHECK((least + most) * steering < 0);
}

TEST_CASE("A car speeds up as its torque gives, to its top speed, and reverses") {
    const float throttle = GENERATE(1.0F, -0.5F);
    Track track;
    track.car.params.top_speed = 20;
    track.run(2, {.throttle = throttle});
    const float force = 4 * 550 * std::abs(throttle) / 0.35F - 0.015F * mass * gravity;
    CHECK_THAT(std::abs(track.body().velocity.z), WithinRel(2 * force / (mass + 39), 0.02F));
    CHECK(track.body().velocity.z * throttle > 0);
    CHECK(track.car.state.wheels[0].contact->slip_along * throttle < 0);
    track.run(12, {.throttle = throttle});
    CHECK_THAT(std::abs(track.body().velocity.z), WithinAbs(19.5, 0.5));
}

TEST_CASE("A car holds on a slope with its brake on, awake or asleep, and rolls without") {
    const Vec3 axis = GENERATE(Vec3(1, 0, 0), Vec3(0.6F, 0, 0.8F), Vec3(0, 0, 1));
    const bool can_sleep = GENERATE(false, true);
    CAPTURE(axis, can_sleep);
    Track track(slope(25, axis));
    track.world.set_dynamics(track.car.body, {.mass = mass, .can_sleep = can_sleep}).value();
    const Vec3 start = track.position();
    track.run(4, {.brake = 1});
    const Vec3 settled = track.position();
    track.run(30, {.brake = 1});

    CHECK(glm::distance(start, settled) < 0.05F);
    CHECK(glm::distance(settled, track.position()) < 0.001F);
    CHECK(track.body().asleep == can_sleep);

    track.run(1);
    const float pull =
        gravity * (std::sin(glm::radians(25.0F)) * axis.x - 0.015F * std::cos(glm::radians(25.0F)));
    CHECK_THAT(glm::length(track.body().velocity),
               WithinAbs(std::max(pull, 0.0F) * mass / (mass + 39), 0.15));
}

TEST_CASE("A car slides on a slope that is past its grip, which a mesh's material sets") {
    Track track(slope(20, {1, 0, 0}));
    track.world.remove(track.ground).value();
    const float friction = GENERATE(0.1F, 0.5F);
    const std::array<Vec3, 3> corners{{{-90, 0, -50}, {90, 0, -50}, {0, 0, 90}}};
    const std::array<std::array<std::uint32_t, 3>, 1> triangles{{{0, 1, 2}}};
    const std::array<Surface, 1> surfaces{{{.friction = friction}}};
    const std::array<std::uint32_t, 1> indices{0};
    track.world
        .add({Shape::mesh({corners, triangles, surfaces, indices}).value(),
              slope(20, {1, 0, 0}).pose})
        .value();

    track.run(3, {.brake = 1});

    const float angle = glm::radians(20.0F);
    const float pull =
        gravity * std::max(std::sin(angle) - friction / 0.5F * std::cos(angle), 0.0F);
    CHECK_THAT(glm::length(track.body().velocity), WithinAbs(3 * pull, 0.1));
}

TEST_CASE("A car takes a kerb and a ramp") {
    const float speed = GENERATE(1.0F, 5.0F, 15.0F);
    const bool is_ramp = GENERATE(false, true);
    CAPTURE(speed, is_ramp);
    Track track;
    const float rise = is_ramp ? 10 * std::sin(0.2F) : 0.15F;
    const float edge = 40 + (is_ramp ? 10 * std::cos(0.2F) : 0);
    add_box(track.world, {9, rise, 100}, {.pose = {{0, 0, edge + 100}}});
    const Quat tilt = glm::angleAxis(-0.2F, Vec3(1, 0, 0));
    if (is_ramp)
        add_box(track.world, {9, 1, 5}, {.pose = {Vec3(0, 0, 40) + tilt * Vec3(0, -1, 5), tilt}});

    float most_climb = 0;
    for (int tick = 0; tick < 9000 && track.position().z < edge + 8 + 3 * speed; ++tick) {
        track.cruise(tick_time, speed);
        most_climb = std::max(most_climb, track.body().velocity.y);
        REQUIRE(track.up().y > 0.9F);
    }

    CHECK(track.position().z > edge + 8);
    CHECK_THAT(track.position().y, WithinAbs(rise + ride_height, 0.01));
    CHECK_THAT(track.position().x, WithinAbs(0, 0.3));
    CHECK(most_climb < (is_ramp ? 1.5F * 0.2F * speed + 0.1F : 1.2F));
}

TEST_CASE("A wheel that brushes a wall stays on the ground") {
    Track track;
    for (WheelParams& wheel : track.car.params.wheels)
        wheel.mount.x *= 1.25F;
    add_box(track.world, {1, 3, 100}, {.pose = {{2.05F, 0, 0}}});
    track.cruise(4, 5);
    CHECK(track.position().z > 10);
    CHECK_THAT(track.position().y, WithinAbs(ride_height, 0.005));
}

TEST_CASE("A car that is dropped or overloaded comes to rest on its stops") {
    Track track;
    track.world.set_shape(track.car.body, Shape::box({0.9F, 0.1F, 2.1F}).value()).value();
    track.world.set_dynamics(track.car.body, {.mass = 5 * mass}).value();
    track.world.teleport(track.car.body, {{0, 2, 0}}).value();
    track.run(6);
    CHECK_THAT(track.position().y, WithinAbs(0.35, 0.005));
    CHECK(track.body().asleep);
}

TEST_CASE("A sleeping car wakes when it is driven, or its ground is moved or removed") {
    Track track({.type = GENERATE(BodyType::static_body, BodyType::kinematic)});
    track.run(3);
    REQUIRE(track.body().asleep);
    float drop = 0;
    SECTION("driven") {
        track.run(tick_time, {.throttle = 0.1F});
    }
    SECTION("moved aside") {
        track.world.teleport(track.ground, {{1, -1, 0}}).value();
    }
    SECTION("lowered") {
        drop = 0.03F;
        track.world.teleport(track.ground, {{0, -1 - drop, 0}}).value();
    }
    SECTION("removed") {
        drop = gravity * 2 * 2 / 2;
        track.world.remove(track.ground).value();
    }
    track.run(tick_time);
    CHECK_FALSE(track.body().asleep);
    track.run(2 - tick_time);
    CHECK_THAT(ride_height - track.position().y, WithinAbs(drop, 0.002 + drop / 100));
}

TEST_CASE("A parked car rides a platform that rises, travels and turns") {
    const bool by_pose = GENERATE(false, true);
    Track track({.type = BodyType::kinematic}, tick_time, 20);
    track.world.teleport(track.car.body, {{5, ride_height, 0}}).value();
    track.run(3, {.brake = 1});
    const auto ride = [&](int ticks) {
        const Vec3 velocity(2, 1, 0);
        for (int tick = 0; tick < ticks; ++tick) {
            const Pose now = track.world.body(track.ground)->pose;
            const Quat turn = glm::angleAxis(0.4F * tick_time, Vec3(0, 1, 0));
            track.world.set_velocity(track.ground, by_pose ? Vec3(0.0F) : velocity).value();
            track.world.set_spin(track.ground, {0, by_pose ? 0 : 0.4F, 0}).value();
            if (by_pose)
                track.world
                    .move_to(track.ground,
                             {now.position + velocity * tick_time, turn * now.rotation})
                    .value();
            track.run(tick_time, {.brake = 1});
        }
        const Pose deck = track.world.body(track.ground)->pose;
        return glm::conjugate(deck.rotation) * (track.position() - deck.position);
    };

    // The sudden start skids it, by the square of the speed over twice its grip.
    const Vec3 settled = ride(240);
    CHECK(glm::distance(settled, {5, 1 + ride_height, 0}) < 0.6F);
    CHECK_THAT(settled.y, WithinAbs(1 + ride_height, 0.002));
    CHECK(glm::distance(ride(3600), settled) < 0.002F);
}

TEST_CASE("A conveyor carries a braked car") {
    Track track({.surface = {.conveyor = {0, 0, 1.5F}}});
    track.run(3, {.brake = 1});
    CHECK_THAT(track.body().velocity.z, WithinAbs(1.5, 0.01));
}

TEST_CASE("A car weighs on a dynamic body, and pushes it back as it drives off") {
    Track track({.surface = {.friction = 0}});
    const float raft_mass = GENERATE(60.0F, 2400.0F);
    CAPTURE(raft_mass);
    const BodyId raft = add_crate(track.world, {2, 0.1F, 12}, {0, 0.1F, 0}, raft_mass);
    track.world.teleport(track.car.body, {{0, 0.2F + ride_height, 0}}).value();
    track.run(5, {.brake = 1});
    CHECK_THAT(track.position().y, WithinAbs(0.2 + ride_height, 0.003));
    CHECK(track.body().asleep);
    const CollisionEvent rest = track.world.collision_events({raft, true}).at(0);
    CHECK_THAT(rest.impulse.y / tick_time, WithinRel((mass + raft_mass) * gravity, 0.02F));

    track.run(0.5F, {.throttle = 0.2F});
    CHECK(track.body().velocity.z > 0.1F);
    CHECK_THAT(track.world.body(raft)->velocity.z * raft_mass,
               WithinRel(-track.body().velocity.z * mass, 0.02F));
}

TEST_CASE("Torques of their own turn a vehicle on the spot") {
    Track track;
    const std::array<WheelControls, 4> sides{{{2500}, {-2500}, {2500}, {-2500}}};
    track.run(2, {.wheels = sides});
    CHECK(track.body().spin.y < -0.5F);
    CHECK(glm::length(track.position() * Vec3(1, 0, 1)) < 0.3F);
}

TEST_CASE("A wheel's pose stands on the ground, steers and rolls") {
    Track track;
    track.cruise(0.25F, 1);
    const Pose pose = track.car.wheel_pose(track.world, 0).value();
    CHECK(glm::distance(pose.position, {0.8F, 0.35F, 1.3F + track.position().z}) < 0.01F);
    CHECK_THAT((pose.rotation * Vec3(0, 1, 0)).z,
               WithinAbs(std::sin(track.position().z / 0.35F), 0.04));

    track.car.params.ackermann = false;
    track.run(tick_time, {.steering = 1});
    const Vec3 axle = track.car.wheel_pose(track.world, 0)->rotation * Vec3(1, 0, 0);
    CHECK(glm::distance(axle, {std::cos(0.55F), 0, std::sin(0.55F)}) < 0.01F);
    CHECK_FALSE(track.car.wheel_pose(track.world, 4));
}

TEST_CASE("A car with z up and x forward drives as one with y up does") {
    Track usual;
    World world;
    world.set_params({.gravity = {0, 0, -gravity}}).value();
    add_box(world, {400, 400, 1}, {.pose = {{0, 0, -1}}});
    Vehicle car(add_crate(world, {2.1F, 0.9F, 0.3F}, {0, 0, ride_height}, mass));
    const auto turned = [](Vec3 v) { return Vec3(v.z, v.x, v.y); };
    car.params.up = {0, 0, 1};
    car.params.forward = {1, 0, 0};
    for (WheelParams& wheel : car.params.wheels)
        wheel.mount = turned(wheel.mount);

    const Drive drive{.dt = tick_time, .throttle = 0.4F, .steering = 0.3F};
    usual.run(3, drive);
    for (int tick = 0; tick < 180; ++tick) {
        car.drive(world, drive).value();
        world.step(tick_time);
    }
    CHECK(glm::distance(world.body(car.body)->pose.position, turned(usual.position())) < 0.02F);
}

TEST_CASE("Wild driving over rubble never gains more speed than the engine gives") {
    Random random(GENERATE(1U, 2U, 3U));
    Track track({}, 1 / random.between(20, 120));
    track.car.params.top_speed = 15;
    for (int stone = 0; stone < 400; ++stone) {
        const Vec3 place = random.point(40) * Vec3(1, 0, 1);
        if (glm::length(place) > 4)
            add_box(track.world, Vec3(0.12F), {.pose = {place, random.rotation()}});
    }
    for (int turn = 0; turn < 60; ++turn) {
        track.run(0.5F, {.throttle = random.between(-0.5F, 1),
                         .steering = random.between(-1, 1),
                         .handbrake = random.chance(0.2F) ? 1.0F : 0.0F});
        REQUIRE(glm::length(track.body().velocity) < 15.5F);
        REQUIRE(track.position().y < 1.5F);
        REQUIRE(track.up().y > 0.7F);
    }
}

TEST_CASE("A vehicle refuses bad input by name, and changes nothing") {
    const float bad = GENERATE(as<float>{}, not_a_number, infinity, -1e20F);
    Track track;
    Vehicle& car = track.car;
    const auto drive = [&](const Drive& request) {
        return refused(car.drive(track.world, request));
    };
    CHECK(drive({.dt = bad}) == "Drive::dt");
    CHECK(drive({.throttle = bad}) == "Drive::throttle");
    CHECK(drive({.steering = bad}) == "Drive::steering");
    CHECK(drive({.brake = bad}) == "Drive::brake");
    CHECK(drive({.handbrake = bad}) == "Drive::handbrake");
    const std::array<WheelControls, 4> controls{{{}, {.brake_torque = bad}}};
    CHECK(drive({.wheels = controls}) == "WheelControls::brake_torque");
    CHECK(drive({.wheels = std::span(controls).first(1)}) == "Drive::wheels.size()");
    using W = WheelParams;
    for (const auto field :
         {&W::radius, &W::width, &W::travel, &W::stiffness, &W::damping, &W::inertia,
          &W::max_steering, &W::drive_torque, &W::brake_torque, &W::handbrake_torque,
          &W::grip_along, &W::grip_across, &W::full_grip_slip, &W::rolling_resistance}) {
        car.params.wheels[2].*field = bad;
        CHECK(car.drive(track.world, {.dt = tick_time}).error().index == 2U);
        car.params = VehicleParams::car();
    }
    car.params.forward = car.params.up;
    CHECK(drive({.dt = tick_time}) == "VehicleParams::forward");
    CHECK(refused(Vehicle(track.ground).drive(track.world, {})) == "Vehicle::body");
    CHECK(car.state.wheels.empty());
}
