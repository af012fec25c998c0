// A car, a long road, and a wall at the end of it.
#pragma once

#include "crash/car.hpp"

namespace crash {

/// How the car came out of a crash, or of a repair.
struct Damage {
    /// As it reached the wall, in metres a second.
    float speed = 0;

    /// How far the vertex that moved most is from its first place, in metres.
    float depth = 0;

    /// For each latch, and the widest that it swung, in radians.
    std::array<surefoot::LatchPhase, 3> phases{};
    std::array<float, 3> swings{};
};

class Story {
public:
    surefoot::World world;
    Car car;

    explicit Story(float dt = 1.0F / 60);

    /// Takes a run-up, drives into the wall at this speed, and waits for the dust to settle.
    Damage crash_at(float speed);

    Damage repair();

private:
    void tick(surefoot::Drive drive, Damage& damage);
    Damage settle(Damage damage);

    float dt_;
    surefoot::BodyId wall_;
    std::vector<surefoot::Vec3> whole_;
};

}  // namespace crash
