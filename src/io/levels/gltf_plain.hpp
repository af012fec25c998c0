#pragma once

#include "io/files/json_value.hpp"

#include <string>
#include <vector>

namespace surefoot::io {

/// A glTF document cut down to what shapes a level.
struct PlainGltf {
    /// Scenes, nodes, meshes, skins, accessors and views, in which every value has its type and
    /// every index names something. A primitive's indices are under the key "extras".
    std::string json;

    /// In the file's order. A buffer's view lasts as long as the document.
    std::vector<JsonValue> buffers;
    std::vector<std::string> material_names;
};

/// Refuses another version of glTF, and a required extension that changes geometry.
PlainGltf plain_gltf(JsonValue root);

}  // namespace surefoot::io
