#include "dynamics/contacts/axis.hpp"
#include "support/yard.hpp"

namespace surefoot::test {
namespace {

// Each side is a shape with a pose, or a triangle.
struct Side {
    dynamics::Solid solid;
    geometry::Convex convex;
    Shape shape;
};

void make(Side& side, std::size_t kind, Random& random, bool aligned) {
    if (kind == 5) {
        const std::array corners{random.point(1), random.point(1), random.point(1)};
        REQUIRE(side.solid.set_triangle(corners[0], corners[1], corners[2]));
        side.convex = geometry::Convex::triangle(corners[0], corners[1], corners[2]);
        return;
    }
    side.shape = solid(kind, random.between(0.2F, 0.6F), random);
    const shapes::Piece piece{
        &shapes::data_of(side.shape),
        {random.point(0.3F), aligned ? glm::identity<Quat>() : random.rotation()}};
    side.solid.set(piece, Vec3(0.0F));
    side.convex = convex_of(piece);
}

// The reference is GJK in doubles, which shares no code with the separating axes.
TEST_CASE("Solids that are brought to touch have an axis and points that say so") {
    const std::size_t first = GENERATE(range(std::size_t{0}, std::size_t{5}));
    const std::size_t second = GENERATE(range(std::size_t{0}, std::size_t{6}));
    const dynamics::Tolerances tolerances;
    const float near = 4 * tolerances.close;
    Random random(first * 6 + second);
    dynamics::Polygons polygons;
    int met = 0;
    for (int round = 0; round < 400; ++round) {
        CAPTURE(first, second, round);
        Side a;
        Side b;
        make(a, first, random, round % 4 == 0);
        make(b, second, random, round % 4 == 0);
        const geometry::DVec3 from(random.direction() * 4.0F);
        geometry::DVec3 shift = from;
        geometry::Separation apart = separation(a.convex, b.convex, shift);
        for (int i = 0; i < 40 && apart.distance > 1e-4 && apart.distance < 8; ++i) {
            shift -= from * (0.9 * apart.distance / 4);
            apart = separation(a.convex, b.convex, shift);
        }
        if (apart.distance > 1e-4) continue;
        ++met;
        const float gap = random.chance(0.5F) ? 0 : random.between(-0.001F, 0.001F);
        shift += apart.normal * static_cast<double>(gap);
        a.solid.origin += Vec3(shift);

        const dynamics::Axis axis = find_axis(a.solid, b.solid, tolerances.margin, tolerances);
        REQUIRE_THAT(axis.gap, WithinAbs(gap, near));
        REQUIRE_THAT(-a.solid.extent(-axis.normal) - b.solid.extent(axis.normal),
                     WithinAbs(axis.gap, near));

        std::vector<dynamics::Touch> touches;
        add_touches(a.solid, b.solid, axis, tolerances, polygons, touches);
        float least = 1;
        for (const dynamics::Touch& touch : touches) {
            least = std::min(least, touch.gap);
            if (touch.gap > near) continue;
            const geometry::Convex point = geometry::Convex::sphere(touch.point, 0);
            REQUIRE(separation(a.convex, point, shift).distance < tolerances.release);
            REQUIRE(separation(point, b.convex).distance < tolerances.release);
        }
        REQUIRE_THAT(least, WithinAbs(gap, tolerances.touch));
    }
    CHECK(met > 100);
}

TEST_CASE("A hull's furthest vertex is found however many it has, and however it is scaled") {
    const std::uint32_t sides = GENERATE(3U, 4U, 5U, 33U);
    const Vec3 scale = GENERATE(Vec3(1), Vec3(2, -0.5F, 1));
    const Shape drum = Shape::cylinder({.radius = 1, .height = 1, .sides = sides}).value();
    dynamics::Solid solid;
    solid.set({&shapes::data_of(drum), {}, scale}, Vec3(0.0F));
    Random random(sides);
    for (int round = 0; round < 200; ++round) {
        const Vec3 direction = random.direction();
        float most = 0;
        for (const Vec3 vertex : shapes::data_of(drum).hull.vertices)
            most = std::max(most, glm::dot(vertex * scale, direction));
        REQUIRE_THAT(solid.extent(direction), WithinAbs(most, 1e-6F));
    }
}

// Each has far more edges near the other than are searched at once.
TEST_CASE("The rim of a finely cut drum is met at its true distance") {
    const Shape drum = Shape::cylinder({.radius = 0.5F, .height = 0.004F, .sides = 255}).value();
    const bool is_ball = GENERATE(false, true);
    const Shape other = is_ball ? Shape::sphere(0.2F).value() : drum;
    const dynamics::Tolerances tolerances;
    Random random(1);
    for (int round = 0; round < 40; ++round) {
        const float angle = random.between(0, 6.28F);
        const Vec3 outward(std::cos(angle), 0, std::sin(angle));
        const float gap = random.between(0, 0.01F);
        const Pose crosswise{outward * (0.5F + gap + other.bounds().max.x),
                             glm::angleAxis(random.between(0.5F, 2.5F), outward)};
        dynamics::Solid a;
        dynamics::Solid b;
        a.set({&shapes::data_of(other), crosswise}, Vec3(0.0F));
        b.set({&shapes::data_of(drum)}, Vec3(0.0F));

        const dynamics::Axis axis = find_axis(a, b, tolerances.margin, tolerances);

        REQUIRE_THAT(axis.gap, WithinAbs(gap, tolerances.close));
        REQUIRE(glm::dot(axis.normal, outward) > 0.999F);
    }
}

}  // namespace
}  // namespace surefoot::test
