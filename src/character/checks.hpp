// The checks on what a game hands a character. Each adds to a chain that keeps the first failure.
#pragma once

#include "geometry/checks.hpp"

#include <surefoot/character.hpp>

namespace surefoot::character {

void check(geometry::Checks& checks, const CharacterParams& params);

/// These take parameters that have passed.
void check(geometry::Checks& checks, const CharacterState& state, const CharacterParams& params);
void check(geometry::Checks& checks, const Move& request, const Character& who);
void check(geometry::Checks& checks, const Place& request, const Character& who);
void check(geometry::Checks& checks, const Sweep& request, const Character& who);

}  // namespace surefoot::character
