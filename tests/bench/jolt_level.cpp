#include "bench/jolt_level.hpp"

#include <Jolt/Core/Factory.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/RegisterTypes.h>

namespace surefoot::bench {

void start_jolt() {
    if (JPH::Factory::sInstance != nullptr) return;
    JPH::RegisterDefaultAllocator();
    JPH::Factory::sInstance = new JPH::Factory();
    JPH::RegisterTypes();
}

JPH::RefConst<JPH::Shape> jolt_mesh(const Level& level) {
    start_jolt();
    JPH::MeshShapeSettings settings;
    settings.mTriangleVertices.reserve(level.vertices.size());
    settings.mIndexedTriangles.reserve(level.triangles.size());
    for (const Vec3 vertex : level.vertices)
        settings.mTriangleVertices.emplace_back(vertex.x, vertex.y, vertex.z);
    for (const auto& corners : level.triangles)
        settings.mIndexedTriangles.emplace_back(corners[0], corners[1], corners[2], 0U);
    // As many as Surefoot has. The default of eight makes a smaller mesh.
    settings.mMaxTrianglesPerLeaf = 4;
    return settings.Create().Get();
}

JPH::RefConst<JPH::Shape> jolt_shape(const Prop& prop) {
    start_jolt();
    if (prop.type == ShapeType::box) return new JPH::BoxShape(to_jolt(prop.size), 0);
    if (prop.type == ShapeType::sphere) return new JPH::SphereShape(prop.size.x);
    if (prop.type == ShapeType::capsule) return new JPH::CapsuleShape(prop.size.y, prop.size.x);
    JPH::Array<JPH::Vec3> points;
    for (const Vec3 point : prop.points)
        points.push_back(to_jolt(point));
    return JPH::ConvexHullShapeSettings(points, 0).Create().Get();
}

JoltLevel::JoltLevel(const Level& level, std::uint32_t moving_bodies) {
    start_jolt();
    pairs_.emplace(2U);
    pairs_->EnableCollision(moving_layer, static_layer);
    pairs_->EnableCollision(moving_layer, moving_layer);
    layers_.emplace(2U, 2U);
    layers_->MapObjectToBroadPhaseLayer(static_layer, JPH::BroadPhaseLayer(0));
    layers_->MapObjectToBroadPhaseLayer(moving_layer, JPH::BroadPhaseLayer(1));
    layer_filter_.emplace(*layers_, 2U, *pairs_, 2U);
    moving_bodies += static_cast<std::uint32_t>(level.loose.size());
    const auto bodies = static_cast<std::uint32_t>(level.props.size()) + 1 + moving_bodies;
    const std::uint32_t contacts = 1024 + 16 * moving_bodies;
    system_.emplace().Init(bodies, 0, contacts, contacts, *layers_, *layer_filter_, *pairs_);

    const auto add = [&](const JPH::Shape* shape, const Pose& pose) {
        system_->GetBodyInterface().CreateAndAddBody({shape, to_jolt(pose.position),
                                                      to_jolt(pose.rotation),
                                                      JPH::EMotionType::Static, static_layer},
                                                     JPH::EActivation::DontActivate);
    };
    add(jolt_mesh(level), {});
    for (const Prop& prop : level.props)
        add(jolt_shape(prop), prop.pose);
    for (const Prop& prop : level.loose) {
        JPH::BodyCreationSettings settings(jolt_shape(prop), to_jolt(prop.pose.position),
                                           to_jolt(prop.pose.rotation), JPH::EMotionType::Dynamic,
                                           moving_layer);
        settings.mOverrideMassProperties = JPH::EOverrideMassProperties::CalculateInertia;
        settings.mMassPropertiesOverride.mMass = prop.mass;
        settings.mFriction = Surface{}.friction;
        system_->GetBodyInterface().CreateAndAddBody(settings, JPH::EActivation::Activate);
    }
    system_->OptimizeBroadPhase();
}

}  // namespace surefoot::bench
