// What only an adapter has of carried colliders, late throws and snapshots. The rest is shared with
// `World`, in tests/character.
#include "adapters/game.hpp"

using namespace surefoot;
using namespace surefoot::test;
using Catch::Matchers::WithinAbs;

TEST_CASE("A body that is thrown after the commit shares its momentum, once") {
    Game game(EACH_ENGINE);
    const float mass = GENERATE(4.0F, 320.0F);
    game.put({0, 0.01F, 0});
    game.walk({}, 30);
    io::SceneBody thrown = weighing(mass, box_at({-0.85F, 0.9F, 0}, Vec3(0.5F)));
    thrown.velocity = {10, 0, 0};
    const BodyId body = game.physics->add(thrown);

    for (int calls = GENERATE(1, 2); calls > 0; --calls)
        game.adapter.before_step(Game::dt).value();
    game.step();

    const double common = 10 * mass / (mass + 80);
    CHECK_THAT(game.adapter.motion(game.hero.body)->knock.x, WithinAbs(common, 0.15 * common));
    if (mass > 80) CHECK_THAT(game.adapter.motion(body)->velocity.x, WithinAbs(common, 0.5));
    CHECK(game.adapter.before_step(-1).refused());
}

TEST_CASE("A small light body gives its blow only while it is coming at the character") {
    Game game(EACH_ENGINE);
    const Vec3 way = GENERATE(Vec3(1, 0, 0), Vec3(-1, 0, 0), Vec3(0, 0, 1));
    const float height = GENERATE(0.4F, 1.4F);
    const float speed = GENERATE(10.0F, -10.0F);
    game.put({0, 0.01F, 0});
    game.walk({}, 30);
    io::SceneBody thrown = weighing(2, box_at(Vec3(0, height, 0) - way * 0.43F, Vec3(0.1F)));
    thrown.velocity = way * speed;
    game.physics->add(thrown);

    game.adapter.before_step(Game::dt).value();
    game.step();

    const double common = std::max(speed, 0.0F) * 2 / (2 + 80);
    CHECK_THAT(glm::dot(game.adapter.motion(game.hero.body)->knock, way),
               WithinAbs(common, 0.15 * common));
}

TEST_CASE("A carried collider is checked, and leaves the engine with its character") {
    Game game(EACH_ENGINE);
    Adapter& adapter = game.adapter;
    game.put({2, 0.01F, 0});
    ColliderParams params{.shape = Shape::sphere(0.5F).value(), .pose = {{0, 3, 0}}};
    const std::array heights{0.0F, 0.0F, 0.0F, 0.0F};
    CHECK(adapter.add(game.floor, params).error().code == ErrorCode::stale_id);
    CHECK(adapter.add(game.hero.body, {}).error().field == "ColliderParams::shape");
    CHECK(adapter.add(game.hero.body, {.shape = Shape::heightfield({2, 2, heights}).value()})
              .refused());
    const AdapterSnapshot bare = adapter.save();
    const ColliderId id = adapter.add(game.hero.body, params).value();
    CHECK(adapter.restore(bare).error().code == ErrorCode::wrong_state);
    CHECK(adapter.restore({}).refused());

    params.scale.y = 2;
    CHECK(adapter.set_collider(id, params).error().field == "ColliderParams::scale");
    CHECK(adapter.collider(id)->body == game.hero.body);
    CHECK_THAT(adapter.collider(id)->bounds.max.y, WithinAbs(3.51, 1e-3));
    CHECK(game.physics->ray({2, 9, 0}, {2, -1, 0})->first == Adapter::engine_body_of(id));

    if (GENERATE(false, true)) adapter.remove(id).value();
    adapter.remove(game.hero.body).value();
    CHECK(game.physics->ray({2, 9, 0}, {2, -1, 0})->first == game.floor);
    CHECK_FALSE(adapter.collider(id));
    CHECK(adapter.remove(id).refused());
    CHECK(adapter.set_collider(id, {}).error().code == ErrorCode::stale_id);
}

#ifdef SUREFOOT_HAS_JOLT
TEST_CASE("Jolt refuses a hit box that it has no layer for") {
    Game game(EngineName::jolt, {.has_rules = false});
    game.put({0, 0.01F, 0});
    const ColliderParams params{.shape = Shape::sphere(0.5F).value(), .layers = {.mask = layer(5)}};
    CHECK(game.adapter.add(game.hero.body, params).error().field == "ColliderParams::layers.mask");
    CHECK(game.physics->ray({0, 9, 0}, {0, -1, 0})->first == game.hero.body);
}
#endif
