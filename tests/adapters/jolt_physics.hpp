#pragma once

#include "adapters/jolt_shapes.hpp"
#include "adapters/physics.hpp"

#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayer.h>
#include <Jolt/Physics/Collision/ObjectLayer.h>
#include <Jolt/Physics/Collision/PhysicsMaterial.h>

namespace surefoot::test {

/// Call it before any other of Jolt's functions.
void start_jolt();

/// An object layer is that of a body's group, and `moving` more unless the body is static.
inline constexpr JPH::ObjectLayer moving = 32;

class JoltLayers final : public JPH::BroadPhaseLayerInterface,
                         public JPH::ObjectVsBroadPhaseLayerFilter,
                         public JPH::ObjectLayerPairFilter {
public:
    [[nodiscard]] JPH::uint GetNumBroadPhaseLayers() const override { return 2; }

    [[nodiscard]] JPH::BroadPhaseLayer GetBroadPhaseLayer(JPH::ObjectLayer layer) const override {
        return JPH::BroadPhaseLayer(layer < moving ? 0 : 1);
    }

#if defined(JPH_EXTERNAL_PROFILE) || defined(JPH_PROFILE_ENABLED)
    [[nodiscard]] const char* GetBroadPhaseLayerName(JPH::BroadPhaseLayer) const override {
        return "tree";
    }
#endif

    using JPH::ObjectVsBroadPhaseLayerFilter::ShouldCollide;
    [[nodiscard]] bool ShouldCollide(JPH::ObjectLayer a, JPH::ObjectLayer b) const override {
        return a != unmet_layer && b != unmet_layer;
    }
};

/// The one material that is not Jolt's default.
const JPH::PhysicsMaterial* jolt_ice();

struct JoltSample {
    JPH::RefConst<JPH::Shape> shape;
    Sample sample;
};

std::vector<JoltSample> jolt_samples();

}  // namespace surefoot::test
