// The surefoot command: its arguments and its exit status.
#include "check/check.hpp"
#include "demo.hpp"
#include "level.hpp"
#include "run.hpp"

#include <surefoot/version.hpp>

#include <CLI/CLI.hpp>

#include <cmath>
#include <cstdio>
#include <cstdlib>

namespace {

using namespace surefoot;

constexpr int failed = 1;
constexpr int misused = 2;
constexpr int found_faults = 3;

constexpr const char* examples = R"(Examples:
  surefoot demo                                  walk the built-in course
  surefoot info castle.glb                       a level's size, triangles and materials
  surefoot check castle.glb --report check.html  where it loses or traps a player
  surefoot run castle.glb --plot walk.svg        walk on it, and draw the path
  surefoot run map.obj --scale 0.01 --up z       a level in centimetres with z up
  surefoot run yard.json > trace.csv             a scene's character, tick by tick
  surefoot run yard.json --tuning brisk.json     the same with a saved tuning
  surefoot run --bodies crates.json              the poses of the bodies that move
  surefoot run --events crates.json              triggers and collisions
  surefoot run recording-1.json                  replay what the playground saved

The smallest scene:
  {"version": 1, "seconds": 2,
   "bodies": [{"box": [10, 0.5, 10], "at": [0, -0.5, 0]}],
   "runs": [{"start": [0, 0.01, 0], "inputs": [{"walk": [3, 0, 0]}]}]}

docs/command.md and docs/formats.md describe traces, scenes, levels and tuning files, and
docs/check.md the findings of a check.)";

std::string misuse_text(const CLI::App* app, const CLI::Error& error) {
    std::string cause = error.what();
    if (app->get_subcommands().empty()) {
        const auto words = app->remaining();
        cause =
            words.empty() ? "no command was given" : '"' + words.front() + "\" is not a command";
        cause += R"(: choose "run", "check", "info" or "demo")";
    }
    return "surefoot: " + cause + "\nsurefoot --help has examples.\n";
}

struct Arguments {
    std::string file;
    std::string plot;
    std::string tuning;
    std::string scale;
    std::string up;
    std::vector<double> origin;
    bool bodies = false;
    bool events = false;

    std::string start;
    std::vector<std::string> goals;
    std::string accept;
    std::string out;
    std::string report;
    unsigned threads = 0;
    bool json = false;
};

void add_level_options(CLI::App& command, Arguments& given) {
    command
        .add_option("--scale", given.scale, "Metres for each unit of a level: 0.01 for centimetres")
        ->type_name("NUMBER");
    command.add_option("--up", given.up, "A level's axis that points up: x, y (the default) or z")
        ->type_name("AXIS");
    command
        .add_option("--origin", given.origin,
                    "The point of a level, in its own units and axes, to make zero")
        ->delimiter(',')
        ->expected(3)
        ->allow_extra_args(false)
        ->type_name("X,Y,Z");
}

void add_run_options(CLI::App& run, Arguments& given) {
    run.add_option("FILE", given.file, "A JSON scene or recording, or an OBJ, glTF or GLB level")
        ->type_name("")
        ->required();
    CLI::Option* bodies =
        run.add_flag("--bodies", given.bodies, "Trace the named bodies that are not static");
    run.add_flag("--events", given.events, "Trace triggers and collisions")->excludes(bodies);
    run.add_option("--plot", given.plot, "Also draw the path from above, and height and speed")
        ->type_name("FILE.svg");
    run.add_option("--tuning", given.tuning, "Take the character and its moves from a tuning file")
        ->type_name("FILE");
    add_level_options(run, given);
}

void add_check_options(CLI::App& check, Arguments& given) {
    check
        .add_option("LEVEL", given.file,
                    "An OBJ, glTF or GLB file, or a scene in which nothing moves")
        ->type_name("")
        ->required();
    check
        .add_option("--start", given.start,
                    "The player's feet, in metres with y up; by default on the main floor")
        ->type_name("X,Y,Z");
    check
        .add_option("--goal", given.goals, "A point that must be reachable; give it again for more")
        ->allow_extra_args(false)
        ->type_name("X,Y,Z");
    check
        .add_option("--tuning", given.tuning, "Take the character and its moves from a tuning file")
        ->type_name("FILE");
    check.add_option("--out", given.out, "Save a scene there that replays each finding")
        ->type_name("FOLDER");
    check.add_option("--report", given.report, "Save a page with a map of each floor")
        ->type_name("FILE.html");
    check.add_flag("--json", given.json, "Print the findings as JSON");
    check
        .add_option("--accept", given.accept,
                    "Do not fail for the findings in this file, as --json prints them")
        ->type_name("FILE");
    check.add_option("--threads", given.threads, "How many to use; by default one for each core")
        ->check(CLI::Range(1, 1024))
        ->type_name("COUNT");
    add_level_options(check, given);
    check.footer(
        "It exits with 3 on a fall, a trap or an unreachable goal. docs/check.md has more.");
}

io::LevelParams level_options(const Arguments& given) {
    io::LevelParams options;
    if (!given.scale.empty()) {
        char* end = nullptr;
        options.scale = std::strtod(given.scale.c_str(), &end);
        if (*end != '\0' || !std::isfinite(options.scale) || options.scale <= 0)
            throw CLI::ValidationError(
                "--scale", "must be a number above zero, such as 0.01, but is " + given.scale);
    }
    if (!given.up.empty()) {
        const std::size_t axis = std::string_view("xyzXYZ").find(given.up);
        if (given.up.size() != 1 || axis == std::string_view::npos)
            throw CLI::ValidationError("--up", "must be x, y or z, but is " + given.up);
        options.up = static_cast<io::UpAxis>(axis % 3);
    }
    if (given.origin.size() == 3)
        options.origin = glm::dvec3(given.origin[0], given.origin[1], given.origin[2]);
    return options;
}

void refuse_level_options_for_scene(const Arguments& given) {
    if (!io::is_level_file(given.file) && !(given.scale.empty() && given.up.empty()))
        throw CLI::ValidationError(
            R"(--scale and --up are for a level. In a scene they are a mesh's "scale" and "up")");
    if (!io::is_level_file(given.file) && !given.origin.empty())
        throw CLI::ValidationError(
            R"(--origin is for a level. In a scene it is a mesh's "origin")");
}

cli::RunOptions run_options(const Arguments& given) {
    refuse_level_options_for_scene(given);
    // So that a name left out does not cost the scene that follows it.
    if (!given.plot.empty() && !given.plot.ends_with(".svg") && !given.plot.ends_with(".SVG"))
        throw CLI::ValidationError("--plot",
                                   "the picture's name must end in .svg, but is " + given.plot);
    return {.trace = given.bodies   ? cli::Trace::bodies
                     : given.events ? cli::Trace::events
                                    : cli::Trace::character,
            .level = level_options(given),
            .tuning = given.tuning,
            .plot = given.plot};
}

Vec3 point_from(const std::string& option, const std::string& text) {
    Vec3 point(0.0F);
    const char* next = text.c_str();
    for (int axis = 0; axis < 3; ++axis) {
        char* end = nullptr;
        point[axis] = std::strtof(next, &end);
        if (end == next || *end != (axis < 2 ? ',' : '\0') ||
            !(std::abs(point[axis]) <= max_coordinate))
            throw CLI::ValidationError(
                option, "must be three numbers within 1e8, such as 4,0,-2.5, but is " + text);
        next = end + 1;
    }
    return point;
}

cli::CheckOptions check_options(const Arguments& given) {
    refuse_level_options_for_scene(given);
    if (!given.report.empty() && !given.report.ends_with(".html") &&
        !given.report.ends_with(".htm"))
        throw CLI::ValidationError("--report",
                                   "the page's name must end in .html, but is " + given.report);
    cli::CheckOptions options{.level = level_options(given),
                              .tuning = given.tuning,
                              .accept = given.accept,
                              .out = given.out,
                              .report = given.report,
                              .json = given.json,
                              .threads = given.threads};
    if (!given.start.empty()) options.start = point_from("--start", given.start);
    for (const std::string& goal : given.goals)
        options.goals.push_back(point_from("--goal", goal));
    return options;
}

int complain(const io::LoadError& error) {
    std::fprintf(stderr, "surefoot: %s\n", error.message().c_str());
    return failed;
}

int run_command(int argc, char** argv) {
    CLI::App app("Plays scenes and levels on the Surefoot character controller.", "surefoot");
    app.footer(examples);
    app.failure_message(misuse_text);
    app.require_subcommand(1);
    app.set_version_flag(
        "--version", "surefoot " + std::string(version()) + " (" + std::string(vector_path()) + ")",
        "Print the version and the vector path in use");

    Arguments given;
    CLI::App* run =
        app.add_subcommand("run", "Play a scene or walk on a level, and print the trace as CSV");
    add_run_options(*run, given);
    CLI::App* check =
        app.add_subcommand("check", "Explore a level, and find where it loses or traps a player");
    add_check_options(*check, given);
    CLI::App* info = app.add_subcommand("info", "Print a level's size and contents");
    info->add_option("LEVEL", given.file, "An OBJ, glTF or GLB file")->type_name("")->required();
    add_level_options(*info, given);
    const CLI::App* demo =
        app.add_subcommand("demo", "Walk a built-in course, and say what happened");

    try {
        app.parse(argc, argv);
        if (demo->parsed()) return cli::walk_course() ? 0 : failed;
        if (check->parsed()) {
            const auto passed = cli::check_file(given.file, check_options(given));
            return !passed ? complain(passed.error()) : passed.value() ? 0 : found_faults;
        }
        const auto done = run->parsed() ? cli::run_scene(given.file, run_options(given))
                                        : cli::describe_level(given.file, level_options(given));
        return done ? 0 : complain(done.error());
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : misused;
    }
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
