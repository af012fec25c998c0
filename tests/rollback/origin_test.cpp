#include "rollback/party.hpp"
#include "support/yard.hpp"

using namespace surefoot;
using namespace surefoot::test;

namespace {

// Not a multiple of anything, so every position is rounded.
const Vec3 new_origin(37.123F, -11.7F, 5.3F);

// A few times the rounding of a float at that distance.
constexpr float rounding = 2e-5F;

bool is_shifted(Vec3 after, Vec3 before, float tolerance = rounding) {
    return glm::distance(after + new_origin, before) <= tolerance;
}

std::vector<std::uint64_t> names_of_events(const World& world) {
    std::vector<std::uint64_t> names;
    for (const TriggerEvent& event : world.trigger_events({.stays = true}))
        names.insert(names.end(), {static_cast<std::uint64_t>(event.phase), event.trigger.tag,
                                   event.visitor.tag});
    for (const CollisionEvent& event : world.collision_events({.stays = true}))
        names.insert(names.end(),
                     {static_cast<std::uint64_t>(event.phase), event.a.tag, event.b.tag});
    return names;
}

}  // namespace

TEST_CASE("A busy world goes on after a shift of origin as it would have without") {
    const int when = GENERATE(1, 40, 100, 150, 210);
    CAPTURE(when);
    Party shifted(8);
    Party plain(8);
    for (int tick = 0; tick < when; ++tick) {
        shifted.tick(tick);
        plain.tick(tick);
    }
    REQUIRE(shifted.world.shift_origin(new_origin, shifted.people));
    CHECK(shifted.world.origin() == glm::dvec3(new_origin));

    const auto compare = [&](float tolerance) {
        CHECK(names_of_events(shifted.world) == names_of_events(plain.world));
        for (const BodyId body : plain.world.bodies()) {
            CHECK(shifted.world.body(body)->asleep == plain.world.body(body)->asleep);
            CHECK(shifted.world.motion(body)->teleports == plain.world.motion(body)->teleports);
            for (const float blend : {0.0F, 1.0F})
                CHECK(is_shifted(shifted.world.interpolated_pose(body, blend)->position,
                                 plain.world.interpolated_pose(body, blend)->position, tolerance));
        }
        for (std::size_t i = 0; i < plain.people.size(); ++i) {
            const Ground& after = shifted.people[i].state.ground;
            const Ground& before = plain.people[i].state.ground;
            CHECK(after.body == before.body);
            if (before.body != BodyId::none)
                CHECK(is_shifted(after.point, before.point, tolerance));
        }
    };
    compare(rounding);
    for (int tick = when; tick < when + 3; ++tick) {
        shifted.tick(tick);
        plain.tick(tick);
        compare(1e-3F);
    }
}

TEST_CASE("Shifts of origin leave a stack asleep, a rider on its lift, and triggers silent") {
    Yard yard;
    yard.floor();
    const BodyId low = yard.crate({5, 0.5F, 0});
    const BodyId high = yard.crate({5, 1.5F, 0});
    const BodyId lift = yard.kinematic({.shape = box({1, 0.5F, 1}),
                                        .pose = {{0, 1, 0}},
                                        .velocity = {0, 0.5F, 0},
                                        .spin = {0, 1, 0}});
    yard.add({.shape = cube(9), .trigger = true});
    std::array people{Character({}, {0.5F, 1.51F, 0}), Character({}, {5, 2.01F, 0})};
    for (Character& one : people)
        yard.world.add(one).value();
    const auto move_all = [&] {
        for (Character& one : people)
            yard.world.move(one, {.dt = yard.dt});
    };
    yard.run(2, move_all);
    REQUIRE(yard[low].asleep);

    Random random(1);
    for (int tick = 0; tick < 100; ++tick) {
        // To some other place within 200 m of where it began.
        yard.world.shift_origin(random.point(200) - Vec3(yard.world.origin()), people).value();
        REQUIRE(yard.world.step(yard.dt).awake_bodies == 0);
        move_all();
        REQUIRE(yard.world.trigger_events().empty());
        REQUIRE(yard.world.collision_events().empty());
        REQUIRE(people[0].state.ground.body == lift);
        REQUIRE(people[1].state.ground.body == high);
    }
    const Vec3 on_lift = people[0].state.feet - yard.at(lift);
    CHECK_THAT(std::hypot(on_lift.x, on_lift.z), WithinAbs(0.5, 0.001));
    CHECK_THAT(on_lift.y, WithinAbs(0.51, 0.001));
    CHECK(yard.world.motion(people[0].body)->teleports == 0);
}

TEST_CASE("A shift brings back the precision that distance took, and loses no motion") {
    const Vec3 far_off(1e6F, 0, 0);
    Yard yard;
    yard.add({.shape = box({9, 1, 9}), .pose = {far_off - Vec3(0, 1, 0)}});
    const BodyId wall = yard.add({.shape = cube(1), .pose = {far_off + Vec3(3, 1, 0)}});
    const ColliderId knob =
        yard.world.add(wall, {.shape = ball(0.1F), .pose = {{0.01F, 2, 0}}}).value();
    Character hero({}, far_off);
    yard.world.add(hero).value();

    // Floats are 6 cm apart there, so this is not yet seen in the feet.
    yard.world.move(hero, {.dt = 0.01F, .walk = Vec3(1, 0, 0)});
    REQUIRE(hero.state.feet.x == far_off.x);
    yard.world.shift_origin(far_off, {&hero, 1}).value();
    yard.world.move(hero, {.dt = 0.01F});
    CHECK_THAT(hero.state.feet.x, WithinAbs(0.02, 1e-5));
    CHECK_THAT(yard.world.collider(knob)->pose.position.x, WithinAbs(3.01, 1e-6));

    yard.run(3, [&] { yard.world.move(hero, {.dt = yard.dt}); });
    CHECK_THAT(hero.state.feet.x, WithinAbs(2 - hero.params.radius - hero.params.skin, 1e-3));
}

TEST_CASE("A shift takes along a move_to, a hinge on the world, events and saved moments") {
    Yard yard;
    World& world = yard.world;
    yard.floor();
    const BodyId platform = yard.kinematic({.shape = cube(1), .pose = {{0, 9, 0}}});
    const BodyId door = yard.crate({9, 3, 0});
    world.add_hinge({.a = door, .pivot = {9, 4, 0}, .axis = {0, 0, 1}}).value();
    world
        .add_hinge({.a = yard.crate({-9, 3, 0}), .pivot = {-9, 4, 0}, .params = {.break_force = 1}})
        .value();
    yard.dynamic({.shape = ball(0.5F), .pose = {{3, 0.5F, 0}}});
    yard.step();
    Moment moment;
    world.save(moment);
    const Snapshot snapshot = world.save();
    world.move_to(platform, {{1, 9, 0}}).value();

    world.shift_origin(new_origin).value();
    CHECK(is_shifted(world.hinge_breaks().at(0).pivot, {-9, 4, 0}));
    CHECK(is_shifted(world.collision_events().at(0).points[0], {3, 0, 0}, 1e-3F));
    yard.run(0.5F);
    CHECK(is_shifted(yard.at(platform), {1, 9, 0}));
    CHECK(is_shifted(yard.at(door), {9, 3, 0}, 1e-3F));

    world.rewind(moment).value();
    CHECK(is_shifted(world.cast(Ray{Vec3(5, 9, 0) - new_origin, {-1, 0, 0}})->point, {1, 9, 0}));
    world.restore(snapshot).value();
    CHECK(world.origin() == glm::dvec3(0));
}

TEST_CASE("A shift that is not finite or goes out of range is refused, and changes nothing") {
    Party party(2);
    party.tick(0);
    party.people[1].state.feet.x = -9e7F;
    const std::uint64_t before = party.digest();
    World& world = party.world;

    CHECK(world.shift_origin({0, NAN, 0}, party.people).error().field == "origin");
    CHECK(world.shift_origin({2e7F, 0, 0}, party.people).error().index == 1);
    const BodyId outlier = world.add({.shape = cube(1), .pose = {{0, 9e7F, 0}}}).value();
    CHECK(world.shift_origin({0, -2e7F, 0}, party.people).error().field ==
          "a body's position, once shifted");
    world.remove(outlier).value();
    CHECK(party.digest() == before);
    CHECK(world.origin() == glm::dvec3(0));

    Projectiles shots;
    shots.fire(world, {.origin = {1, 0, 0}}).value();
    shots.fire(world, {.origin = {-9e7F, 0, 0}}).value();
    CHECK_FALSE(shots.shift_origin({2e7F, 0, 0}));
    CHECK(shots.state.in_flight[0].position.x == 1);
}

TEST_CASE("A shot in flight hits the same spot after a shift") {
    Yard yard;
    yard.add({.shape = box({1, 20, 20}), .pose = {{11, 0, 0}}});
    Projectiles shots;
    shots.fire(yard.world, {.velocity = {10, 0, 0}}).value();
    shots.step(yard.world, 0.5F).value();
    yard.world.shift_origin(new_origin).value();
    shots.shift_origin(new_origin).value();
    CHECK(is_shifted(shots.state.in_flight.at(0).position, {5, -gravity / 8, 0}));
    CHECK(is_shifted(shots.step(yard.world, 1).value().hits.at(0).point, {10, -gravity / 2, 0},
                     1e-3F));
}

TEST_CASE("A parked car sleeps through a shift, with its wheels' contacts in place") {
    Yard yard;
    yard.floor();
    Vehicle car(yard.dynamic(
        {.shape = box({0.8F, 0.2F, 2}), .pose = {{0, 0.6F, 0}}, .dynamics = {.mass = 1200}}));
    const auto park = [&] { car.drive(yard.world, {.dt = yard.dt, .brake = 1}).value(); };
    yard.run(4, park);
    REQUIRE(yard[car.body].asleep);
    const Vec3 before = car.state.wheels.at(0).contact.value().point;

    yard.world.shift_origin(new_origin).value();
    car.shift_origin(new_origin).value();
    CHECK(is_shifted(car.state.wheels.at(0).contact.value().point, before));
    yard.run(0.2F, park);
    CHECK(yard[car.body].asleep);
}

TEST_CASE("A latch and a dented mesh that are fixed to the world follow a shift") {
    Yard yard;
    World& world = yard.world;
    const BodyId door = yard.crate({1, 2, 3});
    Latch latch;
    latch.attach(world, {.a = door, .pivot = {1.5F, 2, 3}}).value();
    latch.tear_off(world).value();
    std::vector<Vec3> wall{{0, 0, 0}, {5, 0, 0}, {0, 5, 0}};
    Dents dents;
    dents.add(world, {.positions = wall, .pose = {{0, 0, 7}}}).value();
    yard.run(0.5F);

    world.shift_origin(new_origin).value();
    latch.shift_origin(new_origin).value();
    dents.shift_origin(new_origin).value();

    latch.repair(world).value();
    CHECK(is_shifted(yard.at(door), {1, 2, 3}));
    CHECK(is_shifted(world.hinge(latch.state.hinge)->pivot, {1.5F, 2, 3}));
    dents
        .dent(world,
              {.point = Vec3(0, 0, 7) - new_origin, .strength = 0.1F, .direction = Vec3(0, 0, 1)})
        .value();
    CHECK_THAT(wall[0].z, WithinAbs(0.1, 1e-3));
}
