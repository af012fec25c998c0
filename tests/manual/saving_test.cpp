// Runs the code of docs/saving.md.
#include "support/yard.hpp"

using namespace surefoot;
using namespace surefoot::test;

TEST_CASE("The manual's game is saved, and loaded again") {
    Yard yard;
    World& world = yard.world;
    yard.floor();
    yard.crate({3, 2, 0});
    Character hero({}, {0, 0.01F, 0});
    world.add(hero).value();
    Locomotion legs;
    Projectiles bullets;
    const auto play = [&] {
        bullets.fire(world, {.origin = {0, 3, 0}, .velocity = {0, 9, 0}}).value();
        yard.run(1, [&] {
            world.move(hero, legs.steer(hero, {.dt = yard.dt, .direction = {1, 0, 0}}));
        });
        return world.hash();
    };
    play();
#include "saving_save.inc"
    const std::uint64_t outcome = play();
#include "saving_load.inc"
    CHECK(bullets.state.fired == 1);
    CHECK(play() == outcome);
}

TEST_CASE("The manual's client joins without being sent the level") {
    World server;
    World client;
    for (World* const world : {&server, &client})
        world->add({.shape = flat_mesh(30, 1)}).value();
    const std::vector<Shape> clients_level = static_shapes(client);
    server.add({.shape = ball(1), .type = BodyType::dynamic}).value();
#include "saving_level.inc"
    CHECK(welcome.size() < 1000);
    CHECK(client.hash() == server.hash());
}
