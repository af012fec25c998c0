#include "io/files/digits.hpp"

#include "io/finite.hpp"

#include <fast_float/fast_float.h>

namespace surefoot::io {

std::optional<double> finite_number(std::string_view digits, char point) {
    const char* const end = digits.data() + digits.size();
    double number = 0;
    const auto read = fast_float::from_chars_advanced(
        digits.data(), end, number,
        fast_float::parse_options(fast_float::chars_format::general, point));
    if (digits.empty() || read.ptr != end || !is_finite(number)) return std::nullopt;
    return number;
}

}  // namespace surefoot::io
