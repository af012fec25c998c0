// The laws that compare two ways of playing one random course. The judge has those that hold within
// one run. A course that is on a threshold, so that a slight change to its blocks already changes
// the outcome, is left out.
#pragma once

#include <array>
#include <cstdint>
#include <string>

namespace surefoot::test {

enum class Law : std::uint8_t {
    /// The same on still ground and in a cabin that moves at a constant velocity, to within 2 cm.
    relative_motion,

    /// The same at 30, 60 and 240 Hz, to within the travel of two ticks at 30.
    tick_rate,

    /// The same as boxes or triangles, mirrored, turned with up, or 5 km away, to within 2 cm.
    spelling,
};

inline constexpr std::array all_laws{Law::relative_motion, Law::tick_rate, Law::spelling};

/// Plays 40 courses. Empty if the law held in each, and no more than a fifth were left out.
std::string faults_of_law(Law law, std::uint64_t seed);

}  // namespace surefoot::test
