// The queries of `World`, over a store of colliders. Each checks its own input.
#pragma once

#include "collision/colliders.hpp"

#include <surefoot/query.hpp>

namespace surefoot::collision {

Found<Hit> cast(const Colliders& colliders, const Cast& cast, const Filter& filter);
Found<> cast_any(const Colliders& colliders, const Cast& cast, const Filter& filter);
FoundList<Hit> cast_all(const Colliders& colliders, const Cast& cast, std::span<Hit> buffer,
                        const Filter& filter);

FoundList<Target> overlap(const Colliders& colliders, const Volume& volume,
                          std::span<Target> buffer, const Filter& filter);
Found<> overlap_any(const Colliders& colliders, const Volume& volume, const Filter& filter);

Found<Hit> closest_point(const Colliders& colliders, const Nearby& nearby, const Filter& filter);

/// On any of these live colliders, whatever their layers.
Found<Hit> closest_point(const Colliders& colliders, const Nearby& nearby,
                         std::span<const ColliderId> among);

Found<Penetration> penetration(const Volume& volume, const shapes::Piece& other);

}  // namespace surefoot::collision
