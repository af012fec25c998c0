#include <surefoot/surefoot.hpp>

#include <cstdio>

int main() {
    using namespace surefoot;

    World world;
    world.add({.shape = Shape::box({20, 0.5F, 20}).value(), .pose = {{0, -0.5F, 0}}}).value();
    world.add({.shape = Shape::box({4, 0.15F, 4}).value(), .pose = {{6, 0.15F, 0}}}).value();

    Character hero({.step_height = 0.4F}, {0, 1, 0});
    world.add(hero).value();  // Gives it a body, for triggers, rays and crates to meet.

    const float dt = 1.0F / 60;
    for (int tick = 0; tick < 120; ++tick) {
        world.step(dt);  // Bodies first, characters second.
        const MoveReport report = world.move(hero, {.dt = dt, .walk = Vec3(3, 0, 0)});
        if (report.landed) std::printf("Landed at %.0f m/s.\n", report.landing_speed);
    }
    std::printf("Walked %.1f m, onto a kerb %.1f m high.\n", hero.state.feet.x, hero.state.feet.y);
}
