// Small files that ask for much. Each is refused, or read, within a cap on memory. The test's
// timeout is the cap on time: a reader that did all that was asked would take far longer.
#include "support/allocations.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

#include <surefoot/io/recording.hpp>
#include <surefoot/io/scene_player.hpp>

#ifndef _WIN32
#include <sys/stat.h>
#endif

namespace surefoot::test {
namespace {

constexpr std::size_t mebibyte = std::size_t{1} << 20U;

// Past the cap, a reader says that there is not enough memory, which no test here expects.
class Capped : public ScratchFolder {
public:
    Capped() { cap_bytes(bytes_held() + 64 * mebibyte); }
    ~Capped() { cap_bytes(SIZE_MAX); }

    [[nodiscard]] std::string level(const char* name, const std::string& bytes) const {
        return io::load_level(write(name, bytes)).error().cause;
    }

    [[nodiscard]] std::string scene(const std::string& bodies) const {
        auto read =
            io::load_scene(write("scene.json", R"({"runs": [], "bodies": [)" + bodies + "]}"));
        return read ? io::ScenePlayer::create(std::move(read).value()).error().cause
                    : read.error().cause;
    }
};

std::string times(std::size_t count, std::string_view text) {
    std::string all;
    for (std::size_t i = 0; i < count; ++i)
        all += text;
    return all;
}

void check_says(const std::string& cause, std::string_view words) {
    INFO(cause);
    CHECK(cause.find(words) != std::string::npos);
}

// Its one accessor has so many elements, nearly all zeros that take no room in the file.
std::string gltf(const std::string& nodes, const std::string& count) {
    return R"({"asset": {"version": "2.0"}, "nodes": [)" + nodes + R"(],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"componentType": 5126, "type": "VEC3", "count": )" +
           count + R"(,
            "sparse": {"count": 1, "indices": {"bufferView": 0, "componentType": 5121},
                       "values": {"bufferView": 0}}}],
        "bufferViews": [{"buffer": 0, "byteLength": 12}],
        "buffers": [{"uri": "data:;base64,AAAAAAAAAAAAAAAA", "byteLength": 12}]})";
}

const char* const triangle = "v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3\n";

TEST_CASE("A file over its size limit is refused unread") {
    const Capped folder;
    const auto huge = [&](const char* name, std::size_t mebibytes) {
        std::filesystem::resize_file(folder.write(name, "{}"), mebibytes * mebibyte + 1);
        return folder.path() / name;
    };
    check_says(io::load_level(huge("a.glb", 1024)).error().cause, "limit of 1024 MiB");
    check_says(io::load_scene(huge("a.json", 64)).error().cause, "limit of 64 MiB");
    check_says(io::load_recording(huge("a.json", 256)).error().cause, "limit of 256 MiB");
    check_says(io::load_tuning(huge("a.json", 1)).error().cause, "limit of 1 MiB");
}

TEST_CASE("Counts that a file only claims are refused before anything is made") {
    const Capped folder;
    const std::string node = R"({"mesh": 0},)";
    check_says(folder.level("a.gltf", gltf(node, "1000000000")), "limit of 10000000 triangles");
    check_says(folder.level("a.gltf", gltf(times(999, node), "90000")), "10000000 triangles");
    check_says(folder.level("a.gltf", gltf(node, "1e18")), "must be from 0 to");

    std::string doubling;
    for (int i = 1; i < 60; ++i)
        doubling += R"({"children": [)" + times(2, std::to_string(i) + ",") + "]},";
    check_says(folder.level("a.gltf", gltf(doubling + "{}", "3")), "limit of 1000000 nodes");

    const std::string run = R"({"ticks": 5000000},)";
    const auto recording =
        folder.write("a.json", R"({"recording": {"scene": "stairs"}, "tuning": {}, "inputs": [)" +
                                   times(99, run) + "]}");
    check_says(io::load_recording(recording).error().cause, "limit of 5184000 ticks");
    check_says(io::parse_tuning(times(500'000, "[")).error().cause, "nested deeper");
    check_says(
        io::parse_scene(R"({"seconds": 1e8, "hz": 1e6, "bodies": [], "runs": [{}]})").error().cause,
        "limit of 10000000 for a run");
}

TEST_CASE("Shapes past their limits are refused before anything is made") {
    const Capped cap;
    const std::array<float, 4> heights{};
    CHECK(Shape::heightfield({65536, 65536, heights}).error().field ==
          "HeightfieldParams::columns");
    CHECK(Shape::heightfield({16385, 16385, heights}).error().value == 4);

    // Compounds of compounds would multiply.
    const std::vector<CompoundPart> inner(300, {Shape::sphere(1).value()});
    const std::vector<CompoundPart> outer(300, {Shape::compound(inner).value()});
    CHECK(Shape::compound(outer).error().value == 300 * 300);
}

TEST_CASE("Bodies heaped on one spot are refused, and as many side by side are not") {
    const Capped folder;
    check_says(folder.scene(times(5000, R"({"sphere": 1, "mass": 1},)")), "overlaps");

    std::string row;
    for (int i = 0; i < 5000; ++i)
        row += R"({"sphere": 1, "mass": 1, "at": [)" + std::to_string(i) + ", 0, 0]},";
    CHECK(folder.scene(row).empty());
}

TEST_CASE("What a file says once and uses often is worked on once") {
    const Capped folder;
    const std::string name = "usemtl " + std::string(2 * mebibyte, 'a') + "\n";
    CHECK(folder.level("a.obj", name + triangle + times(200'000, "f 1 2 3\n")).empty());

    const std::string slips = times(100'000, R"("mesk": 0,)");
    CHECK(folder.level("a.gltf", gltf("{" + slips + R"("mesh": 0})", "3")).empty());

    folder.write("prop.obj", "#" + std::string(4 * mebibyte, '-') + "\n" + triangle);
    CHECK(folder.scene(times(5000, R"({"mesh": {"file": "prop.obj"}},)")).empty());
}

TEST_CASE("Tangled faces are refused once they have taken too much work") {
    // Nearly all its corners are in one cell of the grid that spares the search.
    std::string vertices = "v 1e7 0 -1e7\n";
    std::string face = "f 1";
    for (int i = 0; i < 9999; ++i) {
        vertices += "v " + std::to_string(i) + (i % 2 == 0 ? " 0 1\n" : " 0 9\n");
        face += " " + std::to_string(i + 2);
    }
    check_says(Capped().level("a.obj", vertices + times(20, face + "\n")), "limit on work");
}

TEST_CASE("A file that needs more memory than there is gets a refusal") {
    check_says(Capped().level("a.gltf", gltf(R"({"mesh": 0})", "29000000")), "not enough memory");
}

#ifndef _WIN32
TEST_CASE("A device is not read, nor a pipe that another file names") {
    const Capped folder;
    std::filesystem::create_symlink("/dev/zero", folder.path() / "zero.obj");
    check_says(io::load_level(folder.path() / "zero.obj").error().cause, "is a device");
    check_says(io::load_scene("/dev/zero").error().cause, "is a device");

    REQUIRE(mkfifo((folder.path() / "pipe.obj").c_str(), 0600) == 0);
    check_says(folder.scene(R"({"mesh": {"file": "pipe.obj"}})"), "not an ordinary file");
    const auto recording = folder.write(
        "a.json", R"({"recording": {"file": "pipe.obj"}, "tuning": {}, "inputs": []})");
    check_says(io::load_recording(recording).error().cause, "not an ordinary file");
}
#endif

}  // namespace
}  // namespace surefoot::test
