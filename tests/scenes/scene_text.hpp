#pragma once

#include <surefoot/io/scene.hpp>

namespace surefoot::test {

/// A scene file for as much of a scene as the character's trials use: shapes of one piece with
/// their poses, moves, masses and layers; the character's sizes and limits; the runs.
std::string scene_text(const io::Scene& scene);

}  // namespace surefoot::test
