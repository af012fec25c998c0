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

}  // namespace
}  // namespace surefoot::test
