// A level in Bullet.
#pragma once

#include "bench/level.hpp"

#include <btBulletDynamicsCommon.h>

#include <memory>

namespace surefoot::bench {

inline btVector3 to_bullet(Vec3 v) {
    return {v.x, v.y, v.z};
}

inline btTransform to_bullet(const Pose& pose) {
    const Quat& q = pose.rotation;
    return btTransform(btQuaternion(q.x, q.y, q.z, q.w), to_bullet(pose.position));
}

/// It points into the level's arrays.
class BulletMesh {
public:
    explicit BulletMesh(const Level& level);

    [[nodiscard]] btCollisionShape& shape() { return *shape_; }

private:
    btTriangleIndexVertexArray arrays_;
    std::unique_ptr<btBvhTriangleMeshShape> shape_;
};

/// With sharp corners, as the other engines have them.
std::unique_ptr<btCollisionShape> bullet_shape(const Prop& prop);

class BulletLevel {
public:
    /// The level must outlive it.
    explicit BulletLevel(const Level& level);

    [[nodiscard]] btDiscreteDynamicsWorld& world() { return world_; }

private:
    void add(btCollisionShape& shape, const Pose& pose);

    BulletMesh mesh_;
    std::vector<std::unique_ptr<btCollisionShape>> shapes_;
    std::vector<std::unique_ptr<btCollisionObject>> objects_;
    btDefaultCollisionConfiguration configuration_;
    btCollisionDispatcher dispatcher_{&configuration_};
    btDbvtBroadphase broad_phase_;
    btSequentialImpulseConstraintSolver solver_;
    btDiscreteDynamicsWorld world_{&dispatcher_, &broad_phase_, &solver_, &configuration_};
};

}  // namespace surefoot::bench
