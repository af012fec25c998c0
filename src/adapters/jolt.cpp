// Compiled without Jolt's flags, so that a game with RTTI finds the class's type information.
#include <surefoot/jolt.hpp>

#include "adapters/jolt_engine.hpp"
#include "adapters/state.hpp"

namespace surefoot {

Result<JoltAdapter> JoltAdapter::create(JPH::PhysicsSystem& system, const JoltParams& params) {
    auto engine = adapters::jolt_engine(system, params);
    if (!engine) return engine.error();
    auto state = detail::AdapterState::create(std::move(engine).value(), params.level_edits);
    if (!state) return state.error();
    return JoltAdapter(std::move(state).value());
}

}  // namespace surefoot
