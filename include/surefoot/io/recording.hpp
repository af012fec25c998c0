// What a player did in the playground, tick by tick: all that it takes to play it again bit for
// bit. docs/playground.md describes the file.
#pragma once

#include <surefoot/io/level.hpp>
#include <surefoot/io/tuning.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace surefoot::io {

/// What the player asked for on one tick.
struct PlayerInput {
    /// To the right and forward, each from -1 to 1.
    glm::vec2 stick{0.0F};

    /// The way that the camera looks, in the world. Each part is from -1 to 1, and not all are 0.
    Vec3 look{0.0F, 0.0F, -1.0F};

    /// Whether each button is down.
    bool jump = false;
    bool sprint = false;
    bool crouch = false;
    bool use = false;
    bool respawn = false;
    bool dash = false;
    bool fly = false;

    friend bool operator==(const PlayerInput& a, const PlayerInput& b) = default;
};

/// Where it was played. Just one of `scene` and `file` is set.
struct Venue {
    /// The name of one of the playground's own scenes.
    std::string scene{};

    /// A level or a scene file.
    std::filesystem::path file{};

    /// For a level: see `LevelParams`.
    double scale = 1;
    UpAxis up = UpAxis::y;
    std::optional<glm::dvec3> origin{};
};

struct TuningChange {
    /// How many ticks had been played. It is under the number of inputs.
    std::size_t tick = 0;

    Tuning tuning{};
};

/// How a recording ended, for a replay to check itself against.
struct Ending {
    /// The character's, in the world.
    Vec3 feet{0.0F};

    /// Of the character and of every body.
    std::uint64_t hash = 0;

    /// The version of Surefoot that played it.
    std::string library{};
};

struct Recording {
    Venue venue{};

    /// At the start.
    Tuning tuning{};

    /// In order, and at most one for a tick.
    std::vector<TuningChange> changes{};

    /// One for each tick: up to a day of them, at 60 a second.
    std::vector<PlayerInput> inputs{};

    std::optional<Ending> ending{};
};

/// Whether it is JSON with the key "recording". False for a pipe, or what cannot be read.
[[nodiscard]] bool is_recording(const std::filesystem::path& file);

/// The venue's file is looked for where it was, as seen from the recording, and then beside it.
[[nodiscard]] Loaded<Recording> load_recording(const std::filesystem::path& file);

/// Replaces the file whole, or leaves it as it was. What `load_recording` would refuse is refused.
Loaded<> save_recording(const std::filesystem::path& file, const Recording& recording);

}  // namespace surefoot::io
