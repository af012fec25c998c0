// Small things to ask about.
#pragma once

#include <surefoot/world.hpp>

#include <vector>

namespace surefoot::test {

struct Grid {
    std::vector<Vec3> vertices;
    std::vector<std::array<std::uint32_t, 3>> triangles;

    [[nodiscard]] Shape shape() const { return Shape::mesh({vertices, triangles}).value(); }
};

/// Flat, from the origin along x and z in cells of a metre, with every other triangle flipped.
inline Grid flat_grid(std::uint32_t cells) {
    Grid grid;
    for (std::uint32_t row = 0; row <= cells; ++row) {
        for (std::uint32_t column = 0; column <= cells; ++column) {
            const std::uint32_t here = row * (cells + 1) + column;
            grid.vertices.emplace_back(column, 0, row);
            if (row == cells || column == cells) continue;
            grid.triangles.push_back({here, here + cells + 1, here + cells + 2});
            grid.triangles.push_back({here, here + 1, here + cells + 2});
        }
    }
    return grid;
}

/// A cube of a metre.
inline BodyParams crate(Vec3 position) {
    static const Shape shape = Shape::box(Vec3(0.5F)).value();
    return {.shape = shape, .pose = {position}};
}

inline const Ray along_x{{0, 0, 0}, {1, 0, 0}};

inline Ray down_at(float x, float z) {
    return {{x, 10, z}, {0, -1, 0}};
}

}  // namespace surefoot::test
