#pragma once

#include "character/ground.hpp"

namespace surefoot::character {

using detail::CharacterMemory;

/// Writes what the capsule with these `feet` rests on into the state, for the game and for the next
/// move.
void store_ground(const Frame& frame, const Support& support, Vec3 feet, Footing footing,
                  CharacterState& state);

/// Remembers the body that the next move is carried by, or that there is none.
void store_ride(const Surroundings& world, BodyId body, CharacterMemory& memory);

/// Ground within a tenth of a radius below, for a capsule that was just put there.
Settled find_first_ground(Capsule& capsule, Vec3 centre);

}  // namespace surefoot::character
