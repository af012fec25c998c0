// Jolt's CharacterVirtual, with Surefoot's default size and limits, and its costly options off.
#include "bench/jolt_level.hpp"
#include "bench/walk.hpp"

#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Character/CharacterVirtual.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>

#include <surefoot/jolt.hpp>

namespace surefoot::bench {
namespace {

class JoltCourse {
public:
    explicit JoltCourse(const Course& course)
        : course_(course),
          level_(course.level,
                 static_cast<std::uint32_t>(course.platforms.size() + course.together)) {
        for (const Platform& platform : course.platforms)
            platforms_.push_back(system().GetBodyInterface().CreateAndAddBody(
                {new JPH::BoxShape(to_jolt(platform.half_extents), 0), to_jolt(platform.home),
                 JPH::Quat::sIdentity(), JPH::EMotionType::Kinematic, JoltLevel::moving_layer},
                JPH::EActivation::Activate));
    }

    JPH::PhysicsSystem& system() { return level_.system(); }
    JPH::TempAllocator& scratch() { return scratch_; }

    void aim_platforms(std::size_t tick) {
        for (std::size_t i = 0; i < platforms_.size(); ++i) {
            const Pose pose = course_.platforms[i].pose_at(tick + 1);
            system().GetBodyInterface().MoveKinematic(platforms_[i], to_jolt(pose.position),
                                                      to_jolt(pose.rotation), walk_dt);
        }
    }

    void update() { system().Update(walk_dt, 1, &scratch_, &jobs_); }

private:
    const Course& course_;
    JoltLevel level_;
    JPH::TempAllocatorImpl scratch_{std::size_t{32} << 20U};
    JPH::JobSystemSingleThreaded jobs_{JPH::cMaxPhysicsJobs};
    std::vector<JPH::BodyID> platforms_;
};

JPH::CharacterVirtualSettings settings_for(const CharacterParams& params, const Course& course) {
    JPH::CharacterVirtualSettings settings;
    settings.mShape = new JPH::CapsuleShape(params.height / 2 - params.radius, params.radius);
    settings.mShapeOffset = JPH::Vec3(0, params.height / 2, 0);
    settings.mSupportingVolume = JPH::Plane(JPH::Vec3::sAxisY(), -params.radius);
    settings.mMaxSlopeAngle = params.max_slope;
    settings.mCharacterPadding = params.skin;
    settings.mMass = params.mass;
    settings.mMaxStrength = params.push_force;
    settings.mEnhancedInternalEdgeRemoval = false;
    if (course.is_stepped()) {
        settings.mInnerBodyShape = settings.mShape;
        settings.mInnerBodyLayer = JoltLevel::moving_layer;
    }
    return settings;
}

class JoltWalkers final : public Walkers {
public:
    explicit JoltWalkers(const Course& course) : world_(course), rides_(!course.platforms.empty()) {
        const CharacterParams params;
        const JPH::CharacterVirtualSettings settings = settings_for(params, course);
        while (heroes_.size() < course.together)
            heroes_.push_back({new JPH::CharacterVirtual(
                &settings, JPH::RVec3::sZero(), JPH::Quat::sIdentity(), 0, &world_.system())});
        update_.mStickToFloorStepDown = JPH::Vec3(0, -params.snap_distance, 0);
        // Its round base rolls over a ledge that is a little taller than it is lifted.
        update_.mWalkStairsStepUp = JPH::Vec3(0, params.step_height - params.radius / 5, 0);
    }

    void start(std::size_t who, Vec3 feet) override {
        Hero& hero = heroes_[who];
        hero.body->SetPosition(to_jolt(feet));
        hero.body->RefreshContacts({}, {}, {}, {}, world_.scratch());
        hero.momentum = Vec3(0.0F);
    }

    Vec3 tick(std::size_t who, const Stick& stick) override {
        auto& [body, momentum] = heroes_[who];

        // It would be flung metres into the air if it took on the velocity of a loose prop.
        if (rides_) body->UpdateGroundVelocity();
        const Vec3 ground = rides_ ? from_jolt(body->GetGroundVelocity()) : Vec3(0.0F);
        if (body->GetGroundState() == JPH::CharacterBase::EGroundState::OnGround &&
            momentum.y - ground.y < 0.1F)
            momentum = ground + Vec3(0, stick.jump, 0);
        momentum.y -= walk_gravity * walk_dt;
        body->SetLinearVelocity(to_jolt(stick.velocity + momentum));
        body->ExtendedUpdate(walk_dt, JPH::Vec3(0, -walk_gravity, 0), update_, {}, {}, {}, {},
                             world_.scratch());
        return from_jolt(body->GetPosition());
    }

    // Its characters move after the platforms are aimed, and before they get there.
    void step(std::size_t tick) override {
        world_.update();
        world_.aim_platforms(tick);
    }

private:
    struct Hero {
        JPH::Ref<JPH::CharacterVirtual> body;

        // Its velocity, but for the stick's.
        Vec3 momentum{0.0F};
    };

    static Vec3 from_jolt(JPH::Vec3 v) { return {v.GetX(), v.GetY(), v.GetZ()}; }

    JoltCourse world_;
    bool rides_;
    std::vector<Hero> heroes_;
    JPH::CharacterVirtual::ExtendedUpdateSettings update_;
};

class OverJolt final : public Heroes<Adapter> {
public:
    OverJolt(const Course& course, LevelEdits edits)
        : world_(course),
          adapter_(JoltAdapter::create(world_.system(), {.object_layer = JoltLevel::moving_layer,
                                                         .level_edits = edits,
                                                         .static_broad_phase_layers = layer(0)})
                       .value()) {
        enter(adapter_, course);
    }

    void step(std::size_t tick) override {
        world_.aim_platforms(tick);
        world_.update();
        adapter_.after_step(walk_dt).value();
    }

private:
    JoltCourse world_;
    JoltAdapter adapter_;
};

}  // namespace

std::unique_ptr<Walkers> walkers_over_jolt(const Course& course, LevelEdits edits) {
    start_jolt();
    return std::make_unique<OverJolt>(course, edits);
}

std::unique_ptr<Walkers> jolt_walkers(const Course& course) {
    start_jolt();
    return std::make_unique<JoltWalkers>(course);
}

}  // namespace surefoot::bench
