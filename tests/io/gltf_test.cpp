#include <surefoot/io/level.hpp>

#include "io/mentions.hpp"
#include "io/saved_forms.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/random.hpp"

#include <algorithm>
#include <bit>

namespace surefoot::io {
namespace {

using test::replaced;
using Corners = std::vector<Vec3>;

std::string packed(std::initializer_list<std::uint32_t> numbers, unsigned size = 4) {
    std::string bytes;
    for (const std::uint32_t number : numbers)
        for (unsigned i = 0; i < size; ++i)
            bytes += static_cast<char>(number >> (8 * i));
    return bytes;
}

std::string floats(std::initializer_list<float> numbers) {
    std::string bytes;
    for (const float number : numbers)
        bytes += packed({std::bit_cast<std::uint32_t>(number)});
    return bytes;
}

// A rectangle's corners, and the indices of a triangle that faces up.
const Vec3 a{0, 0, 0};
const Vec3 b{0, 0, 1};
const Vec3 c{2, 0, 0};
const Vec3 d{2, 0, 1};
std::string buffer() {
    return floats({0, 0, 0, 0, 0, 1, 2, 0, 0, 2, 0, 1}) + packed({0, 1, 2, 3}, 2);
}

const char* const plain = R"({"asset": {"version": "2.0"}, "scene": 0,
"scenes": [{"nodes": [0]}],
"nodes": [{"mesh": 0}],
"meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
"accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"},
              {"bufferView": 1, "componentType": 5123, "count": 3, "type": "SCALAR"}],
"bufferViews": [{"buffer": 0, "byteLength": 48}, {"buffer": 0, "byteOffset": 48, "byteLength": 8}],
"buffers": [{"uri": "data.bin", "byteLength": 56}]})";

std::string edited(const std::vector<std::pair<std::string, std::string>>& edits) {
    std::string text = plain;
    for (const auto& [from, to] : edits) {
        REQUIRE(text.find(from) != std::string::npos);
        text = replaced(text, from, to);
    }
    return text;
}

std::string with_nodes(const std::string& nodes) {
    return edited({{R"({"mesh": 0})", nodes}});
}

std::string glb() {
    std::string json = edited({{R"("uri": "data.bin", )", ""}});
    json.resize((json.size() + 3) / 4 * 4, ' ');
    const auto size = static_cast<std::uint32_t>(json.size());
    return "glTF" + packed({2, 28 + size + 56, size}) + "JSON" + json + packed({56}) +
           std::string("BIN\0", 4) + buffer();
}

Loaded<Level> load(const std::string& bytes, const LevelParams& options = {},
                   const std::string& data = buffer()) {
    const test::ScratchFolder folder;
    folder.write("data.bin", data);
    folder.write(u8"my d\u00E9cor/a+b.bin", data);
    return load_level(folder.write("level.glTF", bytes), options);
}

void check_corners(const Loaded<Level>& level, const Corners& expected) {
    REQUIRE(level.error().message().empty());
    REQUIRE(3 * level.value().triangles.size() == expected.size());
    for (std::size_t i = 0; i < expected.size(); ++i) {
        const Vec3 corner = level.value().vertices.at(level.value().triangles[i / 3][i % 3]);
        CAPTURE(i, corner, expected[i]);
        CHECK(glm::distance(corner, expected[i]) < 1e-6F);
    }
}

TEST_CASE("A glTF level reads the same however it was saved or packed") {
    for (const auto& [form, bytes] : test::saved_forms(plain)) {
        INFO(form);
        check_corners(load(bytes), {a, b, c});
    }
    check_corners(load(glb()), {a, b, c});
    const std::string base64 =
        "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAIA/AAAAQAAAAAAAAAAAAAAAQAAAAAAAAIA/AAABAAIAAwA=";
    for (const std::string& uri : std::vector<std::string>{
             "my%20d%C3%A9cor/a+b.bin", "my d\303\251cor\\\\a%2Bb.bin", "./data.bin",
             "data:application/gltf-buffer;base64," + base64, "data:;base64," + base64})
        check_corners(load(edited({{"data.bin", uri}})), {a, b, c});
}

TEST_CASE("What does not shape a glTF level does not stop it") {
    const auto [from, to] = GENERATE(table<std::string, std::string>({
        {R"("scene": 0,)", R"("images": [{"uri": "lost.png"}], "animations": 7, "mine": {},)"},
        {R"("scene": 0,)", R"("extensionsRequired": ["KHR_texture_basisu"],)"},
        {R"("scenes": [{"nodes": [0]}],)", R"("scenes": [{"nodes": [0]}, {"nodes": [0, 0]}],)"},
        {"\"scene\": 0,\n\"scenes\": [{\"nodes\": [0]}],", ""},
        {"56}]", R"(56}, {"uri": "lost.bin", "byteLength": 9}])"},
        {R"("byteOffset": 48)", R"("ByteOffset": 48.0)"},
    }));
    INFO(to);
    check_corners(load(edited({{from, to}})), {a, b, c});
}

TEST_CASE("A node is scaled, then turned, then moved, and then placed by its parent") {
    // A quarter turn about y takes x to -z and z to x.
    check_corners(load(with_nodes(R"(
        {"children": [1], "matrix": [2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 2, 0, 0, 7, 0, 1]},
        {"mesh": 0, "scale": [3, 1, 1], "rotation": [0, 0.70710678, 0, 0.70710678], "translation": [5, 0, 0]})")),
                  {{10, 7, 0}, {12, 7, 0}, {10, 7, -12}});
}

TEST_CASE("A mirrored node keeps its front, and so does one mirrored twice") {
    check_corners(load(with_nodes(R"({"mesh": 0, "scale": [-1, 1, 1], "children": [1]},
                                     {"mesh": 0, "scale": [1, 1, -1]})")),
                  {a, -c, b, a, -b, -c});
}

TEST_CASE("A mesh stands at each of its instances") {
    Corners expected;
    for (const Vec3& place : {a, b, c, d})
        for (const Vec3& corner : {a, b, c})
            expected.push_back(2.0F * (place + corner));
    check_corners(load(with_nodes(R"({"mesh": 0, "scale": [2, 2, 2], "extensions":
        {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 0}}}})")),
                  expected);
}

TEST_CASE("A level is scaled and turned to have y up, without a mirror") {
    check_corners(load(plain, {.scale = 0.5, .up = UpAxis::z}), {a, {0, 0.5F, 0}, {1, 0, 0}});
    check_corners(load(plain, {.up = UpAxis::x}), {a, b, {0, 2, 0}});
    const std::string raised = with_nodes(R"({"mesh": 0, "translation": [0, 3, 0]})");
    CHECK(load(raised, {.up = UpAxis::z}).value().bounds().min == Vec3(0, 0, -3));
    CHECK(load(raised, {.up = UpAxis::x}).value().bounds().max == Vec3(-3, 2, 1));
    test::check_mentions(load(plain, {.up = UpAxis{3}}).error().cause, "LevelParams::up is 3");
}

TEST_CASE("Strips, fans, strides, sparse and quantised accessors are decoded") {
    const std::string indexed = R"("indices": 1)";
    check_corners(load(edited({{indexed, R"("mode": 5)"}})), {a, b, c, b, d, c});
    check_corners(load(edited({{indexed, R"("mode": 6)"}})), {a, b, c, a, c, d});

    // Vertices 1 and 2 take the values of 2 and 3.
    check_corners(load(edited({{R"("VEC3")", R"("VEC3", "sparse": {"count": 2,
        "indices": {"bufferView": 1, "byteOffset": 2, "componentType": 5123},
        "values": {"bufferView": 0, "byteOffset": 24}})"}})),
                  {a, c, d});

    std::string shorts = buffer();
    shorts.replace(12, 6, packed({0x7FFF, 0x8000, 0}, 2)).replace(24, 6, packed({0, 0, 0x8001}, 2));
    const std::string strided = edited({{"5126", "5122"}, {"48}", R"(48, "byteStride": 12})"}});
    check_corners(load(strided, {}, shorts), {a, {32767, -32768, 0}, {0, 0, -32767}});
    check_corners(load(replaced(strided, "5122", R"(5122, "normalized": true)"), {}, shorts),
                  {a, {1, -1, 0}, -b});
}

TEST_CASE("A glTF level keeps its materials and counts what it drops") {
    const std::string start = R"({"attributes": {"POSITION": 0}, )";
    const Level level =
        load(edited(
                 {{R"("scene": 0,)", R"("materials": [{}, {"name": "ice"}, {"name": "ice"}],)"},
                  {R"("indices": 1})", R"("mode": 5, "material": 2}, {"attributes": {}},)" + start +
                                           R"("indices": 1},)" + start + R"("mode": 0},)" + start +
                                           R"("mode": 3},)" + start + R"("material": 0},)" + start +
                                           R"("indices": 1, "material": 1})"}}))
            .value();
    CHECK(level.material_names == std::vector<std::string>{"ice", "", "materials[0]"});
    CHECK(level.materials == std::vector<std::uint32_t>{0, 0, 1, 2, 0});
    CHECK(level.dropped.points == 4);
    CHECK(level.dropped.lines == 1);
    CHECK(level.dropped.faces == 2);
    CHECK(load(plain).value().materials.empty());
}

TEST_CASE("A bad glTF file is refused with its place and cause") {
    const std::string node = R"("mesh": 0)";
    const std::string scene = R"("scene": 0)";
    const std::vector<std::array<std::string, 3>> faults = {
        {"2.0", "1.0", R"(this is glTF "1.0")"},
        {scene, R"("extensionsRequired": ["X_new"])", R"(needs the extension "X_new")"},
        {node, R"("mesh": 1)", R"(:3: nodes[0].mesh: is 1, but "meshes" has 1 entries)"},
        {node, R"("mesh": "0")", "nodes[0].mesh: must be a number"},
        {node, R"("mesh": 4294967296)", "nodes[0].mesh: must be from 0 to"},
        {node, R"("name": "empty")", "has meshes, but its scene shows no triangle"},
        {node, node + R"(, "children": [0])", "nodes[0]: is among its own descendants"},
        {node, node + R"(, "scale": [1,5, 1, 1])", "a decimal comma?"},
        {node, node + R"(, "scale": [1e300, 1, 1])", "a vertex that is not finite"},
        {node, node + R"(, "transaltion": [1, 1, 1])", R"(did you mean "translation"?)"},
        {R"("count": 4)", R"("count": 5)", "accessors[0]: ends at byte 60 of a view that has 48"},
        {R"("count": 4)", R"("count": 2)", "meshes[0]: a triangle names vertex 2"},
        {R"("count": 3)", R"("count": 30000003)", "more than the limit of 10000000 triangles"},
        {R"("bufferView": 0,)", "", "accessors[0]: has no data"},
        {"VEC3", "VEC2", "accessors[0]: must have the type VEC3"},
        {"5123", "5122", "accessors[1]: holds indices, so it must be of unsigned"},
        {"48}", R"(48, "byteStride": 8})", "a byteStride shorter than one element"},
        {": 8}", ": 9}", "bufferViews[1]: ends at byte 57 of a buffer that has 56"},
        {"56", "57", R"("data.bin" is cut short: it has 56 of 57 bytes)"},
        {"data.bin", "lost.bin", R"(buffers[0].uri: "lost.bin" is missing)"},
        {"data.bin", ".", "is not an ordinary file"},
        {"data.bin", "data:;base64,AAAA", "the data is cut short: it has 3 of 56 bytes"},
    };
    for (const auto& [from, to, message] : faults)
        test::check_mentions(load(edited({{from, to}})).error().message(), message);
}

TEST_CASE("A buffer is read only by a path from the level's folder") {
    const test::ScratchFolder folder;
    const std::string whole = folder.write("data.bin", buffer()).generic_string();
    for (const std::string& uri :
         {whole, "/" + whole, "file://" + whole, replaced(whole, "/", "%2F"),
          std::string("data.bin%00.png"), std::string()})
        test::check_mentions(load(edited({{"data.bin", uri}})).error().cause, "is not read");
    check_corners(load_level(folder.write("in/level.gltf", edited({{"data.bin", "../data.bin"}}))),
                  {a, b, c});
}

TEST_CASE("A long chain of nodes loads, and nodes that multiply are refused") {
    const auto chain = [](int length, int branches) {
        std::string nodes;
        for (int i = 1; i <= length; ++i)
            nodes += R"({"children": [)" + std::to_string(i) +
                     (branches == 2 ? "," + std::to_string(i) : "") + "]},";
        return with_nodes(nodes + R"({"mesh": 0})");
    };
    check_corners(load(chain(30'000, 1)), {a, b, c});
    CHECK(load(chain(3, 2)).value().triangles.size() == 8);
    test::check_mentions(load(chain(60, 2)).error().cause, "limit of 1000000 nodes and instances");
}

TEST_CASE(
    "A GLB file that is cut short is refused, and a damaged one gives a sound level or none") {
    const std::string whole = glb();
    const test::ScratchFolder folder;
    for (std::size_t size = 4; size < whole.size(); size += 7)
        test::check_mentions(load_level(folder.write("a.glb", whole.substr(0, size))).error().cause,
                             "is cut short");

    test::Random random(1);
    int loaded = 0;
    for (int round = 0; round < 1500; ++round) {
        std::string bytes = whole;
        // A changed digit gets past the JSON, to the checks behind it.
        std::size_t at = random.below(bytes.size());
        const bool digit = random.chance(0.7F);
        if (digit) at = std::min(bytes.find_first_of("0123456789", at), bytes.size() - 1);
        bytes[at] = static_cast<char>(digit ? '0' + random.below(10) : random.below(256));
        const auto level = load_level(folder.write("a.glb", bytes));
        if (!level) continue;
        ++loaded;
        for (const auto& triangle : level.value().triangles)
            for (const std::uint32_t corner : triangle)
                REQUIRE(glm::length(level.value().vertices.at(corner)) < 2 * max_coordinate);
    }
    CHECK(loaded > 50);
}

TEST_CASE("A load tells its progress from 0 to 1, and can be cancelled at any point") {
    std::string obj = "v 0 0 0\nv 0 0 1\nv 1 0 0\n";
    std::string children = "1";
    for (int i = 0; i < 50; ++i) {
        obj += "f 1 2 3\n";
        children += ",1";
    }
    const test::ScratchFolder folder;
    folder.write("data.bin", buffer());
    const auto file = GENERATE(true, false)
                          ? folder.write("a.obj", obj)
                          : folder.write("a.gltf", with_nodes(R"({"children": [)" + children +
                                                              R"(]}, {"mesh": 0})"));
    std::vector<float> shares;
    REQUIRE(load_level(file, {.progress = [&](float share) {
                           shares.push_back(share);
                           return true;
                       }}));
    REQUIRE(shares.size() > 20);
    CHECK((shares.front() == 0 && shares.back() == 1));
    CHECK(std::is_sorted(shares.begin(), shares.end()));
    for (const float stop : shares)
        CHECK(load_level(file, {.progress = [&](float share) { return share < stop; }})
                  .error()
                  .cause == "loading was cancelled");
}

}  // namespace
}  // namespace surefoot::io
