#include <surefoot/io/level.hpp>
#include <surefoot/io/scene_player.hpp>
#include <surefoot/io/tuning.hpp>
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

TEST_CASE("The manual's level gets a surface for each material") {
    const surefoot::io::LevelParams params{.scale = 0.01, .up = surefoot::io::UpAxis::z};
    const auto level =
        surefoot::io::load_level(SUREFOOT_SAVED_FOLDER "/course.obj", params).value();
#include "level_surfaces.inc"
    surefoot::World world;
    world.add({.shape = course.value()}).value();
    surefoot::Character hero;
    hero.place(world, {.feet = {5, 0.01F, 0}});
    CHECK(hero.state.ground.friction == 0.6F);
    hero.place(world, {.feet = {15, 0.01F, 0}});
    CHECK(hero.state.ground.friction == 0.1F);
}

TEST_CASE("The manual's tuning reaches the character, its legs and its view") {
    const char* const file = SUREFOOT_SAVED_FOLDER "/tuning.json";
    const auto complain = [](const std::string& message) { FAIL(message); };
    surefoot::Character hero;
    surefoot::Locomotion legs;
    surefoot::ViewSmoother view;
#include "load_tuning.inc"
    CHECK(hero.params.radius == 0.25F);
    CHECK(legs.params.speed == 6);
    CHECK(view.params.catch_up_time == 0.125F);
}

TEST_CASE("The manual's scene is played, and its world can be copied for a game to walk in") {
    const char* const file = SUREFOOT_SAVED_FOLDER "/scene.json";
    int frames = 0;
    const auto draw = [&](const surefoot::World&, const surefoot::Character*) { ++frames; };
#include "play_scene.inc"
    CHECK(frames == 2 * 50);

    const auto unplayed = surefoot::io::ScenePlayer::create(player.scene()).value();
    surefoot::World world;
    world.restore(unplayed.world().save()).value();
    CHECK(world.bodies().size() == player.scene().bodies.size());
    surefoot::Character hero;
    hero.place(world, {.feet = {6, 0.51F, 0}});
    CHECK(hero.state.ground.body == unplayed.body(1));
}

}  // namespace
