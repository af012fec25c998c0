// The brinks of a level: points on the rims of its floors, where the ground falls away. Every gap
// is entered over one and every leap lands across one, so they say where to look closely.
#pragma once

#include "audit/setting.hpp"

namespace surefoot::audit {

struct Brink {
    /// Of a character that stands on it.
    Vec3 feet{0.0F};

    /// Toward the drop. Zero for a perch with no rim: the top of a ball, the bottom of a groove.
    Flat out{0.0F};

    /// Whether there is room only to crouch.
    bool low = false;
};

/// The level is surveyed a square tile at a time, as the search comes near.
inline constexpr float tile_paces = 16;

/// About two radii apart, and in an order that does not depend on that of the world's gather.
std::vector<Brink> find_brinks(const Setting& setting, Cell tile);

/// Fills in what the setting says of the whole level. False if there is nothing in it.
bool measure_level(Setting& setting);

}  // namespace surefoot::audit
