#include <surefoot/io/level.hpp>

#include "io/limits.hpp"
#include "io/saved_forms.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

namespace surefoot::io {
namespace {

using test::replaced;
using Triangles = std::vector<std::array<std::uint32_t, 3>>;

const char* const square = "v 0 0 0\nv 0 0 1.5\nv 1.5 0 1.5\nv 1.5 0 0\nf 1 2 3 4\n";

Loaded<Level> load(const std::string& bytes, const LevelParams& options = {}) {
    return load_level(test::ScratchFolder().write("level.Obj", bytes), options);
}

void check_is_square(const Loaded<Level>& level) {
    REQUIRE(level.error().message().empty());
    CHECK(level.value().vertices ==
          std::vector<Vec3>{{0, 0, 0}, {0, 0, 1.5F}, {1.5F, 0, 1.5F}, {1.5F, 0, 0}});
    CHECK(level.value().triangles == Triangles{{0, 1, 2}, {0, 2, 3}});
}

TEST_CASE("An OBJ file reads the same however it was saved") {
    for (const auto& [form, bytes] : test::saved_forms(square)) {
        INFO(form);
        check_is_square(load(bytes));
    }
}

TEST_CASE("An OBJ file reads the same whichever tool wrote it") {
    const auto [from, to] = GENERATE(table<std::string, std::string>({
        {" ", "\t"},
        {" ", "   "},
        {"1.5", "1,5"},
        {"1.5", "1,500"},
        {"1.5", "+15e-1"},
        {"1.5", ".15E+001"},
        {"v", "V"},
        {"f 1 2 3 4\n", "F 1 2 3 4"},
        {"f 1 2 3 4", "f -4 -3 -2 -1"},
        {"f 1 2 3 4", "f 1/1/1 2//1 3/1 4//"},
        {"f 1 2 3 4", "f 1 2 \\\n3\\ \n 4"},
        {"f 1 2 3 4", "# from C:\\levels\\\nf 1 2 3 4 # floor"},
        {"f 1 2 3 4", "mtllib not there.mtl\no a\ng b\ns off\nvt 0 0\nvn 0 1 0\nf 1 2 3 4"},
        {"v 1.5 0 0\n", "v 1.5 0 0 0.2 0.4 0.6\n"},
        {"v 1.5 0 0\nf 1 2 3 4", "f 1 2 3 4\nv 1.5 0 0"},
    }));
    INFO(to);
    check_is_square(load(replaced(square, from, to)));
}

TEST_CASE("A negative index counts back from where its face stands") {
    const std::string one = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf -3 -2 -1\n";
    CHECK(load(one + one).value().triangles == Triangles{{0, 1, 2}, {3, 4, 5}});
}

TEST_CASE("A level keeps its materials, counts what it drops, and is scaled") {
    const Level level =
        load(std::string(square) + "usemtl Material #25\nf 1 2 3\nl 1 2\np 1\nf 1 2\n"
                                   "usemtl ice\nf 1 2 3 4\nusemtl Material #25\nf 1 2 3\n",
             {.scale = 2})
            .value();
    CHECK(level.material_names == std::vector<std::string>{"", "Material #25", "ice"});
    CHECK(level.materials == std::vector<std::uint32_t>{0, 0, 1, 2, 2, 1});
    CHECK(level.dropped.points == 1);
    CHECK(level.dropped.lines == 1);
    CHECK(level.dropped.faces == 1);
    CHECK(level.vertices[2] == Vec3(3, 0, 3));
    CHECK(load(square).value().materials.empty());
}

TEST_CASE("A concave face of an OBJ file is not filled in") {
    // A dart, whose notch a fan from the first corner would cover.
    const Level level = load("v 0 0 0\nv 2 0 1\nv 4 0 0\nv 2 0 4\nf 1 2 3 4\n").value();
    CHECK(level.triangles == Triangles{{1, 2, 3}, {0, 1, 3}});
}

TEST_CASE("A bad OBJ file is refused with its line and cause") {
    const auto [from, to, line, cause] =
        GENERATE(table<std::string, std::string, std::size_t, std::string>({
            {"v 0 0 1.5", "v 0 0", 2, "a vertex needs 3 numbers, but has 2"},
            {"v 0 0 1.5", "v 0 0 nan", 2, R"("nan" is not a finite number)"},
            {"v 0 0 1.5", "v 0 0 1.#INF", 2, R"("1.#INF" is not a finite number)"},
            {"v 0 0 1.5", "v 0 0 1.5m", 2, R"("1.5m" is not a finite number)"},
            {"v 0 0 1.5", "v 0, 0, 1,500.5", 2, R"("1,500.5" is not a finite number)"},
            {"v 0 0 1.5", "v 0 0 1,500", 2, "a comma here may mark decimals or thousands"},
            {"v 0 0 1.5", "v 0 0 1e99", 2, "a coordinate is too large"},
            {"v 0 0 1.5", "v 0 0 1e9", 0, "vertex 2 has a coordinate of 1000000000 m"},
            {"v 0 0 1.5", "v0 0 1.5", 2, R"("v0" is not a statement)"},
            {"3 4", "3 5", 5, "a face names vertex 5, but the file has only 4"},
            {"3 4", "3 \\\n0", 5, "a face names vertex 0, but vertices are counted from 1"},
            {"3 4", "3 -5", 5, "a face names vertex -5, but only 4 come before it"},
            {"3 4", "3 4294967297", 5, R"("4294967297" is not the number of a vertex)"},
            {"3 4", "3 3.5", 5, R"("3.5" is not the number of a vertex)"},
            {"f 1 2 3 4", "l 1 2 3 4", 0, "has only points, lines or curves"},
            {"f 1 2 3 4", "", 0, "has no faces"},
        }));
    const LoadError error = load(replaced(square, from, to)).error();
    CHECK(error.cause.substr(0, cause.size()) == cause);
    CHECK(error.line == line);
    CHECK(error.file.filename() == "level.Obj");
}

TEST_CASE("A level past a limit, in another format or with a bad scale is refused") {
    std::string widest = "f";
    for (std::size_t i = 0; i < max_face_corners; ++i)
        widest += " 1";
    CHECK(load(square + widest + " 1").error().cause ==
          "a face has more than the limit of 10000 corners");

    std::string crowded = square;
    for (std::size_t i = 0; i <= max_triangles / max_face_corners; ++i)
        crowded += widest + "\n";
    CHECK(load(crowded).error().cause == "has more than the limit of 10000000 triangles");

    CHECK(load_level("level.fbx").error().cause.starts_with("a level's name must end in .obj"));
    for (const double scale : {0.0, -1.0, std::nan(""), HUGE_VAL})
        CHECK(load(square, {scale}).error().cause.starts_with("LevelParams::scale is "));
}

}  // namespace
}  // namespace surefoot::io
