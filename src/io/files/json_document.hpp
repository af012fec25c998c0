// JSON as a flat list of values, each of which knows its line.
#pragma once

#include "io/limits.hpp"

#include <cstdint>
#include <deque>
#include <string>
#include <vector>

namespace surefoot::io {

enum class JsonKind : std::uint8_t { null, flag, integer, large_integer, real, text, list, object };

/// A list's or an object's values follow it directly.
struct JsonNode {
    JsonKind kind = JsonKind::null;
    std::uint32_t line = 0;
    std::uint32_t parent = 0;

    /// The index after its last descendant, which is its next sibling if it has one.
    std::uint32_t end = 0;

    /// In an object, its key: an index into the texts.
    std::uint32_t key = 0;

    /// A flag, the bits of an int64, a uint64 or a double, a text's index, or a count of values.
    std::uint64_t payload = 0;
};

struct JsonDocument {
    /// The root comes first.
    std::deque<JsonNode> nodes;
    std::vector<std::string> texts;
};

/// From the text that `decode_text` gives. Also takes comments, trailing commas, and true, false
/// and null in any letter case.
JsonDocument parse_json(std::string text, std::size_t most_values = max_json_values);

}  // namespace surefoot::io
