#pragma once

#include "renderer.hpp"

namespace surefoot::playground {

/// All that there is to see on a stage, `blend` of the way through its last tick. `heading` is the
/// way that the character faces, across up.
Picture compose(const scenes::Stage& stage, const Camera& camera, float blend, Vec3 heading);

}  // namespace surefoot::playground
