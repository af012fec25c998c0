#pragma once

#include <surefoot/io/load_error.hpp>

#include <cstdint>

namespace surefoot::cli {

/// What the rows of a trace tell of.
enum class Trace : std::uint8_t { character, bodies, events };

/// `surefoot run`: plays every run of a scene and prints the trace.
io::Loaded<> run_scene(const std::filesystem::path& file, Trace trace);

}  // namespace surefoot::cli
