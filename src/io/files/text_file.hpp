// From a file's bytes to plain text, however an editor saved it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace surefoot::io {

/// The whole file. Refuses one that cannot be read or is over the limit.
std::string read_bytes(const std::filesystem::path& file, std::size_t limit);

/// Refuses a size that is over the limit.
void check_size(std::uintmax_t size, std::size_t limit);

/// UTF-8 with "\n" line ends and no byte-order mark, from UTF-8, UTF-16, UTF-32 or Windows-1252
/// with any line ends. A line may gain blanks at its end. Refuses what is not text.
std::string decode_text(std::string bytes);

bool is_utf8(std::string_view bytes);

/// With A to Z made small, whatever the locale.
std::string lower_case(std::string_view text);
inline char lower_case(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// From UTF-8. A path typed on Windows names the same file everywhere.
std::filesystem::path portable_path(std::string_view text);

/// The number in up to four bytes, of which the first is the lowest.
inline std::uint32_t little_endian(std::string_view bytes) {
    std::uint32_t number = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i)
        number |= std::uint32_t{static_cast<unsigned char>(bytes[i])} << (8 * i);
    return number;
}

}  // namespace surefoot::io
