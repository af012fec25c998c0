// A collider with a negative scale is held against a twin whose points were mirrored beforehand.
#include "support/yard.hpp"

namespace surefoot::test {
namespace {

constexpr std::size_t kinds = 7;

Shape hull_of(Random& random, Vec3 scale) {
    std::vector<Vec3> points(12);
    for (Vec3& point : points)
        point = (random.direction() + Vec3(0.3F, 0.1F, -0.2F)) * scale;
    return Shape::hull(points).value();
}

float hills(float x, float z) {
    return 0.2F * std::sin(x + 2 * z) + 0.1F * x;
}

// A heightfield, or a mesh of the same triangles with its vertices scaled.
Shape ground_of(bool is_heightfield, Vec3 scale) {
    std::vector<float> heights;
    std::vector<Vec3> vertices;
    std::vector<std::array<std::uint32_t, 3>> triangles;
    for (std::uint32_t i = 0; i < 81; ++i) {
        const Vec3 at(i % 9, 0, i / 9);
        heights.push_back(hills(at.x, at.z));
        vertices.push_back(Vec3(at.x, heights.back(), at.z) * scale);
        if (i % 9 == 8 || i / 9 == 8) continue;
        triangles.push_back({i, i + 9, i + 10});
        triangles.push_back({i, i + 10, i + 1});
    }
    return is_heightfield ? Shape::heightfield({9, 9, heights}).value()
                          : Shape::mesh({vertices, triangles}).value();
}

// The kinds from 5 on are not solid.
Shape shape_of(std::size_t kind, Random random, Vec3 scale) {
    const Vec3 size = glm::abs(scale);
    if (kind == 0) return box(Vec3(0.9F, 0.5F, 0.7F) * size);
    if (kind == 1) return hull_of(random, scale);
    if (kind == 2) return ball(0.8F * size.x);
    if (kind == 3) return Shape::capsule({0.5F * size.x, 2 * size.x}).value();
    if (kind > 4) return ground_of(kind == 5 && scale == Vec3(1.0F), scale);
    const glm::mat3 mirror(Vec3(glm::sign(scale.x), 0, 0), Vec3(0, glm::sign(scale.y), 0),
                           Vec3(0, 0, glm::sign(scale.z)));
    std::vector<CompoundPart> parts;
    for (std::size_t part = 0; part < 4; ++part)
        parts.push_back({shape_of(part, random, scale * 0.5F),
                         {random.point(0.6F) * scale,
                          glm::quat_cast(mirror * glm::mat3_cast(random.rotation()) * mirror)}});
    return Shape::compound(parts).value();
}

struct Twins {
    Twins(std::size_t kind, unsigned mirrors, BodyType type) : random(8 * kind + mirrors) {
        scale = kind >= 2 && kind <= 4 ? Vec3(1.2F) : Vec3(1.3F, 0.8F, 1.1F);
        for (int axis = 0; axis < 3; ++axis)
            if ((mirrors >> axis & 1U) != 0) scale[axis] *= -1;
        const Quat turn = kind > 4 ? turned(0.1F, {1, 2, 0}) : random.rotation();
        const Pose pose{kind > 4 ? turn * (Vec3(-4, 0, -4) * scale) : Vec3(0.0F), turn};
        body = mirrored.add({.shape = shape_of(kind, random, Vec3(1.0F)),
                             .pose = pose,
                             .scale = scale,
                             .type = type});
        plain.add({.shape = shape_of(kind, random, scale), .pose = pose, .type = type});
    }

    Random random;
    Vec3 scale{1.0F};
    Yard mirrored;
    Yard plain;
    BodyId body = BodyId::none;
};

void check_alike(const Found<Hit>& found, const Found<Hit>& right) {
    REQUIRE(found.has_value() == right.has_value());
    if (!right) return;
    CHECK_THAT(found->distance, WithinAbs(right->distance, 1e-3));
    if (right->distance > 0.01F) CHECK(glm::dot(found->normal, right->normal) > 0.99F);
}

TEST_CASE("Queries and characters meet a mirrored collider where its mirror image is") {
    const std::size_t kind = GENERATE(range(std::size_t{0}, kinds));
    const unsigned mirrors = GENERATE(range(1U, 8U));
    CAPTURE(kind, mirrors);
    Twins twins(kind, mirrors, BodyType::static_body);
    const World& world = twins.mirrored.world;
    const World& right = twins.plain.world;
    for (int i = 0; i < 20; ++i) {
        const Vec3 from = twins.random.direction() * 3.0F;
        const Vec3 near = twins.random.point(1);
        const Ray ray{from, near - from};
        check_alike(world.cast(ray), right.cast(ray));
        check_alike(world.closest_point({from, 9}), right.closest_point({from, 9}));
        const Shape probe = i % 2 == 0 ? ball(0.3F) : cube(0.3F);
        const ShapeCast sweep{PlacedShape{probe, {from}}, near - from, 9};
        check_alike(world.cast(sweep), right.cast(sweep));
        const PlacedShape placed{probe, {near}};
        CHECK(!world.overlap_any(placed) == !right.overlap_any(placed));
    }
    std::array<Character, 2> heroes{Character({}, {0.1F, 2, 0}), Character({}, {0.1F, 2, 0})};
    for (int tick = 0; tick < 40; ++tick) {
        heroes[0].move(world, {.dt = 1.0F / 60, .walk = Vec3(0.3F, 0, 0)});
        heroes[1].move(right, {.dt = 1.0F / 60, .walk = Vec3(0.3F, 0, 0)});
    }
    CHECK(glm::distance(heroes[0].state.feet, heroes[1].state.feet) < 0.01F);
}

TEST_CASE("A mirrored body weighs and lands as its mirror image does, and so does one on it") {
    const std::size_t kind = GENERATE(range(std::size_t{0}, kinds));
    const unsigned mirrors = GENERATE(range(1U, 8U));
    CAPTURE(kind, mirrors);
    Twins twins(kind, mirrors, kind > 4 ? BodyType::static_body : BodyType::dynamic);
    const BodyInfo found = twins.mirrored[twins.body];
    const BodyInfo right = twins.plain[twins.body];
    CHECK_THAT(found.mass, WithinRel(right.mass, 1e-4F));
    CHECK(glm::distance(found.centre_of_mass, right.centre_of_mass) < 1e-4F);
    for (int axis = 0; axis < 3; ++axis)
        CHECK(glm::distance(found.inertia[axis], right.inertia[axis]) <= 1e-4F * right.mass);

    BodyId watched = twins.body;
    for (Yard* const yard : {&twins.mirrored, &twins.plain}) {
        if (kind > 4)
            watched = yard->crate({0, 1.6F, 0});
        else
            yard->add({.shape = box({9, 1, 9}), .pose = {{0, -2.8F, 0}}});
        yard->run(0.8F);
    }
    CHECK(twins.plain[watched].velocity.y > -5);
    CHECK(glm::distance(twins.mirrored.at(watched), twins.plain.at(watched)) < 0.02F);
}

TEST_CASE("A mirrored belt runs the other way, for bodies and characters alike") {
    Yard yard;
    yard.add({.shape = box({9, 1, 9}),
              .pose = {{0, -1, 0}},
              .scale = {-2, 1, 1},
              .surface = {.conveyor = {1, 0, 0}}});
    const BodyId crate = yard.crate({0, 0.5F, 3});
    Character hero({}, {0, 0.02F, 0});
    yard.run(2, [&] { yard.world.move(hero, {.dt = yard.dt, .walk = Vec3(0.0F)}); });
    CHECK_THAT(yard[crate].velocity.x, WithinAbs(-1, 0.01));
    CHECK_THAT(hero.state.feet.x, WithinAbs(-2, 0.15));
}

}  // namespace
}  // namespace surefoot::test
