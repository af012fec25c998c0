// Numbers as files hold them, whatever the locale.
#pragma once

#include <array>
#include <charconv>
#include <optional>
#include <string>
#include <string_view>

namespace surefoot::io {

/// `format` is as for `std::to_chars`.
template <class Number, class... Format>
std::string digits_of(Number number, Format... format) {
    std::array<char, 32> text{};
    return {text.data(),
            std::to_chars(text.data(), text.data() + text.size(), number, format...).ptr};
}

/// Each gives nothing unless all of the text is one such number. Neither takes a plus sign.
std::optional<double> finite_number(std::string_view digits, char point = '.');

template <class Whole>
std::optional<Whole> whole_number(std::string_view digits) {
    Whole number = 0;
    const char* const end = digits.data() + digits.size();
    const auto read = std::from_chars(digits.data(), end, number);
    return read.ec == std::errc() && read.ptr == end ? std::optional(number) : std::nullopt;
}

}  // namespace surefoot::io
