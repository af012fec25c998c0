// Numbers as files hold them, whatever the locale.
#pragma once

#include <array>
#include <charconv>
#include <string>

namespace surefoot::io {

/// `format` is as for `std::to_chars`.
template <class Number, class... Format>
std::string digits_of(Number number, Format... format) {
    std::array<char, 32> text{};
    return {text.data(),
            std::to_chars(text.data(), text.data() + text.size(), number, format...).ptr};
}

}  // namespace surefoot::io
