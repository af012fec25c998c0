#include "bench/bullet_level.hpp"

namespace surefoot::bench {

BulletMesh::BulletMesh(const Level& level) {
    btIndexedMesh mesh;
    mesh.m_numTriangles = static_cast<int>(level.triangles.size());
    mesh.m_triangleIndexBase = reinterpret_cast<const unsigned char*>(level.triangles.data());
    mesh.m_triangleIndexStride = sizeof(level.triangles[0]);
    mesh.m_numVertices = static_cast<int>(level.vertices.size());
    mesh.m_vertexBase = reinterpret_cast<const unsigned char*>(level.vertices.data());
    mesh.m_vertexStride = sizeof(Vec3);
    mesh.m_vertexType = PHY_FLOAT;
    arrays_.addIndexedMesh(mesh);
    shape_ = std::make_unique<btBvhTriangleMeshShape>(&arrays_, true);
}

std::unique_ptr<btCollisionShape> bullet_shape(const Prop& prop) {
    if (prop.type == ShapeType::sphere) return std::make_unique<btSphereShape>(prop.size.x);
    if (prop.type == ShapeType::capsule)
        return std::make_unique<btCapsuleShape>(prop.size.x, 2 * prop.size.y);
    if (prop.type == ShapeType::box) {
        auto box = std::make_unique<btBoxShape>(to_bullet(prop.size));
        box->setMargin(0);
        return box;
    }
    auto hull = std::make_unique<btConvexHullShape>();
    hull->setMargin(0);
    for (const Vec3 point : prop.points)
        hull->addPoint(to_bullet(point));
    return hull;
}

BulletLevel::BulletLevel(const Level& level) : mesh_(level) {
    world_.setForceUpdateAllAabbs(false);
    add(mesh_.shape(), {});
    for (const Prop& prop : level.props)
        add(*shapes_.emplace_back(bullet_shape(prop)), prop.pose);
    broad_phase_.optimize();
}

void BulletLevel::add(btCollisionShape& shape, const Pose& pose) {
    btCollisionObject& object = *objects_.emplace_back(std::make_unique<btCollisionObject>());
    object.setCollisionShape(&shape);
    object.setWorldTransform(to_bullet(pose));
    object.setActivationState(ISLAND_SLEEPING);
    world_.addCollisionObject(&object, btBroadphaseProxy::StaticFilter,
                              ~btBroadphaseProxy::StaticFilter);
}

}  // namespace surefoot::bench
