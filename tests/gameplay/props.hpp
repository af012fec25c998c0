// Things to shoot at, drive on and crash into.
#pragma once

#include "support/catch.hpp"

#include <surefoot/world.hpp>

#include <limits>

namespace surefoot::test {

inline constexpr float tick_time = 1.0F / 60;
inline constexpr float gravity = 9.81F;
inline constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();
inline constexpr float infinity = std::numeric_limits<float>::infinity();

inline BodyId add_box(World& world, Vec3 half_extents, BodyParams params = {}) {
    params.shape = Shape::box(half_extents).value();
    return world.add(params).value();
}

inline BodyId add_crate(World& world, Vec3 half_extents, Vec3 position, float mass,
                        Vec3 velocity = Vec3(0.0F)) {
    return add_box(world, half_extents,
                   {.pose = {position},
                    .type = BodyType::dynamic,
                    .velocity = velocity,
                    .dynamics = {.mass = mass}});
}

/// A square with no thickness, across the z axis.
inline Shape sheet(float half_side) {
    const float h = half_side;
    const std::array<Vec3, 4> corners{{{-h, -h, 0}, {h, -h, 0}, {h, h, 0}, {-h, h, 0}}};
    const std::array<std::array<std::uint32_t, 3>, 2> triangles{{{0, 1, 2}, {0, 2, 3}}};
    return Shape::mesh({corners, triangles}).value();
}

/// One mesh: a floor at y = 0, and a wall on it at z = 0.
inline Shape floor_and_wall() {
    const std::array<Vec3, 6> corners{
        {{-50, 0, -90}, {50, 0, -90}, {50, 0, 0}, {-50, 0, 0}, {50, 9, 0}, {-50, 9, 0}}};
    const std::array<std::array<std::uint32_t, 3>, 4> triangles{
        {{0, 2, 1}, {0, 3, 2}, {3, 4, 2}, {3, 5, 4}}};
    return Shape::mesh({corners, triangles}).value();
}

inline World weightless_world() {
    World world;
    world.set_params({.gravity = Vec3(0.0F)}).value();
    return world;
}

/// The field that a call refused, or nothing.
template <class T>
std::string refused(const Result<T>& result) {
    return std::string(result.error().field);
}

}  // namespace surefoot::test
