// A hinge as it is kept from step to step.
#pragma once

#include <surefoot/hinge.hpp>

namespace surefoot::dynamics {

/// In one body's coordinates, or in the world's.
struct JointEnd {
    BodyId body = BodyId::none;
    Vec3 pivot{0.0F};
    Vec3 axis{0.0F};

    /// At right angles to the axis. The angle is that between the two ends' marks.
    Vec3 mark{0.0F};
};

/// On `a`, in the world's axes: forces between steps, and impulses of one substep within them.
struct JointLoad {
    Vec3 pivot{0.0F};

    /// Keeps the axes in line.
    Vec3 bend{0.0F};

    /// About the axis. The limits' are zero or more.
    float motor = 0;
    float friction = 0;
    float lower = 0;
    float upper = 0;

    [[nodiscard]] JointLoad times(float factor) const {
        return {pivot * factor,    bend * factor,  motor * factor,
                friction * factor, lower * factor, upper * factor};
    }
    [[nodiscard]] JointLoad plus(const JointLoad& other) const {
        return {pivot + other.pivot,       bend + other.bend,   motor + other.motor,
                friction + other.friction, lower + other.lower, upper + other.upper};
    }
};

struct Joint {
    HingeId id = HingeId::none;
    JointEnd a{};
    JointEnd b{};
    HingeParams params{};

    /// Counted on through whole turns while there are limits.
    float angle = 0;

    JointLoad load{};

    /// The mean at the pivot over the last step that it was solved in.
    Vec3 force{0.0F};
    bool broken = false;
};

/// The angle of a joint whose bodies have these rotations: of those a whole turn apart, the one
/// nearest to `near`.
float joint_angle(const Joint& joint, Quat rotation_a, Quat rotation_b, float near);

}  // namespace surefoot::dynamics
