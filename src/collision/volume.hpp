// The solid that a query asks with.
#pragma once

#include "collision/search.hpp"

#include <surefoot/query.hpp>

namespace surefoot::collision {

/// Any placed shape passes the first; the second also wants it solid.
Result<> check_placed(const Volume& volume);
Result<> check_solid(const Volume& volume);

/// Of a volume that is not a `PlacedShape`.
Convex convex_of(const Volume& primitive);

Piece piece_of(const PlacedShape& placed);

/// Calls `visit(convex)` for each convex part of a solid volume, in the world.
template <class Visit>
void each_convex(const Volume& volume, Visit&& visit) {
    const PlacedShape* const placed = std::get_if<PlacedShape>(&volume);
    if (placed == nullptr) return visit(convex_of(volume));
    shapes::each_piece(piece_of(*placed),
                       [&](const Piece& piece) { visit(shapes::convex_of(piece)); });
}

}  // namespace surefoot::collision
