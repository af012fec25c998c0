// The playground's scenes, played through its simulated link.
#include "playground/game.hpp"
#include "playground/player.hpp"

#include "support/catch.hpp"

namespace surefoot::test {
namespace {

using playground::Game;

void open_online(Game& game, const char* scene) {
    game.open({.scene = scene});
    game.finish_loading(true);
    game.set_online(true);
}

void hold(Game& game, const scenes::Input& input, int frames) {
    for (int frame = 0; frame < frames; ++frame)
        game.frame({.input = input}, 1.0F / 60);
}

Vec3 ghost(const Game& game) {
    return game.stage().show.props.back().pose.position;
}

}  // namespace

TEST_CASE("Each scene is played online, or says why it cannot be") {
    for (const scenes::BuiltIn& scene : scenes::built_in) {
        const std::string name = scene.name;
        CAPTURE(name);
        Game game;
        open_online(game, scene.name);
        const bool has_only_the_player = name != "car" && name != "crowd" && name != "door";
        REQUIRE((game.online() != nullptr) == has_only_the_player);
        CHECK(game.notice.bad != has_only_the_player);
        if (game.online() == nullptr) continue;
        const Vec3 start = game.stage().hero.state.feet;
        hold(game, {.stick = {0.5F, 0.5F}}, 90);
        CHECK(!game.stage().report.refused());
        CHECK(glm::distance(game.stage().hero.state.feet, start) > 1);
        CHECK(game.online()->client().stats().confirmations +
                  game.online()->client().stats().corrections >
              10);
    }
}

TEST_CASE("The ghost trails by the link's delay, and the switch goes back to where play was") {
    Game game;
    game.link = {.delay = GENERATE(0.05F, 0.2F)};
    open_online(game, "stairs");
    const Vec3 start = game.stage().hero.state.feet;
    hold(game, {}, 600);
    hold(game, {.stick = {0.2F, 0}}, 60);
    const float seconds_behind = game.stage().hero.state.feet.x - ghost(game).x;
    CHECK(seconds_behind > 2 * game.link.delay);
    CHECK(seconds_behind < 2 * game.link.delay + 0.2F);

    hold(game, {}, 60);
    hold(game, {.respawn = true}, 60);
    CHECK(glm::distance(game.stage().hero.state.feet, start) < 0.01F);
    hold(game, forward, 30);
    game.set_online(false);
    CHECK(game.stage().hero.state.feet == start);
}

}  // namespace surefoot::test
