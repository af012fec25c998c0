// A tuning as a value within another JSON file.
#pragma once

#include "io/files/json_value.hpp"

#include <surefoot/io/tuning.hpp>

namespace surefoot::io {

/// Reads what `tuning_text` writes, its version included.
Tuning read_tuning(JsonValue value);

/// Reads its "character" section alone.
CharacterParams read_character(JsonValue value);

/// Reads its "locomotion" section alone. What that leaves out is as in `usual`.
LocomotionParams read_locomotion(JsonValue value, const Tuning& usual);

/// As `tuning_text`, on one line.
Result<std::string> tuning_line(const Tuning& tuning);

}  // namespace surefoot::io
