#include "geometry/half_spaces.hpp"
#include "support/catch.hpp"
#include "support/random.hpp"

#include <algorithm>
#include <bit>
#include <optional>

using namespace surefoot;
using namespace surefoot::geometry;

namespace {

constexpr float tolerance = 1e-5F;

// Nothing if the half-spaces have no point in common.
std::optional<Vec3> project(Vec3 target, const std::vector<HalfSpace>& spaces) {
    Projection projection(Float3(target), tolerance);
    for (int round = 0; round < 100; ++round) {
        const auto worst = std::ranges::min_element(spaces, {}, [&](const HalfSpace& space) {
            return space.clearance(projection.point());
        });
        if (worst->clearance(projection.point()) >= -tolerance) return Vec3(projection.point());
        if (!projection.add(*worst)) return std::nullopt;
    }
    FAIL("The projection goes round in circles");
    return std::nullopt;
}

// The nearest point lies on up to three of the planes, so every such set is tried.
std::optional<glm::dvec3> by_brute_force(glm::dvec3 target, const std::vector<HalfSpace>& spaces) {
    std::optional<glm::dvec3> best;
    for (unsigned set = 0; set < 1U << spaces.size(); ++set) {
        if (std::popcount(set) > 3) continue;
        glm::dmat3 normals(0.0);
        glm::dvec3 clearances(0.0);
        int count = 0;
        for (std::size_t i = 0; i < spaces.size(); ++i) {
            if (((set >> i) & 1U) == 0) continue;
            normals[count] = Vec3(spaces[i].normal);
            clearances[count] = glm::dot(normals[count], target) + spaces[i].gap;
            ++count;
        }
        glm::dmat3 products = glm::transpose(normals) * normals;
        for (; count < 3; ++count)
            products[count][count] = 1;
        if (glm::determinant(products) < 1e-10) continue;
        const glm::dvec3 point = target - normals * (glm::inverse(products) * clearances);
        const bool inside = std::ranges::all_of(spaces, [&](const HalfSpace& space) {
            return glm::dot(glm::dvec3(Vec3(space.normal)), point) + space.gap > -1e-7;
        });
        if (inside && (!best || glm::distance(point, target) < glm::distance(*best, target)))
            best = point;
    }
    return best;
}

// Some are repeated, opposed or along an axis, and some pass through the origin.
std::vector<HalfSpace> any_spaces(test::Random& random, float min_gap) {
    std::vector<HalfSpace> spaces;
    for (std::size_t count = 1 + random.below(7); spaces.size() < count;) {
        Vec3 normal = random.direction();
        if (random.chance(0.3F)) normal = glm::normalize(glm::round(normal));
        if (!spaces.empty() && random.chance(0.2F))
            normal = Vec3(spaces.back().normal) * (random.chance(0.5F) ? 1.0F : -1.0F);
        spaces.push_back(
            {Float3(normal), random.chance(0.3F) ? 0 : random.between(min_gap, 0.5F), 0});
    }
    return spaces;
}

}  // namespace

TEST_CASE("A projection onto half-spaces finds the nearest point, or that there is none") {
    const float min_gap = GENERATE(0.0F, -0.3F);
    test::Random random(11);
    int empty = 0;
    for (int trial = 0; trial < 4000; ++trial) {
        const std::vector<HalfSpace> spaces = any_spaces(random, min_gap);
        const Vec3 target = random.point(1);
        const std::optional<glm::dvec3> expected = by_brute_force(target, spaces);
        const std::optional<Vec3> found = project(target, spaces);

        // Planes that are nearly opposed meet far away, where floats cannot follow them.
        if (expected && glm::length(*expected) > 10) continue;
        CAPTURE(min_gap, trial);
        REQUIRE(found.has_value() == expected.has_value());
        if (found) REQUIRE(glm::distance(glm::dvec3(*found), *expected) < 1e-3);
        empty += found ? 0 : 1;
    }
    CHECK((empty > 0) == (min_gap < 0));
}

TEST_CASE("A half-space that cannot be met leaves the projection as it was") {
    Projection projection({0, -1, 2}, tolerance);
    REQUIRE(projection.add({{0, 1, 0}, 0, 7}));

    CHECK_FALSE(projection.add({{0, -1, 0}, -1, 8}));

    CHECK(Vec3(projection.point()) == Vec3(0, 0, 2));
    REQUIRE(projection.active().size() == 1);
    CHECK(projection.active()[0].label == 7);
}
