// The surefoot command: its arguments and its exit status.
#include "demo.hpp"
#include "run.hpp"

#include <surefoot/version.hpp>

#include <CLI/CLI.hpp>

#include <cstdio>

namespace {

using namespace surefoot;

constexpr int failed = 1;
constexpr int misused = 2;

constexpr const char* examples = R"(Examples:
  surefoot demo                           walk the built-in course
  surefoot run yard.json > trace.csv      the character's feet, tick by tick
  surefoot run --bodies crates.json       the poses of the bodies that move
  surefoot run --events crates.json       triggers and collisions

The smallest scene:
  {"version": 1, "seconds": 2,
   "bodies": [{"box": [10, 0.5, 10], "at": [0, -0.5, 0]}],
   "runs": [{"start": [0, 0.01, 0], "inputs": [{"walk": [3, 0, 0]}]}]}

docs/formats.md describes scenes, levels and traces.)";

std::string misuse_text(const CLI::App* app, const CLI::Error& error) {
    std::string cause = error.what();
    if (app->get_subcommands().empty()) {
        const auto words = app->remaining();
        cause =
            words.empty() ? "no command was given" : '"' + words.front() + "\" is not a command";
        cause += R"(: choose "run" or "demo")";
    }
    return "surefoot: " + cause + "\nsurefoot --help has examples.\n";
}

int run_command(int argc, char** argv) {
    CLI::App app("Plays scenes on the Surefoot character controller.", "surefoot");
    app.footer(examples);
    app.failure_message(misuse_text);
    app.require_subcommand(1);
    app.set_version_flag(
        "--version", "surefoot " + std::string(version()) + " (" + std::string(vector_path()) + ")",
        "Print the version and the vector path in use");

    std::string scene;
    CLI::App* run = app.add_subcommand("run", "Play a scene, and print its trace as CSV");
    run->add_option("SCENE", scene, "A JSON scene file")->required();
    CLI::Option* bodies =
        run->add_flag("--bodies")->description("Trace the named bodies that are not static");
    CLI::Option* events =
        run->add_flag("--events")->description("Trace triggers and collisions")->excludes(bodies);
    const CLI::App* demo =
        app.add_subcommand("demo", "Walk a built-in course, and say what happened");

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : misused;
    }
    if (demo->parsed()) return cli::walk_course() ? 0 : failed;

    const auto trace = *bodies   ? cli::Trace::bodies
                       : *events ? cli::Trace::events
                                 : cli::Trace::character;
    const auto done = cli::run_scene(scene, trace);
    if (!done) std::fprintf(stderr, "surefoot: %s\n", done.error().message().c_str());
    return done ? 0 : failed;
}

}  // namespace

int main(int argc, char** argv) {
    try {
        return run_command(argc, argv);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "surefoot: %s\n", error.what());
        return failed;
    }
}
