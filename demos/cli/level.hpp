// What the command does with a level file.
#pragma once

#include <surefoot/io/scene.hpp>

namespace surefoot::cli {

/// `surefoot info`: prints a level's size and contents, and warns of units that look wrong.
io::Loaded<> describe_level(const std::filesystem::path& file, const io::LevelParams& options);

/// A scene that holds the level alone. It shows progress, and warns of units that look wrong.
io::Loaded<io::Scene> load_as_scene(const std::filesystem::path& file,
                                    const io::LevelParams& options);

/// A scene in which the character starts on the level's ground and walks a square.
io::Loaded<io::Scene> scene_of_level(const std::filesystem::path& file,
                                     const io::LevelParams& options,
                                     const CharacterParams& character);

}  // namespace surefoot::cli
