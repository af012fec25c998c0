#pragma once

#include "run.hpp"

namespace surefoot::cli {

/// `surefoot run` for a recording from the playground: plays it again and prints the trace. It
/// fails if that does not end on the recorded bits.
io::Loaded<> replay(const std::filesystem::path& file, const RunOptions& options);

}  // namespace surefoot::cli
