// Taking off from the top of a ramp.
#pragma once

#include <surefoot/mode.hpp>

namespace surefoot::locomotion {

/// Gives back the rise that the last tick lost by running over a crest or off an edge.
void launch_off_ramp(SteeringTick& tick);

}  // namespace surefoot::locomotion
