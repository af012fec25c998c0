// A level that changes, is asked from many threads, and is asked badly.
#include "collision/scenes.hpp"
#include "support/allocations.hpp"
#include "support/catch.hpp"
#include "support/random.hpp"

#include <thread>

namespace surefoot::test {
namespace {

constexpr float nan = std::numeric_limits<float>::quiet_NaN();

// Whole-numbered places, so that many hits tie.
std::vector<BodyParams> clutter(Random& random) {
    const std::array shapes{crate({}).shape, Shape::sphere(0.5F).value(), flat_grid(3).shape(),
                            Shape::cylinder({}).value()};
    std::vector<BodyParams> bodies;
    for (std::uint64_t tag = 0; tag < 300; ++tag)
        bodies.push_back(
            {.shape = shapes.at(tag % 4), .pose = {glm::round(random.point(6))}, .tag = tag});
    return bodies;
}

// A sum over the answers to many queries of every kind.
double digest(const World& world) {
    Random random(9);
    double sum = 0;
    const auto add = [&](const Hit& hit) {
        sum = sum * 0.999 + static_cast<double>(hit.target.tag) + hit.distance + hit.point.x +
              hit.normal.y;
    };
    for (int round = 0; round < 200; ++round) {
        const Vec3 start = glm::round(random.point(16)) / 2.0F;
        const Vec3 way = glm::round(random.direction());
        const Capsule capsule{start, start + Vec3(0, 1, 0), 0.25F};
        const Box box{Vec3(0.25F), {start}};
        for (const Cast& cast :
             {Cast(Ray{start, way}), Cast(ShapeCast{capsule, way}), Cast(ShapeCast{box, way})}) {
            std::array<Hit, 3> hits;
            add(world.cast(cast).value_or(Hit{}));
            for (const Hit& hit : world.cast_all(cast, hits))
                add(hit);
        }
        std::array<Target, 2> targets;
        for (const Target& target : world.overlap(box, targets))
            add({target});
        add(world.closest_point({start}).value());
    }
    return sum;
}

World world_of(const std::vector<BodyParams>& bodies) {
    World world;
    for (const BodyParams& body : bodies)
        world.add(body).value();
    return world;
}

}  // namespace

TEST_CASE("Answers do not depend on how the colliders came to be where they are") {
    Random random(1);
    const std::vector<BodyParams> bodies = clutter(random);
    World shuffled;
    std::vector<BodyId> ids;
    for (BodyParams body : bodies) {
        body.pose.position = random.point(100);
        ids.push_back(shuffled.add(body).value());
    }
    for (std::size_t index = bodies.size(); index-- > 0;)
        shuffled.teleport(ids[index], bodies[index].pose).value();

    CHECK(digest(shuffled) == digest(world_of(bodies)));
}

TEST_CASE("Queries allocate nothing, and give the same answers from many threads") {
    Random random(2);
    const World world = world_of(clutter(random));
    const std::size_t before = allocations();
    const double expected = digest(world);
    CHECK(allocations() == before);

    std::array<double, 4> answers{};
    std::vector<std::thread> threads;
    threads.reserve(answers.size());
    for (double& answer : answers)
        threads.emplace_back([&] { answer = digest(world); });
    for (std::thread& thread : threads)
        thread.join();
    CHECK(answers == std::array{expected, expected, expected, expected});
}

TEST_CASE("Finding the closest point on one body allocates nothing") {
    World world;
    const BodyId ball = world.add({Shape::sphere(1).value()}).value();
    const std::size_t before = allocations();

    const Found<Hit> hit = world.closest_point({{3, 0, 0}}, ball);

    CHECK(allocations() == before);
    CHECK(hit.value().distance == 2);
}

TEST_CASE("A collider takes a refitted shape, and the old shape stays as it was") {
    Grid grid = flat_grid(2);
    const Shape flat = grid.shape();
    World world;
    const BodyId dented = world.add({flat}).value();
    world.add({flat, {{10, 0, 0}}}).value();
    const Stamp before = world.status().stamp;
    grid.vertices[4].y = 4;

    world.set_shape(dented, flat.refit(grid.vertices).value()).value();

    CHECK(world.cast(down_at(1, 1)).value().distance == 6);
    CHECK(world.cast(down_at(11, 1)).value().distance == 10);
    CHECK(world.status().stamp != before);
}

TEST_CASE("A stale id names nothing, even when its place is used again") {
    World world;
    const BodyId body = world.add(crate({3, 0, 0})).value();
    const ColliderId collider = world.colliders(body).at(0);
    world.add(crate({1, 0, 0})).value();
    CHECK(world.closest_point({}, body).value().distance == 2.5F);
    CHECK(world.closest_point({}, collider).value().point == Vec3(2.5F, 0, 0));
    CHECK_THAT(world.penetration(Sphere{{3, 0.9F, 0}, 0.5F}, collider).value().depth,
               WithinAbs(0.1, 1e-6));

    world.remove(body).value();
    world.add(crate({3, 0, 0})).value();

    CHECK(world.closest_point({}, body).error().field == "body");
    CHECK(world.closest_point({}, collider).error().field == "collider");
    CHECK(world.penetration(Box{}, collider).error().field == "collider");
    CHECK_FALSE(world.remove(body));
}

TEST_CASE("A query with bad input reads as blocked, and names the field") {
    World world;
    world.add(crate({})).value();
    const auto fault = [&](const Cast& cast) {
        std::array<Hit, 1> buffer;
        CHECK(world.cast(cast));
        CHECK(world.cast_any(cast).refused());
        CHECK(world.cast_all(cast, buffer).refused());
        return world.cast(cast).error().field;
    };
    const Vec3 x(1, 0, 0);
    const Vec3 bad(0, GENERATE(1e30F, nan, std::numeric_limits<float>::infinity()), 0);
    const PlacedShape mesh{flat_grid(1).shape()};

    CHECK(fault(Ray{bad, x}) == "Ray::origin");
    CHECK(fault(Ray{x, bad}) == "Ray::direction");
    CHECK(fault(Ray{x, {}}) == "Ray::direction");
    CHECK(fault(Ray{x, x, -1}) == "Ray::max_distance");
    CHECK(fault(Line{x, bad}) == "Line::to");
    CHECK(fault(ShapeCast{Box{}, x, nan}) == "ShapeCast::max_distance");
    CHECK(fault(ShapeCast{Sphere{x, -1}, x}) == "Sphere::radius");
    CHECK(fault(ShapeCast{Capsule{x, bad}, x}) == "Capsule::b");
    CHECK(fault(ShapeCast{Box{{1, 0, 1}}, x}) == "Box::half_extents");
    CHECK(fault(ShapeCast{PlacedShape{}, x}) == "PlacedShape::shape");
    CHECK(fault(ShapeCast{mesh, x}) == "PlacedShape::shape.type()");
    CHECK(world.overlap_any(Sphere{bad}).error().field == "Sphere::centre");
    CHECK(world.closest_point({bad}).error().field == "Nearby::point");
    CHECK(penetration(Box{}, Box{.pose = {bad}}).error().field == "Box::pose.position");
    CHECK(penetration(mesh, Box{}).refused());
    CHECK(world.cast(Ray{-x, x, std::numeric_limits<float>::infinity()}));
}

TEST_CASE("A body with a bad pose, scale or surface is refused by name") {
    World world;
    const Shape ball = Shape::sphere(1).value();
    const std::array<CompoundPart, 1> turned{{{crate({}).shape, {{}, Random(1).rotation()}}}};
    const auto fault = [&](const BodyParams& params) { return world.add(params).error().field; };

    CHECK(fault({ball, {{0, nan, 0}}}) == "BodyParams::pose.position");
    CHECK(fault({ball, {{}, Quat(2, Vec3(0))}}) == "BodyParams::pose.rotation");
    CHECK(fault({ball, {}, Vec3(-1, 2, 1)}) == "BodyParams::scale");
    CHECK(fault({ball, {}, {1, 2, 1}}) == "BodyParams::scale");
    CHECK(fault({Shape::compound(turned).value(), {}, {1, 2, 1}}) == "BodyParams::scale");
    CHECK(fault({.shape = ball, .surface = {.one_way = {nan, 0, 0}}}) == "Surface::one_way");
    CHECK(fault({.shape = ball, .surface = {.max_slope = 2}}) == "Surface::max_slope");
    CHECK_FALSE(world.closest_point({}));
}

}  // namespace surefoot::test
