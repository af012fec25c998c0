// Facing, the crouch jump, dashes, flight, slides, launches and air strafing.
#include "gameplay/locomotion/course.hpp"
#include "support/catch.hpp"

namespace surefoot::test {
namespace {

TEST_CASE("The facing turns to the stick at its rate") {
    const Setting setting = EACH_SETTING;
    CAPTURE(setting);
    Course course(setting, {.facing = FacingParams{.turn_rate = 2}});
    course.start(zero);
    course.play(0.1F, {.direction = x_axis});

    course.play(0.5F, {.direction = z_axis});
    CHECK(course.in_deck_axes(course.animation().facing) == about({std::cos(1), 0, std::sin(1)}));
    course.play(0.5F, {.direction = z_axis});
    CHECK(course.in_deck_axes(course.animation().facing) == about(z_axis));
}

TEST_CASE("The facing turns with a turntable") {
    Course course({.rate = GENERATE(30.0F, 240.0F), .spin = y_axis}, {.facing = FacingParams()});
    course.start({2, 0, 0});
    course.legs.state.modes.facing = x_axis;
    course.play(2);
    CHECK(course.animation().facing == about({std::cos(2), 0, -std::sin(2)}, 0.005F));
}

TEST_CASE("Facing the aim, it strafes and backs at their shares of its speed") {
    Course course(EACH_SETTING, {.facing = FacingParams{.follows_aim = true}});
    course.start(zero);
    const Vec3 aim(1, -3, 0);

    course.play(1, {.direction = x_axis, .aim = aim});
    CHECK(course.animation().forward_speed == about(5));
    course.play(1, {.direction = z_axis, .aim = aim});
    CHECK(course.animation().right_speed == about(0.8F * 5));
    course.play(1, {.direction = -x_axis, .aim = aim});
    CHECK(course.animation().forward_speed == about(-0.6F * 5));
}

TEST_CASE("A crouch jump lifts the feet by what the capsule shrinks, and lands standing") {
    const bool tucks = GENERATE(true, false);
    Course course(EACH_SETTING, {.crouch_jump = tucks});
    course.start(zero);

    course.play(0.1F, {.jump = true});
    course.play(0.4F, {.jump = true, .crouch = true});
    CHECK(course.animation().air_time == about(0.5F));
    course.play(1);

    CHECK(course.peak == about(skin + jump_height + (tucks ? 0.45F * 1.8F : 0), 0.01F));
    CHECK(course.at() == about({0, skin, 0}, 0.005F));
    CHECK(course.hero.state.height == 1.8F);
}

TEST_CASE("A dash covers its distance and leaves at its exit speed, on the ground or in the air") {
    const Setting setting = EACH_SETTING;
    const float height = GENERATE(0.0F, 9.0F);
    CAPTURE(setting, height);
    Course course(setting, {.dash = DashParams{.duration = 0.21F}});
    course.start({0, height, 0});
    const Controls dash{.direction = x_axis, .dash = true};

    course.play(0.3F, dash);

    CHECK(course.legs.mode() == ModeId::walk);
    CHECK(course.at().x == about(20 * 0.21F + 5 * 0.09F, 0.005F));
    CHECK(course.going().x == about(5));
    CHECK(course.at().y > height - legs_gravity * 0.09F * 0.09F / 2);
}

TEST_CASE("A dash waits for its cool-down, and for a landing when the air has none left") {
    const float height = GENERATE(0.0F, 50.0F);
    Course course({}, {.dash = DashParams()});
    course.start({0, height, 0});
    const auto dashes_after = [&](float seconds) {
        course.play(seconds);
        course.play(course.dt, {.direction = x_axis, .dash = true});
        return course.legs.began(ModeId::dash);
    };

    CHECK(dashes_after(0.1F));
    CHECK_FALSE(dashes_after(0.6F));
    CHECK(dashes_after(0.2F) == (height == 0));
}

TEST_CASE("A roll follows root motion under a low roof, and keeps its exit speed off a ledge") {
    DashParams roll = DashParams::roll();
    roll.uses_root_motion = true;
    Course course(EACH_SETTING, {.dash = roll});
    course.build(block({-9, 0, -9}, {2, 9, 9}));
    course.build(block({0.5F, 10.2F, -9}, {1, 11, 9}));
    course.start({0, 9, 0});

    course.play(0.6F, {.direction = x_axis, .dash = true, .root_motion = 6 * course.dt * x_axis});
    CHECK(course.at().x == about(3.6F, 0.05F));
    course.play(0.2F);
    CHECK(course.going().x == about(5));
    CHECK_FALSE(course.hero.grounded());
}

TEST_CASE("A spectator accelerates along the stick, hovers, and falls when the button is let go") {
    Course course(EACH_SETTING, {.fly = FlyParams{.speed = 8, .acceleration = 16}});
    course.start(zero);
    const Vec3 way(0.6F, 0.8F, 0);

    // Half a second to get going, and half to stop, cost as much as half a second at speed.
    course.play(2, {.direction = way, .fly = true});
    course.play(2, {.fly = true});
    CHECK(course.at() == about(way * 16.0F + skin * y_axis, 0.01F));
    course.play(2);
    CHECK(course.at() == about({9.6F, skin, 0}, 0.01F));
}

TEST_CASE("A jet pack lifts until its fuel runs out, and is filled by a landing") {
    Course course(EACH_SETTING, {.fly = FlyParams::jet_pack()});
    course.start(zero);
    course.play(2.5F, {.fly = true});
    CHECK(course.legs.mode() == ModeId::walk);
    CHECK(course.peak ==
          about(4 * 2 - 16.0F / 30 + 16 / (2 * legs_gravity), 4 * course.dt + 0.02F));
    course.play_until(ModeId::fly, {.fly = true});
    CHECK(course.at().y < 0.1F);
}

TEST_CASE("A slide on the level goes as far as friction allows") {
    Course course(EACH_SETTING, {.slide = SlideParams()});
    course.start(zero);
    course.play(1, {.direction = x_axis, .sprint = true});
    const float from = course.at().x;

    course.play(0.1F, {.crouch = true});
    CHECK(course.hero.state.height == about(0.55F * 1.8F));
    course.play_until(ModeId::walk, {.crouch = true});

    CHECK(course.at().x - from == about((64 - 4) / (2 * 0.2F * legs_gravity), 4 * course.dt));
}

TEST_CASE("A slide down a hill gains the energy of its drop, less that of friction") {
    Course course(EACH_SETTING, {.slide = SlideParams()});
    course.hero.params.slope_speed = GENERATE(SlopeSpeed::horizontal, SlopeSpeed::along_surface);
    std::vector<Vec3> hill;
    for (const float z : {-9.0F, 9.0F})
        hill.insert(hill.end(), {{-20, 0, z}, {-20, 4, z}, {0, 4, z}, {10, 0, z}});
    course.build({.shape = Shape::hull(hill).value()});
    course.start({-9, 4, 0});
    course.play(1, {.direction = x_axis, .sprint = true});
    const float from = course.at().x;

    course.play_until([&] { return course.at().x > 12; }, {.crouch = true});

    // On any slope, friction's work is in proportion to the level way.
    const float gained = 2 * legs_gravity * (4 - 0.2F * (course.at().x - from));
    CHECK(course.going().x == about(std::sqrt(64 + gained), 0.05F + 12 * course.dt));
}

TEST_CASE("A ramp launches only a runner that is fast enough") {
    const bool sprints = GENERATE(true, false);
    const float top_length = GENERATE(0.0F, 20.0F);
    const Setting setting = EACH_SETTING;
    CAPTURE(setting, top_length);
    Course course(setting, {.launch = LaunchParams()});
    std::vector<Vec3> ramp;
    for (const float z : {-9.0F, 9.0F})
        ramp.insert(ramp.end(),
                    {{4, 0, z}, {8, 2, z}, {8 + top_length, 2, z}, {8 + top_length, 0, z}});
    course.build({.shape = Shape::hull(ramp).value()});
    course.start(zero);

    course.play(2.5F, {.direction = x_axis, .sprint = sprints});

    // A gradient of a half at 8 m/s is a rise of 4 m/s.
    CHECK(course.peak == about(2 + (sprints ? 16 / (2 * legs_gravity) : 0), 0.05F + 4 * course.dt));
}

TEST_CASE("Air strafing gains speed only at an angle to the flight, and hops keep it") {
    const bool turning = GENERATE(true, false);
    Course course({}, LocomotionParams::quake());
    course.start(zero);
    course.hero.state.velocity = {5, 0, 0};

    for (int tick = 0; tick < 180; ++tick) {
        const Vec3 heading = glm::normalize(level(course.going()));
        course.play(course.dt, {.direction = turning ? glm::cross(y_axis, heading) : heading,
                                .jump = tick % 2 == 0});
    }

    // Each tick adds 0.8 m/s at right angles.
    CHECK(glm::length(level(course.going())) ==
          about(turning ? std::sqrt(25 + 180 * 0.64F) : 5, 0.01F));
}

}  // namespace
}  // namespace surefoot::test
