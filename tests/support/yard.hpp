// A world to try bodies in, with short ways to fill it and run it.
#pragma once

#include "support/catch.hpp"
#include "support/random.hpp"

#include <surefoot/surefoot.hpp>

#include <cmath>
#include <numbers>

namespace surefoot::test {

inline constexpr float gravity = 9.81F;
inline constexpr float pi = std::numbers::pi_v<float>;

inline Shape box(Vec3 half_extents) {
    return Shape::box(half_extents).value();
}

inline Shape cube(float half_extent) {
    return box(Vec3(half_extent));
}

inline Shape ball(float radius) {
    return Shape::sphere(radius).value();
}

inline Quat turned(float angle, Vec3 axis) {
    return glm::angleAxis(angle, glm::normalize(axis));
}

/// A square of triangles about the origin, `cells` to a side, with a height for each x and z.
template <class Height>
Shape terrain(std::uint32_t cells, float spacing, Height height) {
    std::vector<Vec3> vertices;
    std::vector<std::array<std::uint32_t, 3>> triangles;
    for (std::uint32_t row = 0; row <= cells; ++row) {
        for (std::uint32_t column = 0; column <= cells; ++column) {
            const glm::vec2 at = (glm::vec2(column, row) - static_cast<float>(cells) / 2) * spacing;
            vertices.emplace_back(at.x, height(at.x, at.y), at.y);
            if (row == cells || column == cells) continue;
            const std::uint32_t corner = row * (cells + 1) + column;
            triangles.push_back({corner, corner + cells + 1, corner + cells + 2});
            triangles.push_back({corner, corner + cells + 2, corner + 1});
        }
    }
    return Shape::mesh({vertices, triangles}).value();
}

inline Shape flat_mesh(std::uint32_t cells, float spacing) {
    return terrain(cells, spacing, [](float, float) { return 0.0F; });
}

inline constexpr std::size_t solid_kinds = 6;

/// A box, a sphere, a capsule, a cylinder, a hull or a compound, that fits in a ball of 1.8 sizes.
inline Shape solid(std::size_t kind, float size, Random& random) {
    if (kind == 0) return box(Vec3(1, random.between(0.5F, 1), random.between(0.5F, 1)) * size);
    if (kind == 1) return ball(size);
    if (kind == 2) return Shape::capsule({0.6F * size, 3 * size}).value();
    if (kind == 3) return Shape::cylinder({size, 1.6F * size}).value();
    if (kind == 4) {
        std::vector<Vec3> points(20);
        for (Vec3& point : points)
            point = random.direction() * 1.3F * size;
        return Shape::hull(points).value();
    }
    const std::array parts{CompoundPart{box(Vec3(1, 0.4F, 0.4F) * size)},
                           CompoundPart{box(Vec3(0.4F, 0.7F, 0.4F) * size), {{0, 0.7F * size, 0}}}};
    return Shape::compound(parts).value();
}

class Yard {
public:
    explicit Yard(float rate = 60) : dt(1 / rate) {}

    void weightless() { world.set_params({.gravity = Vec3(0.0F)}).value(); }

    BodyId add(const BodyParams& params) { return world.add(params).value(); }

    BodyId dynamic(BodyParams params) {
        params.type = BodyType::dynamic;
        return add(params);
    }

    BodyId kinematic(BodyParams params) {
        params.type = BodyType::kinematic;
        return add(params);
    }

    /// Its top is at zero.
    BodyId floor(const Surface& surface = {}) {
        return add({.shape = box({50, 1, 50}), .pose = {{0, -1, 0}}, .surface = surface});
    }

    /// A cube of one metre and 10 kg.
    BodyId crate(Vec3 centre) {
        return dynamic({.shape = cube(0.5F), .pose = {centre}, .dynamics = {.mass = 10}});
    }

    void step() { world.step(dt); }

    /// Calls `after()` after each step.
    template <class After>
    void run(float seconds, After after) {
        for (long left = std::lround(seconds / dt); left > 0; --left) {
            step();
            after();
        }
    }

    void run(float seconds) {
        run(seconds, [] {});
    }

    [[nodiscard]] BodyInfo operator[](BodyId body) const {
        const std::optional<BodyInfo> info = world.body(body);
        if (!info) FAIL("the body is gone");
        return info.value_or(BodyInfo{});
    }

    [[nodiscard]] Vec3 at(BodyId body) const { return (*this)[body].pose.position; }

    /// The angle between the body's y axis and the world's.
    [[nodiscard]] float tilt(BodyId body) const {
        const Vec3 up = (*this)[body].pose.rotation * Vec3(0, 1, 0);
        return std::atan2(std::hypot(up.x, up.z), up.y);
    }

    [[nodiscard]] ColliderId collider(BodyId body) const { return world.colliders(body).at(0); }

    World world;
    float dt;
};

}  // namespace surefoot::test
