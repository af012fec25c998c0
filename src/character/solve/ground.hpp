// What a capsule stands on, and how that is found.
#pragma once

#include "character/solve/slide.hpp"

namespace surefoot::character {

/// Steeper slopes than this gradient are followed only with the help of a step or a snap.
inline constexpr float steepest_followed = 8;

/// A remembered floor whose normal has less than this along up is none: up has turned, or a game
/// made the state.
inline constexpr float steepest_floor = 0.01F;

/// Whether a dynamic body is too light to whisk the character away. The feet slip on it instead.
inline bool slips_on(float mass, const CharacterParams& params) {
    return mass > 0 && mass < params.mass;
}

/// What the capsule stands on or slides down.
struct Support : Collision {
    Support() {}  // Clearing one would cost more than filling it in.

    Floor floor;
    Float3 conveyor;
    float height;  ///< Of the capsule's centre.
    float friction;
    bool at_edge;
    bool wedged;  ///< Held up by steep faces alone.
    bool slips;   ///< See `slips_on`.
};

/// What a substep on the ground is asked: where it starts, and its horizontal motion.
struct Stride {
    Float3 centre;
    Floor floor;
    Float3 motion;

    /// No step may take the centre higher than this, but for what a slope adds over the substep.
    float highest;
    bool wedged = false;

    friend bool operator==(const Stride& a, const Stride& b) = default;
};

/// How the capsule comes to a spot, which decides what counts as ground there.
struct GroundSearch {
    const Floor* floor;  ///< The face that it walks from. Null when it comes from the air.
    float height;        ///< Of its centre before.
    Float3 motion;       ///< Across up.

    /// The range in which its centre may end.
    float lowest;
    float highest;

    /// How far across up from where it was it may end, if it slides down a steep face.
    float farthest = std::numeric_limits<float>::max();
};

/// From a snap below the start to a step above it, and further by as much as a slope may rise.
inline GroundSearch ground_search(const CapsuleQuery& query, const Stride& stride) {
    const Metrics& metrics = query.metrics;
    const Float3 floor = stride.floor.normal;
    const float steepest = floor.y() >= metrics.walkable_y ? metrics.max_gradient : gradient(floor);
    const float by_slope =
        horizontal_length(stride.motion) * std::min(steepest, steepest_followed) +
        metrics.tolerance;
    const float overhang = query.params.flat_base ? metrics.radius : 0;
    const float y = stride.centre.y();
    return {&stride.floor, y, stride.motion, y - query.params.snap_distance - by_slope - overhang,
            std::clamp(stride.highest, y, y + query.params.step_height) + by_slope};
}

/// The most that the height can change on the floor and on another of this gradient.
inline float rise_by_slope(const Metrics& metrics, const GroundSearch& search, float slope) {
    return horizontal_length(search.motion) * std::max(slope, gradient(search.floor->normal)) +
           metrics.tolerance;
}

/// Whether a walkable hit is reached with no step or snap.
inline bool follows_slope(const Metrics& metrics, const GroundSearch& search,
                          const GroundHit& hit) {
    const float rise = std::abs(hit.height - search.height);
    return rise <= metrics.tolerance ||
           rise <= rise_by_slope(metrics, search, gradient(hit.normal));
}

/// The height of the tallest ledge at `at` that can be stepped onto from a floor.
float step_limit(const CapsuleQuery& query, const Floor& floor, std::uint32_t ledge, Float3 at);

/// The floor that one of `all` the hits at a spot gives, if it can be stood on.
std::optional<Floor> step_onto(const CapsuleQuery& query, const GroundHit& hit,
                               std::span<const VerticalHit> all, Float3 at,
                               const GroundSearch& search);

/// Sets `ground` to the highest of a probe's hits that can be stood on, if there is one.
bool find_ground(const CapsuleQuery& query, ProbeHits& probe, Float3 at, const GroundSearch& search,
                 std::optional<Support>& ground);

struct Snap {
    /// Where it rests; the start if it found no ground.
    Float3 centre;
    std::optional<Support> ground{};

    std::optional<Support> steep{};      ///< What it met first, if that was too steep.
    std::optional<Collision> slid_on{};  ///< The last surface that it slid down.
};

enum class Steep : std::uint8_t { stop, slide_down };

/// Lowers the capsule from a clear spot onto ground, if there is any within the search's range.
Snap snap_down(const CapsuleQuery& query, Float3 centre, const GroundSearch& search,
               Steep on_steep);

/// Ground within a tenth of a radius below, for a capsule that was just put there.
Snap find_first_ground(const CapsuleQuery& query, Float3 centre);

}  // namespace surefoot::character
