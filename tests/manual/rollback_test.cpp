// Runs the code of docs/rollback.md.
#include "support/yard.hpp"

#include <map>

using namespace surefoot;
using namespace surefoot::test;

namespace {

// A player on a rising lift.
struct Side : Yard {
    explicit Side(int other_bodies) {
        for (int i = 0; i < other_bodies; ++i)
            add({.shape = ball(1), .pose = {{50, 0, 0}}});
        lift = kinematic({.shape = box({9, 1, 9}), .pose = {{0, -1, 0}}, .velocity = {0, 1, 0}});
        world.add(hero).value();
    }

    std::vector<std::byte> run(const Controls& controls) {
        step();
        world.move(hero, legs.steer(hero, controls));
#include "rollback_send.inc"
        return packet;
    }

    BodyId lift;
    Character hero;
    Locomotion legs;
};

}  // namespace

TEST_CASE("The manual's client is corrected once, and then agrees with its server") {
    Side server(0);
    Side client(3);
    World& world = client.world;
    Character& hero = client.hero;
    Locomotion& legs = client.legs;
    std::map<BodyId, BodyId> own_ids{{server.lift, client.lift}};
#include "rollback_predict.inc"
    int corrections = 0;
    const auto reconcile = [&](std::size_t tick, const std::vector<std::byte>& packet) {
#include "rollback_receive.inc"
#include "rollback_reconcile.inc"
        ++corrections;
    };

    std::vector<std::vector<std::byte>> packets;
    for (std::size_t tick = 0; tick < 60; ++tick) {
        Controls controls{.dt = client.dt, .direction = {1, 0, 0}};
        predict(controls);
        if (tick == 20) controls.knock_back = {0, 0, 3};
        packets.push_back(server.run(controls));
        if (tick >= 10) reconcile(tick - 10, packets[tick - 10]);
    }
    CHECK(packets[0].size() == 299);
    CHECK(corrections == 1);
    CHECK(hero.state.feet.z > 0.05F);
    CHECK(hero.state.feet == server.hero.state.feet);
    CHECK(hero.state.ground.body == client.lift);
}

TEST_CASE("The manual's crowd walks, and its world is shifted") {
    Yard yard;
    World& world = yard.world;
    const float dt = yard.dt;
    yard.add({.shape = box({9, 1, 9}), .pose = {{2000, -1, 0}}});
    std::vector people{Character({}, {2000, 0.01F, 0}), Character({}, {2000, 0.01F, 2})};
    for (Character& one : people)
        world.add(one).value();
    const std::array headings{Vec3(6, 0, 0), Vec3(-6, 0, 0)};
    const auto jobs = [](std::size_t count, const Task& task) {
        for (std::size_t index = 0; index < count; ++index)
            task(index);
    };
    Projectiles bullets;
    Vec3 camera(2000, 5, 0);
#include "rollback_crowd.inc"
#include "rollback_shift.inc"
    CHECK_THAT(people[0].state.feet.x, WithinAbs(0.1, 2e-4));
    CHECK_THAT(yard.at(people[1].body).x, WithinAbs(-0.1, 2e-4));
    CHECK(camera == Vec3(0, 5, 0));
}
