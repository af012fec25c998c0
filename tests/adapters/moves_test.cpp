// The moves of a `Locomotion`, and the camera, over another engine.
#include "adapters/game.hpp"

#include <surefoot/camera_boom.hpp>
#include <surefoot/locomotion.hpp>

namespace surefoot::test {
namespace {

void play(Game& game, Locomotion& legs, int ticks, Controls controls) {
    controls.dt = Game::dt;
    for (int tick = 0; tick < ticks; ++tick) {
        game.step();
        const Move move = legs.steer(game.adapter, game.hero, controls);
        REQUIRE(game.adapter.move(game.hero, move).status == MoveStatus::done);
    }
}

TEST_CASE("Over an adapter, it hangs from a ledge that moves, and climbs onto it") {
    Game game(EACH_ENGINE);
    const Vec3 centre(2.5F, 1.45F, 0);
    const BodyId wall = game.physics->add(kinematic(box_at(centre, {2, 1.45F, 9})));
    game.put({0, 0.01F, 0});
    Locomotion legs({.hang = HangParams()});
    play(game, legs, 60, {.direction = {1, 0, 0}, .jump = true});
    REQUIRE(legs.mode() == ModeId::hang);

    for (int tick = 1; tick <= 120; ++tick) {
        game.physics->move_to(wall, {centre + Vec3(0, 0, tick) * Game::dt}, Game::dt);
        play(game, legs, 1, {.jump = tick > 30});
    }

    CHECK(glm::distance(game.feet(), Vec3(0.83F, 2.91F, 2)) < 0.05F);
}

TEST_CASE("Over an adapter, it climbs a ladder, and lets go when that is removed") {
    Game game(EACH_ENGINE);
    io::SceneBody ladder = box_at({0.5F, 5, 0}, {0.1F, 5, 0.4F});
    ladder.surface.material = 1;
    const BodyId body = game.physics->add(ladder);
    game.put({0, 0.01F, 0});
    Locomotion legs({.ladder = LadderParams()});

    play(game, legs, 60, {.direction = {1, 0, 0}});
    CHECK_THAT(game.feet().y, WithinAbs(2.51, 0.005));
    game.physics->remove(body);
    play(game, legs, 1, {});
    CHECK(legs.ended(ModeId::ladder));
}

TEST_CASE("Over an adapter, it floats in a sensor, and a wall pulls the camera in") {
    Game game(EACH_ENGINE);
    io::SceneBody pool = box_at({0, 2, 0}, {9, 2, 9});
    pool.trigger = true;
    pool.layers.group = WaterParams().layers;
    game.physics->add(pool);
    game.physics->add(box_at({3, 5, 0}, {1, 5, 9}));
    game.put({0, 0.01F, 0});
    Locomotion legs({.water = WaterParams()});

    play(game, legs, 360, {});

    CHECK_THAT(game.feet().y, WithinAbs(4 - 0.8 * 1.8, 0.005));
    const auto place = CameraBoom().follow(game.adapter, game.hero, {.dt = 0, .look = {-1, 0, 0}});
    CHECK_THAT(place.value().length, WithinAbs(1.8, 0.005));
}

}  // namespace
}  // namespace surefoot::test
