// Finding a wall to slide down, run along or jump from.
#pragma once

#include <surefoot/mode.hpp>

namespace surefoot::locomotion {

struct Wall {
    BodyId body;

    /// Beside the shoulders, in the world.
    Vec3 point;

    /// Level.
    Vec3 normal;

    /// The motion that brings the capsule up to it.
    Vec3 gap;
};

/// An upright face of a static or kinematic body, close by in this level direction of unit length.
std::optional<Wall> find_wall(const SteeringTick& tick, Vec3 direction);

/// Finds the held wall again where the character now is, and moves the hold there.
std::optional<Wall> keep_to_wall(SteeringTick& tick);

/// The point at the height of the shoulders that is above or below this one.
Vec3 at_shoulders(const SteeringTick& tick, Vec3 point);

}  // namespace surefoot::locomotion
