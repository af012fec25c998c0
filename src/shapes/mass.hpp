// How much there is of a shape, and how it is spread.
#pragma once

#include "shapes/shape_data.hpp"

namespace surefoot::shapes {

struct MassProperties {
    double mass = 0;
    geometry::DVec3 centre{0.0};

    /// About `centre`.
    geometry::DMat3 inertia{0.0};
};

/// At a density of 1, in the coordinates that the piece is posed in. Triangles weigh nothing.
MassProperties mass_properties(const Piece& piece);

/// Of the two as one rigid body.
MassProperties combined(const MassProperties& a, const MassProperties& b);

}  // namespace surefoot::shapes
