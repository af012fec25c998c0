#include "bench/bullet_level.hpp"
#include "bench/queries.hpp"

namespace surefoot::bench {
namespace {

btCollisionWorld& standard_world() {
    static BulletLevel level(standard_level());
    return level.world();
}

Vec3 end_of(const Question& question) {
    return question.start + question.direction * question.length;
}

// Passes over the other objects once one is found.
struct AnyContact : btCollisionWorld::ContactResultCallback {
    bool needsCollision(btBroadphaseProxy*) const override { return !found; }

    btScalar addSingleResult(btManifoldPoint& point, const btCollisionObjectWrapper*, int, int,
                             const btCollisionObjectWrapper*, int, int) override {
        found = found || point.getDistance() < 0;
        return 0;
    }

    bool found = false;
};

void ray(benchmark::State& state) {
    const btCollisionWorld& world = standard_world();
    time_answers(state, ray_questions(), [&](const Question& question) {
        btCollisionWorld::ClosestRayResultCallback closest(to_bullet(question.start),
                                                           to_bullet(end_of(question)));
        world.rayTest(closest.m_rayFromWorld, closest.m_rayToWorld, closest);
        return closest.hasHit() ? closest.m_closestHitFraction * question.length : miss;
    });
}

void capsule_cast(benchmark::State& state) {
    const btCollisionWorld& world = standard_world();
    const btCapsuleShape capsule(capsule_radius, 2 * capsule_half_length);
    time_answers(state, capsule_cast_questions(), [&](const Question& question) {
        const btTransform from = to_bullet(Pose{question.start});
        const btTransform to = to_bullet(Pose{end_of(question)});
        btCollisionWorld::ClosestConvexResultCallback closest(from.getOrigin(), to.getOrigin());
        world.convexSweepTest(&capsule, from, to, closest);
        return closest.hasHit() ? closest.m_closestHitFraction * question.length : miss;
    });
}

void overlap(benchmark::State& state) {
    btCollisionWorld& world = standard_world();
    btCapsuleShape capsule(capsule_radius, 2 * capsule_half_length);
    btCollisionObject object;
    object.setCollisionShape(&capsule);
    time_answers(state, overlap_questions(), [&](const Question& question) {
        object.setWorldTransform(to_bullet(Pose{question.start}));
        AnyContact contact;
        world.contactTest(&object, contact);
        return contact.found ? 0 : miss;
    });
}

void mesh_build(benchmark::State& state) {
    const Level& level = standard_level();
    for ([[maybe_unused]] auto iteration : state) {
        BulletMesh mesh(level);
        benchmark::DoNotOptimize(&mesh.shape());
    }
}

BENCHMARK(ray)->Name("ray/bullet");
BENCHMARK(capsule_cast)->Name("capsule_cast/bullet");
BENCHMARK(overlap)->Name("overlap/bullet");
BENCHMARK(mesh_build)->Name("mesh_build/bullet")->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace surefoot::bench
