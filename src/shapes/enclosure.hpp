// The inside of a closed mesh, which only a trigger has.
#pragma once

#include "shapes/shape_data.hpp"

namespace surefoot::shapes {

/// Whether a point of the world is inside a mesh that is the piece, or a child of it. A mesh with a
/// free edge has no inside. The first call for a mesh looks at all its edges.
bool encloses(const Piece& whole, geometry::DVec3 point);

}  // namespace surefoot::shapes
