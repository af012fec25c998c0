// Runs the code of docs/check.md.
#include "support/catch.hpp"

#include <surefoot/level_check.hpp>
#include <surefoot/world.hpp>

TEST_CASE("The manual's check finds an open edge, and its route leads over it") {
    surefoot::World world;
    world.add({.shape = surefoot::Shape::box({2, 1, 2}).value(), .pose = {{0, -1, 0}}}).value();
    surefoot::Character hero;
    surefoot::Locomotion legs;
    const glm::vec3 spawn(0.0F);
    const glm::vec3 exit_door(1, 0, 1);
    const surefoot::ParallelFor jobs;
    std::vector<std::string_view> kinds;
    const auto mark = [&](std::string_view kind, glm::vec3) { kinds.push_back(kind); };

#include "check_level.inc"

    REQUIRE(kinds == std::vector<std::string_view>{"fall"});
    const surefoot::Finding& finding = report.findings[0];

#include "check_route.inc"

    CHECK(hero.state.feet.y < -20);
}
