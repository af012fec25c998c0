// Bullet's shapes, as the geometry that a character gathers.
#pragma once

#include "adapters/handover.hpp"

#include <surefoot/bullet.hpp>

#include <BulletCollision/CollisionDispatch/btCollisionObject.h>

namespace surefoot::adapters {

inline Vec3 from_bullet(const btVector3& v) {
    return {static_cast<float>(v.x()), static_cast<float>(v.y()), static_cast<float>(v.z())};
}

inline Pose from_bullet(const btTransform& transform) {
    const btQuaternion q = transform.getRotation();
    return {from_bullet(transform.getOrigin()),
            Quat(static_cast<float>(q.w()), from_bullet(btVector3(q.x(), q.y(), q.z())))};
}

inline btVector3 to_bullet(Vec3 v) {
    return {v.x, v.y, v.z};
}

inline btTransform to_bullet(const Pose& pose) {
    const Quat& q = pose.rotation;
    return btTransform(btQuaternion(q.x, q.y, q.z, q.w), to_bullet(pose.position));
}

/// Hands over the pieces of an object at this pose that may touch a box in the world.
void hand_over_shapes(const btCollisionObject& object, const Pose& pose, const Aabb& box,
                      const BulletParams& params, Handover& out);

}  // namespace surefoot::adapters
