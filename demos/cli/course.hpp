// A course along x: stairs, a ramp down, a slope too steep, a corner, a wall to jump and a tunnel.
#pragma once

#include <surefoot/world.hpp>

#include <optional>
#include <string_view>
#include <vector>

namespace surefoot::cli {

/// What the player holds down for a while.
struct Leg {
    std::string_view title{};
    float seconds = 0;

    /// In metres a second.
    Vec3 walk{0.0F};
    float jump = 0;

    /// In metres. Without it, standing.
    std::optional<float> height{};
};

struct Course {
    World world{};

    /// By the tags of the bodies.
    std::vector<std::string_view> names{};

    Vec3 start{0.0F};
    std::vector<Leg> legs{};
};

Course build_course();

}  // namespace surefoot::cli
