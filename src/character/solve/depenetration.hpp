// Getting a capsule out of what it overlaps.
#pragma once

#include "character/query/capsule_query.hpp"

namespace surefoot::character {

struct PushOut {
    Float3 centre;

    /// How deep the capsule, with its skin, is left in static geometry.
    float static_depth = 0;

    bool buried = false;      ///< Whether its axis is left inside or through static geometry.
    bool overlapped = false;  ///< Whether anything still overlaps it.

    std::optional<Crush> crush{};

    /// The moving body that it was deepest in, or a moving floor if it was in one.
    std::optional<Collision> pusher{};
};

/// Pushes the capsule out of overlaps, away from the closest surface points. Where not all can be
/// left, moving bodies give way before the level does.
PushOut push_out(const CapsuleQuery& query, Float3 centre);

/// How far the capsule must rise to come out of terrain that it is under, with no floor beneath.
/// The ground that it last stood on, if there is one, also lifts it by rising into it or past it.
float depth_under_terrain(const CapsuleQuery& query, Float3 centre,
                          const Ground* stood_on = nullptr);

/// How deep the capsule, with its skin, is in anything; zero if it is clear.
float overlap_depth(const CapsuleQuery& query, Float3 centre);

/// The nearest spot within `distance` where the capsule overlaps nothing. One where only the skin
/// overlaps counts, and is nudged clear if it can be. Walls in between do not matter.
std::optional<Float3> nearest_free_spot(const CapsuleQuery& query, Float3 centre, float distance);

}  // namespace surefoot::character
