// How a moving character sees another: as a capsule that is thicker or thinner than it really is.
//
// It never overlaps the one that it sees, so characters do not depenetrate each other, and none can
// be squeezed into the level. Those who really overlap step apart, in phases/separate.cpp.
#pragma once

#include "character/query/primitives.hpp"

namespace surefoot::character {

/// The character that is making a move.
struct Viewer {
    bool is_moving = false;  ///< False for a `place` or a `fits`, which see the others as they are.
    bool in_crowd = false;   ///< The others are moving at once, so each takes only half of a gap.
    BodyId ridden = BodyId::none;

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
};

/// Whose geometry is gathered, and from where.
struct GatherContext {
    const Surroundings& world;
    const SurroundingsStatus status;
    const CharacterParams& params;
    const Metrics& metrics;
    const geometry::Kernels& kernels;
    const Layers layers;
    const BodyId own_body;
    const Frame& frame;
    Viewer viewer{};
    Float3 travel{0.0F};  ///< Roughly how far it will move. It only shapes what is cached.
};

/// Gives the radius that another character is seen with, and sets how its surface yields and
/// crowds. `core` is round the line between the centres of its two spheres.
float see_neighbour(const GatherContext& context, const CharacterMotion& other, const Box3& core,
                    float radius, CachedSurface& surface);

}  // namespace surefoot::character
