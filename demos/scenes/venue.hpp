#pragma once

#include "scenes.hpp"

namespace surefoot::scenes {

/// As `io::LevelParams::progress`.
using Progress = std::function<bool(float share)>;

/// Null if there is none of that name.
const BuiltIn* find_built_in(std::string_view name);

/// "stairs, platforms, ...".
std::string built_in_names();

/// Builds a built-in scene, a level or a scene file on an empty stage. In a level, the start has
/// room for that character.
io::Loaded<Script> build_venue(Stage& stage, const io::Venue& venue,
                               const CharacterParams& character, const Progress& progress);

/// Round all of a world's colliders.
Aabb bounds_of(const World& world);

}  // namespace surefoot::scenes
