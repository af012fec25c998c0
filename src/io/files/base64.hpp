// Bytes within JSON: a recording's packed inputs, and a glTF file's embedded buffers.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace surefoot::io {

inline constexpr std::string_view base64_letters =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// It stops at the padding or at any other letter that is not base64, so check the size.
inline std::string from_base64(std::string_view text) {
    static constexpr auto values = [] {
        std::array<std::size_t, 256> all{};
        for (std::size_t letter = 0; letter < all.size(); ++letter)
            all[letter] = base64_letters.find(static_cast<char>(letter));
        return all;
    }();
    std::string bytes;
    bytes.reserve(text.size() / 4 * 3 + 2);
    std::size_t bits = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::size_t value = values[static_cast<std::uint8_t>(text[at])];
        if (value == std::string_view::npos) break;
        bits = bits << 6U | value;
        if (at % 4 != 0) bytes += static_cast<char>(bits >> (6 - 2 * (at % 4)));
    }
    return bytes;
}

}  // namespace surefoot::io
