// An engine's bodies sleep beside a character that stands still, and wake when that changes.
#include "adapters/game.hpp"

namespace surefoot::test {
namespace {

// Bullet waits for two seconds, and Jolt for half of one.
constexpr int ticks_to_sleep = 300;

// On the hero's head, in a shaft that keeps it from tipping off.
BodyId add_hat(Game& game) {
    for (const float side : {-1.0F, 1.0F}) {
        game.physics->add(box_at({side * 0.61F, 1.5F, 0}, {0.1F, 1.5F, 0.4F}));
        game.physics->add(box_at({0, 1.5F, side * 0.61F}, {0.4F, 1.5F, 0.1F}));
    }
    return game.physics->add(weighing(5, box_at({0, 2.32F, 0}, Vec3(0.5F))));
}

}  // namespace

TEST_CASE("An engine's crate sleeps beside or under an idle character") {
    Game game(EACH_ENGINE);
    const Vec3 feet = GENERATE(Vec3(0.81F, 0, 0), Vec3(0.1F, 1, 0));
    const BodyId crate = game.physics->add(weighing(40, box_at({0, 0.5F, 0}, Vec3(0.5F))));
    game.put(feet);

    game.walk({}, ticks_to_sleep);

    int awake = 0;
    for (int tick = 0; tick < 60; ++tick) {
        game.tick();
        awake += game.physics->is_asleep(crate) ? 0 : 1;
    }
    CAPTURE(feet);
    CHECK(awake == 0);
    CHECK(glm::distance(game.feet(), feet) < 0.03F);
}

TEST_CASE("A character pushes a crate that fell asleep against it as it does one that is awake") {
    const EngineName engine = EACH_ENGINE;
    const auto distance_pushed = [&](bool sleeps) {
        Game game(engine);
        const BodyId crate =
            game.physics->add(weighing(20, box_at({1.31F, 0.4F, 0}, {1, 0.4F, 1})));
        game.put({0, 0, 0});
        game.walk({}, sleeps ? ticks_to_sleep : 5);
        REQUIRE(game.physics->is_asleep(crate) == sleeps);

        // Slower than Bullet's threshold for sleep, and for longer than its wait.
        game.walk({0.25F, 0, 0}, 5);
        for (int tick = 0; tick < 235; ++tick) {
            game.step();
            REQUIRE(!game.physics->is_asleep(crate));
            game.adapter.move(game.hero, {.dt = Game::dt, .walk = Vec3(0.25F, 0, 0)});
        }
        return game.position(crate).x - 1.31F;
    };
    const float awake = distance_pushed(false);
    CHECK(awake > 0.5F);
    CHECK_THAT(distance_pushed(true), WithinAbs(awake, 0.02));
}

TEST_CASE("What sleeps on a character's head falls when the character goes") {
    Game game(EACH_ENGINE);
    const bool is_removed = GENERATE(true, false);
    game.put({0, 0, 0});
    const BodyId hat = add_hat(game);
    game.walk({}, ticks_to_sleep);
    REQUIRE(game.physics->is_asleep(hat));
    REQUIRE(game.position(hat).y > 2.2F);

    if (is_removed)
        game.adapter.remove(game.hero.body).value();
    else
        game.put({9, 0, 0});
    for (int tick = 0; tick < 120; ++tick)
        game.step();

    CHECK_THAT(game.position(hat).y, WithinAbs(0.5, 0.03));
}

TEST_CASE("A seesaw that sleeps under a character's weight tips back when it leaves") {
    Game game(EACH_ENGINE);
    game.physics->add(box_at({0, 0.25F, 0}, {0.1F, 0.25F, 2}));
    game.physics->add(box_at({2, 0.25F, 0}, {0.4F, 0.25F, 2}));
    const BodyId plank = game.physics->add(weighing(20, box_at({0, 0.55F, 0}, {2.5F, 0.05F, 1})));
    const BodyId load = game.physics->add(weighing(20, box_at({-2, 0.8F, 0}, {0.3F, 0.2F, 0.3F})));
    game.put({2, 0.6F, 0});
    game.walk({}, ticks_to_sleep);
    REQUIRE(game.physics->is_asleep(plank));
    REQUIRE(game.position(load).y > 0.7F);

    game.put({9, 0, 0});
    game.walk({}, 90);

    CHECK(game.position(load).y < 0.5F);
}

TEST_CASE("An engine's sensor notices a character that rests beside a crate") {
    Game game(EACH_ENGINE);
    game.physics->add(weighing(40, box_at({0.81F, 0.5F, 0}, Vec3(0.5F))));
    game.put({0, 0, 0});
    game.walk({}, GENERATE(0, ticks_to_sleep));
    io::SceneBody zone = box_at({0, 1, 0}, Vec3(0.2F));
    zone.trigger = true;
    const BodyId sensor = game.physics->add(zone);
    game.tick();

    int missed = 0;
    for (int tick = 0; tick < ticks_to_sleep; ++tick) {
        game.tick();
        missed += game.physics->touches(sensor, game.hero.body) ? 0 : 1;
    }
    CHECK(missed == 0);
}

}  // namespace surefoot::test
