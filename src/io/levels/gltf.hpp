#pragma once

#include "io/levels/origin.hpp"
#include "io/progress.hpp"

#include <surefoot/io/level.hpp>

#include <string>

namespace surefoot::io {

/// From the bytes of a glTF or GLB file, in the file's own units. Its buffers are looked for from
/// that folder.
Level read_gltf(std::string bytes, const std::filesystem::path& folder, Origin& origin,
                Progress& progress);

}  // namespace surefoot::io
