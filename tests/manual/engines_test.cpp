// Runs the adapter that docs/engines.md writes. Its code for Jolt and Bullet has files of its own.
#include "support/catch.hpp"

#include <surefoot/character.hpp>

#include <vector>

namespace {

#include "engines_own.inc"

constexpr float dt = 1.0F / 60;
constexpr int ticks = 60;

}  // namespace

TEST_CASE("A character in the manual's own engine steps onto a block") {
    const surefoot::Vec3 spawn_point(0, 0.01F, 0);
    const surefoot::Vec3 stick(3, 0, 0);
    const surefoot::Vec3 lift_velocity(0.0F);
#include "engines_own_loop.inc"

    CHECK(glm::distance(hero.state.feet, surefoot::Vec3(3, 0.21F, 0)) < 0.01F);
    CHECK(hero.state.ground.body == surefoot::BodyId{2});

    // The new stamp makes it notice a wall within what it had gathered.
    world.add({.centre = {4.5F, 1, 0}});
    for (int tick = 0; tick < ticks; ++tick)
        hero.move(world, {.dt = dt, .walk = stick});
    CHECK_THAT(hero.state.feet.x, WithinAbs(3.5 - 0.31, 0.002));
}

TEST_CASE("A character in the manual's own engine rides a platform") {
    const surefoot::Vec3 spawn_point(3, 0.21F, 0);
    const surefoot::Vec3 stick(0.0F);
    const surefoot::Vec3 lift_velocity(0, 1, 2);
#include "engines_own_loop.inc"

    // The platform makes its first step before the character stands on it.
    CHECK(glm::distance(hero.state.feet, surefoot::Vec3(3, 1.21F, 2 - 2 * dt)) < 0.005F);
}

#ifdef SUREFOOT_HAS_JOLT
std::optional<surefoot::Vec3> feet_in_manuals_jolt();
surefoot::Vec3 feet_on_manuals_belt();

TEST_CASE("The manual's character walks on a floor of Jolt's, and is carried by its belt") {
    CHECK(glm::distance(feet_in_manuals_jolt().value(), surefoot::Vec3(3, 0.01F, 0)) < 0.002F);
    CHECK_THAT(feet_on_manuals_belt().x, WithinAbs(2, 0.04));
}
#endif

#ifdef SUREFOOT_HAS_BULLET
std::optional<surefoot::Vec3> feet_in_manuals_bullet();

TEST_CASE("The manual's character walks on a floor of Bullet's") {
    CHECK(glm::distance(feet_in_manuals_bullet().value(), surefoot::Vec3(3, 0.01F, 0)) < 0.002F);
}
#endif
