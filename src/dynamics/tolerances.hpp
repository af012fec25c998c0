// The lengths and speeds that contacts are judged by.
#pragma once

namespace surefoot::dynamics {

/// The cosine between a one-way surface's direction and the normal of the steepest face that holds.
inline constexpr float least_facing = 0.05F;

/// In metres and seconds, until scaled to the game's units.
struct Tolerances {
    explicit Tolerances(float units_per_metre = 1) : unit(units_per_metre) {}

    float unit;

    /// A gap this small already makes a contact, so a body that is nudged finds it in place.
    float margin = 0.02F * unit;

    /// A pair touches from the first gap and until the second. They differ so that a pair at the
    /// limit does not enter and exit by turns.
    float touch = 0.005F * unit;
    float release = 0.015F * unit;

    /// Looking ahead stops at this gap, and one axis must beat another by this much to replace it.
    float close = 0.0005F * unit;

    /// A step lower than this is a seam. It is several times what a resting body sinks.
    float seam = 0.003F * unit;

    /// A pair's manifolds are reused until it has moved this far from where they were made.
    float reuse = 0.002F * unit;

    /// How far ahead a body that is not continuous looks, which bounds the cost of a fast one.
    float look_ahead = 0.5F * unit;

    /// A body's turning counts against its rest as if it were at least this large.
    float rest_radius = 0.25F * unit;

    /// The fastest that an overlap is pushed apart, in metres a second.
    float push_out = 3 * unit;

    /// The fastest that the halves of a hinge are drawn together, in metres a second.
    float rejoin = 10 * unit;

    /// The points of a manifold agree once none changes by more, in metres a second.
    float settled = 0.001F * unit;

    /// Changes in a push's speed are measured against this, in metres a second.
    float walk = 1 * unit;
};

}  // namespace surefoot::dynamics
