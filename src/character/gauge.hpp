#pragma once

#include "geometry/simd/float3.hpp"

#include <surefoot/character_params.hpp>

namespace surefoot::character {

/// Heights, steps and searches are limited to this many radii, which bounds what a move looks at.
inline constexpr float most_radii = 100;

/// A contact whose normal points further down than this is a ceiling: an overhang of 30 degrees.
inline constexpr float ceiling_normal_y = -0.5F;

/// The least upward part of a walkable normal, for a slope limit in radians.
float walkable_normal_y(float max_slope);

/// The lengths and tolerances that follow from a character's parameters, in metres.
struct Gauge {
    Gauge() = default;
    explicit Gauge(const CharacterParams& params);

    /// The radius with the skin, so that "touching" already keeps the skin.
    float radius = 0;

    /// The unit of every tolerance: well above rounding near the origin, and too small to see.
    float epsilon = 0;

    /// A motion shorter than this may be rounding alone.
    float rounding = 0;

    /// A column's sphere is this much smaller, so that it passes the walls that the capsule
    /// touches.
    float column_shrink = 0;

    /// An overlap deeper than this is pushed out of. Resting on a column's hit never makes one.
    float overlap_slack = 0;

    /// Surfaces within this of each other, or of the capsule, are touched at once.
    float tie = 0;

    /// The longest stride across up. Between two clear spots this far apart, a corner reaches no
    /// more than 2% of the radius into the path, so a stride need only look where it ends.
    float level_stride = 0;

    /// The longest stride in any direction. It bounds how many primitives a slide looks at.
    float stride = 0;

    /// A power of two: the origin of a move is a multiple of it.
    float grid = 0;

    float walkable_y = 0;

    /// Rise over run at the slope limit.
    float max_gradient = 0;

    [[nodiscard]] bool is_rounding(geometry::Float3 motion) const {
        return dot(motion, motion) <= rounding * rounding;
    }

    [[nodiscard]] bool is_one_stride(geometry::Float3 motion) const {
        const geometry::Float3 squares = motion * motion;
        return squares.x() + squares.z() <= level_stride * level_stride &&
               std::abs(motion.y()) <= stride;
    }
};

}  // namespace surefoot::character
