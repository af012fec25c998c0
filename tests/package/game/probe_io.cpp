// Reads a level of each format, and a bad one, whatever the game's flags say about exceptions.
#include <surefoot/io/level.hpp>

#include <bit>
#include <cstdio>
#include <cstdlib>
#include <fstream>

namespace {

using namespace surefoot::io;

// The number of triangles, or why there are none.
std::string load(const char* name, const char* text, float scale = 1) {
    std::ofstream(name) << text;
    const auto level = load_level(name, {.scale = scale});
    return level ? std::to_string(level.value().triangles.size()) : level.error().message();
}

void expect(const std::string& outcome, const char* start) {
    if (outcome.starts_with(start)) return;
    std::fprintf(stderr, "Expected \"%s\", and got \"%s\".\n", start, outcome.c_str());
    std::exit(1);
}

constexpr const char* obj = "v 0 0 0\nv 0 0 1\nv 1 0 0\nf 1 2 3\n";
constexpr const char* gltf = R"({"asset": {"version": "2.0"},
  "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
  "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
  "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
  "bufferViews": [{"buffer": 0, "byteLength": 36}],
  "buffers": [{"byteLength": 36, "uri":
    "data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAAAAAAAAAAAAAIA/AACAPwAAAAAAAAAA"}]})";

}  // namespace

void probe_io() {
    expect(load("good.obj", obj), "1");
    expect(load("good.gltf", gltf), "1");
    expect(load("bad.gltf", "{\"asset\": "), "bad.gltf");
    expect(load("good.obj", obj, std::bit_cast<float>(0x7F800000U)),
           "good.obj: LevelParams::scale");
}
