#include "bench/level.hpp"

#include "support/random.hpp"

#include <algorithm>
#include <cmath>

namespace surefoot::bench {
namespace {

void add_quad(Level& level, std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
    level.triangles.push_back({a, b, c});
    level.triangles.push_back({a, c, d});
}

template <class Height>
void add_ground(Level& level, std::uint32_t cells, Height height) {
    const float cell = 2 * level.reach / static_cast<float>(cells);
    for (std::uint32_t row = 0; row <= cells; ++row) {
        for (std::uint32_t column = 0; column <= cells; ++column) {
            const float x = static_cast<float>(column) * cell - level.reach;
            const float z = static_cast<float>(row) * cell - level.reach;
            const std::uint32_t here = row * (cells + 1) + column;
            level.vertices.emplace_back(x, height(x, z), z);
            if (row < cells && column < cells)
                add_quad(level, here, here + cells + 1, here + cells + 2, here + 1);
        }
    }
}

float flat(float /*x*/, float /*z*/) {
    return 0;
}

Vec3 spot_on_ground(const Level& level, test::Random& random) {
    const Vec3 spot = random.point(level.reach - 3);
    return {spot.x, ground_height(spot.x, spot.z), spot.z};
}

// Four walls and a roof, sunk into the ground. `size` is half its width and depth, and its height.
void add_block(Level& level, const Pose& foot, Vec3 size) {
    const auto first = static_cast<std::uint32_t>(level.vertices.size());
    for (const Vec3 corner : {Vec3(1, 0, 1), Vec3(1, 0, -1), Vec3(-1, 0, -1), Vec3(-1, 0, 1)})
        for (const float height : {size.y, -1.5F})
            level.vertices.push_back(foot.position + foot.rotation * (corner * size) +
                                     Vec3(0, height, 0));
    add_quad(level, first, first + 2, first + 4, first + 6);
    for (std::uint32_t side = 0; side < 4; ++side) {
        const std::uint32_t here = first + 2 * side;
        const std::uint32_t next = first + 2 * ((side + 1) % 4);
        add_quad(level, here, here + 1, next + 1, next);
    }
}

void add_hut(Level& level, test::Random& random) {
    const Vec3 centre = spot_on_ground(level, random);
    const Quat turn = glm::angleAxis(random.between(0, 3), Vec3(0, 1, 0));
    const Vec3 size{random.between(0.2F, 1.2F), random.between(1, 4), random.between(0.2F, 1.2F)};
    add_block(level, {centre, turn}, size);
}

void add_outer_walls(Level& level) {
    constexpr float height = 8;
    for (const float side : {-level.reach, level.reach}) {
        add_block(level, {{side, 0, 0}}, {0.25F, height, level.reach});
        add_block(level, {{0, 0, side}}, {level.reach, height, 0.25F});
    }
}

// Ten metres square, from this corner. Its other two walls are its neighbours'.
void add_room(Level& level, Vec3 corner, test::Random& random) {
    for (const float along : {2.0F, 8.0F}) {
        add_block(level, {corner + Vec3(along, 0, 0)}, {2, 4, 0.15F});
        add_block(level, {corner + Vec3(0, 0, along)}, {0.15F, 4, 2});
    }
    const float rise = random.between(0.14F, 0.2F);
    for (const float step : {1.0F, 2.0F, 3.0F, 4.0F, 5.0F, 6.0F, 7.0F, 8.0F})
        add_block(level, {corner + Vec3(4.45F + 0.3F * step, 0, 8)}, {0.15F, rise * step, 1.85F});
    add_block(level, {corner + Vec3(8.45F, 0, 8)}, {1.45F, rise * 8, 1.85F});
    const Vec3 pillar{random.between(2, 8), 0, random.between(2, 4)};
    add_block(level, {corner + pillar, glm::angleAxis(random.between(0, 3), Vec3(0, 1, 0))},
              {0.3F, 4, 0.3F});
}

void add_stone(Level& level, test::Random& random) {
    const Vec3 spot = random.point(level.reach);
    Prop stone{level.props.size() % 2 == 0 ? ShapeType::box : ShapeType::hull,
               {{spot.x, 0, spot.z}, random.rotation()},
               Vec3(0.2F) + random.point(0.1F)};
    if (stone.type == ShapeType::hull)
        for (int point = 0; point < 12; ++point)
            stone.points.push_back(random.direction() * stone.size * 1.5F);
    level.props.push_back(stone);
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

Prop loose_prop(std::size_t number) {
    const std::array<Prop, 5> kinds{{{ShapeType::hull, {}, {0.04F, 0.06F, 0.04F}, {}, 0.4F},
                                     {ShapeType::capsule, {}, {0.05F, 0.1F, 0.05F}, {}, 0.8F},
                                     {ShapeType::sphere, {}, Vec3(0.11F), {}, 0.45F},
                                     {ShapeType::box, {}, Vec3(0.15F), {}, 2},
                                     {ShapeType::box, {}, {0.22F, 0.4F, 0.22F}, {}, 6}}};
    Prop prop = kinds.at(number % kinds.size());
    prop.pose.position.y = prop.size.y + (prop.type == ShapeType::capsule ? prop.size.x : 0);
    for (int side = 0; prop.type == ShapeType::hull && side < 8; ++side) {
        const float angle = 0.7853982F * static_cast<float>(side);
        for (const float end : {-1.0F, 1.0F})
            prop.points.push_back(Vec3(std::cos(angle), end, std::sin(angle)) * prop.size);
    }
    return prop;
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
    add_ground(level, cells_a_side, ground_height);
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

Level rooms_level() {
    Level level{.reach = 40};
    add_ground(level, 16, flat);
    add_outer_walls(level);
    test::Random random(2);
    for (int row = -4; row < 4; ++row)
        for (int column = -4; column < 4; ++column)
            add_room(level, Vec3(10 * column, 0, 10 * row), random);
    return level;
}

Level rubble_level() {
    Level level{.reach = 30};
    add_ground(level, 6, flat);
    add_outer_walls(level);
    test::Random random(3);
    while (level.props.size() < 6000)
        add_stone(level, random);
    return level;
}

Level fine_level() {
    Level level{.reach = 5};
    add_ground(level, 500, [](float x, float z) {
        return 0.2F * std::sin(x) * std::cos(0.8F * z) + 0.01F * std::sin(9 * x + 7 * z);
    });
    add_outer_walls(level);
    return level;
}

Level cluttered_level() {
    Level level{.reach = 60};
    add_ground(level, 12, flat);
    test::Random random(5);
    while (level.loose.size() < 200) {
        const Vec3 spot = Vec3(21, 0, 0) + random.point(1) * Vec3(20, 0, 2);
        const auto is_near = [&](const Prop& other) {
            return glm::distance(other.pose.position * Vec3(1, 0, 1), spot) < 0.6F;
        };
        if (std::ranges::any_of(level.loose, is_near)) continue;
        Prop& prop = level.loose.emplace_back(loose_prop(level.loose.size()));
        prop.pose = {prop.pose.position + spot,
                     glm::angleAxis(random.between(0, 3), Vec3(0, 1, 0))};
    }
    return level;
}

World world_of(const Level& level) {
    World world;
    world.add({.shape = Shape::mesh({level.vertices, level.triangles}).value()}).value();
    for (const Prop& prop : level.props)
        world.add({.shape = shape_of(prop).value(), .pose = prop.pose}).value();
    for (const Prop& prop : level.loose)
        world
            .add({.shape = shape_of(prop).value(),
                  .pose = prop.pose,
                  .type = BodyType::dynamic,
                  .dynamics = {.mass = prop.mass}})
            .value();
    return world;
}

}  // namespace surefoot::bench
