// Writing a file so that a failure loses nothing.
#pragma once

#include <surefoot/io/load_error.hpp>

#include <string_view>

namespace surefoot::io {

/// Replaces a file whole, or leaves it as it was. A link stays a link, and permissions are kept.
/// The folder must exist. Success means that the bytes have reached the disk. If the program is
/// killed meanwhile, a hidden `.part` file stays until the next save in that folder.
Loaded<> save_file(const std::filesystem::path& file, std::string_view bytes);

}  // namespace surefoot::io
