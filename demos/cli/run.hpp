#pragma once

#include <surefoot/io/level.hpp>

#include <cstdint>

namespace surefoot::cli {

/// What the rows of a trace tell of.
enum class Trace : std::uint8_t { character, bodies, events };

struct RunOptions {
    Trace trace = Trace::character;

    /// For a file that is a level.
    io::LevelOptions level{};

    /// A tuning file whose character replaces the scene's, and where to save a picture. Either may
    /// be empty.
    std::filesystem::path tuning{};
    std::filesystem::path plot{};
};

/// `surefoot run`: plays every run of a scene, or a walk on a level, and prints the trace.
io::Loaded<> run_scene(const std::filesystem::path& file, const RunOptions& options);

}  // namespace surefoot::cli
