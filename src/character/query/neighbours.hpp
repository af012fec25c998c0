// How a moving character sees another: as a capsule that is thicker or thinner than it really is.
//
// It never overlaps the one that it sees, so characters do not depenetrate each other, and none can
// be squeezed into the level. Those who really overlap step apart, in phases/separate.cpp.
#pragma once

#include "character/query/metrics.hpp"
#include "character/query/primitives.hpp"

namespace surefoot::character {

/// The character that is making a move.
struct Viewer {
    /// False for a `place` or a `fits`, which see the others as they are.
    bool is_moving = false;

    /// Whether the others are moving at the same time. Each then takes only half of a gap.
    bool in_crowd = false;

    /// Its capsule, once its ground has carried it.
    Float3 centre{0.0F};
    float length = 0;

    /// About as far as it will move, which is all the thickening that can matter.
    float reach = 0;

    /// How far its ground has carried it. Those beside it that have yet to move are that far back.
    float ride_distance = 0;

    /// The velocity that is asked of it, and for how long.
    Float3 wanted{0.0F};
    float dt = 0;

    BodyId ridden = BodyId::none;
};

/// Another character, in the move's frame.
struct Neighbour {
    /// Round the line between the centres of its two spheres.
    Box3 core;
    float radius;
    Float3 wanted;
    Presence presence;
    bool can_be_stood_on;
};

/// Gives the radius that the neighbour is seen with, and sets how its surface yields and crowds.
float see_neighbour(const Viewer& viewer, const CharacterParams& params, const Metrics& metrics,
                    const Neighbour& other, CachedSurface& surface);

}  // namespace surefoot::character
