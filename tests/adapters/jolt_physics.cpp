#include "adapters/jolt_physics.hpp"

#include <Jolt/Core/Factory.h>
#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/GroupFilterTable.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/Collision/Shape/CylinderShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/Constraints/HingeConstraint.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/Physics/StateRecorderImpl.h>
#include <Jolt/RegisterTypes.h>

#include <bit>
#include <stdexcept>

namespace surefoot::test {
namespace {

using adapters::to_jolt;

JPH::RefConst<JPH::Shape> shape_of(const io::SceneShape& shape) {
    using Kind = io::SceneShapeKind;
    if (shape.kind == Kind::box) {
        const JPH::Vec3 half = to_jolt(shape.half_extents);
        return new JPH::BoxShape(half, std::min(JPH::cDefaultConvexRadius, half.ReduceMin()));
    }
    if (shape.kind == Kind::sphere || shape.kind == Kind::capsule)
        return JPH::CapsuleShapeSettings(std::max(shape.height / 2 - shape.radius, 0.0F),
                                         shape.radius)
            .Create()
            .Get();
    if (shape.kind == Kind::cylinder)
        return new JPH::CylinderShape(shape.height / 2, shape.radius, 0);
    if (shape.kind == Kind::hull) {
        JPH::Array<JPH::Vec3> points;
        for (const Vec3 point : shape.points)
            points.push_back(to_jolt(point));
        const JPH::ShapeSettings::ShapeResult hull = JPH::ConvexHullShapeSettings(points).Create();
        return hull.IsValid() ? hull.Get() : nullptr;
    }
    JPH::VertexList vertices;
    JPH::IndexedTriangleList triangles;
    for (const Vec3 vertex : shape.mesh.vertices)
        vertices.emplace_back(vertex.x, vertex.y, vertex.z);
    for (const auto& corners : shape.mesh.triangles)
        triangles.emplace_back(corners[0], corners[1], corners[2], 0U);
    return JPH::MeshShapeSettings(std::move(vertices), std::move(triangles)).Create().Get();
}

class JoltPhysics final : public Physics {
public:
    explicit JoltPhysics(const PhysicsParams& params) {
        system_.Init(most_bodies, 0, 4096, 4096, layers_, layers_, layers_);
        system_.SetGravity(to_jolt(params.gravity));
        JoltParams jolt{.object_layer = moving, .level_edits = params.level_edits};
        if (params.level_edits == LevelEdits::announced) jolt.static_broad_phase_layers = layer(0);
        if (params.has_rules) {
            jolt.layers = [this](const JPH::Body& body) { return traits_of(body).first; };
            jolt.carried_layer = [](const Layers& layers) -> std::uint32_t {
                return meet(layers, {}) ? moving : unmet_layer;
            };
            jolt.surface = [this](const JPH::Body& body, const JPH::PhysicsMaterial& material) {
                return &material == jolt_ice() ? Surface{.material = ice} : traits_of(body).second;
            };
        }
        adapter_ = JoltAdapter::create(system_, jolt).value();
    }

    Adapter& adapter() override { return *adapter_; }

    BodyId add(const io::SceneBody& body) override { return add(body, shape_of(body.shape)); }

    std::optional<Sample> add_sample(std::size_t kind, const io::SceneBody& body) override {
        std::vector<JoltSample> samples = jolt_samples();
        if (kind >= samples.size()) return std::nullopt;
        samples[kind].sample.body = add(body, samples[kind].shape);
        return samples[kind].sample;
    }

    void remove(BodyId body) override {
        bodies().RemoveBody(JoltAdapter::jolt_id(body));
        bodies().DestroyBody(JoltAdapter::jolt_id(body));
    }

    void teleport(BodyId body, const Pose& pose) override {
        bodies().SetPositionAndRotation(JoltAdapter::jolt_id(body), at(pose.position),
                                        to_jolt(pose.rotation), JPH::EActivation::DontActivate);
    }

    void move_to(BodyId body, const Pose& pose, float dt) override {
        bodies().MoveKinematic(JoltAdapter::jolt_id(body), at(pose.position),
                               to_jolt(pose.rotation), dt);
    }

    void step(float dt) override { system_.Update(dt, 1, &scratch_, &jobs_); }

    std::optional<std::pair<BodyId, float>> ray(Vec3 from, Vec3 to) override {
        JPH::RayCastResult hit;
        if (!system_.GetNarrowPhaseQuery().CastRay({at(from), to_jolt(to - from)}, hit))
            return std::nullopt;
        return std::pair(JoltAdapter::id(hit.mBodyID), hit.mFraction * glm::distance(from, to));
    }

    bool touches(BodyId sensor, BodyId visitor) override {
        return system_.WereBodiesInContact(JoltAdapter::jolt_id(sensor),
                                           JoltAdapter::jolt_id(visitor));
    }

    bool is_asleep(BodyId body) override { return !bodies().IsActive(JoltAdapter::jolt_id(body)); }

    void ignore(BodyId first, BodyId second) override {
        const JPH::Ref<JPH::GroupFilterTable> table = new JPH::GroupFilterTable(2);
        table->DisableCollision(0, 1);
        const JPH::BodyLockInterface& all = system_.GetBodyLockInterfaceNoLock();
        all.TryGetBody(JoltAdapter::jolt_id(first))->SetCollisionGroup({table, 1, 0});
        all.TryGetBody(JoltAdapter::jolt_id(second))->SetCollisionGroup({table, 1, 1});
    }

    void hang(BodyId body, Vec3 pivot) override {
        JPH::HingeConstraintSettings hinge;
        hinge.mPoint1 = hinge.mPoint2 = at(pivot);
        system_.AddConstraint(bodies().CreateConstraint(&hinge, {}, JoltAdapter::jolt_id(body)));
    }

    std::function<void()> save() override {
        const auto saved = std::make_shared<JPH::StateRecorderImpl>();
        system_.SaveState(*saved);
        return [this, saved] {
            saved->Rewind();
            if (!system_.RestoreState(*saved)) throw std::runtime_error("Jolt refused its state");
        };
    }

private:
    static JPH::RVec3 at(Vec3 point) { return JPH::RVec3(to_jolt(point)); }

    JPH::BodyInterface& bodies() { return system_.GetBodyInterface(); }

    [[nodiscard]] std::pair<Layers, Surface> traits_of(const JPH::Body& body) const {
        if (body.GetUserData() >= traits_.size()) return {};
        return traits_[body.GetUserData()];
    }

    BodyId add(const io::SceneBody& body, const JPH::Shape* shape) {
        if (shape == nullptr) return BodyId::none;
        const JPH::EMotionType type = body.dynamics.mass ? JPH::EMotionType::Dynamic
                                      : body.moves       ? JPH::EMotionType::Kinematic
                                                         : JPH::EMotionType::Static;
        JPH::BodyCreationSettings settings(
            shape, at(body.pose.position), to_jolt(glm::normalize(body.pose.rotation)), type,
            static_cast<JPH::ObjectLayer>(std::countr_zero(body.layers.group.bits()) +
                                          (type == JPH::EMotionType::Static ? 0 : moving)));
        settings.mIsSensor = body.trigger;
        settings.mFriction = body.surface.friction;
        settings.mLinearDamping = settings.mAngularDamping = 0;
        settings.mUserData = traits_.size();
        if (body.dynamics.mass) {
            settings.mOverrideMassProperties = JPH::EOverrideMassProperties::CalculateInertia;
            settings.mMassPropertiesOverride.mMass = *body.dynamics.mass;
            settings.mLinearVelocity = to_jolt(body.velocity);
        } else if (body.moves) {
            settings.mOverrideMassProperties = JPH::EOverrideMassProperties::MassAndInertiaProvided;
            settings.mMassPropertiesOverride.SetMassAndInertiaOfSolidBox(JPH::Vec3(1, 1, 1), 1);
        }
        traits_.emplace_back(body.layers, body.surface);
        return JoltAdapter::id(bodies().CreateAndAddBody(
            settings, body.moves ? JPH::EActivation::DontActivate : JPH::EActivation::Activate));
    }

    JoltLayers layers_;
    JPH::PhysicsSystem system_;
    JPH::TempAllocatorMalloc scratch_;
    JPH::JobSystemSingleThreaded jobs_{JPH::cMaxPhysicsJobs};
    std::vector<std::pair<Layers, Surface>> traits_;
    std::optional<JoltAdapter> adapter_;
};

}  // namespace

void start_jolt() {
    if (JPH::Factory::sInstance != nullptr) return;
    JPH::RegisterDefaultAllocator();
    JPH::Factory::sInstance = new JPH::Factory();
    JPH::RegisterTypes();
}

const JPH::PhysicsMaterial* jolt_ice() {
    static const JPH::RefConst<JPH::PhysicsMaterial> material = new JPH::PhysicsMaterial();
    return material;
}

std::unique_ptr<Physics> jolt_physics(const PhysicsParams& params) {
    start_jolt();
    return std::make_unique<JoltPhysics>(params);
}

Error jolt_refusal(std::optional<std::uint32_t> object_layer, bool is_set_up) {
    start_jolt();
    const JoltLayers layers;
    JPH::PhysicsSystem system;
    if (is_set_up) system.Init(8, 0, 8, 8, layers, layers, layers);
    return JoltAdapter::create(system, {.object_layer = object_layer}).error();
}

}  // namespace surefoot::test
