#pragma once

#include "character/capsule.hpp"

namespace surefoot::character {

struct Recovered {
    Float3 centre;

    /// How deep the capsule, with its skin, is left in static geometry.
    float static_depth = 0;

    /// Whether its axis is left inside or through static geometry.
    bool buried = false;

    /// Whether anything still overlaps it.
    bool overlapped = false;

    std::optional<Crush> crush{};

    /// The greatest speed along up of a moving floor that lifted it.
    std::optional<float> lifted_at{};
};

/// Pushes the capsule out of overlaps, away from the closest surface points, and no further than
/// `limit`. Where not all can be left, moving bodies give way before the level does.
Recovered recover(Capsule& capsule, Float3 centre, float limit);

/// Whether the centre is inside a box or a hull, where no surface need be near.
bool is_in_solid(Capsule& capsule, Float3 centre);

/// How deep the capsule, with its skin, is in anything; zero if it is clear.
float overlap_depth(Capsule& capsule, Float3 centre);

}  // namespace surefoot::character
