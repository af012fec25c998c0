// The programs, run as a user runs them.
#include <surefoot/version.hpp>

#include "support/catch.hpp"
#include "support/files.hpp"

#include <cstdlib>

namespace surefoot::test {
namespace {

struct Outcome {
    bool succeeded = false;
    std::string output;
    std::string errors;
};

// For this system's shell.
std::string as_word(const std::string& text) {
#ifdef _WIN32
    return '"' + text + '"';
#else
    std::string word = "'";
    for (const char letter : text)
        word += letter == '\'' ? std::string(R"('\'')") : std::string(1, letter);
    return word + "'";
#endif
}

Outcome run(const std::vector<std::string>& words) {
    const ScratchFolder folder;
    const auto output = folder.path() / "output";
    const auto errors = folder.path() / "errors";
    // The command starts with a word, because cmd.exe would strip a first quote.
    std::string command = "cd . &&";
    for (const std::string& word : words)
        command += " " + as_word(word);
    command += " >" + as_word(output.string()) + " 2>" + as_word(errors.string());
    Outcome outcome{std::system(command.c_str()) == 0, read_file(output), read_file(errors)};
    std::erase(outcome.output, '\r');
    std::erase(outcome.errors, '\r');
    return outcome;
}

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
