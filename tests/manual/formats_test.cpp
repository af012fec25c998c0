#include <surefoot/io/level.hpp>
#include <surefoot/surefoot.hpp>

#include "support/catch.hpp"

namespace {

TEST_CASE("The manual's level is loaded, and the character stands on it") {
    const char* const file = SUREFOOT_SAMPLE_LEVEL;
    const auto complain = [](const std::string& message) { FAIL(message); };
    surefoot::World world;
    surefoot::Character hero({}, {50, 50, 50});
#include "load_level.inc"
    CHECK(hero.grounded());
    CHECK(glm::length(hero.state.feet) < 0.02F);
}

}  // namespace
