// Jolt with its own cylinder, its default solver, and its default rounding of convex shapes, which
// spares it most penetration searches. What it does only for the sake of threads is off.
#include "bench/jolt_level.hpp"
#include "bench/pile.hpp"

#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/Collision/Shape/CylinderShape.h>

namespace surefoot::bench {
namespace {

JPH::RefConst<JPH::Shape> rounded_shape(const Prop& prop) {
    if (prop.type == ShapeType::box) return new JPH::BoxShape(to_jolt(prop.size));
    if (prop.type != ShapeType::hull) return jolt_shape(prop);
    if (prop.points.empty()) return new JPH::CylinderShape(prop.size.y, prop.size.x);
    JPH::Array<JPH::Vec3> points;
    for (const Vec3 point : prop.points)
        points.push_back(to_jolt(point));
    return JPH::ConvexHullShapeSettings(points).Create().Get();
}

class JoltPile {
public:
    explicit JoltPile(const Pile& pile)
        : level_(pile.bowl, static_cast<std::uint32_t>(pile.bodies.size())) {
        JPH::PhysicsSettings physics;
        physics.mUseLargeIslandSplitter = false;
        physics.mDeterministicSimulation = false;
        level_.system().SetPhysicsSettings(physics);
        JPH::BodyInterface& bodies = level_.system().GetBodyInterfaceNoLock();
        JPH::BodyIDVector statics;
        level_.system().GetBodies(statics);
        bodies.SetFriction(statics[0], pile_friction);
        for (const Prop& prop : pile.bodies) {
            JPH::BodyCreationSettings settings(rounded_shape(prop), to_jolt(prop.pose.position),
                                               to_jolt(prop.pose.rotation),
                                               JPH::EMotionType::Dynamic, JoltLevel::moving_layer);
            settings.mFriction = pile_friction;
            settings.mLinearDamping = settings.mAngularDamping = 0;
            settings.mAllowSleeping = false;
            settings.mOverrideMassProperties = JPH::EOverrideMassProperties::CalculateInertia;
            settings.mMassPropertiesOverride.mMass = pile_mass;
            ids_.push_back(bodies.CreateAndAddBody(settings, JPH::EActivation::Activate));
        }
        level_.system().OptimizeBroadPhase();
    }

    void step() { level_.system().Update(pile_step, 1, &memory_, &jobs_); }

    [[nodiscard]] std::vector<Resting> bodies() {
        const auto plain = [](JPH::Vec3 v) { return Vec3(v.GetX(), v.GetY(), v.GetZ()); };
        const JPH::BodyInterface& bodies = level_.system().GetBodyInterfaceNoLock();
        std::vector<Resting> found;
        found.reserve(ids_.size());
        for (const JPH::BodyID id : ids_)
            found.push_back(
                {plain(bodies.GetCenterOfMassPosition(id)), plain(bodies.GetLinearVelocity(id))});
        return found;
    }

private:
    // First, since it starts Jolt.
    JoltLevel level_;
    JPH::TempAllocatorImpl memory_{64U << 20U};
    JPH::JobSystemSingleThreaded jobs_{JPH::cMaxPhysicsJobs};
    std::vector<JPH::BodyID> ids_;
};

BENCHMARK(time_pile<JoltPile>)->Name("pile/jolt")->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace surefoot::bench
