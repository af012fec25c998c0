// Slow, plain distances in double precision: a second opinion that shares no code with the library.
#pragma once

#include <glm/glm.hpp>

#include <array>

namespace surefoot::judge {

using Vector = glm::dvec3;
using Triangle = std::array<Vector, 3>;

struct Segment {
    Vector from{0.0};
    Vector to{0.0};
};

/// Twice the triangle's area long.
Vector area_normal(const Triangle& triangle);

/// The part of `vector` that is at right angles to the unit vector `up`.
Vector across(Vector vector, Vector up);

double distance(const Segment& a, const Segment& b);

/// Zero when the segment passes through it.
double distance(const Segment& segment, const Triangle& triangle);

}  // namespace surefoot::judge
