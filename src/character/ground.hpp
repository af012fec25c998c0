#pragma once

#include "character/slide.hpp"

namespace surefoot::character {

/// Something that the capsule rests on. It does not depend on the numbering of primitives.
struct Support {
    float height;  ///< Of the capsule's centre.
    Vec3 point;
    Vec3 normal;
    Vec3 face_normal;
    Floor floor;
    BodyId body;
    ColliderId collider;
    std::uint64_t tag;
    std::uint32_t part;
    std::uint32_t material;
    float friction;
    BodyType type;
    bool at_edge;

    /// Held up by steep faces alone.
    bool wedged;

    Vec3 velocity;
    Vec3 conveyor;
};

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
std::optional<Support> find_ground(Capsule& capsule, std::span<geometry::ColumnHit> hits, Vec3 at,
                                   const Approach& approach);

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
