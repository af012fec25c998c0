#pragma once

#include "io/levels/gltf_data.hpp"
#include "io/levels/origin.hpp"
#include "io/progress.hpp"

#include <surefoot/io/level.hpp>

namespace surefoot::io {

/// The triangles of the model's default scene.
Level flatten_scene(const GltfModel& model, GltfArrays& arrays, Origin& origin, Progress& progress);

}  // namespace surefoot::io
