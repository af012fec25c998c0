// The world's half of a scene file.
#pragma once

#include "io/files/json_value.hpp"

#include <surefoot/io/scene.hpp>

namespace surefoot::io {

/// Fills in the scene's bodies and hinges. Levels are looked for beside `scene.file`.
void read_bodies(const JsonObject& root, Scene& scene);

}  // namespace surefoot::io
