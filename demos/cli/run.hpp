#pragma once

#include <surefoot/io/load_error.hpp>

namespace surefoot::cli {

/// `surefoot run`: plays every run of a scene and prints the trace.
io::Loaded<> run_scene(const std::filesystem::path& file);

}  // namespace surefoot::cli
