// Nothing changes the world while characters read it, so bodies are read without locks.
#include "adapters/jolt_engine.hpp"

#include "adapters/jolt_shapes.hpp"
#include "base/checks.hpp"

#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/GroupFilterTable.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Collision/Shape/StaticCompoundShape.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/RegisterTypes.h>

#include <algorithm>

namespace surefoot::adapters {
namespace {

JPH::RVec3 position_of(Vec3 point) {
    return JPH::RVec3(to_jolt(point));
}

BodyType type_of(const JPH::Body& body) {
    if (body.IsStatic()) return BodyType::static_body;
    return body.IsKinematic() ? BodyType::kinematic : BodyType::dynamic;
}

BodyMotion motion_of(const JPH::Body& body) {
    const JPH::RVec3 position = body.GetPosition();
    BodyMotion motion{.pose = {from_jolt(position), from_jolt(body.GetRotation())},
                      .velocity = from_jolt(body.GetPointVelocity(position)),
                      .spin = from_jolt(body.GetAngularVelocity())};
    if (!body.IsDynamic() || body.IsSoftBody()) return motion;
    const float inverse_mass = body.GetMotionProperties()->GetInverseMass();
    motion.mass = inverse_mass > 0 ? 1 / inverse_mass : 0;
    const JPH::Shape& shape = *body.GetShape();
    motion.radius = shape.GetSubType() == JPH::EShapeSubType::Sphere
                        ? shape.GetInnerRadius()
                        : shape.GetLocalBounds().GetExtent().Length();
    return motion;
}

JPH::RefConst<JPH::Shape> capsule_of(const ProxyShape& shape) {
    if (shape.half_length > 0) return new JPH::CapsuleShape(shape.half_length, shape.radius);
    return new JPH::SphereShape(shape.radius);
}

// Null if Jolt cannot build it.
JPH::RefConst<JPH::Shape> shape_of(const Outfit& outfit) {
    JPH::StaticCompoundShapeSettings whole;
    for (const Outfit::Solid& solid : outfit.solids) {
        const JPH::Vec3 position = to_jolt(solid.pose.position);
        const JPH::Quat rotation = to_jolt(solid.pose.rotation);
        JPH::Array<JPH::Vec3> points;
        for (const Vec3 point : solid.points)
            points.push_back(to_jolt(point));
        if (solid.radius > 0)
            whole.AddShape(position, rotation,
                           capsule_of({solid.radius, solid.half_length}).GetPtr());
        else if (points.empty())
            whole.AddShape(position, rotation, new JPH::BoxShape(to_jolt(solid.half_extents), 0));
        else
            whole.AddShape(position, rotation, new JPH::ConvexHullShapeSettings(points, 0));
    }
    const JPH::ShapeSettings::ShapeResult made = whole.Create();
    return made.IsValid() ? made.Get() : nullptr;
}

class TreeFilter final : public JPH::BroadPhaseLayerFilter {
public:
    TreeFilter(const JPH::PhysicsSystem& system, JPH::ObjectLayer object_layer, LayerBits skipped)
        : of_game_(system.GetDefaultBroadPhaseLayerFilter(object_layer)), skipped_(skipped) {}

    [[nodiscard]] bool ShouldCollide(JPH::BroadPhaseLayer tree) const override {
        return !(skipped_ & layer(tree.GetValue())).any() && of_game_.ShouldCollide(tree);
    }

private:
    JPH::DefaultBroadPhaseLayerFilter of_game_;
    LayerBits skipped_;
};

class Finder final : public JPH::CollideShapeBodyCollector {
public:
    Finder(const JPH::BodyLockInterface& bodies, const JoltParams& params, HeldShapes& held,
           Handover& out)
        : bodies_(bodies), params_(params), held_(held), out_(out) {
        const JPH::BodyID asker = JoltAdapter::jolt_id(out.asker());
        if (!asker.IsInvalid()) asker_ = bodies.TryGetBody(asker);
    }

    void AddHit(const JPH::BodyID& id) override {
        const JPH::Body* const body = bodies_.TryGetBody(id);
        if (body == nullptr || body == asker_ || body->IsStatic() != out_.wants_static() ||
            body->IsSensor() != out_.wants_triggers() || body->IsSoftBody())
            return;
        if (asker_ != nullptr && !asker_->GetCollisionGroup().CanCollide(body->GetCollisionGroup()))
            return;
        const JPH::AABox& bounds = body->GetWorldSpaceBounds();
        const FoundBody found{JoltAdapter::id(id),
                              body->GetUserData(),
                              type_of(*body),
                              layers_of(*body),
                              body->IsStatic()
                                  ? BodyMotion{.pose = {.rotation = from_jolt(body->GetRotation())}}
                                  : motion_of(*body),
                              {from_jolt(bounds.mMin), from_jolt(bounds.mMax)}};
        if (const std::optional<Aabb> box = out_.begin_body(found))
            hand_over_shapes(*body, *box, params_, held_, out_);
    }

private:
    [[nodiscard]] Layers layers_of(const JPH::Body& body) const {
        if (params_.layers) return params_.layers(body);
        constexpr JPH::ObjectLayer last = 63;
        return {.group = layer(static_cast<int>(std::min(body.GetObjectLayer(), last)))};
    }

    const JPH::BodyLockInterface& bodies_;
    const JoltParams& params_;
    HeldShapes& held_;
    Handover& out_;
    const JPH::Body* asker_ = nullptr;
};

// What lies round a character's body. A sensor that is awake notices sleepers, so it is left out.
class Company final : public JPH::CollideShapeBodyCollector {
public:
    explicit Company(const JPH::BodyLockInterface& bodies) : bodies_(bodies) {}

    void AddHit(const JPH::BodyID& id) override {
        const JPH::Body* const body = bodies_.TryGetBody(id);
        if (body == nullptr) return;
        has_sensor = has_sensor || (body->IsSensor() && !body->IsActive());
        has_dynamic = has_dynamic || (body->IsDynamic() && !body->IsSensor());
    }

    bool has_sensor = false;
    bool has_dynamic = false;

private:
    const JPH::BodyLockInterface& bodies_;
};

class JoltEngine final : public Engine {
public:
    JoltEngine(JPH::PhysicsSystem& system, JoltParams params)
        : system_(system), params_(std::move(params)),
          layer_(static_cast<JPH::ObjectLayer>(*params_.object_layer)) {}

    void gather(const Aabb& box, Handover& out) const override {
        Finder finder(system_.GetBodyLockInterfaceNoLock(), params_, held_, out);
        const LayerBits skipped = out.wants_static() ? 0 : params_.static_broad_phase_layers;
        system_.GetBroadPhaseQuery().CollideAABox(to_jolt(box), finder,
                                                  TreeFilter(system_, layer_, skipped),
                                                  system_.GetDefaultLayerFilter(layer_));
    }

    [[nodiscard]] bool has(BodyId id) const override {
        return find(JoltAdapter::jolt_id(id)) != nullptr;
    }

    [[nodiscard]] std::optional<BodyMotion> motion(BodyId id) const override {
        const JPH::Body* const body = find(JoltAdapter::jolt_id(id));
        if (body == nullptr) return std::nullopt;
        return motion_of(*body);
    }

    TopSpeeds survey(float dt) override {
        held_.pass_time(dt);
        constexpr JPH::EBodyType rigid = JPH::EBodyType::RigidBody;
        TopSpeeds tops;
        for (const JPH::BodyID id :
             std::span(system_.GetActiveBodiesUnsafe(rigid), system_.GetNumActiveBodies(rigid))) {
            const JPH::Body* const body = find(id);
            if (body == nullptr || body->IsSensor()) continue;
            float& top = body->IsKinematic() ? tops.kinematic : tops.dynamic;
            const float arm = body->GetWorldSpaceBounds().GetSize().Length();
            top = std::max(top, body->GetLinearVelocity().Length() +
                                    body->GetAngularVelocity().Length() * arm);
        }
        return tops;
    }

    Result<BodyId> add_proxy(const ProxyShape& shape, const Pose& pose,
                             std::uint64_t tag) override {
        JPH::BodyCreationSettings settings(capsule_of(shape), position_of(pose.position),
                                           to_jolt(pose.rotation), JPH::EMotionType::Kinematic,
                                           layer_);
        settings.mAllowSleeping = false;
        settings.mUserData = tag;
        const JPH::BodyID id = bodies().CreateAndAddBody(settings, JPH::EActivation::Activate);
        if (id.IsInvalid())
            return base::coded(ErrorCode::past_limit,
                               {"the number of Jolt's bodies",
                                static_cast<double>(system_.GetNumBodies()),
                                "must be under the most that PhysicsSystem::Init was given"});
        return JoltAdapter::id(id);
    }

    void reshape_proxy(BodyId id, const ProxyShape& shape) override {
        bodies().SetShape(JoltAdapter::jolt_id(id), capsule_of(shape), false,
                          JPH::EActivation::Activate);
    }

    Result<> dress_proxy(BodyId body, BodyId owner, const Outfit& outfit) override {
        if (!params_.carried_layer && !outfit.is_sensor && !outfit.meets_as_owner)
            return Error{"ColliderParams::layers.mask",
                         static_cast<double>(outfit.layers.mask.bits()),
                         "must be its character's, unless JoltParams::carried_layer gives it an "
                         "object layer"};
        const std::uint32_t object_layer =
            params_.carried_layer ? params_.carried_layer(outfit.layers) : layer_;
        if (object_layer >= JPH::cObjectLayerInvalid)
            return Error{"JoltParams::carried_layer", static_cast<double>(object_layer),
                         "must give one under JPH::cObjectLayerInvalid"};
        const JPH::RefConst<JPH::Shape> shape = shape_of(outfit);
        if (shape == nullptr)
            return Error{"ColliderParams::shape", static_cast<double>(outfit.solids.size()),
                         "must have parts that Jolt can build"};

        // Two bodies of one group and subgroup never meet. The top bit keeps it from the game's.
        JPH::Body& capsule = *find(JoltAdapter::jolt_id(owner));
        if (capsule.GetCollisionGroup().GetGroupFilter() == nullptr)
            capsule.SetCollisionGroup(
                {new JPH::GroupFilterTable(1), capsule.GetID().GetIndex() | 0x80000000U, 0});
        JPH::Body& proxy = *find(JoltAdapter::jolt_id(body));
        proxy.SetCollisionGroup(capsule.GetCollisionGroup());
        proxy.SetIsSensor(outfit.is_sensor);
        proxy.SetCollideKinematicVsNonDynamic(outfit.is_sensor);
        proxy.SetUserData(outfit.tag);
        proxy.SetFriction(outfit.surface.friction);
        proxy.SetRestitution(outfit.surface.bounce);
        bodies().SetObjectLayer(proxy.GetID(), static_cast<JPH::ObjectLayer>(object_layer));
        bodies().SetShape(proxy.GetID(), shape, false, JPH::EActivation::Activate);
        return {};
    }

    void place_proxy(BodyId id, const Pose& pose, Vec3 velocity, float /*dt*/) override {
        rouse(JoltAdapter::jolt_id(id));
        bodies().SetPositionRotationAndVelocity(JoltAdapter::jolt_id(id),
                                                position_of(pose.position), to_jolt(pose.rotation),
                                                to_jolt(velocity), JPH::Vec3::sZero());
    }

    bool rest_proxy(BodyId body) override {
        JPH::Body& proxy = *find(JoltAdapter::jolt_id(body));
        Company company(system_.GetBodyLockInterfaceNoLock());
        system_.GetBroadPhaseQuery().CollideAABox(reach_of(proxy), company,
                                                  system_.GetDefaultBroadPhaseLayerFilter(layer_),
                                                  system_.GetDefaultLayerFilter(layer_));
        const bool rests = company.has_dynamic && !company.has_sensor;
        if (!rests) rouse(proxy.GetID());
        if (rests && !proxy.GetAllowSleeping()) proxy.SetAllowSleeping(true);
        return rests;
    }

    void remove_proxy(BodyId body) override {
        const JPH::BodyID id = JoltAdapter::jolt_id(body);
        if (system_.GetBodyLockInterfaceNoLock().TryGetBody(id) == nullptr) return;
        rouse(id);
        if (bodies().IsAdded(id)) bodies().RemoveBody(id);
        bodies().DestroyBody(id);
    }

    [[nodiscard]] std::optional<Lever> lever(const Push& push) const override {
        const JPH::Body* const body = find(JoltAdapter::jolt_id(push.body));
        if (body == nullptr || !body->IsDynamic() || body->IsSoftBody()) return std::nullopt;
        const JPH::MotionProperties& mass = *body->GetMotionProperties();
        const JPH::Vec3 direction = to_jolt(push.direction);
        const JPH::Vec3 arm(position_of(push.point) - body->GetCenterOfMassPosition());
        const JPH::Vec3 torque = arm.Cross(direction);
        const JPH::Vec3 spin =
            mass.MultiplyWorldSpaceInverseInertiaByVector(body->GetRotation(), torque);
        return Lever{body->GetPointVelocityCOM(arm).Dot(direction),
                     mass.GetInverseMass() * mass.LockTranslation(direction).LengthSq() +
                         spin.Dot(torque),
                     !body->IsActive()};
    }

    void apply(const Push& push, float impulse) override {
        find(JoltAdapter::jolt_id(push.body))
            ->AddImpulse(to_jolt(push.direction) * impulse, position_of(push.point));
    }

    void wake(BodyId id) override {
        JPH::Body* const body = find(JoltAdapter::jolt_id(id));
        if (body == nullptr || !body->IsDynamic()) return;
        bodies().ActivateBody(body->GetID());
        body->ResetSleepTimer();
    }

private:
    JPH::BodyInterface& bodies() { return system_.GetBodyInterfaceNoLock(); }

    // Within which the engine makes contacts.
    [[nodiscard]] JPH::AABox reach_of(const JPH::Body& body) const {
        JPH::AABox box = body.GetWorldSpaceBounds();
        box.ExpandBy(
            JPH::Vec3::sReplicate(system_.GetPhysicsSettings().mSpeculativeContactDistance));
        return box;
    }

    // Ends a proxy's rest. What leans on it is woken too, or it would be left in the air.
    void rouse(const JPH::BodyID& id) {
        JPH::Body* const proxy = find(id);
        if (proxy == nullptr || !proxy->GetAllowSleeping()) return;
        proxy->SetAllowSleeping(false);
        bodies().ActivateBody(id);
        bodies().ActivateBodiesInAABox(reach_of(*proxy),
                                       system_.GetDefaultBroadPhaseLayerFilter(layer_),
                                       system_.GetDefaultLayerFilter(layer_));
    }

    [[nodiscard]] JPH::Body* find(const JPH::BodyID& id) const {
        if (id.IsInvalid()) return nullptr;
        JPH::Body* const body = system_.GetBodyLockInterfaceNoLock().TryGetBody(id);
        return body != nullptr && body->IsInBroadPhase() ? body : nullptr;
    }

    JPH::PhysicsSystem& system_;
    JoltParams params_;
    JPH::ObjectLayer layer_;
    mutable HeldShapes held_;
};

}  // namespace

Result<std::unique_ptr<Engine>> jolt_engine(JPH::PhysicsSystem& system, const JoltParams& params) {
    if (!JPH::VerifyJoltVersionID())
        return base::coded(ErrorCode::wrong_state,
                           {"the version of Jolt that surefoot::jolt was built for",
                            JPH_VERSION_MAJOR + JPH_VERSION_MINOR / 10.0,
                            "must be that of the library, with the same JPH_ definitions"});
    if (system.GetMaxBodies() == 0)
        return base::coded(ErrorCode::wrong_state, {"PhysicsSystem::GetMaxBodies", 0,
                                                    "must be above zero: call Init first"});
    if (!params.object_layer)
        return Error{"JoltParams::object_layer", JPH::cObjectLayerInvalid,
                     "must be given: it is the layer that characters are on"};
    if (*params.object_layer >= JPH::cObjectLayerInvalid)
        return Error{"JoltParams::object_layer", static_cast<double>(*params.object_layer),
                     "must be under JPH::cObjectLayerInvalid"};
    return std::unique_ptr<Engine>(std::make_unique<JoltEngine>(system, params));
}

}  // namespace surefoot::adapters

namespace surefoot {

// One more than Jolt's number, so that its invalid one wraps round to `none`.
BodyId JoltAdapter::id(const JPH::BodyID& body) {
    return static_cast<BodyId>(body.GetIndexAndSequenceNumber() + 1U);
}

JPH::BodyID JoltAdapter::jolt_id(BodyId body) {
    const std::uint64_t number = static_cast<std::uint64_t>(body) - 1;
    if (number >= JPH::BodyID::cBroadPhaseBit) return {};
    return JPH::BodyID(static_cast<JPH::uint32>(number));
}

}  // namespace surefoot
