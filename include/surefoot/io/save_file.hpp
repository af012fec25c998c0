// Writing a file so that a failure loses nothing.
#pragma once

#include <surefoot/io/load_error.hpp>

#include <string_view>

namespace surefoot::io {

/// Replaces a file whole, or leaves it as it was. A link stays a link, and permissions are kept.
/// The folder must exist.
Loaded<> save_file(const std::filesystem::path& file, std::string_view bytes);

}  // namespace surefoot::io
