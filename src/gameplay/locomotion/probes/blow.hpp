// Finds what interrupts a mode.
#pragma once

#include <surefoot/mode.hpp>

namespace surefoot::locomotion {

/// Whether the coming move will take a knock, be run into by a body, or be crushed.
bool is_struck_by_world(const SteeringTick& tick);

}  // namespace surefoot::locomotion
