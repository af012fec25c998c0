// An engine's moving bodies: riding them, being swept by them, and pushing them.
#include "adapters/game.hpp"

namespace surefoot::test {
namespace {

constexpr float dt = Game::dt;

// Its top is at y = 2.
BodyId add_platform(Game& game) {
    return game.physics->add(kinematic(box_at({0, 1.9F, 0}, {3, 0.1F, 3})));
}

}  // namespace

TEST_CASE("A character rides an engine's platform, whether or not the adapter hears of steps") {
    Game game(EACH_ENGINE);
    const bool is_told = GENERATE(true, false);
    const BodyId platform = add_platform(game);
    game.put({2, 2, 0});

    // Three quarters of a turn, while it goes 6 m along z and 3 m up.
    for (int tick = 1; tick <= 60; ++tick) {
        const float share = static_cast<float>(tick) / 60;
        const Quat turn = glm::angleAxis(1.5F * glm::pi<float>() * share, Vec3(0, 1, 0));
        game.physics->move_to(platform, {{0, 1.9F + 3 * share, 6 * share}, turn}, dt);
        game.physics->step(dt);
        if (is_told) game.adapter.after_step(dt).value();
        game.adapter.move(game.hero, {.dt = dt});
    }

    CHECK(glm::distance(game.feet(), Vec3(0, 5.01F, 8)) < 0.01F);
    CHECK(game.hero.state.ground.body == platform);
}

TEST_CASE("A platform that is teleported leaves its rider behind") {
    Game game(EACH_ENGINE);
    const bool before_step = GENERATE(true, false);
    const Pose there =
        GENERATE(Pose{{1, 1.9F, 0}}, Pose{{0, 1.9F, 0}, glm::angleAxis(1.0F, Vec3(0, 1, 0))});
    const BodyId platform = add_platform(game);
    game.put({2, 2, 0});
    game.walk({}, 3);

    if (!before_step) game.step();
    game.physics->teleport(platform, there);
    if (before_step) game.step();
    game.adapter.move(game.hero, {.dt = dt});
    CHECK(glm::distance(game.feet(), Vec3(2, 2.01F, 0)) < 0.002F);

    // It is ridden again from then on.
    game.physics->move_to(platform, {there.position + Vec3(0, 0, 0.5F), there.rotation}, dt);
    game.tick();
    CHECK_THAT(game.feet().z, WithinAbs(0.5, 0.002));
}

TEST_CASE("A platform that is removed drops its rider, and its id names no later body") {
    Game game(EACH_ENGINE);
    const BodyId platform = add_platform(game);
    game.put({0, 2, 0});
    game.walk({}, 3);

    game.physics->remove(platform);
    const BodyId later = game.physics->add(kinematic(box_at({20, 1.9F, 0}, {3, 0.1F, 3})));
    game.walk({}, 60);

    CHECK(later != platform);
    CHECK(game.adapter.motion(later).has_value());
    for (const BodyId stale : {platform, BodyId::none, BodyId{12345}, BodyId{~0ULL}})
        CHECK(!game.adapter.motion(stale).has_value());
    CHECK(glm::distance(game.feet(), Vec3(0, 0.01F, 0)) < 0.002F);
}

TEST_CASE("An engine's wall that passes a character within one step takes it along") {
    Game game(EACH_ENGINE);
    const BodyId wall = game.physics->add(kinematic(box_at({-1, 1, 0}, {0.05F, 1, 3})));
    game.put({0, 0, 0});
    game.tick();

    game.physics->move_to(wall, {{2, 1, 0}}, dt);
    game.tick();

    CHECK_THAT(game.feet().x, WithinAbs(2.05F + Game::reach, 0.01));
}

TEST_CASE("A character pushes an engine's crate only if its force beats the friction") {
    Game game(EACH_ENGINE);
    // With a friction of 0.5, they take 100 N, 600 N and 1,000 N to slide. It pushes with 800.
    const float mass = GENERATE(20.0F, 120.0F, 200.0F);
    const BodyId crate = game.physics->add(weighing(mass, box_at({1.4F, 0.4F, 0}, {1, 0.4F, 1})));
    game.put({0, 0, 0});
    game.walk({1, 0, 0}, 90);

    const float before = game.position(crate).x;
    game.walk({1, 0, 0}, 60);

    CAPTURE(mass);
    CHECK_THAT(game.position(crate).x - before, WithinAbs(mass < 160 ? 1 : 0, 0.05));
}

TEST_CASE("A character's weight tips an engine's plank against a lighter load") {
    Game game(EACH_ENGINE);
    // The hero is 80 kg, and as far from the pivot as the load.
    const float load = GENERATE(50.0F, 120.0F);
    game.physics->add(box_at({0, 0.25F, 0}, {0.1F, 0.25F, 2}));
    game.physics->add(box_at({-2, 0.25F, 0}, {0.4F, 0.25F, 2}));
    game.physics->add(weighing(20, box_at({0, 0.55F, 0}, {2.5F, 0.05F, 1})));
    game.physics->add(weighing(load, box_at({-2, 0.8F, 0}, {0.3F, 0.2F, 0.3F})));
    game.put({2, 0.6F, 0});

    game.walk({}, 120);

    CAPTURE(load);
    if (load < 80)
        CHECK(game.feet().y < 0.3F);
    else
        CHECK_THAT(game.feet().y, WithinAbs(0.61, 0.08));
}

TEST_CASE("A character's body does not hold down the crate that lifts it") {
    Game game(EACH_ENGINE);
    const BodyId lift = add_platform(game);
    const BodyId ridden = game.physics->add(weighing(50, box_at({1, 2.3F, 0}, {0.6F, 0.3F, 0.6F})));
    const BodyId bare = game.physics->add(weighing(50, box_at({-1, 2.3F, 0}, {0.6F, 0.3F, 0.6F})));
    game.put({1, 2.6F, 0});

    // At 3 m/s^2 for a second.
    for (int tick = 1; tick <= 60; ++tick) {
        const float time = static_cast<float>(tick) * dt;
        game.physics->move_to(lift, {{0, 1.9F + 1.5F * time * time, 0}}, dt);
        game.tick();
    }

    // Bullet has a load one step ahead of its lift, so the crate beside it is the measure.
    const float height = game.position(bare).y;
    CHECK(height > 3.75F);
    CHECK_THAT(game.position(ridden).y, WithinAbs(height, 0.01));
    CHECK_THAT(game.feet().y, WithinAbs(height + 0.31, 0.01));
}

}  // namespace surefoot::test
