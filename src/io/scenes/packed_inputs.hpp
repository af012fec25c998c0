// A recording's inputs in base64, for the ticks that are not worth an entry each.
#pragma once

#include "io/files/json_value.hpp"

#include <surefoot/io/recording.hpp>

#include <array>

namespace surefoot::io {

/// In the order of their bits.
inline constexpr std::array<bool PlayerInput::*, 7> buttons{
    &PlayerInput::jump,    &PlayerInput::sprint, &PlayerInput::crouch, &PlayerInput::use,
    &PlayerInput::respawn, &PlayerInput::dash,   &PlayerInput::fly};

/// The letters for one tick: five floats and a byte of buttons.
inline constexpr std::size_t packed_input_size = 28;

void pack_input(const PlayerInput& input, std::string& text);

/// Adds each tick of a text to the list. It refuses what an entry could not hold.
void unpack_inputs(const JsonValue& text, std::vector<PlayerInput>& inputs);

}  // namespace surefoot::io
