#include "support/catch.hpp"

#include <surefoot/shape.hpp>

#include <limits>
#include <vector>

namespace surefoot::test {
namespace {

constexpr float nan = std::numeric_limits<float>::quiet_NaN();
constexpr float infinity = std::numeric_limits<float>::infinity();

using Triangles = std::vector<std::array<std::uint32_t, 3>>;

// What the message starts with: the field, and the element of it.
std::string fault(const Result<Shape>& result) {
    const std::string message = result.error().message();
    return message.substr(0, message.find(" is "));
}

}  // namespace

TEST_CASE("A size that is not a length is refused by name") {
    const float bad = GENERATE(0.0F, -1.0F, nan, infinity, 1e9F);

    CHECK(fault(Shape::box({1, bad, 1})) == "Shape::box's half_extents");
    CHECK(fault(Shape::sphere(bad)) == "Shape::sphere's radius");
    CHECK(fault(Shape::capsule({.radius = bad})) == "CapsuleParams::radius");
    CHECK(fault(Shape::capsule({.height = bad})) == "CapsuleParams::height");
    CHECK(fault(Shape::cylinder({.radius = bad})) == "CylinderParams::radius");
    CHECK(fault(Shape::cylinder({.height = bad})) == "CylinderParams::height");
    CHECK(fault(Shape::heightfield({2, 2, std::vector<float>(4), {1, bad}})) ==
          "HeightfieldParams::spacing");
}

TEST_CASE("A capsule may be a ball, and no shorter") {
    CHECK(Shape::capsule({.radius = 1, .height = 2}));
    CHECK(Shape::capsule({.radius = 1, .height = 1.5F}).error().message() ==
          "CapsuleParams::height is 1.5: must be at least twice the radius, as it is tip to tip");
    CHECK(fault(Shape::cylinder({.sides = 2})) == "CylinderParams::sides");
}

TEST_CASE("A hull needs finite points with a volume") {
    std::vector<Vec3> points{{0, 0, 0}, {1, 1, 0}, {0, 1, 1}, {1, 2, 1}};

    CHECK(fault(Shape::hull({})) == "Shape::hull's points.size()");
    CHECK(fault(Shape::hull(points)) == "the volume of Shape::hull's points");
    CHECK(fault(Shape::hull(std::vector(9, Vec3(0)))) == "the volume of Shape::hull's points");
    CHECK(fault(Shape::hull(points, {.max_vertices = 3})) == "HullParams::max_vertices");
    points[2].y = nan;
    CHECK(fault(Shape::hull(points)) == "Shape::hull's points[2]");
}

TEST_CASE("A mesh that is empty, not finite or badly indexed is refused by name") {
    std::vector<Vec3> vertices{{0, 0, 0}, {1, 0, 0}, {0, 0, 1}};
    const Triangles one{{0, 1, 2}};
    const std::vector<Surface> surfaces{{}, {.bounce = 2}};
    const std::vector<std::uint32_t> second{1};
    const Shape mesh = Shape::mesh({vertices, one}).value();

    CHECK(fault(Shape::mesh({vertices})) == "MeshParams::triangles.size()");
    CHECK(Shape::mesh({vertices, Triangles{{0, 1, 2}, {0, 3, 2}}}).error().message() ==
          "MeshParams::triangles[1] is 3: must be under the number of vertices");
    CHECK(fault(Shape::mesh({vertices, Triangles{{0, 1, 1}}})) ==
          "the area of MeshParams::triangles");
    CHECK(fault(Shape::mesh({vertices, one, surfaces, second})) == "Surface::bounce[1]");
    CHECK(fault(Shape::mesh({vertices, one, {surfaces.data(), 1}, second})) ==
          "MeshParams::surface_indices[0]");
    CHECK(fault(Shape::mesh({vertices, one, {surfaces.data(), 1}})) ==
          "MeshParams::surface_indices");
    CHECK(Shape::mesh({vertices, one, std::vector<Surface>(65536), second}));
    CHECK(fault(Shape::mesh({vertices, one, std::vector<Surface>(65537), second})) ==
          "the number of surfaces");
    CHECK(fault(mesh.refit(std::span(vertices).first(2))) == "Shape::refit's vertices.size()");
    CHECK(fault(mesh.refit(std::vector<float>(3))) == "Shape::type()");
    vertices[1].z = infinity;
    CHECK(fault(Shape::mesh({vertices, one})) == "MeshParams::vertices[1]");
    CHECK(fault(mesh.refit(vertices)) == "Shape::refit's vertices[1]");
}

TEST_CASE("A heightfield that is empty, not finite or badly indexed is refused by name") {
    std::vector<float> heights(6);
    const auto with_holes = [&](const std::vector<std::uint32_t>& holes) {
        return Shape::heightfield({.columns = 3, .rows = 2, .heights = heights, .holes = holes});
    };
    const Shape field = with_holes({1}).value();

    CHECK(fault(Shape::heightfield({1, 6, heights})) == "HeightfieldParams::columns");
    CHECK(fault(Shape::heightfield({3, 3, heights})) == "HeightfieldParams::heights.size()");
    CHECK(fault(with_holes({0, 2})) == "HeightfieldParams::holes[1]");
    CHECK(fault(with_holes({0, 1})) == "HeightfieldParams::holes.size()");
    CHECK(fault(field.refit(std::vector<float>(5))) == "Shape::refit's heights.size()");
    heights[4] = nan;
    CHECK(fault(with_holes({})) == "HeightfieldParams::heights[4]");
    CHECK(fault(field.refit(heights)) == "Shape::refit's heights[4]");
}

TEST_CASE("A compound names the part that is wrong") {
    const Shape ball = Shape::sphere(1).value();
    const auto with = [&](const CompoundPart& part) {
        return Shape::compound(std::vector<CompoundPart>{{ball}, part});
    };
    const Shape many = Shape::compound(std::vector<CompoundPart>(300, {ball})).value();

    CHECK(fault(Shape::compound({})) == "Shape::compound's parts.size()");
    CHECK(fault(Shape::compound(std::vector<CompoundPart>(300, {many}))) ==
          "Shape::compound's parts.size()");
    CHECK(fault(with({})) == "CompoundPart::shape[1]");
    CHECK(fault(with({ball, {{0, nan, 0}}})) == "CompoundPart::pose.position[1]");
    CHECK(fault(with({ball, {{0, 0, 0}, Quat(0, Vec3(0))}})) == "CompoundPart::pose.rotation[1]");
    CHECK(fault(with({.shape = ball, .scale = {1, 2, 1}})) == "CompoundPart::scale[1]");
    CHECK(fault(with({.shape = ball, .surface = Surface{.friction = -1}})) ==
          "Surface::friction[1]");
}

}  // namespace surefoot::test
