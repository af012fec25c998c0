// The last step of each of `Shape`'s factories, for making a shape again to the bit from what it
// holds. They trust their input, but where they give a `Result`.
#pragma once

#include "shapes/shape_data.hpp"

namespace surefoot::shapes {

Shape round_shape(ShapeType type, float radius, float half_length);
Shape hull_shape(ShapeType type, Hull hull);

/// From children that are no compounds, in the order of `Child::place`.
Shape compound_shape(std::span<const Child> children);

/// Works out the rest of a hull from its vertices, its loops, and its faces' runs and normals. The
/// indices are in range. Refuses faces that do not close round a convex volume.
Result<Hull> hull_from_faces(Hull hull);

}  // namespace surefoot::shapes
