// The surefoot command: its arguments and its exit status.
#include "run.hpp"

#include <CLI/CLI.hpp>

#include <cstdio>

int main(int argc, char** argv) {
    CLI::App app("Plays scenes on the Surefoot character controller.", "surefoot");
    app.require_subcommand(1);
    std::string scene;
    app.add_subcommand("run", "Play a scene, and print its trace as CSV")
        ->add_option("SCENE", scene, "A JSON scene file")
        ->required();
    CLI11_PARSE(app, argc, argv);

    const auto done = surefoot::cli::run_scene(scene);
    if (!done) std::fprintf(stderr, "surefoot: %s\n", done.error().message().c_str());
    return done ? 0 : 1;
}
