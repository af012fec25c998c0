#pragma once

#include <span>
#include <string>
#include <string_view>

namespace surefoot::io {

/// Whether two keys are one but for letter case and word breaks: "stepHeight" is "step_height".
bool same_word(std::string_view a, std::string_view b);

/// Whether a word is so near a known one that it can hardly be meant as another.
bool is_slip_for(std::string_view word, std::string_view known);

/// What to tell someone who wrote `word`: the known word that is a slip away, or else all of them.
std::string suggestion(std::string_view word, std::span<const std::string_view> known);

}  // namespace surefoot::io
