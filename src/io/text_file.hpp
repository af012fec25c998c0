// From a file's bytes to plain text, however an editor saved it.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace surefoot::io {

/// The whole file. Refuses one that cannot be read or is over the limit.
std::string read_bytes(const std::filesystem::path& file, std::size_t limit);

/// Refuses a size that is over the limit.
void check_size(std::uintmax_t size, std::size_t limit);

/// UTF-8 with "\n" line ends and no byte-order mark, from UTF-8, UTF-16, UTF-32 or Windows-1252
/// with any line ends. Refuses what is not text.
std::string decode_text(std::string bytes);

/// With A to Z made small, whatever the locale.
std::string lower_case(std::string_view text);

}  // namespace surefoot::io
