#include "geometry/simd/float3.hpp"
#include "support/catch.hpp"
#include "support/random.hpp"

using namespace surefoot;
using namespace surefoot::geometry;

TEST_CASE("A vector in a register rounds as GLM's does") {
    test::Random random(5);
    for (int trial = 0; trial < 2000; ++trial) {
        const Vec3 a = random.point(9);
        const Vec3 b = random.point(0.1F);
        const float k = random.between(-3, 3);
        const Float3 first(a);
        const Float3 second(b);
        CAPTURE(a, b, k);

        REQUIRE(Vec3((first + second * k) / k - -second) == (a + b * k) / k - -b);
        REQUIRE(dot(first, second) == glm::dot(a, b));
        REQUIRE(Vec3(cross(first, second)) == glm::cross(a, b));
        REQUIRE(Vec3(normalize(first)) == glm::normalize(a));
        REQUIRE(Vec3(min(absolute(first), max(first, second))) ==
                glm::min(glm::abs(a), glm::max(a, b)));
        REQUIRE(Vec3(horizontal(first) + upward(k)) == Vec3(a.x, k, a.z));
        const glm::mat3 matrix(a, b, a * k);
        REQUIRE(Vec3(Float3x3(matrix) * second) == matrix * b);
        REQUIRE(glm::dvec3(Double3(a) + Double3(b)) == glm::dvec3(a) + glm::dvec3(b));
        REQUIRE((Double3(a) + Double3(b) - Double3(a)).rounded() == second);
    }
}

TEST_CASE("Only the three parts of a vector are compared") {
    Float3 sum = Float3(1, 2, 3) + 4.0F;
    CHECK(sum == Float3(5, 6, 7));
    CHECK(at_most(sum, Float3(5, 6, 7)));

    sum.set_y(6.5F);
    CHECK(Vec3(sum) == Vec3(5, 6.5F, 7));
    CHECK(sum != Float3(5, 6, 7));
    CHECK_FALSE(at_most(sum, Float3(5, 6, 7)));
}
