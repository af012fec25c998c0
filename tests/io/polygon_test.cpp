#include "io/levels/polygon.hpp"

#include "support/catch.hpp"
#include "support/random.hpp"

#include <algorithm>
#include <numeric>

namespace surefoot::io {
namespace {

using Outline = std::vector<glm::vec2>;

std::vector<std::array<std::uint32_t, 3>> triangles_of(const std::vector<Vec3>& vertices) {
    std::vector<std::uint32_t> corners(vertices.size());
    std::iota(corners.begin(), corners.end(), 0);
    std::vector<std::array<std::uint32_t, 3>> triangles;
    // Far under the square of the count, for the large outlines.
    std::size_t work_left = 500 * vertices.size();
    triangulate(vertices, corners, triangles, work_left);
    REQUIRE(work_left > 0);
    return triangles;
}

// Signed areas always add up to the outline's. So the triangles cover it and no more just when none
// is turned over, which makes the sum of their sizes equal to it too.
void check_covers(const Outline& outline, Quat turn) {
    std::vector<Vec3> vertices;
    double area = 0;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const glm::dvec2 a = outline[i];
        const glm::dvec2 b = outline[(i + 1) % outline.size()];
        area += (a.x * b.y - a.y * b.x) / 2;
        vertices.push_back(turn * Vec3(outline[i], 0));
    }
    const auto triangles = triangles_of(vertices);
    double signed_sum = 0;
    double sum = 0;
    for (const auto& [a, b, c] : triangles) {
        const Vec3 normal = glm::cross(vertices[b] - vertices[a], vertices[c] - vertices[a]);
        signed_sum += glm::dot(normal, turn * Vec3(0, 0, 1)) / 2;
        sum += glm::length(normal) / 2;
    }
    REQUIRE(triangles.size() == outline.size() - 2);
    REQUIRE_THAT(signed_sum, WithinRel(area, 1e-4));
    REQUIRE_THAT(sum, WithinRel(std::abs(area), 1e-4));
}

void check_covers_every_way(Outline outline, test::Random& random) {
    for (std::size_t first = 0; first < 2 * outline.size(); ++first) {
        check_covers(outline, glm::identity<Quat>());
        check_covers(outline, random.rotation());
        std::rotate(outline.begin(), outline.begin() + 1, outline.end());
        if (first + 1 == outline.size()) std::reverse(outline.begin(), outline.end());
    }
}

TEST_CASE("Floor plans are covered exactly, from any corner, either way round and in any plane") {
    const Outline outline = GENERATE(values<Outline>({
        {{0, 0}, {4, 0}, {4, 1}, {1, 1}, {1, 4}, {0, 4}},
        // A corner that lies on a diagonal, corners along sides, and a corner given twice.
        {{0, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 2}},
        {{0, 0}, {1, 0}, {2, 0}, {3, 0}, {3, 2}, {2, 2}, {2, 1}, {1, 1}, {1, 2}, {0, 2}, {0, 1}},
        {{0, 0}, {4, 0}, {4, 1}, {1, 1}, {1, 1}, {1, 4}, {0, 4}},
        // A spiral, and a frame whose outline runs in to its hole and back.
        {{0, 0},
         {5, 0},
         {5, 5},
         {1, 5},
         {1, 2},
         {3, 2},
         {3, 3},
         {2, 3},
         {2, 4},
         {4, 4},
         {4, 1},
         {0, 1}},
        {{0, 0}, {4, 0}, {4, 4}, {0, 4}, {0, 0}, {1, 1}, {1, 3}, {3, 3}, {3, 1}, {1, 1}},
    }));
    test::Random random(1);
    check_covers_every_way(outline, random);
}

TEST_CASE("Random stars and skylines are covered exactly") {
    test::Random random(2);
    for (int trial = 0; trial < 100; ++trial) {
        const std::size_t count = 4 + random.below(12);
        Outline star;
        Outline skyline = {{count, 0}, {0, 0}};
        for (std::size_t i = 0; i < count; ++i) {
            const float angle = 6.2831853F * static_cast<float>(i) / static_cast<float>(count);
            star.push_back(random.between(0.2F, 5) * glm::vec2(std::cos(angle), std::sin(angle)));
            const std::size_t height = 1 + random.below(4);
            skyline.insert(skyline.end(), {{i, height}, {i + 1, height}});
        }
        check_covers_every_way(star, random);
        check_covers_every_way(skyline, random);
    }
}

TEST_CASE("A comb and a spiral of 10,000 corners are covered exactly, in few steps") {
    Outline comb = {{5000, -1}, {0, -1}};
    Outline spiral(10'000);
    for (std::size_t i = 0; i < 5000; ++i) {
        comb.insert(comb.end(), {{i, 0}, {static_cast<float>(i) + 0.5F, 9}});
        const float angle = 0.05F * static_cast<float>(i);
        const glm::vec2 way(std::cos(angle), std::sin(angle));
        spiral[i] = way * (angle + 13);
        spiral[9999 - i] = way * (angle + 10);
    }
    check_covers(comb, glm::identity<Quat>());
    check_covers(spiral, glm::identity<Quat>());
}

TEST_CASE("An outline that crosses itself or has no area still gives its count of triangles") {
    test::Random random(3);
    for (std::size_t count = 4; count < 60; ++count) {
        std::vector<Vec3> tangle;
        while (tangle.size() < count)
            tangle.push_back(random.point(1));
        CHECK(triangles_of(tangle).size() == count - 2);
        CHECK(triangles_of(std::vector<Vec3>(count, Vec3(1.0F))).size() == count - 2);
    }
}

}  // namespace
}  // namespace surefoot::io
