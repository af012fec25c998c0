#pragma once

#include "io/levels/gltf_data.hpp"
#include "io/levels/origin.hpp"
#include "io/progress.hpp"

#include <surefoot/io/level.hpp>

namespace surefoot::io {

/// The triangles of the model's default scene. Its indices must have been checked.
Level flatten_scene(const tinygltf::Model& model, GltfArrays& arrays,
                    const std::vector<std::string>& material_names, Origin& origin,
                    Progress& progress);

}  // namespace surefoot::io
