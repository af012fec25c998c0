#pragma once

#include <surefoot/io/level.hpp>

namespace surefoot::cli {

struct CheckOptions {
    /// For a file that is a level.
    io::LevelParams level{};

    /// In metres, with y up.
    std::optional<Vec3> start{};
    std::vector<Vec3> goals{};

    /// Any of these may be empty.
    std::filesystem::path tuning{};
    std::filesystem::path accept{};
    std::filesystem::path out{};
    std::filesystem::path report{};

    bool json = false;

    /// Zero stands for one on each core.
    unsigned threads = 0;
};

/// `surefoot check`: explores a level or a scene, and prints its findings. Says whether it passed:
/// it has no fall, trap or unreachable goal that was not accepted.
io::Loaded<bool> check_file(const std::filesystem::path& file, const CheckOptions& options);

}  // namespace surefoot::cli
