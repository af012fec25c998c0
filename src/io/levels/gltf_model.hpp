// What a glTF document says of a level's shape. Every index names something, or is -1 for none.
#pragma once

#include "io/files/json_value.hpp"
#include "io/levels/gltf_compression.hpp"

#include <map>
#include <string>
#include <vector>

namespace surefoot::io {

/// These have the format's own numbers. A component may be any other, which is refused on use.
enum class GltfComponent { i8 = 5120, u8, i16, u16, u32 = 5125, f32 };
enum class GltfMode { points, lines, line_loop, line_strip, triangles, strip, fan };

/// Accessors by their use, such as "POSITION".
using GltfAttributes = std::map<std::string_view, int>;

struct GltfRange {
    int buffer = -1;
    std::size_t offset = 0;
    std::size_t length = 0;
};

struct GltfView {
    /// With `meshopt`, of the compressed bytes.
    GltfRange range{};
    std::size_t stride = 0;
    std::optional<MeshoptView> meshopt{};
};

/// Where an array starts.
struct GltfSource {
    int view = -1;
    std::size_t offset = 0;
};

struct GltfSparse {
    std::size_t count = 0;
    GltfSource indices{};
    GltfComponent index_component{};
    GltfSource values{};
};

struct GltfAccessor {
    GltfSource source{};
    GltfComponent component{};
    std::size_t count = 0;

    /// Such as "VEC3".
    std::string_view type{};
    bool normalised = false;
    std::optional<GltfSparse> sparse{};
};

struct GltfPrimitive {
    GltfAttributes attributes{};
    int indices = -1;
    int material = -1;
    GltfMode mode = GltfMode::triangles;

    /// The accessor of each morph target's positions.
    std::vector<int> targets{};

    /// The view that holds it as a Draco mesh, and the number of each attribute in that.
    int draco_view = -1;
    GltfAttributes draco_ids{};
};

struct GltfMesh {
    std::vector<GltfPrimitive> primitives{};
    std::vector<double> weights{};
};

struct GltfSkin {
    std::vector<int> joints{};
    int inverse_binds = -1;
};

struct GltfNode {
    int mesh = -1;
    int skin = -1;
    std::vector<int> children{};
    glm::dmat4 transform{1.0};
    std::vector<double> weights{};
    GltfAttributes instances{};
};

struct GltfModel {
    /// The roots of the scene that is shown, if the file has a scene.
    std::optional<std::vector<int>> roots{};

    std::vector<GltfNode> nodes{};
    std::vector<GltfMesh> meshes{};
    std::vector<GltfSkin> skins{};
    std::vector<GltfAccessor> accessors{};
    std::vector<GltfView> views{};
    std::vector<std::string> material_names{};

    /// These last as long as the document.
    std::vector<JsonValue> buffers{};
};

/// Refuses another version of glTF, and a required extension that changes geometry.
GltfModel read_gltf_model(JsonValue root);

/// The rotation is a quaternion as x, y, z, w.
glm::dmat4 compose(glm::dvec3 translation, glm::dvec4 rotation, glm::dvec3 scale);

}  // namespace surefoot::io
