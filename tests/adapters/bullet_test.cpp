// What only Bullet has: multibodies, frames with no substep, and other broad phases.
#include "adapters/bullet_physics.hpp"
#include "support/catch.hpp"

#include <BulletDynamics/Featherstone/btMultiBodyConstraintSolver.h>
#include <BulletDynamics/Featherstone/btMultiBodyDynamicsWorld.h>
#include <BulletDynamics/Featherstone/btMultiBodyLinkCollider.h>

namespace surefoot::test {
namespace {

using adapters::from_bullet;
using adapters::to_bullet;

constexpr float dt = 1.0F / 60;

// Bullet has no gravity here, so a deck coasts. The hero has its own.
struct Scene {
    explicit Scene(bool sweeps = false)
        : world(&dispatcher, sweeps ? static_cast<btBroadphaseInterface*>(&sweep) : &tree, &solver,
                &configuration) {
        world.setGravity({0, 0, 0});
    }

    // Its top is at y = 0.
    btRigidBody& add_deck(int flags) {
        auto& deck = *keeper.make<btRigidBody>(0.0F, nullptr, &slab);
        deck.setCollisionFlags(flags);
        deck.setWorldTransform(to_bullet(Pose{{0, -0.1F, 0}}));
        deck.setInterpolationWorldTransform(deck.getWorldTransform());
        world.addRigidBody(&deck);
        if (deck.isKinematicObject()) deck.forceActivationState(DISABLE_DEACTIVATION);
        return deck;
    }

    void stand(Vec3 feet) {
        REQUIRE(hero.place(adapter, {.feet = feet, .search_distance = 0.1F}).status ==
                PlaceStatus::placed);
        adapter.add(hero).value();
        tick();
    }

    void tick() {
        world.stepSimulation(dt, 0);
        adapter.after_step(dt).value();
        adapter.move(hero, {.dt = dt, .walk = Vec3(0.0F)});
    }

    [[nodiscard]] Vec3 feet_on(const btCollisionObject& deck) const {
        return from_bullet(deck.getWorldTransform().invXform(to_bullet(hero.state.feet)));
    }

    btBoxShape slab{{3, 0.1F, 3}};
    Keeper keeper;
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase tree;
    btAxisSweep3 sweep{{-500, -500, -500}, {500, 500, 500}, 64};
    btMultiBodyConstraintSolver solver;
    btMultiBodyDynamicsWorld world;
    BulletAdapter adapter = BulletAdapter::create(world).value();
    Character hero;
};

}  // namespace

TEST_CASE("A character rides a multibody's base or link at any speed") {
    Scene scene;
    const int link = GENERATE(-1, 0);
    const float speed = GENERATE(4.0F, 30.0F);
    // The link is turned a quarter about y, and slides along its own z.
    auto& tree =
        *scene.keeper.make<btMultiBody>(1, 1e6F, btVector3(1e6F, 1e6F, 1e6F), link == 0, false);
    tree.setBasePos({0, -0.1F, 0});
    tree.setupPrismatic(0, 1e6F, {1e6F, 1e6F, 1e6F}, -1, btQuaternion({0, 1, 0}, -SIMD_HALF_PI),
                        {0, 0, 1}, {0, 0, 0}, {0, 0, 0}, true);
    tree.finalizeMultiDof();
    tree.setLinearDamping(0);
    auto& deck = *scene.keeper.make<btMultiBodyLinkCollider>(&tree, link);
    deck.setCollisionShape(&scene.slab);
    if (link < 0)
        tree.setBaseCollider(&deck);
    else
        tree.getLink(0).m_collider = &deck;
    btAlignedObjectArray<btQuaternion> turns;
    btAlignedObjectArray<btVector3> origins;
    tree.updateCollisionObjectWorldTransforms(turns, origins);
    scene.world.addMultiBody(&tree);
    scene.world.addCollisionObject(&deck);
    scene.stand({1, 0, 2});
    const Vec3 spot = scene.feet_on(deck);

    if (link < 0)
        tree.setBaseVel({speed, 0, 0});
    else
        tree.setJointVel(0, speed);
    for (int tick = 0; tick < 60; ++tick)
        scene.tick();

    CHECK(glm::distance(scene.feet_on(deck), spot) < 0.005F);
    CHECK_THAT(scene.hero.state.feet.x, WithinAbs(1 + speed, 0.02));
    CHECK(glm::distance(scene.hero.state.ground.velocity, Vec3(speed, 0, 0)) < 0.02F);
}

TEST_CASE("A character rides a deck through frames in which Bullet takes no substep") {
    Scene scene;
    const float frame = 1 / GENERATE(144.0F, 500.0F, 40.0F);
    const Vec3 velocity = GENERATE(Vec3(10, 0, 0), Vec3(0, 40, 0), Vec3(0, -10, 60));
    const bool tells_frame_time = GENERATE(false, true);
    const bool sets_centre = GENERATE(false, true);
    btRigidBody& deck = scene.add_deck(btCollisionObject::CF_KINEMATIC_OBJECT);
    scene.stand({1, 0, 2});

    float worst = 0;
    for (int count = 1; count <= 100; ++count) {
        const Pose pose{Vec3(0, -0.1F, 0) + velocity * frame * static_cast<float>(count)};
        if (sets_centre)
            deck.setCenterOfMassTransform(to_bullet(pose));
        else
            deck.setWorldTransform(to_bullet(pose));
        const auto substeps = static_cast<float>(scene.world.stepSimulation(frame, 10));
        scene.adapter.after_step(tells_frame_time ? frame : substeps * dt).value();
        scene.adapter.move(scene.hero, {.dt = frame, .walk = Vec3(0.0F)});
        worst = std::max(worst, glm::distance(scene.feet_on(deck), Vec3(1, 0.11F, 2)));
    }

    CAPTURE(frame, velocity, tells_frame_time, sets_centre);
    CHECK(worst < 0.005F);
}

TEST_CASE("A character rides a plain collision object, which has no velocity") {
    Scene scene;
    auto& deck = *scene.keeper.make<btCollisionObject>();
    deck.setCollisionShape(&scene.slab);
    deck.setCollisionFlags(btCollisionObject::CF_KINEMATIC_OBJECT);
    scene.world.addCollisionObject(&deck);
    scene.stand({0, 0.1F, 0});

    for (int tick = 1; tick <= 60; ++tick) {
        deck.setWorldTransform(to_bullet(Pose{{10 * dt * static_cast<float>(tick), 0, 0}}));
        scene.tick();
    }

    CHECK_THAT(scene.hero.state.feet.x, WithinAbs(10, 0.005));
}

TEST_CASE("A stale id names no later object at the same address, in either broad phase") {
    Scene scene(GENERATE(false, true));
    std::optional<btRigidBody> body;
    std::vector<BodyId> gone;
    for (int life = 0; life < 5; ++life) {
        scene.world.addRigidBody(&body.emplace(0.0F, nullptr, &scene.slab));
        const BodyId id = BulletAdapter::id(*body);
        CHECK(scene.adapter.object(id) == &*body);
        for (const BodyId stale : gone)
            CHECK(scene.adapter.object(stale) == nullptr);
        scene.world.removeRigidBody(&*body);
        gone.push_back(id);
    }
}

TEST_CASE("Bullet makes no contacts between characters and the level, or each other") {
    Scene scene;
    scene.add_deck(
        GENERATE(btCollisionObject::CF_STATIC_OBJECT, btCollisionObject::CF_KINEMATIC_OBJECT));
    Character other({}, {0.61F, 0.01F, 0});
    scene.adapter.add(other).value();
    scene.stand({0, 0, 0});
    scene.tick();

    CHECK(scene.hero.grounded());
    CHECK(scene.dispatcher.getNumManifolds() == 0);
}

TEST_CASE("A triangle's part has its sub-mesh in the bits that this Bullet uses") {
    Scene scene;
    std::array<btScalar, 18> corners{0, 0, 0, 0, 0, 4, 4, 0, 0, 9, 0, 0, 9, 0, 4, 13, 0, 0};
    std::array<int, 6> indices{0, 1, 2, 3, 4, 5};
    auto& meshes = *scene.keeper.make<btTriangleIndexVertexArray>();
    btIndexedMesh mesh;
    mesh.m_triangleIndexBase = reinterpret_cast<const unsigned char*>(indices.data());
    mesh.m_triangleIndexStride = 3 * sizeof(int);
    mesh.m_vertexBase = reinterpret_cast<const unsigned char*>(corners.data());
    mesh.m_vertexStride = 3 * sizeof(btScalar);
    mesh.m_numVertices = 6;
    for (const int count : {1, 2}) {
        mesh.m_numTriangles = count;
        meshes.addIndexedMesh(mesh);
    }
    auto* const shape = scene.keeper.make<btBvhTriangleMeshShape>(&meshes, true);
    scene.world.addRigidBody(scene.keeper.make<btRigidBody>(0.0F, nullptr, shape));

    const auto hit =
        scene.hero.sweep(scene.adapter, {.motion = {0, -2, 0}, .from = Vec3(10, 1, 1)});

    // As Bullet's own tree reads such a number.
    btQuantizedBvhNode leaf{};
    leaf.m_escapeIndexOrTriangleIndex = static_cast<int>(hit.value().contact.target.part);
    CHECK(leaf.getPartId() == 1);
    CHECK(leaf.getTriangleIndex() == 1);
}

}  // namespace surefoot::test
