// The lengths and tolerances that follow from a character's parameters. All scale with its radius.
#pragma once

#include "base/trigonometry.hpp"
#include "geometry/primitives/upright_frame.hpp"

#include <surefoot/character_params.hpp>

namespace surefoot::character {

using geometry::Box3, geometry::Double3, geometry::Float3, geometry::nowhere, geometry::upward;

/// What a move works in. It depends on the position and on up alone, never on a cache.
using Frame = geometry::UprightFrame;

/// Heights, steps and searches are limited to this many radii, which bounds what a move looks at.
inline constexpr float max_radii = 100;

/// A contact whose normal points further down than this is a ceiling: an overhang of 30 degrees.
inline constexpr float ceiling_normal_y = -0.5F;

/// A wall whose normal has less than this along up is upright.
inline constexpr float upright_normal_y = 0.01F;

/// The smallest upward part of a walkable normal, for a slope limit in radians. A ramp built at
/// exactly the limit is walkable, and so is a floor that is level but for rounding.
inline float walkable_normal_y(float max_slope) {
    constexpr float allowance = 0.001F;
    constexpr float nearly_level = 0.9999F;
    return std::min(base::sine_cosine(max_slope + allowance).cosine, nearly_level);
}

/// Lengths are in metres.
struct Metrics {
    /// The radius with the skin, so that a gap of zero already keeps the skin.
    float radius = 0;

    /// The unit of every tolerance: well above rounding near the origin, and too small to see.
    float epsilon = radius / 1500;

    float rounding = epsilon / 16;  ///< A motion shorter than this may be rounding alone.

    /// A vertical sweep's sphere is this much smaller, to pass the walls that the capsule touches.
    float sweep_shrink = 2 * epsilon;

    /// A deeper overlap is depenetrated. Resting on a vertical sweep's hit never makes one.
    float overlap_slack = 2.5F * epsilon;

    /// The contact tolerance: surfaces this near each other, or the capsule, are touched at once.
    float tolerance = 5 * epsilon;

    /// Between two clear spots this far apart, a corner reaches no more than 2% of the radius into
    /// the path, so a substep on the ground need only test where it ends.
    float max_horizontal_substep = 0.4F * radius;

    /// In any direction. It bounds how many primitives a slide tests.
    float max_substep = 0.75F * radius;

    /// The origin of a move's frame is a multiple of it.
    float grid = grid_for(radius);

    /// The slope limit, as the upward part of a normal and as rise over run.
    float walkable_y = 0;
    float max_gradient = 0;

    Metrics() = default;
    explicit Metrics(const CharacterParams& params)
        : radius(params.radius + params.skin), walkable_y(walkable_normal_y(params.max_slope)) {
        const base::SineCosine slope = base::sine_cosine(params.max_slope);
        max_gradient = slope.sine / slope.cosine;
    }

    static float grid_for(float radius) { return Frame::grid_from(32 * radius); }
};

}  // namespace surefoot::character
