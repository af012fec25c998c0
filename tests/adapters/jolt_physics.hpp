#pragma once

#include "adapters/jolt_shapes.hpp"
#include "adapters/physics.hpp"

#include <Jolt/Physics/Collision/PhysicsMaterial.h>

namespace surefoot::test {

/// The one material that is not Jolt's default.
const JPH::PhysicsMaterial* jolt_ice();

struct JoltSample {
    JPH::RefConst<JPH::Shape> shape;
    Sample sample;
};

std::vector<JoltSample> jolt_samples();

}  // namespace surefoot::test
