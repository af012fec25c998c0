#pragma once

#include <surefoot/math.hpp>

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace surefoot::io {

/// Appends triangles that cover the polygon and nothing else, wound as it is: two fewer than it has
/// corners. A convex one becomes a fan from its first corner. There are three corners or more, each
/// an index into `vertices`. Its steps are taken from `work_left`: if that reaches zero, the
/// triangles are wrong.
void triangulate(std::span<const Vec3> vertices, std::span<const std::uint32_t> corners,
                 std::vector<std::array<std::uint32_t, 3>>& triangles, std::size_t& work_left);

}  // namespace surefoot::io
