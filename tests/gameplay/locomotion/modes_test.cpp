// What all modes share: how they are interrupted, saved, sent and refused.
#include "gameplay/locomotion/course.hpp"
#include "support/allocations.hpp"
#include "support/catch.hpp"

#include <surefoot/camera_boom.hpp>
#include <surefoot/network.hpp>

namespace surefoot::test {
namespace {

// Brings it into a mode at a wall that is a body of its own, which is given back.
BodyId enter(Course& course, ModeId mode) {
    LocomotionParams& params = course.legs.params;
    if (mode == ModeId::mantle) params.mantle = {.max_height = 3, .speed = 1};
    if (mode == ModeId::hang) params.hang.emplace();
    if (mode == ModeId::ladder) params.ladder.emplace();
    if (mode == ModeId::wall_slide) params.wall_slide = {.speed = 0.2F};
    const BodyId wall = course.add(with(block({0.4F, 0, -9}, {4, 2.9F, 9}), {.material = 1}));
    course.start(zero);
    const Controls controls{.direction = 0.4F * x_axis, .jump = true};
    course.play_until(mode, controls);
    course.play(0.3F, controls);
    REQUIRE(course.legs.mode() == mode);
    return wall;
}

#define EACH_HOLD GENERATE(ModeId::mantle, ModeId::hang, ModeId::ladder, ModeId::wall_slide)

const Controls hold_on{.direction = 0.01F * x_axis, .jump = true};

TEST_CASE("A hold ends with a blow, or when its body is removed or teleported") {
    const ModeId mode = EACH_HOLD;
    CAPTURE(mode);
    Course course({}, {});
    const BodyId wall = enter(course, mode);
    Controls controls = hold_on;
    SECTION("a blow") {
        controls.knock_back = -3.0F * x_axis;
    }
    SECTION("removed") {
        course.world.remove(wall).value();
    }
    SECTION("teleported") {
        course.world.teleport(wall, {{2.21F, 1.45F, 0}}).value();
    }

    course.play(course.dt, controls);

    CHECK(course.legs.ended(mode));
    CHECK(course.going().x == about(controls.knock_back.x, 0.25F));
    course.play(1);
    CHECK(course.hero.grounded());
    CHECK(course.at().y == about(skin));
}

TEST_CASE("A hold ends when a thrown crate hits, or a press closes on it") {
    const ModeId mode = EACH_HOLD;
    const bool is_thrown = GENERATE(true, false);
    CAPTURE(mode, is_thrown);
    Course course({}, {});
    enter(course, mode);
    const Vec3 chest = course.at() + y_axis;
    course.add(is_thrown ? dynamic(block(chest + Vec3(-0.2F, 0, 0.6F), chest + Vec3(0.2F, 0.4F, 1)),
                                   60, -12.0F * z_axis)
                         : kinematic(block({-2, 0.1F, -9}, {-0.3F, 9, 9}), 1.5F * x_axis));

    CHECK(course.play_until(ModeId::walk, hold_on) < 0.3F);
}

// A thin paddle that comes along the wall, and would reach the capsule in a tenth of a second.
BodyParams paddle(const Course& course, float speed) {
    const Vec3 near = course.at() + z_axis * (course.hero.params.radius + skin + 0.1F * speed);
    return block(near + Vec3(-0.3F, 0.3F, 0), near + Vec3(0.2F, 1.5F, 0.02F));
}

TEST_CASE("A hold ends on the tick that a body runs into it, and the blow carries it off") {
    const ModeId mode = EACH_HOLD;
    const float rate = GENERATE(30.0F, 60.0F, 240.0F);
    const float speed = GENERATE(2.0F, 40.0F);
    CAPTURE(mode, rate, speed);
    Course course({rate}, {});
    enter(course, mode);
    course.add(kinematic(paddle(course, speed), -speed * z_axis));

    CHECK(course.play_until(ModeId::walk, hold_on) == about(0.1F, 1.01F * course.dt));
    course.play(course.dt, hold_on);
    CHECK(course.hero.world_velocity().z == about(-speed, 0.1F));
}

TEST_CASE("A hold outlasts a nudge, a feather and a body that passes by") {
    const ModeId mode = EACH_HOLD;
    CAPTURE(mode);
    Course course({}, {});
    enter(course, mode);
    SECTION("a nudge") {
        course.add(kinematic(paddle(course, 0.5F), -0.5F * z_axis));
    }
    SECTION("a feather") {
        course.add(dynamic(paddle(course, 10), 0.1F, -10.0F * z_axis));
    }
    SECTION("passing by") {
        BodyParams body = paddle(course, 10);
        body.pose.position.x -= 0.6F;
        course.add(kinematic(body, -10.0F * z_axis));
    }
    course.seen.clear();
    course.play(0.2F, hold_on);
    CHECK(course.seen == std::set{mode});
}

TEST_CASE("A bridge knocks a climber off the ladder of a ship") {
    Course course({.rate = 240, .velocity = 3.0F * z_axis}, {.ladder = LadderParams()});
    course.build(with(block({0.4F, 0, -9}, {4, 9, 9}), {.material = 1}));
    course.start(zero);
    course.play(1, {.direction = x_axis});
    REQUIRE(course.legs.mode() == ModeId::ladder);
    const Vec3 near = course.feet() + z_axis * (course.hero.params.radius + skin + 0.3F);
    course.add(block(near + Vec3(-2, 0, 0), near + Vec3(0.2F, 2, 1)));

    CHECK(course.play_until(ModeId::walk) == about(0.1F, 1.01F * course.dt));
}

TEST_CASE("A dash ends at a wall that comes at it, and runs its time at one that stands") {
    const float speed = GENERATE(0.0F, 2.0F);
    Course course({240}, {.dash = DashParams()});
    course.start(zero);
    course.add(kinematic(block({1.41F, 0.1F, -9}, {2, 3, 9}), -speed * x_axis));
    course.play(course.dt, {.direction = x_axis, .dash = true});

    // The gap of 1.1 m closes at 22 m/s.
    CHECK(course.play_until(ModeId::walk) == about(speed > 0 ? 0.05F : 0.2F, 2 * course.dt));
}

TEST_CASE("A game's own mode does not begin again and undo a blow") {
    struct Hover final : MovementMode {
        Hover() : MovementMode(ModeId::custom) {}
        bool begin(SteeringTick& /*tick*/) const override { return true; }
        std::optional<Move> steer(SteeringTick& tick) const override { return tick.fly(zero); }
    };
    Course course({}, {});
    course.legs.custom_modes.push_back(std::make_shared<Hover>());
    course.start({0, 5, 0});
    course.play(0.1F);
    course.play(course.dt, {.knock_back = 10.0F * x_axis});

    CHECK(course.play_until(ModeId::custom) == about(0.3F, 1.01F * course.dt));
    CHECK(course.at().x == about(3, 10.1F * course.dt));
}

TEST_CASE("A roll leaves at its exit speed, with no dip as it stands up") {
    Course course(EACH_SETTING, {.dash = DashParams::roll()});
    course.start(zero);
    course.play(0.1F, {.direction = x_axis, .dash = true});
    course.play_until(ModeId::walk, {.direction = x_axis});
    CHECK(course.going().x == about(5, 0.01F));
}

TEST_CASE("A flight that takes hold from a jump keeps step with the deck from its first tick") {
    Course course({.rate = 30, .velocity = {12, 0, 5}}, {});
    course.start(zero);
    course.play(0.2F, {.jump = true});
    const Vec3 before = course.at();
    for (int tick = 0; tick < 3; ++tick) {
        course.world.step(course.dt);
        const Vec3 foretold = course.feet() + course.hero.catch_up(course.world, course.dt).shift;
        course.world.move(
            course.hero,
            {.dt = course.dt, .velocity = zero, .mode = MoveMode::fly, .ride = course.deck});
        CHECK(course.at() == about(before));
        CHECK(course.feet() == about(foretold));
    }
}

TEST_CASE("Once their caches have grown, the moves and the boom allocate nothing") {
    Course course({}, LocomotionParams::every_move());
    course.build(block({2, 0, -9}, {2.1F, 1, 9}));
    course.build(block({6, 0, -9}, {30, 3, 9}));
    course.build(with(block({9, 3, -9}, {30, 6, 9}), {.material = 1}));
    course.add({.shape = Shape::box({3, 1, 3}).value(),
                .pose = {{16, 7, 0}},
                .layers = {WaterParams().layers},
                .trigger = true});
    course.start(zero);
    const CharacterState start = course.hero.state;
    CameraBoom boom;
    std::size_t made = 0;
    for (int lap = 0; lap < 4; ++lap) {
        course.hero.state = start;
        course.legs.state = {};
        made = 0;
        for (int tick = 0; tick < 480; ++tick) {
            course.world.step(course.dt);
            const Controls controls{.dt = course.dt, .direction = x_axis, .jump = tick % 40 > 15};
            const std::size_t before = allocations();
            course.hero.move(course.world, course.legs.steer(course.world, course.hero, controls));
            boom.follow(course.world, course.hero, {course.dt, x_axis}).value();
            const ModeId mode = course.animation().mode;
            made += allocations() - before;
            course.seen.insert(mode);
        }
    }
    CHECK(made == 0);
    for (const ModeId mode : {ModeId::vault, ModeId::mantle, ModeId::ladder, ModeId::swim})
        CHECK(course.seen.contains(mode));
}

TEST_CASE("A blow cuts a dash down to its exit speed") {
    Course course({}, {.dash = DashParams()});
    course.start(zero);
    course.play(0.1F, {.direction = x_axis, .dash = true});
    course.play(course.dt, {.knock_back = 3.0F * z_axis});
    CHECK(course.legs.ended(ModeId::dash));
    CHECK(course.going() == about({5, 0, 3}, 0.05F));
}

TEST_CASE("A pause and a shift of origin leave a hold as it is") {
    const ModeId mode = EACH_HOLD;
    Course course({}, {});
    enter(course, mode);
    const Vec3 before = course.at();
    Controls pause = hold_on;
    pause.dt = 0;

    course.world.shift_origin({64, 0, 0}, {&course.hero, 1}).value();
    course.legs.state.shift_origin({64, 0, 0}).value();
    for (int i = 0; i < 3; ++i)
        course.world.move(course.hero, course.legs.steer(course.world, course.hero, pause));

    CHECK(course.legs.mode() == mode);
    CHECK(course.at() == about(before));
}

TEST_CASE("A mantle goes on with the same bits in a world whose ids differ") {
    Course server({}, {});
    const BodyId wall = enter(server, ModeId::mantle);
    Course client({}, server.legs.params);
    client.add(block({30, 0, 0}, {31, 1, 1}));
    const BodyId own_wall = client.add(with(block({0.4F, 0, -9}, {4, 2.9F, 9}), {.material = 1}));
    client.start(zero);
    const IdMap ids{.body = [&](BodyId id) { return id == wall ? own_wall : id; }};

    std::vector<std::byte> bytes;
    encode(server.legs.state, bytes).value();
    CHECK(decode(bytes, client.legs.state).value() == 200);
    CHECK(hash_of(client.legs.state) != hash_of(LocomotionState()));
    client.hero.state = server.hero.state;
    adopt(client.hero.state, client.world, ids).value();
    adopt(client.legs.state, client.world, ids).value();
    server.play(4);
    client.play(4);

    CHECK(client.at().y == about(2.9F + skin));
    CHECK(hash_of(client.hero.state) == hash_of(server.hero.state));
    CHECK(hash_of(client.legs.state) == hash_of(server.legs.state));
}

TEST_CASE("With no move on, both ways to steer make the same walk") {
    Course course({}, {});
    course.start(zero);
    Locomotion plain;
    Character twin = course.hero;
    for (int tick = 0; tick < 200; ++tick) {
        const Controls controls{
            course.dt, {1, 0, tick % 50 - 25}, tick % 70 < 20, false, tick > 150};
        course.play(course.dt, controls);
        twin.move(course.world, plain.steer(twin, controls));
    }
    CHECK(hash_of(twin.state) == hash_of(course.hero.state));
}

TEST_CASE("A move in centimetres is the same move") {
    const LocomotionParams params =
        LocomotionParams{.dash = DashParams(), .hang = HangParams()}.scaled(100);
    CHECK(params.dash.value().speed == 2000);
    CHECK(params.dash.value().duration == 0.2F);
    CHECK(params.hang.value().height == about(190));
}

TEST_CASE("Bad moves are refused by name, and change nothing") {
    const World world;
    const Character hero;
    Locomotion legs({.mantle = MantleParams()});
    const Controls controls{.dt = 1, .direction = x_axis};
    const auto refusal = [&] { return legs.steer(world, hero, controls).error.field; };

    CHECK(legs.steer(hero, controls).error.field == "Locomotion::steer's world");
    CHECK(legs.steer(world, hero, {.dt = 1, .aim = Vec3(std::nanf(""))}).error.field ==
          "Controls::aim");
    CHECK(legs.steer(world, hero, {.dash = true}).error.field == "Controls::dt");
    legs.custom_modes.emplace_back();
    CHECK(refusal() == "Locomotion::custom_modes");
    legs.params.mantle->speed = 0;
    CHECK(refusal() == "MantleParams::speed");
    legs.params.mantle->reach = 16;
    CHECK(refusal() == "MantleParams::reach");
    CHECK(hash_of(legs.state) == hash_of(LocomotionState()));
}

}  // namespace
}  // namespace surefoot::test
