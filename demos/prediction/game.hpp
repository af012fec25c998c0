// What the server and the client both run: a floor, a lift and one player.
#pragma once

#include <surefoot/surefoot.hpp>

#include <cstdlib>

namespace demo {

using namespace surefoot;

inline constexpr float dt = 1.0F / 60;

/// Both sides know where the lift is on any tick. It waits, and then goes up and down on a slant.
inline Pose lift_pose(int tick) {
    constexpr int wait = 60;
    constexpr int rise = 240;
    const int way_up = tick < wait ? 0 : rise - std::abs((tick - wait) % (2 * rise) - rise);
    return {Vec3(5, 0, 0) + Vec3(0, 2, 0.5F) * (static_cast<float>(way_up) * dt)};
}

struct Game {
    /// `world` may have had a life already, which gives the level other ids.
    explicit Game(World used = {}) : world(std::move(used)) {
        floor = world.add({.shape = Shape::box({30, 1, 30}).value(), .pose = {{0, -1, 0}}}).value();
        lift = world
                   .add({.shape = Shape::box({3, 0.2F, 3}).value(),
                         .pose = lift_pose(0),
                         .type = BodyType::kinematic})
                   .value();
        world.add(hero).value();
    }

    void step(int tick) {
        world.move_to(lift, lift_pose(tick)).value();
        world.step(dt);
    }

    World world;
    BodyId floor = BodyId::none;
    BodyId lift = BodyId::none;
    Character hero;
    Locomotion legs;
};

/// From the client: its last few ticks of input, so that one lost packet loses none.
struct Input {
    int first_tick = 0;
    std::vector<Controls> controls;
};

/// From the server: the character's state and then its legs', after a tick's move.
struct Update {
    int tick = 0;
    std::vector<std::byte> bytes;
};

}  // namespace demo
