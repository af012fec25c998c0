// What is checked, and what came of it.
#pragma once

#include "check.hpp"

#include <surefoot/io/scene_player.hpp>
#include <surefoot/io/tuning.hpp>
#include <surefoot/level_check.hpp>

namespace surefoot::cli {

struct Subject {
    std::filesystem::path file;

    /// It holds the very world that `surefoot run` will build for a replay.
    io::ScenePlayer player;

    io::Tuning tuning;
    Vec3 start;
};

/// Loads a level, or a scene in which nothing moves, and finds the start.
io::Loaded<Subject> open_subject(const std::filesystem::path& file, const CheckOptions& options);

/// A finding as the command lists it.
struct Entry {
    Finding finding{};
    bool accepted = false;

    /// Its replay, if one was saved.
    std::filesystem::path scene{};
};

}  // namespace surefoot::cli
