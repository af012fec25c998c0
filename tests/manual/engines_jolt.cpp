// Runs the code for Jolt in docs/engines.md.
#include <Jolt/Jolt.h>

#include <Jolt/Core/Factory.h>
#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/RegisterTypes.h>

#include <surefoot/jolt.hpp>

namespace {

constexpr JPH::ObjectLayer moving_layer = 1;
constexpr float dt = 1.0F / 60;
constexpr int ticks = 60;

struct Started {
    Started() {
        if (JPH::Factory::sInstance != nullptr) return;
        JPH::RegisterDefaultAllocator();
        JPH::Factory::sInstance = new JPH::Factory();
        JPH::RegisterTypes();
    }
};

// A floor of rubber, with its top at y = 0.
struct Level : Started {
    Level() {
        system.Init(16, 0, 16, 16, trees, any_tree, any_pair);
        floor = system.GetBodyInterface().CreateAndAddBody(
            {new JPH::BoxShape({20, 1, 20}, 0, rubber), JPH::RVec3(0, -1, 0),
             JPH::Quat::sIdentity(), JPH::EMotionType::Static, 0},
            JPH::EActivation::DontActivate);
    }

    JPH::BroadPhaseLayerInterfaceTable trees{2, 1};
    JPH::ObjectVsBroadPhaseLayerFilter any_tree;
    JPH::ObjectLayerPairFilter any_pair;
    JPH::RefConst<JPH::PhysicsMaterial> rubber = new JPH::PhysicsMaterial();
    JPH::PhysicsSystem system;
    JPH::BodyID floor;
};

}  // namespace

// Nothing unless it ends on the floor.
std::optional<surefoot::Vec3> feet_in_manuals_jolt() {
    Level level;
    JPH::PhysicsSystem& system = level.system;
    JPH::TempAllocatorMalloc scratch;
    JPH::JobSystemSingleThreaded jobs(JPH::cMaxPhysicsJobs);
    const surefoot::Vec3 spawn_point(0, 1, 0);
    const surefoot::Vec3 stick(3, 0, 0);
#include "engines_jolt.inc"

    if (ground != level.floor) return std::nullopt;
    return hero.state.feet;
}

surefoot::Vec3 feet_on_manuals_belt() {
    Level level;
    const JPH::PhysicsMaterial* const rubber = level.rubber;
#include "engines_surface.inc"

    const auto world = surefoot::JoltAdapter::create(level.system, params).value();
    surefoot::Character hero;
    hero.place(world, {.search_distance = 0.1F});
    for (int tick = 0; tick < ticks; ++tick)
        hero.move(world, {.dt = dt});
    return hero.state.feet;
}
