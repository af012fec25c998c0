#pragma once

#include "io/levels/origin.hpp"
#include "io/progress.hpp"

#include <surefoot/io/level.hpp>

#include <string>

namespace surefoot::io {

/// From the bytes of a Wavefront OBJ file, in the file's own units.
Level read_obj(std::string bytes, Origin& origin, Progress& progress);

}  // namespace surefoot::io
