#pragma once

#include "character/slide.hpp"

namespace surefoot::character {

/// How the capsule comes to a spot, which decides what counts as ground there.
struct Approach {
    /// The face that it walks from. Null when it comes from the air.
    const Floor* floor;

    /// The height of its centre before, and its motion across up.
    float height;
    Vec3 motion;

    /// The range in which its centre may end.
    float lowest;
    float highest;
};

/// Picks the highest of a column's hits that counts as ground, and reorders them.
bool find_ground(Capsule& capsule, std::span<geometry::ColumnHit> hits, Vec3 at,
                 const Approach& approach, std::optional<Support>& ground);

struct Settled {
    /// Where it rests; the start if it found no ground.
    Vec3 centre;
    std::optional<Support> ground{};

    /// Without ground: the steep surface that it met first.
    std::optional<Support> steep{};
};

enum class Steep : std::uint8_t { stop, slide_down };

/// Lowers the capsule from a clear spot onto ground, if there is any within the approach's range.
Settled settle(Capsule& capsule, Vec3 centre, const Approach& approach, Steep on_steep);

}  // namespace surefoot::character
