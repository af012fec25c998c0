// The way that a character faces.
#pragma once

#include <surefoot/mode.hpp>

namespace surefoot::locomotion {

/// Before the modes: takes the heading from the stick or the aim, and slows strafing and backing.
void choose_heading(SteeringTick& tick);

/// After the modes: turns the facing toward the heading.
void turn_facing(SteeringTick& tick);

/// One level direction of unit length, turned toward another by no more than this angle.
Vec3 turned_toward(Vec3 from, Vec3 to, Vec3 up, float angle);

}  // namespace surefoot::locomotion
