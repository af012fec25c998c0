#pragma once

#include "adapters/engine.hpp"

#include <surefoot/jolt.hpp>

namespace surefoot::adapters {

Result<std::unique_ptr<Engine>> jolt_engine(JPH::PhysicsSystem& system, const JoltParams& params);

}  // namespace surefoot::adapters
