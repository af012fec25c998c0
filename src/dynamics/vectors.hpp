// Small things about vectors and poses that several parts of the dynamics need.
#pragma once

#include "geometry/bounds.hpp"

#include <cmath>

namespace surefoot::dynamics {

using geometry::swept;

inline float squared(Vec3 v) {
    return glm::dot(v, v);
}

/// A unit vector at right angles to a unit vector.
inline Vec3 perpendicular(Vec3 v) {
    return glm::normalize(std::abs(v.x) > 0.5F ? Vec3(v.y, -v.x, 0) : Vec3(0, v.z, -v.y));
}

/// Against gravity, or along y without any.
inline Vec3 up_from(Vec3 gravity) {
    return squared(gravity) > 1e-30F ? -glm::normalize(gravity) : Vec3(0, 1, 0);
}

/// Shortened, if need be, to a length.
inline Vec3 capped(Vec3 v, float length) {
    if (squared(v) <= length * length) return v;
    // In doubles, since the square of a huge float is not finite.
    const glm::dvec3 wide(v);
    return Vec3(wide * (length / glm::length(wide)));
}

/// The angle between two rotations, for small angles. A large one comes out up to a tenth short.
inline float angle_between(Quat a, Quat b) {
    const Quat difference = glm::dot(a, b) < 0 ? a + b : a - b;
    return 2 * std::sqrt(glm::dot(difference, difference));
}

inline bool same(const Pose& a, const Pose& b) {
    return a.position == b.position && a.rotation == b.rotation;
}

/// A pose that is given in another's coordinates, in the world's.
inline Pose placed(const Pose& outer, const Pose& inner) {
    return {outer.position + outer.rotation * inner.position, outer.rotation * inner.rotation};
}

/// A point that a body carries from one pose to another.
inline Vec3 carried(Vec3 point, const Pose& from, const Pose& to) {
    return to.position + to.rotation * (glm::conjugate(from.rotation) * (point - from.position));
}

}  // namespace surefoot::dynamics
