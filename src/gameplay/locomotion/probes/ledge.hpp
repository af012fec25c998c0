// Finding a ledge that the capsule can get onto.
#pragma once

#include <surefoot/mode.hpp>

namespace surefoot::locomotion {

struct LedgeSearch {
    /// The feet, and the level direction of unit length in which to look.
    Vec3 from;
    Vec3 direction;

    /// From the capsule to the wall.
    float reach;

    /// Of the top above the feet.
    float lowest;
    float highest;

    /// Whether a dynamic body will do.
    bool on_props = true;
};

/// In the world.
struct Ledge {
    BodyId body;

    /// Where the wall meets the top, and the wall's level normal.
    Vec3 edge;
    Vec3 normal;

    /// The feet beside the wall, level with the start; raised until they clear the top; and on it.
    Vec3 beside;
    Vec3 raised;
    Vec3 on_top;

    /// Of `edge` above the start.
    float height;
};

/// The lowest ledge that a crouching capsule can rise to, cross onto and stand on.
std::optional<Ledge> find_ledge(const SteeringTick& tick, const LedgeSearch& search);

float crouch_height(const SteeringTick& tick);

/// Whether there is no room to stand up with the feet here.
bool must_crouch(const SteeringTick& tick, Vec3 feet);

}  // namespace surefoot::locomotion
