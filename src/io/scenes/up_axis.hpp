// A level's up axis, as scenes and recordings spell it.
#pragma once

#include "io/files/json_value.hpp"
#include "io/refusal.hpp"

#include <surefoot/io/level.hpp>

namespace surefoot::io {

inline constexpr std::array<std::string_view, 3> axis_names{"x", "y", "z"};

inline UpAxis read_up_axis(JsonValue value) {
    // As a word, "-z" would pass for "z".
    if (value.text().size() != 1)
        value.refuse(R"(must be "x", "y" or "z", but is )" + in_quotes(value.text()));
    return static_cast<UpAxis>(value.choice(axis_names));
}

}  // namespace surefoot::io
