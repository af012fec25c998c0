#include <surefoot/io/scene.hpp>

#include "io/limits.hpp"
#include "io/saved_forms.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/random.hpp"

namespace surefoot::io {
namespace {

using test::replaced;

const char* const yard = R"({
  "version": 1, "about": "caf)"
                         "\xC3\xA9"
                         R"( // not a comment,]",
  "seconds": 2,
  "character": {"radius": 0.4, "step_height": 0.25},
  "bodies": [
    {"name": "floor", "box": [10, 0.5, 10], "at": [0, -0.5, 0]},
    {"name": "gate", "sphere": 2, "trigger": true}
  ],
  "runs": [{"start": [1, 2, 3], "inputs": [{"from": 0.5, "walk": [3, 0, 0]}]}]
})";

void check_is_yard(const Loaded<Scene>& loaded) {
    REQUIRE(loaded.error().message().empty());
    const Scene& scene = loaded.value();
    CHECK(scene.about == "caf\xC3\xA9 // not a comment,]");
    CHECK(scene.character.step_height == 0.25F);
    REQUIRE(scene.bodies.size() == 2);
    CHECK(scene.bodies[0].shape.half_extents == Vec3(10, 0.5F, 10));
    CHECK(scene.bodies[1].trigger);
    CHECK(scene.bodies[1].line == 7);
    CHECK(scene.runs.at(0).inputs.at(0).walk == Vec3(3, 0, 0));
}

std::string refusal_of(const std::string& text) {
    return parse_scene(text, "yard.json").error().message();
}

TEST_CASE("A scene's keys reach their fields, with angles in radians") {
    const Scene scene = parse_scene(R"({"hz": 120, "seconds": 2, "gravity": [0, 0, -9],
        "character": {"max_slope": 30, "group": 4, "mask": 18446744073709551614, "flat_base": true,
                      "max_iterations": 7, "inherit": "no_descent"},
        "bodies": [
          {"name": "door", "cylinder": [1, 3], "mass": 5, "rotation": [0, 2, 0, 0], "friction": 0.1,
           "bounce": 0.5, "velocity": [1, 2, 3], "spin": [0, 180, 0], "continuous": "static",
           "centre_of_mass": [0, 1, 0], "lock": {"move": "z", "turn": "xy"}, "remove_at": 1.5},
          {"name": "lift", "parts": [{"capsule": [1, 4], "at": [0, 7, 0]}], "mask": -3,
           "moves": [{"from": 1, "velocity": [0, 0.1, 0], "spin": [90, 0, 0]}]}],
        "hinges": [{"a": "door", "b": "lift", "pivot": [1, 0, 0], "axis": [0, 1, 0],
                    "limits": [-90, 45], "break_force": 900}],
        "runs": [{"seconds": 3}, {"start": [0, 0, 1],
                  "inputs": [{"from": 1, "fly": [0, 0, 2]}, {"jump": 5, "height": 1}]}]})")
                            .value();
    constexpr double pi = 3.141592653589793;

    CHECK(scene.ticks_in(scene.runs[0].seconds) == 360);
    CHECK(scene.ticks_in(scene.runs[1].seconds) == 240);
    CHECK(scene.gravity == Vec3(0, 0, -9));
    CHECK_THAT(scene.character.max_slope, WithinAbs(pi / 6, 1e-7));
    CHECK(scene.character.layers == Layers{4, all_but(1)});
    CHECK((scene.character.flat_base && scene.character.max_iterations == 7));
    CHECK(scene.character.inherit == Inherit::no_descent);

    const SceneBody& door = scene.bodies[0];
    CHECK((door.type() == BodyType::dynamic && door.dynamics.mass == 5));
    CHECK((door.shape.radius == 1 && door.shape.height == 3));
    CHECK((door.pose.rotation.y == 1 && door.pose.rotation.w == 0));
    CHECK((door.surface.friction == 0.1F && door.surface.bounce == 0.5F));
    CHECK((door.velocity == Vec3(1, 2, 3) && door.dynamics.centre_of_mass == Vec3(0, 1, 0)));
    CHECK_THAT(door.spin.y, WithinAbs(pi, 1e-6));
    CHECK((door.dynamics.continuous == Continuous::static_bodies && door.remove_at == 1.5));
    const auto [move, turn] = door.dynamics.locks;
    CHECK((!move.x && !move.y && move.z && turn.x && turn.y && !turn.z));

    const SceneBody& lift = scene.bodies[1];
    CHECK((lift.type() == BodyType::kinematic && lift.layers.mask == all_but(2)));
    CHECK(lift.parts.at(0).pose.position.y == 7);
    CHECK(lift.moves->at(0).velocity.y == 0.1);
    CHECK_THAT(lift.moves->at(0).spin.x, WithinAbs(pi / 2, 1e-15));

    const SceneHinge& hinge = scene.hinges.at(0);
    CHECK((hinge.a == 0 && hinge.b == 1U && hinge.params.break_force == 900));
    CHECK_THAT(hinge.params.limits->max, WithinAbs(pi / 4, 1e-7));
    CHECK((scene.runs[1].inputs[0].jump == 5 && scene.runs[1].inputs[1].fly == Vec3(0, 0, 2)));
}

TEST_CASE("A scene reads the same however it was saved") {
    for (const auto& [form, bytes] : test::saved_forms(yard)) {
        INFO(form);
        check_is_yard(parse_scene(bytes));
    }
}

TEST_CASE("Wide text keeps its last letter and its pairs, and is refused if it is cut short") {
    const std::u16string text =
        u"\uFEFF{\"about\": \"\u5730\U0001F600\", \"bodies\": [], \"runs\": []}";
    std::string bytes;
    for (const char16_t unit : text)
        bytes += {static_cast<char>(unit & 0xFFU), static_cast<char>(unit >> 8U)};
    CHECK(parse_scene(bytes).value().about == "\xE5\x9C\xB0\xF0\x9F\x98\x80");
    CHECK(refusal_of(bytes + ' ').ends_with("in the middle of a character"));
    bytes.erase(2 * text.find(char16_t{0xDE00}), 2);
    CHECK(parse_scene(bytes).value().about == "\xE5\x9C\xB0\xEF\xBF\xBD");
}

TEST_CASE("A scene reads the same however it was typed") {
    const auto [from, to] = GENERATE(table<std::string, std::string>({
        {"\"seconds\": 2,", "\"seconds\": 2, // it's \"short"},
        {"\"seconds\": 2,", "\"seconds\": 2, # short"},
        {"\"seconds\": 2,", "/* a *//* b */\"seconds\"/**/:\xC2\xA0 2.0E0,"},
        {"true}", "true, }, /* last */"},
        {"[3, 0, 0]", "[3, 0, 0,]"},
        {"true", "True"},
        {"true", "/* on */TRUE # it is\n"},
        {"0.25", "25E-2"},
        {"0.25", "0.2500000000000000000000000000000000000001"},
        {"\"bodies\"", "\"BODIES\""},
        {"step_height", "stepHeight"},
        {"step_height", "Step Height"},
    }));
    INFO(to);
    check_is_yard(parse_scene(replaced(yard, from, to)));
}

TEST_CASE(
    "A body's scale stretches and mirrors its shape, and it is continuous unless it opts out") {
    const Scene scene = parse_scene(R"({"seconds": 1, "runs": [{}], "bodies": [
        {"mesh": {"vertices": [[1, 0, 0], [0, 0, 0], [0, 0, 1]], "triangles": [[0, 1, 2]]},
         "scale": [-2, 1, 3], "rolling_resistance": 0.25},
        {"parts": [{"box": [1, 2, 3], "at": [1, 1, 0], "rotation": [0, 0, 0.6, 0.8]}],
         "scale": [-2, 2, 2], "mass": 1},
        {"sphere": 1, "mass": 1, "continuous": false}]})")
                            .value();
    const Level& mesh = scene.bodies[0].shape.mesh;
    CHECK(mesh.vertices == std::vector<Vec3>{{-2, 0, 0}, {0, 0, 0}, {0, 0, 3}});
    CHECK(mesh.triangles[0] == std::array<std::uint32_t, 3>{0, 2, 1});
    CHECK(scene.bodies[0].surface.rolling_resistance == 0.25F);
    const ScenePart& part = scene.bodies[1].parts.at(0);
    CHECK((part.shape.half_extents == Vec3(2, 4, 6) && part.pose.position == Vec3(-2, 2, 0)));
    CHECK_THAT(part.pose.rotation.z / part.pose.rotation.w, WithinAbs(-0.75, 1e-6));
    CHECK(scene.bodies[1].dynamics.continuous == Continuous::static_bodies);
    CHECK(scene.bodies[2].dynamics.continuous == Continuous::off);
}

TEST_CASE("A bad scene is refused with its file, line, keys and cause") {
    const auto [from, to, message] = GENERATE(table<std::string, std::string, std::string>({
        {"radius", "radious", R"(4: character: unknown key "radious": did you mean "radius"?)"},
        {"walk", "wlak", R"(9: runs[0].inputs[0]: unknown key "wlak": did you mean "walk"?)"},
        {"step_height", "slope", R"(4: character: unknown key "slope": did you mean "max_slope"?)"},
        {"from", "when", R"(9: runs[0].inputs[0]: unknown key "when": choose from "from", "walk")"},
        {"\"version\": 1", R"("lights": 1, "version": 3)", "2: version: this scene is version 3"},
        {"\"sphere\": 2", R"("sphere": 2, "Sphere": 3)", "7: bodies[1].Sphere: is given twice"},
        {"\"sphere\": 2", R"("sphere": 2, "box": [1, 1, 1])",
         "7: bodies[1].sphere: is a second shape"},
        {"\"sphere\": 2", R"("sphere": 2, "scale": [1, -2, 1])",
         "7: bodies[1].scale: must be the same size"},
        {"\"sphere\": 2", R"("sphere": 2, "scale": [1, 0, 1])",
         "7: bodies[1].scale[1]: must be from 1e-6"},
        {"\"sphere\": 2,", "", "7: bodies[1]: needs a shape"},
        {"\"sphere\": 2", "\"sphere\": -2", "7: bodies[1].sphere: must be above zero"},
        {"\"sphere\": 2", "\"sphere\": 1e-60", "7: bodies[1].sphere: must be above zero"},
        {"\"sphere\": 2", R"("sphere": "0,5")",
         "7: bodies[1].sphere: must be a number, without quotes"},
        {"\"sphere\": 2", "\"capsule\": [1, 1]", "7: bodies[1].capsule[1]: is the height from tip"},
        {"\"sphere\": 2", R"("mesh": {"vertices": [[0, 0, 0]], "triangles": [[0, 0, 1]]})",
         "7: bodies[1].mesh.triangles[0][2]: must be from 0 to 0, but is 1"},
        {"\"trigger\": true", "\"velocity\": [1, 0, 0]",
         "7: bodies[1].velocity: is for a dynamic body"},
        {"\"trigger\": true", R"("mass": 1, "moves": [])", "7: bodies[1].mass: cannot go with"},
        {"\"trigger\": true", "\"rotation\": [0, 0, 0, 0]", "7: bodies[1].rotation: has no length"},
        {"\"trigger\": true", "\"mask\": 1.5", "7: bodies[1].mask: must be a whole number"},
        {"true", "1", "7: bodies[1].trigger: must be true or false, but is 1"},
        {"0.4", "-1", "4: character.radius: must be"},
        {"0.4", "5", R"(4: character: needs the key "height")"},
        {"\"radius\": 0.4", "\"max_slope\": 100",
         "4: character.max_slope: must be from 0 to 88.8, but is 100"},
        {"0.4", "0,4", "4: a number has a decimal comma"},
        {"10, 0.5", "10, 0,5",
         "6: bodies[0].box: must be half extents [x, y, z], which is 3 numbers, but has 4 (a "
         "decimal comma?"},
        {"{\n", "```json\n{", "1: a Markdown fence"},
        {"0.4", "NaN", "4: a number must be finite"},
        {"0.4", "1e999", "4: a number must be finite"},
        {"[1, 2, 3]", "[1, 2, 1e30]", "9: runs[0].start[2]: must be from -100000000 to 100000000"},
        {"\"floor\"", "'floor'", "6: text goes in straight double quotes"},
        {"\"floor\"", R"("C:\level")", "6: a backslash in text must be doubled"},
        {"\"floor\"", "\"flo\nor\"", "6: text in quotes must end on its line"},
        {"0.4", ".4", "4: a number needs a digit before its point"},
        {"0.4", "2e308", "4: a number must be finite"},
        {"\"floor\",", "\"floor\"", "6: not valid JSON near"},
        {"\"seconds\": 2,", "/* open", "3: this comment has no closing */"},
        {"]\n}", "]\n", "9: the file ends before its last bracket is closed"},
        {"\"seconds\": 2,", "", R"(9: runs[0]: needs the key "seconds")"},
        {"\"seconds\": 2", R"("seconds": 2, "gravity": [0, 0, 0])",
         "9: runs[0].start: a character needs"},
        {"\"start\": [1, 2, 3],", "", "9: runs[0].inputs: has no character to move"},
        {"\"seconds\": 2", R"("seconds": 2, "hinges": [{"a": "gat"}])",
         R"(3: hinges[0].a: no body is named "gat": did you mean "gate"?)"},
        {"walk", "\\u001b[2J", R"(9: runs[0].inputs[0]: unknown key "\x1b[2J")"},
    }));
    const std::string wanted = "yard.json:" + message;
    CHECK(refusal_of(replaced(yard, from, to)).substr(0, wanted.size()) == wanted);
}

TEST_CASE("A scene of too many values, bodies or inputs is refused") {
    const auto cause = [](const std::string& before, const std::string& entry, std::size_t count,
                          const std::string& after) {
        std::string text = before;
        for (std::size_t i = 0; i < count; ++i)
            text += entry;
        return parse_scene(text + after).error().cause;
    };
    CHECK(cause("[", "0,", max_json_values, "]")
              .starts_with("has more than the limit of 4000000 values"));
    CHECK(cause(R"({"bodies": [{"parts": [)", "0,", max_bodies, "]}]}") ==
          "takes the file past the limit of 250000 bodies, parts and hinges");
    CHECK(cause(R"({"bodies": [], "seconds": 1, "runs": [{"inputs": [)", "0,", max_inputs,
                "]}]}") == "takes the file past the limit of 1000000 runs and inputs");
}

TEST_CASE("A scene past a limit is refused") {
    CHECK(refusal_of(std::string(1'000'000, '[')) ==
          "yard.json:1: brackets are nested deeper than the limit of 32");
    CHECK(refusal_of(replaced(yard, "\"seconds\": 2", "\"seconds\": 1e6")) ==
          "yard.json:3: seconds: makes 60000000 ticks, over the limit of 10000000 for a run");
    CHECK(
        refusal_of(
            R"({"hz": 100, "seconds": 1e5, "bodies": [], "runs": [{},{},{},{},{},{},{},{},{},{},{}]})") ==
        "yard.json:1: runs[10]: takes the scene past the limit of 100000000 ticks");

    const test::ScratchFolder folder;
    const auto huge = folder.write("huge.json", "{}");
    std::filesystem::resize_file(huge, max_scene_bytes + 1);
    CHECK(load_scene(huge).error().cause == "is larger than the limit of 64 MiB");
}

TEST_CASE("What is not a scene at all is told apart") {
    const test::ScratchFolder folder;
    CHECK(load_scene(folder.path() / "none.json").error().cause == "there is no such file");
    CHECK(load_scene(folder.path()).error().cause == "is a folder, not a file");
    CHECK(load_scene(folder.write("a.OBJ", "v 0 0 0")).error().cause.starts_with("is a level"));
    CHECK(refusal_of(" // nothing\n") == "yard.json: is empty");
    CHECK(refusal_of("[1]") == "yard.json:1: must be an object in { }, but is a list");
    CHECK(refusal_of(std::string("glTF\2\0\0\0\1", 9)) == "yard.json: holds binary data, not text");
}

TEST_CASE("A scene finds its level beside itself, and passes on what is wrong with it") {
    const test::ScratchFolder folder;
    const std::filesystem::path level = u8"my levels/caf\u00E9.obj";
    const auto scene = folder.write("scenes/yard.json", R"({"runs": [],
        "bodies": [{"mesh": {"file": "..\\my levels\\caf\u00e9.obj", "scale": 0.5}}]})");

    folder.write(level, "v 0 0 0\nv 4 0 0\nv 0 0 4\nf 1 2 3\n");
    CHECK(load_scene(scene).value().bodies[0].shape.mesh.vertices[1] == Vec3(2, 0, 0));

    folder.write(level, "v 0 0 0\nv 4 0\n");
    const LoadError error = load_scene(scene).error();
    CHECK((error.file == scene && error.line == 2 && error.place == "bodies[0].mesh.file"));
    CHECK(error.cause.ends_with(".obj:2: a vertex needs 3 numbers, but has 2"));
}

TEST_CASE("The manual's scenes load") {
    const test::ScratchFolder folder;
    folder.write("yard.obj", test::read_file(SUREFOOT_IO_TESTS_FOLDER "/samples/yard.obj"));
    const std::string page = test::read_file(std::filesystem::path(SUREFOOT_DOCS_FOLDER) /
                                             GENERATE("formats.md", "command.md"));
    const std::size_t begin = page.find('{', page.find("```json"));
    const auto file =
        folder.write("scene.json", page.substr(begin, page.find("```", begin) - begin));
    CHECK(load_scene(file).value().runs.at(0).inputs.size() == 2);
}

TEST_CASE("A scene that is cut short or garbled is read or refused, and nothing else") {
    const std::string whole = yard;
    for (std::size_t size = 0; size < whole.size(); ++size)
        CHECK(refusal_of(whole.substr(0, size)).starts_with("yard.json:"));

    test::Random random(1);
    for (int trial = 0; trial < 3000; ++trial) {
        std::string text = whole;
        for (int i = 0; i < 2; ++i)
            text[random.below(text.size())] = static_cast<char>(random.below(256));
        const auto scene = parse_scene(text);
        REQUIRE((scene ? scene.value().runs.size() == 1 : !scene.error().cause.empty()));
    }
}

}  // namespace
}  // namespace surefoot::io
