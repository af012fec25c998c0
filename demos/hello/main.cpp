#include <surefoot/surefoot.hpp>

#include <cstdio>

int main() {
    using namespace surefoot;
    World world;
    world.add({.shape = Shape::box({20, 0.5F, 20}).value(), .pose = {{0, -0.5F, 0}}}).value();
    world.add({.shape = Shape::sphere(1).value(), .pose = {{9, 1, 0}}, .trigger = true}).value();

    Character hero({.step_height = 0.4F}, {0, 0, 0});
    Locomotion legs({.speed = 6, .jump_height = 1.2F});
    world.add(hero).value();  // Gives it a body, for triggers, rays and crates to meet.

    const float dt = 1.0F / 60;
    for (int tick = 0; tick < 120; ++tick) {
        world.step(dt);  // Bodies first, characters second.
        const Controls pad{.dt = dt, .direction = {1, 0, 0}, .jump = tick >= 20};
        const MoveReport report = world.move(hero, legs.steer(hero, pad));
        if (report.landed) std::printf("Landed at %.1f m/s.\n", report.landing_speed);
        for (const TriggerEvent& event : world.trigger_events())
            if (event.phase == Phase::enter) std::printf("Goal at %.0f m.\n", hero.state.feet.x);
    }
}
