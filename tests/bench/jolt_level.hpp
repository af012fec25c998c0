// A level in Jolt.
#pragma once

#include "bench/level.hpp"

#include <Jolt/Jolt.h>

#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/Collision/BroadPhase/ObjectVsBroadPhaseLayerFilterTable.h>
#include <Jolt/Physics/Collision/ObjectLayerPairFilterTable.h>
#include <Jolt/Physics/PhysicsSystem.h>

#include <optional>

namespace surefoot::bench {

/// Before anything of Jolt's is made. It may be called again.
void start_jolt();

inline JPH::Vec3 to_jolt(Vec3 v) {
    return {v.x, v.y, v.z};
}

inline JPH::Quat to_jolt(Quat q) {
    return {q.x, q.y, q.z, q.w};
}

JPH::RefConst<JPH::Shape> jolt_mesh(const Level& level);

/// With sharp corners, as the other engines have them.
JPH::RefConst<JPH::Shape> jolt_shape(const Prop& prop);

class JoltLevel {
public:
    static constexpr JPH::ObjectLayer static_layer = 0;
    static constexpr JPH::ObjectLayer moving_layer = 1;

    /// With room for this many more bodies, and their contacts.
    explicit JoltLevel(const Level& level, std::uint32_t moving_bodies = 0);

    [[nodiscard]] JPH::PhysicsSystem& system() { return *system_; }

private:
    // Made only once Jolt has started, and outliving the system that points to them.
    std::optional<JPH::ObjectLayerPairFilterTable> pairs_;
    std::optional<JPH::BroadPhaseLayerInterfaceTable> layers_;
    std::optional<JPH::ObjectVsBroadPhaseLayerFilterTable> layer_filter_;
    std::optional<JPH::PhysicsSystem> system_;
};

}  // namespace surefoot::bench
