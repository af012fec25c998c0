// Levels as particular tools export them: deformed, in odd encodings, or in map coordinates.
#include <surefoot/io/level.hpp>
#include <surefoot/io/scene.hpp>

#include "io/mentions.hpp"
#include "support/files.hpp"

#include <cstring>

namespace surefoot::io {
namespace {

using test::check_mentions;
using Corners = std::vector<Vec3>;

Loaded<Level> load_obj(const std::string& text, const LevelParams& options = {}) {
    return load_level(test::ScratchFolder().write("a.obj", text), options);
}

Corners corners_of(const Loaded<Level>& loaded) {
    REQUIRE(loaded.error().message().empty());
    Corners corners;
    for (const auto& triangle : loaded.value().triangles)
        for (const std::uint32_t index : triangle)
            corners.push_back(loaded.value().vertices[index]);
    return corners;
}

// One triangle with two morph targets, the second of no data. Its last corner is shared equally by
// two joints, and the others belong to the first. The second joint was bound at x = 2.
Loaded<Level> load_rig(const std::string& nodes, const std::string& mesh_keys = "",
                       const std::string& joints = "[1, 2]", const LevelParams& options = {}) {
    std::vector<float> numbers;
    for (const std::vector<float>& array :
         std::vector<std::vector<float>>{{0, 0, 0, 0, 0, 1, 2, 0, 0},
                                         {0, 2, 0, 0, 2, 0, 0, 4, 0},
                                         {1, 0, 0, 0, 1, 0, 0, 0, 0.5F, 0.5F, 0, 0},
                                         {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1},
                                         {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -2, 0, 0, 1}})
        numbers.insert(numbers.end(), array.begin(), array.end());
    std::string data(260, '\0');
    std::memcpy(data.data(), numbers.data(), 248);
    data[257] = 1;
    const test::ScratchFolder folder;
    folder.write("data.bin", data);
    return load_level(
        folder.write("a.gltf", R"({"asset": {"version": "2.0"}, "nodes": [)" + nodes + R"(],
"meshes": [{)" + mesh_keys + R"("primitives": [{"targets": [{"POSITION": 1}, {"POSITION": 5}],
            "attributes": {"POSITION": 0, "WEIGHTS_0": 2, "JOINTS_0": 4}}]}],
"skins": [{"joints": )" + joints + R"(, "inverseBindMatrices": 3}],
"accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
  {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 3, "type": "VEC3"},
  {"bufferView": 0, "byteOffset": 72, "componentType": 5126, "count": 3, "type": "VEC4"},
  {"bufferView": 0, "byteOffset": 120, "componentType": 5126, "count": 2, "type": "MAT4"},
  {"bufferView": 0, "byteOffset": 248, "componentType": 5121, "count": 3, "type": "VEC4"},
  {"componentType": 5126, "count": 3, "type": "VEC3"}],
"bufferViews": [{"buffer": 0, "byteLength": 260}],
"buffers": [{"uri": "data.bin", "byteLength": 260}]})"),
        options);
}

TEST_CASE("A glTF mesh takes its default morph weights, or its node's, before the transform") {
    const std::string weights = R"("weights": [0.5, 1], )";
    CHECK(corners_of(load_rig(R"({"mesh": 0, "scale": [1, 3, 1]}, {}, {})", weights)) ==
          Corners{{0, 3, 0}, {0, 3, 1}, {2, 6, 0}});
    CHECK(corners_of(load_rig(R"({"mesh": 0, "weights": [-1, 0]}, {"mesh": 0}, {})")) ==
          Corners{{0, -2, 0}, {0, -2, 1}, {2, -4, 0}, {0, 0, 0}, {0, 0, 1}, {2, 0, 0}});
}

TEST_CASE("A skinned glTF mesh follows its joints, and not its own node") {
    const std::string skinned = R"({"mesh": 0, "skin": 0, "translation": [50, 0, 0]}, )";
    const std::string arm =
        R"({"translation": [0, 0, 5], "children": [2]}, {"translation": [2, 4, 0]})";
    CHECK(corners_of(load_rig(skinned + arm)) == Corners{{0, 0, 5}, {0, 0, 6}, {2, 2, 5}});
    CHECK(corners_of(load_rig(skinned + arm, R"("weights": [1, 0], )")) ==
          Corners{{0, 2, 5}, {0, 2, 6}, {2, 6, 5}});

    // It still faces up under a mirror.
    const std::string mirror =
        R"({"scale": [-1, 1, 1], "children": [2]}, {"translation": [2, 0, 0]})";
    CHECK(corners_of(load_rig(skinned + mirror)) == Corners{{0, 0, 0}, {-2, 0, 0}, {0, 0, 1}});
}

TEST_CASE("A broken skin is refused with its cause") {
    const std::string skinned = R"({"mesh": 0, "skin": 0}, )";
    const auto cause = [](const Loaded<Level>& level) { return level.error().message(); };
    check_mentions(cause(load_rig(skinned + "{}, {}", "", "[1]")), "vertex 2 names a joint");
    check_mentions(cause(load_rig(skinned + "{}, {}", "", "[1, 2, 2]")), "fewer inverseBind");
    check_mentions(cause(load_rig(skinned + "{}, {}", "", "[1, 9]")), "skins[0].joints[1]");
    check_mentions(cause(load_rig(skinned + R"({"children": [2]}, {"children": [1]})")),
                   "its own descendants");
}

const char* const corner_lines = "v 0 0 0\nv 0 0 1\nv 1 0 0\n";

TEST_CASE("An OBJ file may end in a zero byte and a line end") {
    const std::string text = corner_lines + std::string("f 1 2 3\n\n") + '\0';
    CHECK(corners_of(load_obj(text + GENERATE("\n", "\r\n", ""))).size() == 3);
    CHECK(load_obj(text + "\nf 3 2 1\n").refused());
}

TEST_CASE("A name that ends in a backslash does not swallow the next statement") {
    const std::string name = GENERATE("usemtl \x95\\", "g \x95\\", "mtllib C:\\maps\\", "o a\\");
    CHECK(corners_of(load_obj(corner_lines + name + "\nf 1 2 3\nf 3 \\\n2 1\n")).size() == 6);

    const Level level =
        load_obj(corner_lines + std::string("usemtl a\\\nf 1 2 3\nusemtl \\\nwet\nf 3 2 1\n"))
            .value();
    CHECK(level.material_names == std::vector<std::string>{"a\\", "wet"});
}

TEST_CASE("Lines in Latin-1 and lines in UTF-8 are each read as they were written") {
    const Level level =
        load_obj(corner_lines + std::string("# d\xE9j\xE0\nusemtl K\xC3\xBCste\nf 1 2 3\n"
                                            "usemtl gr\xFCn\nf 3 2 1"))
            .value();
    CHECK(level.material_names == std::vector<std::string>{"K\xC3\xBCste", "gr\xC3\xBCn"});
}

// At 6,000 km floats are half a metre apart.
const char* const surveyed = "v 400000 6000000 30\nv 400002 6000000 30\n"
                             "v 400000 6000000.125 30\nf 1 2 3\n";

TEST_CASE("A level in map coordinates is refused with the cause, and loads about an origin") {
    check_mentions(load_obj(surveyed).error().cause,
                   "origin to subtract, such as 400001,6000000,30");
    CHECK(
        corners_of(load_obj(surveyed, {.scale = 2, .up = UpAxis::z, .origin = {{4e5, 6e6, 30}}})) ==
        Corners{{0, 0, 0}, {4, 0, 0}, {0, 0, -0.25F}});
    CHECK(load_obj(surveyed, {.origin = glm::dvec3(std::nan(""))}).error().code ==
          ErrorCode::bad_value);

    const std::string far = R"({"mesh": 0, "translation": [6000000.125, 0, 0]}, {}, {})";
    check_mentions(load_rig(far).error().cause, "origin to subtract");
    CHECK(corners_of(load_rig(far, "", "[1, 2]", {.origin = {{6e6, 0, 0}}})) ==
          Corners{{0.125F, 0, 0}, {0.125F, 0, 1}, {2.125F, 0, 0}});
}

TEST_CASE("A far level loads if floats hold it exactly, if it is wide, or if zero is asked for") {
    CHECK(load_obj("v 6000000 0 0\nv 6000000 0 1\nv 6000001 0 0\nf 1 2 3\n"));
    CHECK(load_obj("v 0 0 0\nv 0 0 6000000.125\nv 6000000.125 0 0\nf 1 2 3\n"));
    CHECK(load_obj("v 6000000.125 0 0\nv 6000000 0 9\nv 6000009 0 0\nf 1 2 3\n",
                   {.origin = glm::dvec3(0.0)}));
}

TEST_CASE("A scene gives its level an origin, and is told when one collapses without") {
    const test::ScratchFolder folder;
    folder.write("a.obj", surveyed);
    const auto load = [&](const std::string& keys) {
        return load_scene(folder.write(
            "a.json", R"({"runs": [], "bodies": [{"mesh": {"file": "a.obj")" + keys + "}}]}"));
    };
    check_mentions(load("").error().cause, "origin to subtract");
    CHECK(load(R"(, "origin": [400000, 6000000, 0])").value().bodies[0].shape.mesh.vertices[2] ==
          Vec3(0, 0.125F, 30));
}

}  // namespace
}  // namespace surefoot::io
