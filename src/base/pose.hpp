// Points and poses, between a body's own coordinates and those that its pose is given in.
#pragma once

#include <surefoot/math.hpp>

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

}  // namespace surefoot::base
