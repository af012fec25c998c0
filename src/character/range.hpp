#pragma once

#include <surefoot/character_state.hpp>
#include <surefoot/move.hpp>

namespace surefoot::character {

/// Brings what a move made back within `max_coordinate`, so that neither its commit nor the next
/// move refuses it. The edge of that range stops a character, as it does a body.
void keep_in_range(CharacterState& state, MoveReport& report);

}  // namespace surefoot::character
