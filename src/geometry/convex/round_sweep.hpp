// A sphere or a capsule swept against a leaf's triangles at once, in closed form and in floats. The
// solid is made larger by more than floats can lose, so each distance is just short of the true
// one, and the exact cast that starts there has one step left.
#pragma once

#include "geometry/convex/convex.hpp"
#include "geometry/kernels/round_sweep.hpp"

namespace surefoot::geometry {

/// For `Kernels::sweep_round`. The triangles will be scaled by `scale`.
RoundSweep round_sweep(const Convex& round, const Sweep& sweep, Vec3 scale);

}  // namespace surefoot::geometry
