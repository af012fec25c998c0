// Gravity, and the settings of the solver.
#pragma once

#include <surefoot/math.hpp>

namespace surefoot {

/// How a world moves its bodies.
struct WorldParams {
    /// In metres a second squared. Characters have their own: `Move::gravity`.
    Vec3 gravity{0.0F, -9.81F, 0.0F};

    /// The solver cuts each step into this many parts a second, from 30 to 10,000, up to 256 a
    /// step, and up to eight times finer for bodies under a heavy load. More makes contacts and
    /// hinges stiffer, at a cost in proportion.
    float substep_rate = 240;

    /// A body is at rest while it drifts more slowly than this, in metres a second, zero or more.
    /// Zero turns sleep off. One that no force acts on must be a thousand times slower.
    float sleep_speed = 0.02F;

    /// How long bodies that touch must all be at rest to fall asleep, in seconds, above zero.
    float sleep_time = 0.5F;

    /// Slower impacts do not bounce, in metres a second, zero or more. Too small, and balls buzz.
    float bounce_speed = 1;

    /// No dynamic body moves faster, in metres a second, from above zero to 1e6.
    float max_speed = 10000;

    /// Nor spins faster, in radians a second, from above zero to 10,000.
    float max_spin = 500;

    /// Scales the world's own tolerances and the default density, from 0.001 to 1,000: 100 for a
    /// game in centimetres. The fields above are in the game's units: `scaled` converts them all.
    float units_per_metre = 1;

    /// The same world in units that are `factor` times smaller: `WorldParams().scaled(100)` for
    /// centimetres.
    [[nodiscard]] WorldParams scaled(float factor) const;
};

}  // namespace surefoot
