// The level check in the playground.
#include "playground/checker.hpp"

#include "support/catch.hpp"
#include "support/files.hpp"

namespace surefoot::test {
namespace {

using playground::Checker;
using playground::Game;

TEST_CASE("The playground checks what is open, and replays a finding") {
    // A floor with a shelf 2 m down beside it, and no walls.
    const ScratchFolder folder;
    const auto file =
        folder.write("shelf.obj", "v -3 0 -2\nv -3 0 2\nv 3 0 2\nv 3 0 -2\nf 1 2 3 4\n"
                                  "v 3 -2 0\nv 3 -2 1\nv 4 -2 1\nv 4 -2 0\nf 5 6 7 8\n");
    Game game;
    game.tune({.locomotion = {.facing = FacingParams{.follows_aim = true}}});
    game.open_file(file);
    game.finish_loading(true);
    Checker checker;
    checker.start(game);
    checker.update(game, true);
    const std::vector<Finding> findings = checker.report.value().findings;
    REQUIRE(findings.size() == 2);

    const auto end_of = [&](std::size_t finding) {
        checker.replay(finding, game);
        game.finish_loading(true);
        REQUIRE(game.watching());
        while (game.watching())
            game.tick({});
        checker.update(game);
        return game.session->stage().hero.state.feet;
    };
    CHECK(end_of(0).y < -20);
    CHECK(glm::distance(end_of(1), findings[1].at) < 0.3F);
    CHECK_THAT(findings[1].at.y, WithinAbs(-2, 0.15));

    // The findings go with their level, and a built-in scene has none.
    game.open_scene(0);
    game.finish_loading(true);
    checker.update(game);
    CHECK_FALSE(checker.report);
    checker.start(game);
    checker.update(game, true);
    CHECK(game.notice.bad);
}

}  // namespace
}  // namespace surefoot::test
