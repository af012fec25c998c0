// Plays scenes and has them judged. Each function gives the faults as text, empty if there is none.
#pragma once

#include "scenes/judge/expectations.hpp"

namespace surefoot::test {

/// A file under tests/scenes, against every rule and its own expectations.
std::string faults_of_scene(const std::string& file);

/// The same file's runs from shifted starts and at other speeds, against the rules alone.
std::string faults_of_variations(const std::string& file);

/// A scene that was made up, against the rules and what is expected of each run, in which it may be
/// crushed. The first runs that fail are saved as scene files, which the text names.
std::string faults_of_made_up(const io::Scene& scene,
                              const std::vector<judge::Expectations>& expected,
                              const std::string& name);

/// Of every random choice: 1, or the environment's SUREFOOT_TEST_SEED.
std::uint64_t trial_seed();

}  // namespace surefoot::test
