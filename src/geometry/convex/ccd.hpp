// General convex overlap and penetration by libccd. Its bits may differ between platforms, and its
// penetration allocates, so no step and no move calls these. Radii are ignored: pass cores.
#pragma once

#include "geometry/convex/overlap.hpp"

namespace surefoot::geometry {

/// Nothing when libccd gave up without proof either way.
std::optional<bool> ccd_cores_meet(const Convex& first, const Convex& second);

/// Mostly the shortest way to take the first out of the second: measure along it before
/// trusting it. Each attempt starts the search from another side.
std::optional<WayOut> ccd_way_out(const Convex& first, const Convex& second, int attempt);

}  // namespace surefoot::geometry
