// Opens the container, reads the model from its JSON, and flattens the scene.
#include "io/levels/gltf.hpp"

#include "io/files/text_file.hpp"
#include "io/levels/gltf_scene.hpp"
#include "io/limits.hpp"

namespace surefoot::io {
namespace {

struct Chunks {
    std::string_view json;
    std::optional<std::string_view> binary;
};

// A header of "glTF", a version and a length; then chunks, each after its length and its name.
Chunks split_glb(std::string_view bytes) {
    constexpr std::size_t header_size = 12;
    constexpr std::size_t label_size = 8;
    if (bytes.size() < header_size) refuse(0, "is cut short, within its header");
    if (const std::uint32_t version = little_endian(bytes.substr(4, 4)); version != 2)
        refuse(0,
               "is a GLB file of version " + std::to_string(version) + ": export it as glTF 2.0");
    const std::size_t length = little_endian(bytes.substr(8, 4));
    if (length > bytes.size())
        refuse(0, "is cut short: it has " + std::to_string(bytes.size()) + " of " +
                      std::to_string(length) + " bytes");

    Chunks chunks;
    for (std::size_t at = header_size; at + label_size <= length;) {
        const std::size_t size = little_endian(bytes.substr(at, 4));
        const std::string_view name = bytes.substr(at + 4, 4);
        at += label_size;
        if (size > length - at) refuse(0, "is damaged: a chunk runs past the end of the file");
        if (name == "JSON" && chunks.json.empty()) chunks.json = bytes.substr(at, size);
        if (name.starts_with("BIN") && !chunks.binary) chunks.binary = bytes.substr(at, size);
        at += size;
    }
    if (chunks.json.empty()) refuse(0, "is damaged: it has no JSON chunk");
    return chunks;
}

}  // namespace

Level read_gltf(std::string bytes, const std::filesystem::path& folder, Origin& origin,
                Progress& progress) {
    progress.begin_stage(0.3F);
    Chunks chunks;
    std::string json;
    if (bytes.starts_with("glTF")) {
        chunks = split_glb(bytes);
        json = chunks.json;
    } else {
        json = std::move(bytes);
    }
    if (json.size() > max_gltf_json_bytes)
        refuse(0,
               "its JSON is larger than the limit of " +
                   std::to_string(max_gltf_json_bytes / mebibyte) + " MiB: export it as GLB",
               ErrorCode::past_limit);
    const JsonDocument document = parse_json(decode_text(std::move(json)));

    progress.begin_stage(0.4F);
    GltfModel model = read_gltf_model(JsonValue(document));
    GltfArrays arrays(model, GltfBuffers(model.buffers, chunks.binary, folder));
    return flatten_scene(model, arrays, origin, progress);
}

}  // namespace surefoot::io
