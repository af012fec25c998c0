// The programs, run as a user runs them.
#include <surefoot/version.hpp>

#include "support/catch.hpp"
#include "support/program.hpp"

namespace surefoot::test {
namespace {

Outcome run_scene(const std::string& text, std::vector<std::string> words = {}) {
    const ScratchFolder folder;
    words.insert(words.begin(), {SUREFOOT_CLI, "run"});
    words.push_back(folder.write("my yard.json", text).string());
    return run(words);
}

bool has(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

TEST_CASE("The crash demo tells its story") {
    const Outcome crash = run({SUREFOOT_CRASH});
    CHECK(crash.succeeded);
    std::size_t place = 0;
    for (const char* const words :
         {"at 5 m/s", "left door   shut", "at 15 m/s", "left door   swung", "at 40 m/s",
          "left door   torn off", "Repaired", "dented 0 cm", "left door   shut"}) {
        CAPTURE(words);
        place = crash.output.find(words, place);
        REQUIRE(place != std::string::npos);
    }
}

TEST_CASE("The README's game loop jumps, lands and reaches its trigger") {
    const Outcome hello = run({SUREFOOT_HELLO});
    CHECK(hello.succeeded);
    // A fall of 1.2 m at 20 m/s2. The capsule meets the sphere 1.3 m before its centre.
    CHECK(hello.output == "Landed at 6.9 m/s.\nGoal at 8 m.\n");
}

TEST_CASE("The demo tells how each part of its course went") {
    const Outcome demo = run({SUREFOOT_CLI, "demo"});
    CHECK(demo.succeeded);
    INFO(demo.output);
    for (const char* part : {
             "0.25 m\n    Went 6.0 m. Stepped up. Ended 1.5 m higher, and never left the ground.\n",
             "27 degrees\n    Went 5.0 m. Ended 1.5 m lower, and never left the ground.\n",
             "Was stopped by the steep bank.\n",
             "Was stopped by the long wall and the low wall.\n",
             "Left the ground. Landed at",
             "Was stopped by the tunnel's roof.\n",
             "Crouched to 1.0 m. Went 2.0 m.\n",
             "inside\n    Had no room to stand.\n",
             "Went 4.0 m. Stood up.\n",
             "it is standing, 31.7 m from the start.\n",
         }) {
        INFO(part);
        CHECK(has(demo.output, part));
    }
}

TEST_CASE("The command prints a trace, and last the time of a tick") {
    const Outcome played = run_scene(R"({"hz": 4, "seconds": 0.5, "bodies": [],
        "runs": [{"start": [1, 2, 3], "inputs": [{"fly": [0, 0, 0], "teleport": [1.25, 2, 2.5]},
                  {"from": 0.25, "teleport": [1.5, 2, 2]}]},
                 {"start": [0.1, 0, 0], "seconds": 0}]})");
    CHECK(played.succeeded);
    CHECK(played.output == "run,tick,x,y,z,height,grounded\n"
                           "0,0,1,2,3,1.8,0\n0,1,1.25,2,2.5,1.8,0\n0,2,1.5,2,2,1.8,0\n"
                           "1,0,0.1,0,0,1.8,0\n");
    CHECK(played.errors.starts_with("ns_per_tick "));
}

TEST_CASE("The command traces bodies and events, and a name stays text") {
    const std::string scene =
        R"({"hz": 1, "seconds": 3, "gravity": [0, 0, 0], "runs": [{}], "bodies": [
        {"name": "=1+1", "sphere": 1, "moves": [{"velocity": [0.25, 0, 0]}], "remove_at": 2},
        {"name": "the \"red\", wide\ngate", "box": [2, 2, 2], "trigger": true}]})";
    CHECK(run_scene(scene, {"--bodies"}).output == "run,tick,body,x,y,z,qx,qy,qz,qw,asleep\n"
                                                   "0,0,'=1+1,0,0,0,0,0,0,1,0\n"
                                                   "0,1,'=1+1,0.25,0,0,0,0,0,1,0\n"
                                                   "0,2,'=1+1,0.5,0,0,0,0,0,1,0\n");
    const std::string pair = ",\"the \"\"red\"\", wide\ngate\",'=1+1\n";
    CHECK(run_scene(scene, {"--events"}).output == "run,tick,event,a,b\n0,1,trigger_enter" + pair +
                                                       "0,2,trigger_stay" + pair +
                                                       "0,3,trigger_exit" + pair);
}

// 2,000 units square, with z up.
const char* const yard = "v -1000 -1000 0\nv 1000 -1000 0\nv 1000 1000 0\nv -1000 1000 0\n"
                         "usemtl red\x1B[31m\nf 1 2 3 4\nl 1 2\np 1 2\n";

TEST_CASE("The command describes a level, and warns when its units or its up look wrong") {
    const ScratchFolder folder;
    const std::string file = folder.write("my yard.obj", yard).string();
    const Outcome right = run({SUREFOOT_CLI, "info", file, "--scale", "0.01", "--up", "Z"});
    CHECK(right.succeeded);
    CHECK(right.output.starts_with(
        "size       20 x 0 x 20 m, with y up\nfrom       -10, 0, -10\n"
        "to         10, 0, 10\ntriangles  2\nvertices   4\nmaterials  1\n"
        "  red\\x1b[31m: 2 triangles\ndropped    2 points, 1 line or curve\nstart "));
    CHECK_FALSE(has(right.output, "warning"));

    const Outcome wrong = run({SUREFOOT_CLI, "info", file});
    CHECK(has(wrong.output, "it is 2000 m across"));
    CHECK(has(wrong.output, "Try --up z"));
    CHECK(has(run({SUREFOOT_CLI, "info", file, "--scale", "1e-4"}).output, "only 0.2 m across"));
}

TEST_CASE("The command walks on a level from its ground, and stays on it") {
    const ScratchFolder folder;
    const std::string file = folder.write("yard.obj", yard).string();
    const std::string tuning =
        folder.write("low.json", R"({"character": {"height": 1.25}})").string();
    const Outcome walked =
        run({SUREFOOT_CLI, "run", file, "--scale", "0.002", "--up", "z", "--tuning", tuning});
    CHECK(walked.succeeded);
    CHECK(has(walked.output, "\n0,480,-"));
    CHECK(walked.output.ends_with(",1.25,1\n"));
    CHECK(has(run({SUREFOOT_CLI, "run", file}).errors, "Try --up z"));
}

TEST_CASE("A tuning file replaces the locomotion of a scene that has one") {
    const ScratchFolder folder;
    const std::string tuning =
        folder.write("slow.json", R"({"locomotion": {"speed": 2, "acceleration": 4}})").string();
    const std::string scene = R"({"version": 2, "seconds": 2, "locomotion": {"speed": 6},
        "bodies": [{"box": [20, 1, 20], "at": [0, -1, 0]}],
        "runs": [{"start": [0.05, 0.01, 0], "inputs": [{"stick": [1, 0, 0]}]}]})";

    // Half a metre while it speeds up, and then 3 m.
    CHECK(has(run_scene(scene, {"--tuning", tuning}).output, "\n0,120,3.5"));
}

TEST_CASE("A plot shows the bodies and the path, and a name stays text") {
    const ScratchFolder folder;
    const std::string file = (folder.path() / "plot.svg").string();
    const std::string scene = R"({"hz": 1, "seconds": 2, "runs": [{}], "bodies": [
        {"box": [5, 1, 5]}, {"box": [1, 1, 1], "at": [0, 9, 0]},
        {"name": "<a>&\u0001\uffff", "sphere": 1, "at": [-5, 3, -5], "moves": [{"velocity": [5, 0, 0]}]}]})";
    CHECK(run_scene(scene, {"--bodies", "--plot", file}).output ==
          run_scene(scene, {"--bodies"}).output);
    const std::string svg = read_file(file);
    CHECK(has(svg, ">&lt;a&gt;&amp;" + std::string(4, '?') + "</text>"));
    // The view is 11 m and a margin of 8% on 580 pixels, with (-0.5, -0.5) at pixel (360, 380).
    CHECK(has(svg, "M 140.3,160.3 628.5,160.3 628.5,648.5 140.3,648.5Z"));
    CHECK(has(svg, "M 140.3,160.3 384.4,160.3 628.5,160.3\""));
    CHECK_FALSE(has(svg, "335.6,355.6"));  // The box overhead.

    const Outcome lost = run_scene(scene, {"--plot", (folder.path() / "none/plot.svg").string()});
    CHECK_FALSE(lost.succeeded);
    CHECK(has(lost.errors, "its folder does not exist"));
}

TEST_CASE("The command fails on a bad scene, with the file, the place and the cause") {
    const Outcome played = run_scene("{\"runs\": [],\n\"bodies\": [{\"shpere\": 1}]}");
    CHECK_FALSE(played.succeeded);
    CHECK(played.output.empty());
    CHECK(played.errors.ends_with(
        "my yard.json:2: bodies[0]: unknown key \"shpere\": did you mean \"sphere\"?\n"));
}

TEST_CASE("The command fails when it is misused, and points to the help") {
    const auto words = GENERATE(values<std::vector<std::string>>({
        {SUREFOOT_CLI},
        {SUREFOOT_CLI, "walk"},
        {SUREFOOT_CLI, "run"},
        {SUREFOOT_CLI, "run", "--bodies", "--events", "yard.json"},
        {SUREFOOT_CLI, "run", "yard.json", "--scale", "2"},
        {SUREFOOT_CLI, "run", "--plot", "other.json", "yard.json"},
        {SUREFOOT_CLI, "info"},
        {SUREFOOT_CLI, "info", "yard.obj", "--scale", "0,01"},
        {SUREFOOT_CLI, "info", "yard.obj", "--scale", "nan"},
        {SUREFOOT_CLI, "info", "yard.obj", "--up", "w"},
    }));
    const Outcome outcome = run(words);
    CHECK_FALSE(outcome.succeeded);
    CHECK(has(outcome.errors, "--help"));
}

TEST_CASE("The command names its version and vector path") {
    CHECK(run({SUREFOOT_CLI, "--version"}).output ==
          "surefoot " + std::string(version()) + " (" + std::string(vector_path()) + ")\n");
}

TEST_CASE("The scene in the command's help plays") {
    const Outcome help = run({SUREFOOT_CLI, "--help"});
    REQUIRE(help.succeeded);
    const std::size_t begin = help.output.find('{');
    const Outcome played = run_scene(help.output.substr(begin, help.output.rfind('}') + 1 - begin));
    CHECK(played.succeeded);
    CHECK(has(played.output, "\n0,120,"));
}

}  // namespace
}  // namespace surefoot::test
