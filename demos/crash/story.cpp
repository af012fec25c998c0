#include "crash/story.hpp"

#include <algorithm>

namespace crash {

using namespace surefoot;

Story::Story(float dt)
    : car(world, {{0, Car::ride_height, -10}}), dt_(dt),
      wall_(
          world.add({.shape = Shape::box({20, 3, 0.5F}).value(), .pose = {{0, 3, 0.5F}}}).value()),
      whole_(car.parts[0].mesh.positions) {
    world.add({.shape = Shape::box({100, 1, 400}).value(), .pose = {{0, -1, 0}}}).value();
}

void Story::tick(Drive drive, Damage& damage) {
    drive.dt = dt_;
    car.wheels.drive(world, drive).value();
    world.step(dt_);
    car.take_damage(world);

    for (std::size_t index = 0; index < car.latches.size(); ++index)
        if (const auto hinge = world.hinge(car.latches[index].state.hinge))
            damage.swings[index] = std::max(damage.swings[index], std::abs(hinge->angle));
}

Damage Story::crash_at(float speed) {
    car.place(world, {{0, Car::ride_height, -10 - speed * speed / 8}});
    const auto at_wall = [&] {
        const auto events = world.collision_events({.body = wall_});
        return std::any_of(events.begin(), events.end(),
                           [](const CollisionEvent& event) { return event.phase == Phase::enter; });
    };
    Damage run_up;
    const auto most_ticks = static_cast<int>(60 / dt_);
    for (int count = 0; count < most_ticks && !at_wall(); ++count) {
        run_up.speed = world.body(car.wheels.body).value().velocity.z;
        tick({.throttle = std::clamp(2 * (speed - run_up.speed), 0.0F, 1.0F)}, run_up);
    }
    return settle({.speed = run_up.speed});
}

Damage Story::repair() {
    car.repair(world);
    return settle({});
}

Damage Story::settle(Damage damage) {
    for (int count = 0; count < static_cast<int>(3 / dt_); ++count)
        tick({.brake = 1}, damage);
    for (std::size_t index = 0; index < whole_.size(); ++index)
        damage.depth = std::max(damage.depth,
                                glm::distance(car.parts[0].mesh.positions[index], whole_[index]));
    for (std::size_t index = 0; index < car.latches.size(); ++index)
        damage.phases[index] = car.latches[index].state.phase;
    return damage;
}

}  // namespace crash
