// Plain walking, jumping and falling: what a character does when no mode is active.
#pragma once

#include <surefoot/locomotion.hpp>

namespace surefoot::locomotion {

/// What walking starts from, which a mode that has just ended may have changed.
struct Stride {
    Vec3 velocity;
    bool grounded;
    float speed_share = 1;
};

Move walk(const LocomotionParams& params, LocomotionState& state, const Character& who,
          const Controls& controls, const Stride& stride);

/// Keeps the jump button and the timers going through a tick in which it does not walk.
void rest_legs(const LocomotionParams& params, LocomotionState& state, const Controls& controls,
               bool stands);

/// The share of full grip that it has on ground with this friction.
float grip(const LocomotionParams& params, float friction);

}  // namespace surefoot::locomotion
