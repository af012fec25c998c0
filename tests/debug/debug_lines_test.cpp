#include <surefoot/debug_lines.hpp>
#include <surefoot/world.hpp>

#include "support/catch.hpp"

#include <limits>

namespace surefoot::test {
namespace {

std::vector<DebugLine> of_kind(std::vector<DebugLine> lines, DebugKind kind) {
    std::erase_if(lines, [&](const DebugLine& line) { return line.kind != kind; });
    return lines;
}

std::vector<DebugLine> outline(const World& world, const Aabb& box, const Layers& layers = {}) {
    std::vector<DebugLine> lines;
    draw_surroundings(world, {box, layers}, lines).value();
    return lines;
}

const Aabb everywhere{Vec3(-50.0F), Vec3(50.0F)};
const Quat quarter_about_y = glm::angleAxis(glm::radians(90.0F), Vec3(0, 1, 0));

TEST_CASE("A box is drawn as its twelve edges, scaled and posed") {
    World world;
    world
        .add({.shape = Shape::box({1, 2, 3}).value(),
              .pose = {{10, 0, 0}, quarter_about_y},
              .scale = {2, 1, 1},
              .type = BodyType::kinematic})
        .value();

    const auto lines = of_kind(outline(world, everywhere), DebugKind::moving_solid);

    REQUIRE(lines.size() == 12);
    float length = 0;
    for (const DebugLine& line : lines) {
        length += glm::distance(line.from, line.to);
        CHECK(glm::distance(glm::abs(line.from - Vec3(10, 0, 0)), Vec3(3, 2, 2)) < 1e-5F);
    }
    CHECK_THAT(length, WithinAbs(4 * (4 + 4 + 6), 1e-4));
}

TEST_CASE("A hull's edges are drawn once, and a sphere's lines lie on it") {
    World world;
    const std::array<Vec3, 4> corners{{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    world.add({.shape = Shape::hull(corners).value()}).value();
    world.add({.shape = Shape::sphere(1).value(), .scale = Vec3(2), .layers = {2}}).value();

    CHECK(outline(world, everywhere, {.mask = 1}).size() == 6);
    const auto ball = outline(world, everywhere, {.mask = 2});
    REQUIRE(!ball.empty());
    for (const DebugLine& line : ball)
        CHECK_THAT(glm::length(line.to), WithinAbs(2, 1e-5));
}

TEST_CASE("Of a turned mesh, only the part near the box is drawn") {
    std::vector<Vec3> vertices;
    std::vector<std::array<std::uint32_t, 3>> triangles;
    for (std::uint32_t i = 0; i < 200; ++i) {
        const auto x = static_cast<float>(i);
        vertices.insert(vertices.end(), {{x, 0, 0}, {x + 1, 0, 0}, {x, 0, 1}});
        triangles.push_back({3 * i, 3 * i + 1, 3 * i + 2});
    }
    World world;
    world
        .add({.shape = Shape::mesh({.vertices = vertices, .triangles = triangles}).value(),
              .pose = {.rotation = quarter_about_y}})
        .value();

    // The strip now runs along -z.
    const auto lines = outline(world, {{-1, -1, -101}, {1, 1, -99}});

    CHECK(lines.size() >= 6);
    for (const DebugLine& line : lines)
        CHECK_THAT(line.from.z, WithinAbs(-100, 20));
}

TEST_CASE("A move into a wall shows the wall, the floor, the path and the capsule") {
    World world;
    world.add({.shape = Shape::box({9, 1, 9}).value(), .pose = {{0, -1, 0}}}).value();
    world.add({.shape = Shape::box({1, 9, 9}).value(), .pose = {{2, 0, 0}}}).value();
    Character hero;
    hero.place(world, {.feet = {0, 0.01F, 0}});
    const MoveReport report = hero.move(world, {.dt = 1, .walk = Vec3(3, 0, 0)});

    std::vector<DebugLine> lines;
    draw_move(hero, report, lines);

    const auto wall = of_kind(lines, DebugKind::wall_normal);
    REQUIRE(wall.size() == 1);
    CHECK_THAT(wall[0].from.x, WithinAbs(1, 1e-4));
    CHECK(glm::distance(wall[0].to - wall[0].from, Vec3(-0.6F, 0, 0)) < 1e-4F);
    const auto floor = of_kind(lines, DebugKind::floor_normal);
    REQUIRE(!floor.empty());
    CHECK(glm::distance(floor.back().to, Vec3(0.69F, 0.6F, 0)) < 2e-3F);
    const auto path = of_kind(lines, DebugKind::path);
    REQUIRE(!path.empty());
    CHECK(path.back().to == hero.state.feet);
    float top = 0;
    for (const DebugLine& line : of_kind(lines, DebugKind::capsule_stable))
        top = std::max(top, line.to.y);
    CHECK_THAT(top, WithinAbs(1.81, 2e-3));
}

TEST_CASE("A bad box is refused by name, and nothing is drawn") {
    World world;
    world.add({.shape = Shape::sphere(1).value()}).value();
    std::vector<DebugLine> lines;
    const Vec3 unknown(std::numeric_limits<float>::quiet_NaN());

    CHECK(draw_surroundings(world, {.box = {unknown, Vec3(1)}}, lines).error().field ==
          "Aabb::min");
    CHECK(draw_surroundings(world, {.box = {Vec3(1), Vec3(-1)}}, lines).error().field ==
          "Aabb::max");
    CHECK(lines.empty());
}

}  // namespace
}  // namespace surefoot::test
