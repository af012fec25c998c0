// One of each of Bullet's shapes.
#include "adapters/bullet_physics.hpp"

#include <BulletCollision/CollisionShapes/btHeightfieldTerrainShape.h>
#include <BulletCollision/CollisionShapes/btTriangleShape.h>
#include <BulletCollision/Gimpact/btGImpactShape.h>

namespace surefoot::test {
namespace {

const Vec3 x(1, 0, 0);
const Vec3 y(0, 1, 0);
const Vec3 z(0, 0, 1);
const Vec3 slant(0.6F, 0.8F, 0);

// Bullet's default, in metres.
constexpr float margin = 0.04F;

btBoxShape* box(Keeper& keeper) {
    return keeper.make<btBoxShape>(btVector3(1, 2, 3));
}

btConvexHullShape* wedge(Keeper& keeper, float thickness, const btVector3& scale = {1, 1, 1}) {
    auto* const hull = keeper.make<btConvexHullShape>();
    hull->setMargin(thickness);
    for (const float depth : {0.0F, 2.0F})
        for (const btVector3& corner : {btVector3(0, 0, 0), btVector3(4, 0, 0), btVector3(0, 3, 0)})
            hull->addPoint(corner + btVector3(0, 0, depth));
    hull->setLocalScaling(scale);
    return hull;
}

// Two triangles side by side at a height of 1. The second is toward +x.
btTriangleMesh* triangles(Keeper& keeper) {
    auto* const mesh = keeper.make<btTriangleMesh>();
    mesh->addTriangle({0, 1, 0}, {0, 1, 4}, {-4, 1, 0});
    mesh->addTriangle({0, 1, 0}, {0, 1, 4}, {4, 1, 0});
    return mesh;
}

btBvhTriangleMeshShape* mesh(Keeper& keeper) {
    return keeper.make<btBvhTriangleMeshShape>(triangles(keeper), true);
}

btCollisionShape* moving_mesh(Keeper& keeper) {
    auto* const shape = keeper.make<btGImpactMeshShape>(triangles(keeper));
    shape->updateBound();
    return shape;
}

// It rises by 3 in 4 toward -x, through the origin.
btCollisionShape* heightfield(Keeper& keeper) {
    std::vector<float>& heights = *keeper.make<std::vector<float>>(25U);
    for (std::size_t i = 0; i < heights.size(); ++i)
        heights[i] = 3 - 1.5F * static_cast<float>(i % 5);
    auto* const field = keeper.make<btHeightfieldTerrainShape>(5, 5, heights.data(), 1.0F, -3.0F,
                                                               3.0F, 1, PHY_FLOAT, false);
    field->setLocalScaling({2, 1, 2});
    return field;
}

btCollisionShape* compound(Keeper& keeper, bool has_tree) {
    const btQuaternion level = btQuaternion::getIdentity();
    auto* const inner = keeper.make<btCompoundShape>(has_tree);
    inner->addChildShape(btTransform(level, {0, 0, 4}), mesh(keeper));
    auto* const outer = keeper.make<btCompoundShape>(has_tree);
    outer->addChildShape(btTransform(btQuaternion({0, 0, 1}, SIMD_HALF_PI), {5, 0, 0}),
                         box(keeper));
    outer->addChildShape(btTransform(level, {-5, 1, 0}), keeper.make<btSphereShape>(1.0F));
    outer->addChildShape(btTransform(level, {0, 0, 6}), inner);
    return outer;
}

btCollisionShape* two_spheres(Keeper& keeper) {
    const std::array centres{btVector3(0, 1.25F, 0), btVector3(0, -1.25F, 0)};
    const std::array<btScalar, 2> radii{0.5F, 2};
    auto* const shape = keeper.make<btMultiSphereShape>(centres.data(), radii.data(), 2);
    shape->setMargin(0);
    return shape;
}

// A kind of the game's own: an egg with half axes of 1, 2 and 3.
class Egg final : public btConvexInternalShape {
public:
    Egg() {
        m_shapeType = CUSTOM_CONVEX_SHAPE_TYPE;
        m_collisionMargin = 0;
    }

    [[nodiscard]] btVector3
    localGetSupportingVertexWithoutMargin(const btVector3& direction) const override {
        const btVector3 axes(1, 2, 3);
        return (direction * axes).normalized() * axes;
    }

    void batchedUnitVectorGetSupportingVertexWithoutMargin(const btVector3* directions,
                                                           btVector3* points,
                                                           int count) const override {
        for (int i = 0; i < count; ++i)
            points[i] = localGetSupportingVertexWithoutMargin(directions[i]);
    }

    void calculateLocalInertia(btScalar /*mass*/, btVector3& inertia) const override {
        inertia.setZero();
    }

    [[nodiscard]] const char* getName() const override { return "egg"; }
};

std::vector<BulletSample> convex_samples(Keeper& k) {
    // The side of the two spheres leans by asin((2 - 0.5) / 2.5).
    const Vec3 lean(0.8F, 0.6F, 0);
    return {
        {box(k), {"box", {{x, x}, {-2.0F * y, -y}, {{0.99F, 1.99F, 3}, z}}}},
        {k.make<btSphereShape>(2.0F), {"sphere", {{2.0F * slant, slant}, {-2.0F * z, -z}}}},
        {k.make<btCapsuleShape>(0.5F, 2.0F), {"capsule", {{y + 0.5F * slant, slant}}}},
        {k.make<btCapsuleShapeX>(0.5F, 2.0F), {"capsule along x", {{1.5F * x, x}, {0.5F * y, y}}}},
        {k.make<btCylinderShape>(btVector3(0.5F, 1, 0.5F)),
         {"cylinder", {{{0.3F, 0.5F, 0.4F}, {0.6F, 0, 0.8F}}, {{0.4F, -1, 0}, -y}}, 0.005F}},
        {k.make<btCylinderShapeZ>(btVector3(2, 2, 1)),
         {"cylinder along z", {{2.0F * slant, slant}, {{1.9F, 0, 1}, z}}, 0.005F}},
        {k.make<btConeShape>(4.0F, 3.0F),
         {"cone", {{2.0F * x + margin * slant, slant}, {{3, -1.5F - margin, 0}, -y}}, 0.016F}},
        {wedge(k, 0), {"hull", {{{2, 1.5F, 1}, slant}, {{0, 1, 1}, -x}, {{1, 1, 2}, z}}}},
        {wedge(k, margin),
         {"hull with a margin",
          {{Vec3(2, 1.5F, 1) + margin * slant, slant}, {{1, 1, 2 + margin}, z}}}},
        {wedge(k, 0, {2, 2, 3}), {"stretched hull", {{{4, 3, 3}, slant}, {{1, 1, 6}, z}}}},
        {k.make<btUniformScalingShape>(wedge(k, margin), 2.0F),
         {"scaled hull", {{Vec3(4, 3, 2) + 2 * margin * slant, slant}}}},
        {k.make<btTriangleShape>(btVector3(0, 1, 0), btVector3(0, 1, 4), btVector3(4, 1, 0)),
         {"triangle", {{{1, 1 + margin, 1}, y}, {{3, 1, 3}, y, false}}, 0.01F}},
        {two_spheres(k),
         {"two spheres", {{1.75F * y, y}, {-3.25F * y, -y}, {1.25F * lean, lean}}, 0.02F}},
        {k.make<Egg>(), {"egg", {{x, x}, {-2.0F * y, -y}, {3.0F * z, z}}, 0.02F}},
    };
}

std::vector<BulletSample> other_samples(Keeper& k) {
    const std::vector<Probe> halves{
        {{-1, 1, 1}, y, true, 0}, {{1, 1, 1}, -y, true, ice}, {{3, 1, 3}, y, false}};
    const std::vector<Probe> parts{{{5, 1, 0}, y, true, 0},
                                   {{7, 0, 0}, x},
                                   {{-5, 2, 0}, y, true, ice},
                                   {{1, 1, 11}, y, true, 0},
                                   {{0, 0, 0}, y, false}};
    return {
        {mesh(k), {"mesh", halves}},
        {moving_mesh(k), {"GImpact mesh", {{{-1, 1, 1}, y}, {{3, 1, 3}, y, false}}}},
        {k.make<btScaledBvhTriangleMeshShape>(mesh(k), btVector3(3, 2, 1)),
         {"scaled mesh", {{{5, 2, 1}, y, true, ice}}}},
        {heightfield(k), {"heightfield", {{{2, -1.5F, 3}, slant}, {{0, 0, 5}, slant, false}}}},
        {k.make<btStaticPlaneShape>(adapters::to_bullet(slant), 2.0F),
         {"plane", {{2.0F * slant, slant}, {2.0F * slant + 500.0F * z, slant}}}},
        {compound(k, true), {"compound", parts}},
        {compound(k, false), {"compound with no tree", parts}},
        {k.make<btEmptyShape>(), {"empty shape", {{Vec3(0.0F), y, false}}}},
    };
}

}  // namespace

std::vector<BulletSample> bullet_samples(Keeper& keeper) {
    std::vector<BulletSample> samples = convex_samples(keeper);
    for (BulletSample& sample : other_samples(keeper))
        samples.push_back(std::move(sample));
    return samples;
}

}  // namespace surefoot::test
