// Jolt's CharacterVirtual, with Surefoot's default size and limits, and its costly options off.
#include "bench/jolt_level.hpp"
#include "bench/walk.hpp"

#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Character/CharacterVirtual.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>

#include <surefoot/character_params.hpp>

namespace surefoot::bench {
namespace {

class Walker {
public:
    explicit Walker(JPH::PhysicsSystem& system) {
        const CharacterParams params;
        JPH::CharacterVirtualSettings settings;
        settings.mShape = new JPH::CapsuleShape(params.height / 2 - params.radius, params.radius);
        settings.mShapeOffset = JPH::Vec3(0, params.height / 2, 0);
        settings.mSupportingVolume = JPH::Plane(JPH::Vec3::sAxisY(), -params.radius);
        settings.mMaxSlopeAngle = params.max_slope;
        settings.mCharacterPadding = params.skin;
        settings.mEnhancedInternalEdgeRemoval = false;
        hero_ = new JPH::CharacterVirtual(&settings, JPH::RVec3::sZero(), JPH::Quat::sIdentity(), 0,
                                          &system);
        update_.mStickToFloorStepDown = JPH::Vec3(0, -params.snap_distance, 0);
        update_.mWalkStairsStepUp = JPH::Vec3(0, params.step_height, 0);
    }

    void start(Vec3 feet) {
        hero_->SetPosition(to_jolt(feet));
        hero_->RefreshContacts({}, {}, {}, {}, scratch_);
        rise_ = 0;
    }

    void tick(const Stick& stick) {
        const bool stands = hero_->GetGroundState() == JPH::CharacterBase::EGroundState::OnGround;
        if (stands && rise_ <= 0) rise_ = stick.jump;
        rise_ -= walk_gravity * walk_dt;
        hero_->SetLinearVelocity(to_jolt(stick.velocity + Vec3(0, rise_, 0)));
        hero_->ExtendedUpdate(walk_dt, JPH::Vec3(0, -walk_gravity, 0), update_, {}, {}, {}, {},
                              scratch_);
    }

    [[nodiscard]] Vec3 feet() const {
        const JPH::RVec3 at = hero_->GetPosition();
        return {at.GetX(), at.GetY(), at.GetZ()};
    }

private:
    JPH::TempAllocatorImpl scratch_{std::size_t{1} << 20U};
    JPH::Ref<JPH::CharacterVirtual> hero_;
    JPH::CharacterVirtual::ExtendedUpdateSettings update_;
    float rise_ = 0;
};

void walk(benchmark::State& state) {
    static JoltLevel level(standard_level());
    Walker walker(level.system());
    time_walks(state, walker);
}

BENCHMARK(walk)->Name("walk/jolt");

}  // namespace
}  // namespace surefoot::bench
