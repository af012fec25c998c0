#pragma once

#include <surefoot/io/scene.hpp>

#include <string>
#include <vector>

namespace surefoot::cli {

/// Where something was on one tick.
struct Sample {
    Vec3 position{0.0F};

    /// Whether it was put there, and did not travel from the last sample.
    bool teleported = false;
};

/// A sample for each tick from 0.
struct Track {
    std::string label{};
    std::vector<Sample> samples{};
};

/// An SVG picture of the scene and the tracks from above, and of their height and speed over time.
std::string plot(const io::Scene& scene, const std::vector<Track>& tracks);

}  // namespace surefoot::cli
