// A climb along a path that is fixed to the held body.
#pragma once

#include <surefoot/mode.hpp>

namespace surefoot::locomotion {

/// Lays the action's path from the feet through three places in the world, to be followed at this
/// speed. It must hold something already.
void start_path(SteeringTick& tick, const std::array<Vec3, 3>& places, float speed);

/// Nothing once it has arrived, lost its hold, or been kept from the path.
std::optional<Move> follow_path(SteeringTick& tick);

}  // namespace surefoot::locomotion
