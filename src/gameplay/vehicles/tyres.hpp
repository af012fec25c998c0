// The impulses between a vehicle's tyres and their ground over one step.
#pragma once

#include "gameplay/bodies.hpp"

#include <surefoot/vehicle.hpp>

namespace surefoot::gameplay {

/// A body, with the motion that it would have at the end of the step.
struct Carrier {
    void push(Vec3 impulse, Vec3 point) {
        velocity += mobility.inverse_mass * impulse;
        spin += mobility.inverse_inertia * glm::cross(point - centre, impulse);
    }

    [[nodiscard]] Vec3 velocity_at(Vec3 point) const {
        return velocity + glm::cross(spin, point - centre);
    }

    BodyId body = BodyId::none;
    Vec3 centre{0.0F};
    Vec3 velocity{0.0F};
    Vec3 spin{0.0F};
    Mobility mobility{};
};

/// A wheel on the ground. Its vectors of three speeds or impulses run along `axes`.
struct Tyre {
    const WheelParams* wheel = nullptr;
    Vec3 point{0.0F};

    /// Forward, to the side and along the normal.
    glm::mat3 axes{1.0F};

    /// What the tyre grips toward: the surface's velocity, with the pull back to an anchor.
    Vec3 ground_velocity{0.0F};

    /// The spring's length, in metres, and the share of its grip that the ground allows.
    float length = 0;
    float grip = 1;

    /// In newton metres.
    float brake_torque = 0;

    /// In radians a second: what the drive would bring it to in the air.
    float free_spin = 0;

    /// Out: the impulse on the chassis, the wheel's spin, and what became of the tread.
    Vec3 impulse{0.0F};
    float spin = 0;
    glm::vec2 slip{0.0F};
    bool sliding = false;
};

/// Starts from the tyres' `impulse`, and leaves the chassis with its motion after the step.
void solve(Carrier& chassis, std::span<Tyre> tyres, float dt);

/// What is left of a spin once a brake has taken up to `most` from it.
inline float braked(float spin, float most) {
    return spin - glm::clamp(spin, -most, most);
}

}  // namespace surefoot::gameplay
