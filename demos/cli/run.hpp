#pragma once

#include <surefoot/io/level.hpp>

#include <cstdint>

namespace surefoot::cli {

/// What the rows of a trace tell of.
enum class Trace : std::uint8_t { character, bodies, events };

struct RunOptions {
    Trace trace = Trace::character;

    /// For a file that is a level.
    io::LevelParams level{};

    /// A tuning file whose character replaces the scene's, and where to save a picture. Either may
    /// be empty.
    std::filesystem::path tuning{};
    std::filesystem::path plot{};
};

class Csv;
void print_header(Trace trace, Csv& csv);

/// `surefoot run`: plays a scene's runs, a walk on a level or a recording, and prints the trace.
io::Loaded<> run_scene(const std::filesystem::path& file, const RunOptions& options);

}  // namespace surefoot::cli
