#pragma once

#include <surefoot/io/recording.hpp>

namespace surefoot::playground {

/// What the command line asks for.
struct Options {
    io::Venue venue{};
    std::filesystem::path tuning{};
    std::filesystem::path record{};
    std::filesystem::path screenshot{};
    glm::ivec2 size{1280, 720};

    /// To the left and upward from the scene's own view, in degrees.
    glm::vec2 turn{0.0F};

    /// Ticks of forward to play before the first frame.
    int walk = 0;

    /// Without panels, marks or signs.
    bool bare = false;

    /// Whether the level is checked as soon as it is open.
    bool check = false;

    bool trace = false;
    bool online = false;
};

/// The program's exit status.
enum class Exit : std::uint8_t { done = 0, failed = 1, misused = 2, no_window = 3 };

/// Opens the window, and plays until it is closed. What goes wrong is said on standard error.
Exit run_window(const Options& options);

}  // namespace surefoot::playground
