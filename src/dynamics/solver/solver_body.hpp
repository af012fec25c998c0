// A body as the solver sees it, and the timing that all constraints share.
#pragma once

#include <surefoot/math.hpp>

#include <cmath>
#include <cstdint>
#include <limits>
#include <vector>

namespace surefoot::dynamics {

/// All that changes as the solver runs: twelve floats, which load as three groups of four.
struct alignas(16) Movement {
    Vec3 velocity{0.0F};
    Vec3 spin{0.0F};

    /// How far the centre of mass has gone in this step, and the rotation as a vector.
    Vec3 shift{0.0F};
    Vec3 turn{0.0F};
};

inline bool is_finite(const Movement& movement) {
    const Vec3 sum = movement.velocity + movement.spin + movement.shift + movement.turn;
    return std::abs(sum.x + sum.y + sum.z) <= std::numeric_limits<float>::max();
}

/// In the world's axes. All zero for a body that is not dynamic, and along a locked axis.
struct Response {
    Vec3 inverse_mass{0.0F};
    glm::mat3 inverse_inertia{0.0F};
    Vec3 acceleration{0.0F};
    Vec3 spin_acceleration{0.0F};
    float damping = 0;
    float spin_damping = 0;
    bool dynamic = false;
};

/// A body's place in `SolverBodies`.
using Slot = std::uint32_t;

struct SolverBodies {
    /// Stands for every body that does not move.
    static constexpr Slot still = 0;

    /// Takes what would be written to `still`, so that nothing leaks from one island to another.
    static constexpr Slot scrap = 1;

    static Slot writable(Slot slot) { return slot == still ? scrap : slot; }

    void clear() {
        movements.assign(2, Movement{});
        responses.assign(2, Response{});
    }

    Slot add(Vec3 velocity, Vec3 spin, const Response& response) {
        movements.push_back({.velocity = velocity, .spin = spin});
        responses.push_back(response);
        return static_cast<Slot>(movements.size() - 1);
    }

    void push(Slot slot, Vec3 impulse, Vec3 twist) {
        Movement& movement = movements[writable(slot)];
        movement.velocity += responses[slot].inverse_mass * impulse;
        movement.spin += responses[slot].inverse_inertia * twist;
    }

    std::vector<Movement> movements;
    std::vector<Response> responses;
};

/// Makes a constraint act as a damped spring, integrated implicitly. The default is rigid.
struct Softness {
    Softness() = default;

    /// `phase` is the spring's angular frequency times the substep.
    Softness(float phase, float damping_ratio, float substep) {
        const float sum = 2 * damping_ratio + phase;
        error_rate = phase / (sum * substep);
        leak = 1 / (1 + phase * sum);
    }

    /// The speed asked for by each unit of error, per second.
    float error_rate = 0;

    /// The share of its impulse that a constraint gives up on each pass.
    float leak = 0;
};

/// Each substep solves twice: once to correct errors before it moves the bodies, and once after, to
/// take away the speed that the correction gave them. The step's last pass also relaxes.
enum class Pass : std::uint8_t { correct, relax, last };

struct Timing {
    float step = 0;
    float substep = 0;
    int substeps = 1;

    /// The substep over the longest that these bodies are given, at most 1. Springs are as stiff as
    /// that longest one allows, so what rests on them sinks equally far in a step of any length.
    /// A shorter one also changes the forces that are kept by only this share: the little speed
    /// that it takes away would look like a huge force, and the next step would start from that.
    float pace = 1;

    /// The time that a hinge's force is the mean over, for the same reason: the step, or more.
    float window = 0;
};

}  // namespace surefoot::dynamics
