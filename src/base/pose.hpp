// Points and poses, between a body's own coordinates and those that its pose is given in.
#pragma once

#include "base/trigonometry.hpp"

#include <surefoot/surroundings.hpp>

namespace surefoot::base {

inline Vec3 to_world(const Pose& pose, Vec3 point) {
    return pose.position + pose.rotation * point;
}

inline Vec3 to_local(const Pose& pose, Vec3 point) {
    return glm::conjugate(pose.rotation) * (point - pose.position);
}

inline Pose to_world(const Pose& outer, const Pose& inner) {
    return {to_world(outer, inner.position), glm::normalize(outer.rotation * inner.rotation)};
}

inline Pose to_local(const Pose& outer, const Pose& pose) {
    return {to_local(outer, pose.position),
            glm::normalize(glm::conjugate(outer.rotation) * pose.rotation)};
}

/// How far a body would have carried a point that was here some time ago.
inline Vec3 carry_of(const BodyMotion& motion, Vec3 point, float time) {
    const Vec3 travel = motion.velocity * time;
    const Vec3 arm = point - motion.pose.position + travel;
    return travel + rotation_by(motion.spin * time) * arm - arm;
}

/// What a change of pose does to a point that goes along with it, worked out in double precision.
struct Carriage {
    glm::dvec3 shift;
    Quat turn = glm::identity<Quat>();

    Carriage(const Pose& before, const Pose& after, glm::dvec3 point)
        : shift(glm::dvec3(after.position) - glm::dvec3(before.position)) {
        if (after.rotation == before.rotation) return;
        const glm::dquat exact = glm::normalize(glm::dquat(after.rotation) *
                                                glm::conjugate(glm::dquat(before.rotation)));
        const glm::dvec3 arm = point - glm::dvec3(before.position);
        shift += exact * arm - arm;
        turn = Quat(exact);
    }
};

}  // namespace surefoot::base
