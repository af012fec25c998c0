// The controller's cases, played in another engine's world and judged as they are in Surefoot's.
#pragma once

#include "adapters/physics.hpp"
#include "scenes/judge/trace.hpp"

namespace surefoot::test {

judge::Trace play_over(EngineName engine, LevelEdits edits, const io::Scene& scene,
                       const io::SceneRun& run);

/// Of a scene file, under both kinds of `LevelEdits`. Empty if there is none.
std::string faults_over(EngineName engine, const std::filesystem::path& file);

}  // namespace surefoot::test
