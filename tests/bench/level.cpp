#include "bench/level.hpp"

#include "support/random.hpp"

#include <cmath>

namespace surefoot::bench {
namespace {

void add_quad(Level& level, std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
    level.triangles.push_back({a, b, c});
    level.triangles.push_back({a, c, d});
}

void add_hills(Level& level, std::uint32_t cells) {
    for (std::uint32_t row = 0; row <= cells; ++row) {
        for (std::uint32_t column = 0; column <= cells; ++column) {
            const float x = static_cast<float>(column) - level.reach;
            const float z = static_cast<float>(row) - level.reach;
            const std::uint32_t here = row * (cells + 1) + column;
            level.vertices.emplace_back(x, ground_height(x, z), z);
            if (row < cells && column < cells)
                add_quad(level, here, here + cells + 1, here + cells + 2, here + 1);
        }
    }
}

Vec3 spot_on_ground(const Level& level, test::Random& random) {
    const Vec3 spot = random.point(level.reach - 3);
    return {spot.x, ground_height(spot.x, spot.z), spot.z};
}

// Four walls and a roof, sunk into the ground.
void add_hut(Level& level, test::Random& random) {
    const Vec3 centre = spot_on_ground(level, random);
    const Quat turn = glm::angleAxis(random.between(0, 3), Vec3(0, 1, 0));
    const Vec3 size{random.between(0.2F, 1.2F), random.between(1, 4), random.between(0.2F, 1.2F)};
    const auto first = static_cast<std::uint32_t>(level.vertices.size());
    for (const Vec3 corner : {Vec3(1, 0, 1), Vec3(1, 0, -1), Vec3(-1, 0, -1), Vec3(-1, 0, 1)})
        for (const float height : {size.y, -1.5F})
            level.vertices.push_back(centre + turn * (corner * size) + Vec3(0, height, 0));
    add_quad(level, first, first + 2, first + 4, first + 6);
    for (std::uint32_t side = 0; side < 4; ++side) {
        const std::uint32_t here = first + 2 * side;
        const std::uint32_t next = first + 2 * ((side + 1) % 4);
        add_quad(level, here, here + 1, next + 1, next);
    }
}

void add_prop(Level& level, test::Random& random) {
    constexpr std::array types{ShapeType::box, ShapeType::sphere, ShapeType::capsule,
                               ShapeType::hull};
    Prop prop{types.at(level.props.size() % types.size()),
              {spot_on_ground(level, random), random.rotation()},
              Vec3(0.65F) + random.point(0.35F)};
    prop.pose.position.y += random.between(0, 1.5F);
    if (prop.type == ShapeType::hull)
        for (int point = 0; point < 16; ++point)
            prop.points.push_back(random.direction() * prop.size);
    level.props.push_back(prop);
}

Result<Shape> shape_of(const Prop& prop) {
    if (prop.type == ShapeType::box) return Shape::box(prop.size);
    if (prop.type == ShapeType::sphere) return Shape::sphere(prop.size.x);
    if (prop.type == ShapeType::hull) return Shape::hull(prop.points);
    return Shape::capsule({.radius = prop.size.x, .height = 2 * (prop.size.x + prop.size.y)});
}

}  // namespace

float ground_height(float x, float z) {
    return 3 * std::sin(0.06F * x) * std::cos(0.05F * z) + 0.4F * std::sin(0.4F * x + 0.3F * z);
}

Level generate_level(std::uint32_t cells_a_side) {
    Level level;
    level.reach = static_cast<float>(cells_a_side) / 2;
    add_hills(level, cells_a_side);
    test::Random random(1);
    for (std::uint32_t count = 0; count < cells_a_side * cells_a_side / 20; ++count) {
        add_hut(level, random);
        add_prop(level, random);
    }
    return level;
}

const Level& standard_level() {
    static const Level level = generate_level(200);
    return level;
}

World world_of(const Level& level) {
    World world;
    world.add({.shape = Shape::mesh({level.vertices, level.triangles}).value()}).value();
    for (const Prop& prop : level.props)
        world.add({.shape = shape_of(prop).value(), .pose = prop.pose}).value();
    return world;
}

}  // namespace surefoot::bench
