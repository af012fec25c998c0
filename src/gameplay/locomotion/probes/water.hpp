// Finding the water that a character is in.
#pragma once

#include <surefoot/mode.hpp>

namespace surefoot::locomotion {

/// Of the triggers on these layers that the capsule's axis passes through, the one whose surface is
/// highest.
WaterContact find_water(const Surroundings& world, const Character& who, Vec3 feet,
                        LayerBits layers);

}  // namespace surefoot::locomotion
