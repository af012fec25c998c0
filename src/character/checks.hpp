// The checks on what a game hands a character. Each adds to a chain that keeps the first failure.
#pragma once

#include "base/checks.hpp"

#include <surefoot/character.hpp>

namespace surefoot::character {

void check(base::Checks& checks, const CharacterParams& params);

/// These take parameters that have passed.
void check(base::Checks& checks, const CharacterState& state, const CharacterParams& params);
void check(base::Checks& checks, const Move& request, const Character& who);
void check(base::Checks& checks, const Place& request, const Character& who);
void check(base::Checks& checks, const Sweep& request, const Character& who);

}  // namespace surefoot::character
