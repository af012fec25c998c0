#include <surefoot/result.hpp>

#include <array>
#include <charconv>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <limits>

namespace surefoot {
namespace {

// The shortest text that gives the number back. Most are floats, and 0.1F should read as 0.1.
std::string to_text(double value) {
    std::array<char, 32> text{};
    const bool is_float =
        std::abs(value) <= std::numeric_limits<float>::max() && static_cast<float>(value) == value;
    const bool is_count = value == std::floor(value) && std::abs(value) < 0x1p53;
#ifdef __wasm__
    // A digit short at worst. The tables of `to_chars` would add 115 KB to a page's download.
    std::snprintf(text.data(), text.size(), "%.*g", is_float && !is_count ? 7 : 16, value);
    return text.data();
#else
    char* const end = text.data() + text.size();
    const auto written = is_count   ? std::to_chars(text.data(), end, static_cast<long long>(value))
                         : is_float ? std::to_chars(text.data(), end, static_cast<float>(value))
                                    : std::to_chars(text.data(), end, value);
    return {text.data(), written.ptr};
#endif
}

}  // namespace

std::string Error::message() const {
    if (field.empty()) return {};
    std::string text(field);
    if (index) text.append("[").append(std::to_string(*index)).append("]");
    return text.append(" is ").append(to_text(value)).append(": ").append(rule);
}

void detail::abort_with(const std::string& message) {
    std::fprintf(stderr, "surefoot: %s\n", message.c_str());
    std::abort();
}

}  // namespace surefoot
