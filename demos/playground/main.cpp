// surefoot-playground: its arguments and its exit status.
#include "scenes/venue.hpp"
#include "window.hpp"

#include <CLI/CLI.hpp>

#include <cstdio>

namespace {

using namespace surefoot;
using playground::Exit;

constexpr const char* examples = R"(Examples:
  surefoot-playground                                  the stairs; keys 1 to 9 choose a scene
  surefoot-playground castle.glb                       your own level
  surefoot-playground yard.obj --scale 0.01 --up z     one in centimetres, with z up
  surefoot-playground crates --record bug.json         for "surefoot run bug.json"
  surefoot-playground bug.json                         watch it, step through it, play on

docs/playground.md has the keys. The exit status is 3 when no window can be opened.)";

std::string check_picture_name(const std::string& name) {
    const auto ending = std::filesystem::path(name).extension();
    return ending == ".png" || ending == ".jpg" || ending == ".jpeg" ? ""
                                                                     : "must end in .png or .jpg";
}

Exit run(int argc, char** argv) {
    playground::Options options;
    std::string what = scenes::built_in[0].name;
    std::string up = "y";
    std::array<int, 2> size{options.size.x, options.size.y};
    std::array<float, 2> turn{};
    std::vector<double> origin;

    CLI::App app("Plays Surefoot's scenes, and your own levels, in a window.",
                 "surefoot-playground");
    app.footer(examples);
    app.add_option("WHAT", what,
                   "A level (OBJ, glTF, GLB), a scene file, a recording, or one of: " +
                       scenes::built_in_names());
    app.add_option("--scale", options.venue.scale, "Metres for each unit of a level");
    app.add_option("--up", up, "A level's axis that points up")
        ->transform(CLI::IsMember({"x", "y", "z"}, CLI::ignore_case));
    app.add_option("--origin", origin,
                   "The point of a level, in its own units and axes, to make zero")
        ->delimiter(',')
        ->expected(3)
        ->allow_extra_args(false)
        ->type_name("X,Y,Z");
    app.add_option("--tuning", options.tuning, "Start with this tuning file")->type_name("FILE");
    app.add_option("--record", options.record, "Save the recording here, on F5 and on leaving")
        ->type_name("FILE");
    app.add_option("--size", size, "The window's width and height")->check(CLI::Range(64, 8192));
    app.add_option("--walk", options.walk, "Start after so many ticks of going forward")
        ->check(CLI::Range(0, 100000));
    app.add_option("--turn", turn, "Then turn the camera so many degrees left and up")
        ->check(CLI::Range(-360.0, 360.0));
    app.add_option("--screenshot", options.screenshot, "Save the first frame, and leave")
        ->type_name("FILE")
        ->check(check_picture_name);
    app.add_flag("--check", options.check, "Check the level, and show its findings");
    app.add_flag("--bare", options.bare, "Show no panels, marks or signs");
    app.add_flag("--online", options.online, "Play through a simulated link");
    app.add_flag("--trace", options.trace, "Print tick,x,y,z of the feet after each tick");
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? Exit::done : Exit::misused;
    }

    std::error_code ignored;
    if (scenes::find_built_in(what) != nullptr) {
        options.venue.scene = what;
    } else if (std::filesystem::exists(what, ignored)) {
        options.venue.file = what;
    } else {
        std::fprintf(stderr, "surefoot-playground: \"%s\" is no file, and none of the scenes: %s\n",
                     what.c_str(), scenes::built_in_names().c_str());
        return Exit::misused;
    }
    options.venue.up = static_cast<io::UpAxis>(up[0] - 'x');
    if (!origin.empty() && !io::is_level_file(options.venue.file)) {
        std::fprintf(stderr, "surefoot-playground: --origin is for a level, and \"%s\" is none\n",
                     what.c_str());
        return Exit::misused;
    }
    if (origin.size() == 3) options.venue.origin = glm::dvec3(origin[0], origin[1], origin[2]);
    options.size = {size[0], size[1]};
    options.turn = {turn[0], turn[1]};
    return playground::run_window(options);
}

}  // namespace

int main(int argc, char** argv) {
    try {
        return static_cast<int>(run(argc, argv));
    } catch (const std::exception& error) {
        std::fprintf(stderr, "surefoot-playground: %s\n", error.what());
        return static_cast<int>(Exit::failed);
    }
}
