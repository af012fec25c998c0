// Runs the code of docs/first-steps.md.
#include "support/catch.hpp"

#include "first_include.inc"

TEST_CASE("The manual's first game walks over its ramp, takes the coin and respawns") {
#include "first_level.inc"
    REQUIRE(world.bodies().size() == 3);
#include "first_character.inc"
    const double frame_time = 1.0 / 144;
    const Vec3 stick{1, 0, 0};
    const bool jump_is_down = false;
    int coins = 0;
    std::vector<float> thuds;
    Vec3 drawn{0.0F};
    const auto play_thud = [&](float speed) { thuds.push_back(speed); };
    const auto draw_hero = [&](Vec3 feet) { drawn = feet; };

    for (int count = 0; count < 288; ++count) {
#include "first_frame.inc"
    }

    // Getting up to 6 m/s at 40 m/s^2 costs 0.45 m, and the drawing is one tick behind.
    CHECK_THAT(drawn.x, WithinAbs(12 - 0.45 - 0.1, 0.05));
    CHECK(coins == 1);
    REQUIRE(thuds.size() == 1);
    CHECK_THAT(thuds[0], WithinRel(std::sqrt(2 * 20.0F), 0.1F));

    const Vec3 checkpoint{-5, 0, 0};
#include "first_respawn.inc"
    CHECK(glm::distance(world.body(hero.body).value().pose.position, checkpoint) < 0.02F);

#include "first_leave.inc"
    CHECK(world.bodies().size() == 2);
}

TEST_CASE("The manual's refusals read as it says") {
    World world;
    Character hero;
    const float size_from_a_file = -2;
    const BodyId target = world.add({.shape = Shape::sphere(1).value()}).value();
    world.remove(target).value();
    std::vector<std::string> messages;
    const auto complain = [&](const std::string& message) { messages.push_back(message); };

#include "first_refusal.inc"

    REQUIRE(messages.size() == 3);
    CHECK(messages[0].find("radius is -2") != std::string::npos);
    CHECK(messages[1] == "Move::dt is -1: must be from 0 to 3,600 seconds");
}
