// A hash of all that a shape is, to tell whether two worlds hold the same.
#pragma once

#include "shapes/shape_data.hpp"

namespace surefoot::shapes {

/// The first call for a mesh or a heightfield reads all of it.
std::uint64_t hash_of(const ShapeData& shape);

/// Spares a heightfield that was made from another that first call, if the other has had it.
void inherit_hash(const TriangleSet& before, const TriangleSet& after);

}  // namespace surefoot::shapes
