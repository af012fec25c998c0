// Jolt's CharacterVirtual, with its costly options off. Each has an inner body, so they find each
// other through the broad phase, where CharacterVsCharacterCollisionSimple would try every pair.
#include "bench/crowd.hpp"
#include "bench/jolt_level.hpp"

#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Character/CharacterVirtual.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>

namespace surefoot::bench {
namespace {

class Engine final : public CrowdEngine {
public:
    Engine(JPH::PhysicsSystem& system, const Throng& throng) : system_(system), throng_(throng) {
        const CharacterParams params;
        JPH::CharacterVirtualSettings settings;
        settings.mShape = new JPH::CapsuleShape(params.height / 2 - params.radius, params.radius);
        settings.mShapeOffset = JPH::Vec3(0, params.height / 2, 0);
        settings.mInnerBodyShape = settings.mShape;
        settings.mInnerBodyLayer = JoltLevel::moving_layer;
        settings.mSupportingVolume = JPH::Plane(JPH::Vec3::sAxisY(), -params.radius);
        settings.mMaxSlopeAngle = params.max_slope;
        settings.mCharacterPadding = params.skin;
        settings.mEnhancedInternalEdgeRemoval = false;
        for (const Vec3 feet : throng.starts())
            people_.push_back({new JPH::CharacterVirtual(&settings, to_jolt(feet),
                                                         JPH::Quat::sIdentity(), 0, &system)});
        system.OptimizeBroadPhase();
        update_.mStickToFloorStepDown = JPH::Vec3(0, -params.snap_distance, 0);
        update_.mWalkStairsStepUp = JPH::Vec3(0, params.step_height, 0);
    }

    // This is where Jolt tightens its broad phase, which a move only widens.
    void step() override { system_.Update(crowd_dt, 1, &scratch(), &jobs_); }

    void move(std::size_t tick, const ParallelFor& parallel_for) override {
        constexpr std::size_t in_a_task = 32;
        parallel_for((people_.size() + in_a_task - 1) / in_a_task, [&](std::size_t task) {
            const std::size_t end = std::min((task + 1) * in_a_task, people_.size());
            for (std::size_t i = task * in_a_task; i < end; ++i)
                walk(people_[i], throng_.velocity(i, tick, feet(i)));
        });
    }

    // Each move has brought its inner body along already.
    void commit() override {}

    [[nodiscard]] Vec3 feet(std::size_t person) const override {
        const JPH::RVec3 at = people_[person].character->GetPosition();
        return {at.GetX(), at.GetY(), at.GetZ()};
    }

    static JPH::TempAllocator& scratch() {
        thread_local JPH::TempAllocatorImplWithMallocFallback allocator(1U << 20U);
        return allocator;
    }

private:
    struct Person {
        JPH::Ref<JPH::CharacterVirtual> character;
        float rise = 0;
    };

    void walk(Person& person, Vec3 velocity) const {
        JPH::CharacterVirtual& character = *person.character;
        if (character.GetGroundState() == JPH::CharacterBase::EGroundState::OnGround)
            person.rise = 0;
        person.rise -= crowd_gravity * crowd_dt;
        character.SetLinearVelocity(to_jolt(velocity + Vec3(0, person.rise, 0)));
        character.ExtendedUpdate(crowd_dt, JPH::Vec3(0, -crowd_gravity, 0), update_, {}, {}, {}, {},
                                 scratch());
    }

    JPH::PhysicsSystem& system_;
    const Throng& throng_;
    JPH::JobSystemSingleThreaded jobs_{JPH::cMaxPhysicsJobs};
    std::vector<Person> people_;
    JPH::CharacterVirtual::ExtendedUpdateSettings update_;
};

void crowd(benchmark::State& state) {
    const Throng throng(static_cast<std::size_t>(state.range(0)));
    JoltLevel level(standard_level(), static_cast<std::uint32_t>(state.range(0)));
    Engine::scratch();
    const std::size_t heap_before = heap_bytes();
    Engine engine(level.system(), throng);
    time_crowd(state, throng, engine, heap_before);
}

BENCHMARK(crowd)->Name("crowd/jolt")->Apply(crowd_cases);

}  // namespace
}  // namespace surefoot::bench
