#pragma once

#include <surefoot/math.hpp>
#include <surefoot/short_list.hpp>

#include <array>

namespace surefoot::character {

/// A triangle gains at most one corner from each side of a cube, and rounding may add a few.
using Polygon = ShortList<glm::dvec3, 12>;

/// The part of a triangle with no coordinate further than `reach` from zero.
Polygon clip_to_cube(const std::array<glm::dvec3, 3>& triangle, double reach);

}  // namespace surefoot::character
