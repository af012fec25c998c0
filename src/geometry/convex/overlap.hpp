// Whether two convex solids overlap, and how to part them. For queries only: see ccd.hpp.
#pragma once

#include "geometry/convex/convex.hpp"

namespace surefoot::geometry {

/// By more than the tolerance. It allocates nothing.
bool overlap(const Convex& first, const Convex& second, double tolerance);

struct WayOut {
    /// Of unit length.
    DVec3 direction{0.0};
    double depth = 0;
};

/// The shortest move that takes the first out of a second that it overlaps.
WayOut way_out(const Convex& first, const Convex& second, double tolerance);

}  // namespace surefoot::geometry
