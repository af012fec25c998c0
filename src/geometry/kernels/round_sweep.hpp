// What `Kernels::sweep_round` sweeps against the triangles of a tree's leaf.
#pragma once

#include <surefoot/math.hpp>

#include <array>

namespace surefoot::geometry {

/// A sphere or a capsule on its way. See geometry/convex/round_sweep.hpp.
struct RoundSweep {
    /// What floats can lose in the sweep, as a share of the distances from the solid.
    static constexpr float rounding = 1e-6F;

    /// Of the triangles.
    Vec3 scale;

    /// The frame's z is the way that the solid moves, and the solid's axis lies in x and z.
    Vec3 centre;
    std::array<Vec3, 3> frame;
    float axis_x = 1;
    float axis_z = 0;

    float half_length = 0;
    float radius = 0;
};

}  // namespace surefoot::geometry
