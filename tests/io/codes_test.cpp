// The code that each kind of refused file has.
#include <surefoot/io/recording.hpp>
#include <surefoot/io/save_file.hpp>
#include <surefoot/io/scene.hpp>

#include "support/catch.hpp"
#include "support/files.hpp"

namespace surefoot::test {
namespace {

template <class T>
ErrorCode code_of(const io::Loaded<T>& answer) {
    CHECK(answer.refused() == (answer.error().code != ErrorCode::none));
    return answer.error().code;
}

TEST_CASE("Each reader tells a missing file from a bad one, and from one that it cannot read") {
    const ScratchFolder folder;
    const auto check_each = [](const std::filesystem::path& file, ErrorCode code) {
        CHECK(code_of(io::load_scene(file)) == code);
        CHECK(code_of(io::load_tuning(file)) == code);
        CHECK(code_of(io::load_recording(file)) == code);
    };
    check_each(folder.path() / "gone.json", ErrorCode::missing_file);
    check_each(folder.path(), ErrorCode::file_access);
    check_each(folder.write("cut.json", R"({"version": 1, )"), ErrorCode::bad_bytes);
    check_each(folder.write("later.json", R"({"version": 99})"), ErrorCode::newer_version);
    check_each(folder.write("deep.json", std::string(40, '[')), ErrorCode::past_limit);
}

TEST_CASE("A refused level's code says whether the file or the call is at fault") {
    const ScratchFolder folder;
    const auto good = folder.write("good.obj", "v 0 0 0\nv 0 0 1\nv 1 0 0\nf 1 2 3\n");

    CHECK(code_of(io::load_level(good)) == ErrorCode::none);
    CHECK(code_of(io::load_level(good, {.scale = -1})) == ErrorCode::bad_value);
    CHECK(code_of(io::load_level(good, {.scale = 1e9})) == ErrorCode::past_limit);
    CHECK(code_of(io::load_level(good, {.progress = [](float) { return false; }})) ==
          ErrorCode::cancelled);
    CHECK(code_of(io::load_level(folder.write("bad.obj", "v 0 0\n"))) == ErrorCode::bad_bytes);
    CHECK(code_of(io::load_level(folder.path() / "gone.glb")) == ErrorCode::missing_file);
}

TEST_CASE("A scene passes on the code of the level that it names") {
    const ScratchFolder folder;
    const auto scene = folder.write("scene.json", R"({"bodies": [{"mesh": {"file": "a.obj"}}]})");
    CHECK(code_of(io::load_scene(scene)) == ErrorCode::missing_file);
    folder.write("a.obj", "v 0 0\n");
    CHECK(code_of(io::load_scene(scene)) == ErrorCode::bad_bytes);
}

TEST_CASE("A refused save's code says whether the place or the data is at fault") {
    const ScratchFolder folder;
    CHECK(code_of(io::save_file(folder.path() / "a", "text")) == ErrorCode::none);
    CHECK(code_of(io::save_file(folder.path() / "gone" / "a", "text")) == ErrorCode::missing_file);
    CHECK(code_of(io::save_file(folder.path(), "text")) == ErrorCode::file_access);
    CHECK(code_of(io::save_tuning(folder.path() / "a", {.character = {.radius = -1}})) ==
          ErrorCode::bad_value);
}

}  // namespace
}  // namespace surefoot::test
