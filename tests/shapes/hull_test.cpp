#include "shapes/shape_data.hpp"
#include "support/catch.hpp"
#include "support/random.hpp"

#include <algorithm>
#include <cmath>

namespace surefoot::test {
namespace {

using shapes::Hull;

double height(const Hull::Face& face, Vec3 point) {
    return glm::dot(glm::dvec3(face.normal), glm::dvec3(point)) - face.offset;
}

bool runs(const Hull& hull, std::uint32_t face, std::uint32_t from, std::uint32_t to) {
    const auto loop = hull.loop(hull.faces[face]);
    for (std::size_t index = 0; index < loop.size(); ++index)
        if (loop[index] == from && loop[(index + 1) % loop.size()] == to) return true;
    return false;
}

// A closed surface of flat faces, around every point of the cloud.
void check_sound(const Shape& shape, std::span<const Vec3> cloud) {
    const Hull& hull = shapes::data_of(shape).hull;
    const Aabb box = shape.bounds();
    const double tolerance =
        2e-5 * geometry::largest_part(box.max - box.min) + 2e-6 * geometry::magnitude(box);
    CHECK(hull.vertices.size() + hull.faces.size() == hull.edges.size() + 2);
    CHECK(hull.triangles.size() == 2 * hull.vertices.size() - 4);
    CHECK(std::all_of(hull.edges.begin(), hull.edges.end(), [&](const Hull::Edge& edge) {
        return runs(hull, edge.faces[0], edge.vertices[0], edge.vertices[1]) &&
               runs(hull, edge.faces[1], edge.vertices[1], edge.vertices[0]);
    }));
    double outside = 0;
    double warp = 0;
    double room = 1e30;
    for (const Hull::Face& face : hull.faces) {
        for (const Vec3 point : cloud)
            outside = std::max(outside, height(face, point));
        for (const std::uint32_t vertex : hull.loop(face))
            warp = std::max(warp, std::abs(height(face, hull.vertices[vertex])));
        room = std::min(room, -height(face, hull.inner_point));
    }
    CHECK(outside <= tolerance);
    CHECK(warp <= tolerance);
    CHECK(room > 0);

    // The vertices reach as far as the cloud does, which the planes alone would not show.
    Random random(5);
    double shortfall = 0;
    for (int trial = 0; trial < 50; ++trial) {
        const glm::dvec3 direction(random.direction());
        const auto reach = [&](std::span<const Vec3> points) {
            double most = -1e30;
            for (const Vec3 point : points)
                most = std::max(most, glm::dot(glm::dvec3(point), direction));
            return most;
        };
        shortfall = std::max(shortfall, reach(cloud) - reach(hull.vertices));
    }
    CHECK(shortfall <= tolerance);
}

std::vector<Vec3> placed(std::vector<Vec3> points, Random& random, float scale, float distance) {
    const glm::dquat turn(random.rotation());
    const glm::dvec3 offset(random.direction() * distance);
    for (Vec3& point : points)
        point = Vec3((offset + turn * glm::dvec3(point)) * double{scale});
    return points;
}

}  // namespace

TEST_CASE("A lattice of points, each given twice, makes a hull of six faces at any scale") {
    const float scale = GENERATE(1e-6F, 1.0F, 1e5F);
    const float distance = GENERATE(0.0F, 100.0F);
    std::vector<Vec3> lattice;
    lattice.reserve(250);
    for (int index = 0; index < 250; ++index)
        lattice.emplace_back(glm::ivec3(index % 5, index / 5 % 5, index / 25 % 5) - 2);
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        CAPTURE(scale, distance, seed);
        Random random(seed);
        const std::vector<Vec3> cloud = placed(lattice, random, scale, distance);
        const Shape shape = Shape::hull(cloud).value();
        check_sound(shape, cloud);
        CHECK(shapes::data_of(shape).hull.vertices.size() == 8);
        CHECK(shapes::data_of(shape).hull.faces.size() == 6);
    }
}

TEST_CASE("Nearly degenerate clouds make sound hulls") {
    const Vec3 proportions = GENERATE(Vec3(1), Vec3(1, 1e-3F, 1), Vec3(1, 1e-2F, 1e-2F));
    const float noise = GENERATE(0.0F, 1e-6F, 1e-5F, 1e-4F);
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        CAPTURE(proportions, noise, seed);
        Random random(seed);
        std::vector<Vec3> cloud;
        for (std::size_t count = 8 + random.below(150); count > 0; --count) {
            // On a ball, on the faces and edges of a cube, or on a cone.
            const Vec3 unit = random.direction();
            const Vec3 rim = glm::normalize(Vec3(unit.x, 0, unit.z));
            const std::array choices{unit, glm::clamp(random.point(2), -1.0F, 1.0F),
                                     glm::mix(rim, Vec3(0, 1, 0), std::max(unit.y, 0.0F))};
            cloud.push_back(choices.at(seed % 3) * proportions + random.point(noise));
        }
        cloud = placed(cloud, random, 1, 0);
        check_sound(Shape::hull(cloud).value(), cloud);
    }
}

TEST_CASE("A cloud with too many corners keeps those that stand out most") {
    Random random(1);
    std::vector<Vec3> cloud(20000);
    for (Vec3& point : cloud)
        point = random.direction();

    const Shape shape = Shape::hull(cloud, {.max_vertices = 200}).value();

    const Hull& hull = shapes::data_of(shape).hull;
    CHECK(hull.vertices.size() == 200);
    check_sound(shape, hull.vertices);
    // Two hundred even points on a unit ball leave their faces 0.012 under it.
    CHECK(hull.inner_radius > 0.96F);
}

TEST_CASE("Boxes and cylinders are sound hulls with one face a side") {
    const std::uint32_t sides = GENERATE(3U, 32U, 256U);
    const Shape cylinder = Shape::cylinder({.radius = 2, .height = 0.1F, .sides = sides}).value();
    const Shape box = Shape::box({1, 2, 3}).value();

    check_sound(cylinder, shapes::data_of(cylinder).hull.vertices);
    check_sound(box, std::array{Vec3(1, 2, 3), Vec3(-1, -2, -3)});
    CHECK(shapes::data_of(cylinder).hull.faces.size() == sides + 2);
    CHECK(shapes::data_of(box).hull.faces.size() == 6);
    CHECK(cylinder.bounds().max.x == 2);
    CHECK(cylinder.bounds().max.y == 0.05F);
}

}  // namespace surefoot::test
