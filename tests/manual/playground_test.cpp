// Runs the code of docs/playground.md.
#include "support/catch.hpp"

#include <surefoot/debug_lines.hpp>
#include <surefoot/world.hpp>

TEST_CASE("The manual's debug lines show a character and the floor under it") {
    surefoot::World world;
    world.add({.shape = surefoot::Shape::box({5, 1, 5}).value(), .pose = {{0, -1, 0}}}).value();
    surefoot::Character hero({}, {0, 0.01F, 0});
    const surefoot::MoveReport report = hero.move(world, {.dt = 0.1F});
    int of_floor = 0;
    float top = 0;
    const auto draw_line = [&](glm::vec3 from, glm::vec3 to, glm::vec3 colour) {
        if (colour == debug_colour(surefoot::DebugKind::static_solid)) ++of_floor;
        top = std::max({top, from.y, to.y});
    };

#include "debug_lines.inc"

    CHECK(of_floor == 12);
    CHECK_THAT(top, WithinAbs(1.81, 0.005));
}
