// Arithmetic on boxes along the axes.
#pragma once

#include <surefoot/surroundings.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace surefoot::geometry {

/// Overlaps nothing, and adds nothing to a merge.
inline Aabb empty_box() {
    constexpr float largest = std::numeric_limits<float>::max();
    return {Vec3(largest), Vec3(-largest)};
}

inline Aabb merged(const Aabb& a, const Aabb& b) {
    return {glm::min(a.min, b.min), glm::max(a.max, b.max)};
}

inline Aabb merged(const Aabb& box, Vec3 point) {
    return {glm::min(box.min, point), glm::max(box.max, point)};
}

inline Aabb widened(const Aabb& box, float margin) {
    return {box.min - margin, box.max + margin};
}

/// Around a box all along its travel, with a margin.
inline Aabb swept(const Aabb& box, Vec3 travel, float margin) {
    return widened(merged(box, {box.min + travel, box.max + travel}), margin);
}

/// Around a box as a body within `bounds` would carry it in this time, which may be negative. So
/// the parts of the body that are in it now are those that were in `box` within that time before.
inline Aabb swept_with(const Aabb& box, const BodyMotion& motion, const Aabb& bounds, float time) {
    if (time == 0) return box;
    const Vec3 arm = glm::max(bounds.max - motion.pose.position, motion.pose.position - bounds.min);
    const float turn = std::min(glm::length(motion.spin) * std::abs(time), 2.0F);
    return swept(box, motion.velocity * time, turn * glm::length(arm));
}

/// Touching counts.
inline bool overlaps(const Aabb& a, const Aabb& b) {
    return a.min.x <= b.max.x && a.max.x >= b.min.x && a.min.z <= b.max.z && a.max.z >= b.min.z &&
           a.min.y <= b.max.y && a.max.y >= b.min.y;
}

inline bool contains(const Aabb& outer, const Aabb& inner) {
    return outer.min.x <= inner.min.x && outer.min.y <= inner.min.y && outer.min.z <= inner.min.z &&
           outer.max.x >= inner.max.x && outer.max.y >= inner.max.y && outer.max.z >= inner.max.z;
}

inline float half_area(const Aabb& box) {
    const Vec3 size = box.max - box.min;
    return size.x * size.y + size.y * size.z + size.z * size.x;
}

template <class T>
T largest_part(glm::vec<3, T> v) {
    return std::max(v.x, std::max(v.y, v.z));
}

template <class T>
T smallest_part(glm::vec<3, T> v) {
    return std::min(v.x, std::min(v.y, v.z));
}

/// GLM's `abs` branches on each sign, which cannot be predicted.
template <class T>
glm::vec<3, T> absolute(glm::vec<3, T> v) {
    return {std::abs(v.x), std::abs(v.y), std::abs(v.z)};
}

/// The size of its largest coordinate, which says how coarse floats are there.
template <class T>
T magnitude(glm::vec<3, T> v) {
    return largest_part(absolute(v));
}

inline float magnitude(const Aabb& box) {
    return largest_part(glm::max(-box.min, box.max));
}

/// With two opposite corners, in any order, as a mirror leaves them.
inline Aabb box_between(Vec3 a, Vec3 b) {
    return {glm::min(a, b), glm::max(a, b)};
}

inline Aabb unscaled(const Aabb& box, Vec3 scale) {
    return box_between(box.min / scale, box.max / scale);
}

/// Whether a scale turns a right hand into a left.
inline bool is_mirror(Vec3 scale) {
    return ((scale.x < 0) != (scale.y < 0)) != (scale.z < 0);
}

/// A rotation as it is seen after the mirrors of a scale.
inline Quat mirrored(Quat rotation, Vec3 scale) {
    const Vec3 axis(rotation.x, rotation.y, rotation.z);
    return {rotation.w, axis * glm::sign(scale) * (is_mirror(scale) ? -1.0F : 1.0F)};
}

/// Around a box that is scaled and then posed, and around one that is taken back. Both allow for
/// their own rounding.
Aabb to_world(const Aabb& box, const Pose& pose, Vec3 scale);
Aabb to_local(const Aabb& box, const Pose& pose, Vec3 scale);

}  // namespace surefoot::geometry
