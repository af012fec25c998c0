// Jolt at its quickest: no locks, an optimised broad phase, no back faces, no edge smoothing.
#include "bench/jolt_level.hpp"
#include "bench/queries.hpp"

#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/ShapeCast.h>

namespace surefoot::bench {
namespace {

const JPH::NarrowPhaseQuery& standard_query() {
    static JoltLevel level(standard_level());
    return level.system().GetNarrowPhaseQueryNoLock();
}

void ray(benchmark::State& state) {
    const JPH::NarrowPhaseQuery& query = standard_query();
    time_answers(state, ray_questions(), [&](const Question& question) {
        const JPH::RRayCast cast(to_jolt(question.start),
                                 to_jolt(question.direction * question.length));
        JPH::RayCastResult hit;
        return query.CastRay(cast, hit) ? hit.mFraction * question.length : miss;
    });
}

void capsule_cast(benchmark::State& state) {
    const JPH::NarrowPhaseQuery& query = standard_query();
    const JPH::CapsuleShape capsule(capsule_half_length, capsule_radius);
    JPH::ShapeCastSettings settings;
    settings.mUseShrunkenShapeAndConvexRadius = true;
    settings.mActiveEdgeMode = JPH::EActiveEdgeMode::CollideWithAll;
    time_answers(state, capsule_cast_questions(), [&](const Question& question) {
        const JPH::RVec3 start = to_jolt(question.start);
        const JPH::RShapeCast cast(&capsule, JPH::Vec3::sOne(), JPH::RMat44::sTranslation(start),
                                   to_jolt(question.direction * question.length));
        JPH::ClosestHitCollisionCollector<JPH::CastShapeCollector> closest;
        query.CastShape(cast, settings, start, closest);
        return closest.HadHit() ? closest.mHit.mFraction * question.length : miss;
    });
}

void overlap(benchmark::State& state) {
    const JPH::NarrowPhaseQuery& query = standard_query();
    const JPH::CapsuleShape capsule(capsule_half_length, capsule_radius);
    JPH::CollideShapeSettings settings;
    settings.mActiveEdgeMode = JPH::EActiveEdgeMode::CollideWithAll;
    time_answers(state, overlap_questions(), [&](const Question& question) {
        const JPH::RVec3 start = to_jolt(question.start);
        JPH::AnyHitCollisionCollector<JPH::CollideShapeCollector> any;
        query.CollideShape(&capsule, JPH::Vec3::sOne(), JPH::RMat44::sTranslation(start), settings,
                           start, any);
        return any.HadHit() ? 0 : miss;
    });
}

void mesh_build(benchmark::State& state) {
    const Level& level = standard_level();
    std::size_t bytes = 0;
    for ([[maybe_unused]] auto iteration : state)
        bytes = jolt_mesh(level)->GetStats().mSizeBytes;
    state.counters["bytes_per_triangle"] =
        static_cast<double>(bytes) / static_cast<double>(level.triangles.size());
}

BENCHMARK(ray)->Name("ray/jolt");
BENCHMARK(capsule_cast)->Name("capsule_cast/jolt");
BENCHMARK(overlap)->Name("overlap/jolt");
BENCHMARK(mesh_build)->Name("mesh_build/jolt")->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace surefoot::bench
