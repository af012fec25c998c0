// Ground that moves: lifts, turntables, ships, belts and loose bodies.
#include "character/rig.hpp"
#include "support/catch.hpp"

using namespace surefoot;
using namespace surefoot::test;

namespace {

// Its top is at zero, and its origin on the y axis.
BodyParams deck() {
    return block({-6, -0.4F, -6}, {6, 0, 6});
}

// Steps the world for so long, with three moves for each step, one, or one for every third.
Totals ride(Rig& rig, float seconds, float moves_per_step, const std::function<void()>& after,
            BodyId named = BodyId::none) {
    Totals totals;
    const int steps = moves_per_step < 1 ? 3 : 1;
    const int moves = moves_per_step > 1 ? 3 : 1;
    for (int tick = 0; tick < rig.ticks_in(seconds); tick += steps) {
        for (int i = 0; i < steps; ++i)
            rig.world.step(rig.dt);
        for (int i = 0; i < moves; ++i) {
            totals.add(rig.move({.dt = rig.dt / moves_per_step, .ride = named}));
            after();
        }
    }
    return totals;
}

}  // namespace

TEST_CASE("A lift carries a character with no drift, hop or lag") {
    const float rate = GENERATE(30.0F, 60.0F, 240.0F);
    const float moves_per_step = GENERATE(1.0F / 3, 1.0F, 3.0F);
    const Vec3 velocity = GENERATE(Vec3(0, 2, 0), Vec3(0, -25, 0), Vec3(0, 25, 0), Vec3(9, -3, 4));
    CAPTURE(rate, moves_per_step, velocity);
    Rig rig(rate);
    const BodyId lift = rig.add(kinematic(deck(), velocity));
    rig.spawn({1, skin, 2});
    const Vec3 spot = rig.base_on(lift);

    const Totals totals =
        ride(rig, 1, moves_per_step, [&] { REQUIRE(rig.base_on(lift) == about(spot)); });

    CHECK(totals.take_offs == 0);
    CHECK(totals.landings == 0);
    CHECK(totals.carried == about(velocity));
    CHECK(totals.stepped == about(zero));
    CHECK(totals.walked == about(zero));
    CHECK(rig.velocity() == about(zero));
    CHECK(rig.hero.state.ground.body == lift);
    CHECK(rig.hero.state.ground.velocity == about(velocity));
}

TEST_CASE("A lift that stops or reverses at once keeps its rider") {
    Rig rig(GENERATE(30.0F, 240.0F));
    const BodyId lift = rig.add(kinematic(deck(), zero));
    rig.spawn({0, skin, 0});
    for (const float speed : {12.0F, -12.0F, 0.0F, 30.0F, 0.0F}) {
        rig.world.set_velocity(lift, {0, speed, 0}).value();
        CHECK(rig.run(0.3F).take_offs == 0);
        CHECK(rig.base_on(lift) == about({0, 0.2F + girth, 0}));
    }
}

TEST_CASE("A minute on a turntable drifts under a millimetre, and the turns add up") {
    const auto [rate, moves_per_step] = GENERATE(
        table<float, float>({{30.0F, 3.0F}, {60.0F, 1.0F}, {60.0F, 1.0F / 3}, {240.0F, 1.0F}}));
    const float spin = GENERATE(0.3F, -2.5F);
    CAPTURE(rate, moves_per_step, spin);
    Rig rig(rate);
    BodyParams disc = kinematic(deck(), zero, {0, spin, 0});
    disc.pose.position += Vec3(40, 0, -25);
    const BodyId turntable = rig.add(disc);
    rig.spawn({43, skin, -23});
    const Vec3 spot = rig.base_on(turntable);

    float drift = 0;
    const Totals totals = ride(rig, 60, moves_per_step, [&] {
        drift = std::max(drift, glm::distance(rig.base_on(turntable), spot));
    });

    CHECK(drift < millimetre);
    CHECK(totals.take_offs == 0);
    CHECK(totals.ground_turn == about(60 * spin, 0.001F * 60 * std::abs(spin)));
    const Vec3 arm = rig.feet() - disc.pose.position;
    CHECK(rig.hero.state.ground.velocity == about(glm::cross(disc.spin, arm), 0.01F));
}

TEST_CASE("A rocking ship keeps a character on its spot of deck") {
    const float rate = GENERATE(30.0F, 60.0F, 240.0F);
    const float moves_per_step = GENERATE(1.0F, 3.0F);
    CAPTURE(rate, moves_per_step);
    Rig rig(rate);
    const BodyId ship = rig.add(kinematic(deck(), zero));
    rig.spawn({4, skin, -3});
    const Vec3 spot = rig.base_on(ship);

    for (int tick = 1; tick <= rig.ticks_in(10); ++tick) {
        const float time = static_cast<float>(tick) * rig.dt;
        const Quat sway = glm::angleAxis(0.2F * time, y_axis) *
                          glm::angleAxis(0.3F * std::sin(1.7F * time), x_axis) *
                          glm::angleAxis(0.15F * std::sin(1.1F * time), z_axis);
        rig.world.move_to(ship, {{5 * time, std::sin(2 * time) - 0.2F, 0}, sway}).value();
        REQUIRE(ride(rig, rig.dt, moves_per_step, [] {}).take_offs == 0);
    }

    CHECK(rig.base_on(ship) == about(spot));
    CHECK(rig.hero.state.up == y_axis);
}

TEST_CASE("Walking on a moving deck is walking over the deck, steps and walls included") {
    const Vec3 velocity = GENERATE(Vec3(20, 0, 0), Vec3(-20, 3, 0), Vec3(0, -8, 15));
    const bool one_body = GENERATE(true, false);
    Rig rig(GENERATE(30.0F, 120.0F));
    CAPTURE(velocity, one_body, rig.dt);
    const BodyId ship = rig.add(kinematic(deck(), velocity));
    for (const BodyParams& part :
         {block({1, 0, -2}, {5, 0.25F, 2}), block({3, 0, -2}, {3.1F, 3, 2})}) {
        const Pose aboard{part.pose.position + Vec3(0, 0.2F, 0)};
        if (one_body)
            rig.world.add(ship, {.shape = part.shape, .pose = aboard}).value();
        else
            rig.add(kinematic(part, velocity));
    }
    rig.spawn({0, skin, 0});

    const Totals totals = rig.run(2, {.walk = Vec3(2, 0, 0)});

    CHECK(rig.feet() - 2.0F * velocity == about({3 - girth, 0.25F + skin, 0}, 0.002F));
    CHECK(totals.take_offs == 0);
    CHECK_FALSE(totals.crush);
    CHECK(rig.velocity() == about(zero));
}

TEST_CASE("A character rides a dynamic body") {
    const float moves_per_step = GENERATE(1.0F / 3, 1.0F, 3.0F);
    Rig rig(GENERATE(60.0F, 120.0F));
    CAPTURE(moves_per_step, rig.dt);
    rig.add(with(floor_at(-0.4F), {.friction = 0}));
    const BodyId sledge = rig.add(dynamic(block({-1, -0.4F, -1}, {1, 0, 1}), 100, {3, 0, 0}));
    rig.spawn({0.3F, skin, 0});
    const Vec3 spot = rig.base_on(sledge);

    const Totals totals = ride(rig, 2, moves_per_step, [] {});

    CHECK(rig.base_on(sledge) == about(spot));
    CHECK(rig.feet() == about({6.3F, skin, 0}, 0.02F));
    CHECK(totals.take_offs == 0);
}

TEST_CASE("A jump keeps as much of the ground's velocity as the parameters say") {
    const auto [inherit, lift, kept] = GENERATE(table<Inherit, Vec3, Vec3>({
        {Inherit::all, Vec3(3, 2, 1), Vec3(3, 2, 1)},
        {Inherit::all, Vec3(3, -2, 1), Vec3(3, -2, 1)},
        {Inherit::no_descent, Vec3(3, 2, 1), Vec3(3, 2, 1)},
        {Inherit::no_descent, Vec3(3, -2, 1), Vec3(3, 0, 1)},
        {Inherit::horizontal, Vec3(3, 2, 1), Vec3(3, 0, 1)},
        {Inherit::none, Vec3(3, 2, 1), Vec3(0, 0, 0)},
    }));
    Rig rig(GENERATE(30.0F, 240.0F), {.inherit = inherit});
    CAPTURE(inherit, lift, rig.dt);
    rig.add(kinematic(deck(), lift));
    rig.spawn({0, skin, 0});
    rig.run(0.1F);

    CHECK(rig.jump({0, 6, 0}).left_ground);
    CHECK(rig.hero.state.carried_velocity == about(kept));
    CHECK(rig.run(0.2F).carried == about(kept * 0.2F));
    CHECK(rig.run(2).landings == 1);
    CHECK(rig.hero.state.carried_velocity == zero);
}

TEST_CASE("A jump on a steady platform is the jump that it would be on still ground") {
    const Vec3 velocity = GENERATE(Vec3(7, 0, -3), Vec3(0, 9, 0), Vec3(2, -9, 0), Vec3(0, 30, 0));
    Rig rig(GENERATE(30.0F, 60.0F, 240.0F));
    CAPTURE(velocity, rig.dt);
    const BodyId lift = rig.add(kinematic(deck(), velocity));
    rig.spawn({0, skin, 0});
    const Vec3 spot = rig.base_on(lift);

    rig.jump({0, gravity / 2, 0});
    rig.run(0.5F - rig.dt);
    CHECK(rig.base_on(lift) == about(spot + Vec3(0, gravity / 8, 0), 0.002F));
    const Totals fall = rig.run(1);

    CHECK(fall.landings == 1);
    CHECK(fall.landing_speed == about(gravity / 2, gravity * rig.dt * 1.01F));
    CHECK(rig.base_on(lift) == about(spot, 0.002F));
}

TEST_CASE("Walking off a platform keeps its velocity") {
    Rig rig(GENERATE(30.0F, 240.0F));
    rig.add(kinematic(deck(), {0, 0, 4}));
    rig.spawn({5, skin, 0});

    const Totals totals = rig.run(1.5F, {.walk = Vec3(2, 0, 0)});

    CHECK(totals.take_offs == 1);
    CHECK(rig.hero.state.carried_velocity == about({0, 0, 4}));
    CHECK(rig.feet().z == about(6, 0.005F));
}

TEST_CASE("A platform that is teleported or removed leaves its rider behind") {
    const bool removed = GENERATE(true, false);
    Rig rig;
    const BodyId lift = rig.add(kinematic(deck(), zero));
    rig.spawn({0, skin, 0});
    rig.run(0.1F);

    (removed ? rig.world.remove(lift) : rig.world.teleport(lift, {{50, 0, 0}})).value();

    CHECK(rig.run(1).take_offs == 1);
    CHECK(rig.feet() == about({0, skin - gravity / 2, 0}, 0.002F));
}

TEST_CASE("A conveyor carries a character along its own axes") {
    const float moves_per_step = GENERATE(1.0F, 3.0F);
    Rig rig(GENERATE(30.0F, 240.0F));
    BodyParams belt = with(floor_at(0), {.conveyor = {2, 0, 0}});
    belt.pose.rotation = glm::angleAxis(degrees(90), y_axis);
    rig.add(belt);
    rig.spawn({0, skin, 0});
    const Vec3 velocity(0, 0, -2);

    CHECK(ride(rig, 1, moves_per_step, [] {}).carried == about(velocity));
    CHECK(rig.feet() == about({0, skin, -2}));
    CHECK(rig.hero.state.ground.velocity == about(velocity));
    CHECK(rig.velocity() == about(zero));

    SECTION("Walking against it goes nowhere") {
        const Totals totals = rig.run(1, {.walk = -velocity});
        CHECK(rig.feet() == about({0, skin, -2}));
        CHECK(totals.walked == about(-velocity));
    }
    SECTION("A jump keeps its speed") {
        rig.jump({0, 4, 0});
        CHECK(rig.hero.state.carried_velocity == about(velocity));
        rig.run(2 - rig.dt);
        CHECK(rig.feet() == about({0, skin, -6}, 0.002F));
    }
    SECTION("A wall stops it") {
        rig.add(block({-5, 0, -4}, {5, 3, -3}));
        rig.run(1);
        CHECK(rig.feet() == about({0, skin, girth - 3}));
        CHECK(rig.run(1).carried == about(zero));
    }
}

TEST_CASE("An escalator's belt carries a character up its slope") {
    Rig rig(GENERATE(30.0F, 240.0F));
    rig.add(with(ramp(degrees(30)), {.conveyor = {2, 0, 0}}));
    rig.spawn({0, girth / std::cos(degrees(30)) - radius, 0});
    const Vec3 start = rig.feet();
    const Vec3 along(std::sqrt(3.0F), 1, 0);

    const Totals totals = rig.run(1);

    CHECK(rig.feet() - start == about(along));
    CHECK(totals.carried == about(along));
    CHECK(totals.walked == about(zero));
}

TEST_CASE("A body named to ride carries a character in the air") {
    Rig rig(GENERATE(30.0F, 240.0F));
    const BodyId ship = rig.add(kinematic(deck(), {5, 0, 0}, {0, 1, 0}));
    rig.spawn({3, skin, 0});
    const Vec3 spot = rig.base_on(ship);

    SECTION("A jump lands where it began, though the ship turns and changes course") {
        rig.tick({.velocity = Vec3(0, 5, 0), .leave_ground = true, .ride = ship});
        rig.world.set_velocity(ship, {-4, 1, 6}).value();
        const Totals totals = rig.run(1.5F, {.ride = ship});
        CHECK(totals.landings == 1);
        CHECK(totals.ground_turn == about(1.5F));
        CHECK(rig.base_on(ship) == about(spot));
    }
    SECTION("Letting go keeps the velocity of that point of it") {
        rig.run(0.5F, {.velocity = Vec3(0, 2, 0), .mode = MoveMode::fly, .ride = ship});
        CHECK(rig.base_on(ship) == about(spot + y_axis));
        rig.tick();
        const Vec3 arm = rig.feet() - rig.body(ship).pose.position;
        CHECK(rig.hero.state.carried_velocity ==
              about(Vec3(5, 0, 0) + glm::cross(y_axis, arm), 0.01F));
    }
}

TEST_CASE("A body named to ride carries a character from the first tick") {
    Rig rig;
    const BodyId ladder = rig.add(kinematic(block({1, 0, -1}, {1.1F, 9, 1}), {0, 0, 6}));
    rig.spawn({0, 3, 0});
    rig.tick({.mode = MoveMode::fly, .ride = ladder});
    const Vec3 spot = rig.base_on(ladder);

    rig.run(1, {.mode = MoveMode::fly, .ride = ladder});

    CHECK(rig.base_on(ladder) == about(spot));
}

TEST_CASE("A jump in a fast cabin lands where it began, with any number of moves to a step") {
    const Vec3 velocity = GENERATE(Vec3(30, 0, 0), Vec3(0, 15, 0), Vec3(-8, -15, 0));
    const float moves_per_step = GENERATE(1.0F / 3, 1.0F, 3.0F);
    const bool named = GENERATE(false, true);
    CAPTURE(velocity, moves_per_step, named);
    Rig rig;
    const BodyId cabin = rig.add(kinematic(deck(), velocity));
    for (const BodyParams& part :
         {block({-0.6F, 0, -2}, {-0.5F, 4, 2}), block({0.5F, 0, -2}, {0.6F, 4, 2}),
          block({-1, 3, -2}, {1, 4, 2})})
        rig.world.add(cabin, {.shape = part.shape, .pose = part.pose}).value();
    rig.spawn({0, skin, 0});
    rig.tick();
    const Vec3 spot = rig.base_on(cabin);
    const BodyId ridden = named ? cabin : BodyId::none;

    rig.move({.dt = 0, .velocity = Vec3(0, 4, 0), .leave_ground = true, .ride = ridden});
    float top = 0;
    const Totals totals = ride(
        rig, 1.5F, moves_per_step, [&] { top = std::max(top, rig.base_on(cabin).y); }, ridden);

    CHECK(top - spot.y == about(8 / gravity, 0.01F));
    CHECK(totals.landings == 1);
    CHECK(rig.base_on(cabin) == about(spot, 0.005F));
}

TEST_CASE("A platform that tips past the slope limit sheds its rider, and not before") {
    Rig rig(GENERATE(30.0F, 240.0F));
    const BodyId flap = rig.add(kinematic(deck(), zero, {0, 0, degrees(20)}));
    rig.spawn({1, skin, 1});
    const Vec3 spot = rig.base_on(flap);

    CHECK(rig.run(2.2F).take_offs == 0);
    CHECK(rig.base_on(flap) == about(spot));
    const Totals totals = rig.run(0.5F);

    CHECK(totals.take_offs == 1);
    CHECK(totals.landings == 0);
    CHECK(rig.base_on(flap).x < spot.x - 0.5F);
}

TEST_CASE("Riding is the same with z up, and far from the origin") {
    const Vec3 middle = GENERATE(Vec3(0), Vec3(3000, -2000, 500));
    Rig rig;
    rig.hero.state.up = z_axis;
    BodyParams disc = kinematic(block({-6, -6, -0.2F}, {6, 6, 0.2F}), {1, 0, 2}, {0, 0, 1});
    disc.pose.position = middle;
    const BodyId turntable = rig.add(disc);
    rig.spawn(middle + Vec3(4, 0, 0.2F + skin));

    const Totals totals = rig.run(20);

    CHECK(rig.base_on(turntable) == about({4, 0, 0.2F + girth}));
    CHECK(totals.ground_turn == about(20, 0.01F));
    CHECK(totals.take_offs == 0);
}

TEST_CASE("Stepping on and off a platform adds and drops its motion, with no hop") {
    const float height = GENERATE(0.0F, 0.2F);
    Rig rig(GENERATE(30.0F, 240.0F));
    CAPTURE(height, rig.dt);
    rig.add(block({-9, -1, -99}, {0, 0, 99}));
    rig.add(kinematic(block({0, -1, -99}, {4, height, 99}), {0, 0, 3}));
    rig.add(block({4, -1, -99}, {9, 0, 99}));
    rig.spawn({-1, skin, 0});

    const Totals totals = rig.run(3, {.walk = Vec3(2, 0, 0)});

    // It is aboard for 4 m, and for as long as its base rests on either rim.
    CHECK(totals.take_offs == 0);
    CHECK(rig.feet() == about({5, skin, 6}, (height > 0 ? 3 * girth : 0) + 0.11F));
    CHECK(rig.run(0.5F).carried == zero);
}

// On its way down the ramp, the foot of the wall keeps it further and further out.
TEST_CASE("A wall that leans back pushes a standing character level, at any speed") {
    const float speed = GENERATE(0.3F, 2.0F, 9.0F);
    CAPTURE(speed);
    Rig rig;
    rig.add(floor_at(0));
    BodyParams wall = block({-20, -20, -1}, {20, 20, 1});
    wall.pose = {{0, 0, 1.6F}, glm::angleAxis(degrees(25), x_axis)};
    rig.add(kinematic(wall, {0, 0, -speed}));
    rig.spawn({0, skin, 0});
    rig.run(2);

    const Totals totals = rig.run(0.5F);

    CHECK(totals.take_offs == 0);
    CHECK(totals.pushed_out == about({0, 0, -speed / 2}, 0.002F));
}

TEST_CASE("What a wall takes from a ride is not reported as walked") {
    Rig rig;
    rig.add(kinematic(ramp(degrees(30)), {0, 0, 2}));
    BodyParams wall = block({-20, -20, -1}, {20, 20, 1});
    wall.pose = {{0, 0, 2}, glm::angleAxis(degrees(25), x_axis)};
    rig.add(wall);
    rig.spawn({0, girth / std::cos(degrees(30)) - radius, 0});
    rig.run(1);

    const Totals totals = rig.run(0.5F, {.walk = Vec3(-3, 0, -1.2F)});

    CHECK(totals.take_offs == 0);
    CHECK(totals.carried.z < 0.5F);
    CHECK(totals.walked.z == about(-0.6F, 0.01F));
}
