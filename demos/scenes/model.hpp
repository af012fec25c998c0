#pragma once

#include <surefoot/shape.hpp>

#include <vector>

namespace surefoot::scenes {

struct Vertex {
    Vec3 position;
    Vec3 normal;

    /// `Surface::material`, which tints it.
    float material;
};

/// Any shape as triangles, three vertices each, in its own coordinates.
std::vector<Vertex> model_of(const Shape& shape);

}  // namespace surefoot::scenes
