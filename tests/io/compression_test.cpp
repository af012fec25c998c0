// glTF files whose geometry is compressed. The data is what Draco 1.5.5's and meshoptimizer 0.18's
// own encoders make of one ramp: (0, 0, 0), (0, 0, 4), (4, 2, 4), (4, 2, 0).
#include <surefoot/io/level.hpp>

#include "io/mentions.hpp"
#include "io/saved_forms.hpp"
#include "support/files.hpp"

namespace surefoot::io {
namespace {

using test::check_mentions;
using test::replaced;

// With normals: by edgebreaker, and then 10 m along x in sequence.
const char* const draco_data =
    "RFJBQ08CAgEBAAAABAIBAgAAAR//ARH/ARECAAAA/wAAAQEJAwAAAwEACQMAAQIAAwEBAYABATj/9wEIAwCOhP8A"
    "AAB/AAAACAEBAQAPAwEgARArARADABSQCAD+/wAABAAAAAD/PwAAAAAAAAAAAAAAAAAAAACAQA5EUkFDTwICAQAA"
    "AAIEAQABAgACAwECAQkDAAAACQMAAQMCAAMBAQGAAQE4//cBCAMAjoT/AAAAfwAAAAABAQAPAwEgARArARADAGSQ"
    "YADw/wMAIAAAAAD/PwAACAAAIEEAAAAAAAAAAAAAgEAO";

// Vertices with the exponential filter, their triangles, and the same as a list of indices.
const char* const meshopt_data =
    "oAABDAAAAEAAATAAAAAGAAEMAAAAIAABMAAAAAYAATMAAABAPwABMAAAAAYAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"
    "APIAAADyAAAA8uHwAAB2h1ZneKmGZYlomAFpAADRAAQEBggEAAAAAA==";

std::string gltf(const std::string& keys, const std::string& data, int size) {
    return R"({"asset": {"version": "2.0"}, "nodes": [{"mesh": 0}], )" + keys +
           R"(, "buffers": [{"byteLength": )" + std::to_string(size) +
           R"(, "uri": "data:application/octet-stream;base64,)" + data +
           R"("}, {"byteLength": 72}]})";
}

// The two primitives share their accessors.
std::string with_draco(const std::string& data = draco_data) {
    return gltf(R"("extensionsRequired": ["KHR_draco_mesh_compression"],
"meshes": [{"primitives": [
  {"attributes": {"POSITION": 0}, "indices": 1, "extensions": {"KHR_draco_mesh_compression":
    {"bufferView": 0, "attributes": {"NORMAL": 0, "POSITION": 1}}}},
  {"attributes": {"POSITION": 0}, "indices": 1, "extensions": {"KHR_draco_mesh_compression":
    {"bufferView": 1, "attributes": {"NORMAL": 0, "POSITION": 1}}}}]}],
"accessors": [{"componentType": 5126, "count": 4, "type": "VEC3"},
              {"componentType": 5123, "count": 6, "type": "SCALAR"}],
"bufferViews": [{"buffer": 0, "byteLength": 122}, {"buffer": 0, "byteOffset": 122, "byteLength": 109}])",
                data, 231);
}

std::string with_meshopt(const std::string& data = meshopt_data) {
    return gltf(R"("extensionsRequired": ["EXT_meshopt_compression"],
"meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1},
                           {"attributes": {"POSITION": 0}, "indices": 2}]}],
"accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"},
              {"bufferView": 1, "componentType": 5123, "count": 6, "type": "SCALAR"},
              {"bufferView": 2, "componentType": 5123, "count": 6, "type": "SCALAR"}],
"bufferViews": [
  {"buffer": 1, "byteLength": 48, "extensions": {"EXT_meshopt_compression": {"buffer": 0,
    "byteLength": 76, "byteStride": 12, "count": 4, "mode": "ATTRIBUTES", "filter": "EXPONENTIAL"}}},
  {"buffer": 1, "byteOffset": 48, "byteLength": 12, "extensions": {"EXT_meshopt_compression":
    {"buffer": 0, "byteOffset": 76, "byteLength": 19, "byteStride": 2, "count": 6, "mode": "TRIANGLES"}}},
  {"buffer": 1, "byteOffset": 60, "byteLength": 12, "extensions": {"EXT_meshopt_compression":
    {"buffer": 0, "byteOffset": 95, "byteLength": 11, "byteStride": 2, "count": 6, "mode": "INDICES"}}}])",
                data, 106);
}

Loaded<Level> load(const std::string& text) {
    return load_level(test::ScratchFolder().write("a.gltf", text));
}

// Two ramps, of which the second ends at this x.
void check_ramps(const Loaded<Level>& loaded, float end) {
    REQUIRE(loaded.error().message().empty());
    const Level& level = loaded.value();
    REQUIRE(level.triangles.size() == 4);
    CHECK(glm::distance(level.bounds().min, Vec3(0.0F)) < 0.001F);
    CHECK(glm::distance(level.bounds().max, Vec3(end, 2, 4)) < 0.001F);
    for (const auto& [a, b, c] : level.triangles) {
        const Vec3 corner = level.vertices[a];
        const Vec3 normal = glm::cross(level.vertices[b] - corner, level.vertices[c] - corner);
        CHECK(glm::distance(normal, Vec3(-8, 16, 0)) < 0.01F);
    }
}

TEST_CASE("A glTF level that is compressed with Draco or meshopt is decoded") {
    check_ramps(load(with_draco()), 14);
    check_ramps(load(with_meshopt()), 4);
}

TEST_CASE("Bad compressed data is refused with its cause") {
    const auto cause = [](const std::string& text, const char* from, const char* to) {
        return load(replaced(text, from, to)).error().message();
    };
    check_mentions(cause(with_draco(), "RFJBQ08", "AAAAAAA"), "bufferViews[0]: its Draco data");
    check_mentions(cause(with_draco(), R"("POSITION": 1)", R"("POSITION": 7)"), "no attribute 7");
    check_mentions(cause(with_draco(), R"("count": 6)", R"("count": 3)"), "has 6 indices");
    check_mentions(cause(with_meshopt(), R"("byteStride": 12)", R"("byteStride": 6)"),
                   "go together");
    check_mentions(cause(with_meshopt(), R"("byteStride": 12)", R"("byteStride": 16)"), "damaged");
    check_mentions(cause(with_meshopt(), "EXPONENTIAL", "SQUARE"), "is not known");
    check_mentions(cause(with_meshopt(), R"("count": 4, "mode")", R"("count": 1e9, "mode")"),
                   "limit");
}

TEST_CASE("Compressed data with any one letter changed is refused, or gives as many triangles") {
    const bool is_draco = GENERATE(true, false);
    const std::string data = is_draco ? draco_data : meshopt_data;
    for (std::size_t at = 0; at < data.size(); ++at) {
        std::string damaged = data;
        damaged[at] = damaged[at] == 'B' ? 'C' : 'B';
        const Loaded<Level> level = load(is_draco ? with_draco(damaged) : with_meshopt(damaged));
        CHECK((level.refused() || level.value().triangles.size() == 4));
    }
}

}  // namespace
}  // namespace surefoot::io
