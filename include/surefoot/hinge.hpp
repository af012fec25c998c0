// A joint that leaves two bodies one turn about a shared axis.
#pragma once

#include <surefoot/ids.hpp>
#include <surefoot/math.hpp>

#include <optional>

namespace surefoot {

/// In radians, from -2 pi to 2 pi, with `min` no more than `max`. Equal limits lock the hinge.
struct HingeLimits {
    float min = 0;
    float max = 0;
};

struct HingeMotor {
    /// The rate that it drives the angle at, in radians a second, from -10,000 to 10,000.
    float speed = 0;

    /// The most that it may use, in newton metres, zero or more. Zero turns it off.
    float max_torque = 0;
};

/// All that can change about a hinge once it is made.
struct HingeParams {
    /// Without them it turns freely.
    std::optional<HingeLimits> limits{};

    HingeMotor motor{};

    /// The torque that resists turning, in newton metres, zero or more.
    float friction = 0;

    /// It breaks once `HingeInfo::force` passes this, in newtons, above zero.
    std::optional<float> break_force{};

    /// Whether its two bodies still collide with each other.
    bool collide = false;
};

/// A hinge to add. Its angle is the right-handed turn of `a` from `b` about `axis`, and is zero as
/// the bodies lie when it is added.
struct Hinge {
    /// Two different bodies, of which neither is a character's.
    BodyId a = BodyId::none;

    /// With `none`, `a` hangs on the world.
    BodyId b = BodyId::none;

    /// In the world. The axis may have any length but zero.
    Vec3 pivot{0.0F};
    Vec3 axis{0.0F, 1.0F, 0.0F};

    HingeParams params{};
};

/// A hinge as it is now.
struct HingeInfo {
    BodyId a = BodyId::none;
    BodyId b = BodyId::none;

    /// In the world, as `a` carries them.
    Vec3 pivot{0.0F};
    Vec3 axis{0.0F};

    HingeParams params{};

    /// In radians: from -pi to pi without limits, and as the limits count it with them.
    float angle = 0;

    /// The rate at which the angle grows, in radians a second.
    float speed = 0;

    /// The mean force on `a` at the pivot, in newtons, over the last step that it was awake for,
    /// or over the last 1 / `WorldParams::substep_rate` seconds if that is longer.
    Vec3 force{0.0F};
};

}  // namespace surefoot
