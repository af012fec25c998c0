#include "collision/scenes.hpp"
#include "support/catch.hpp"
#include "support/random.hpp"

namespace surefoot::test {

TEST_CASE("A hit names the body, the triangle, the material and the tag") {
    const Grid grid = flat_grid(2);
    const std::array<Surface, 2> surfaces{{{.material = 10}, {.material = 20}}};
    const std::array<std::uint32_t, 8> indices{0, 0, 0, 0, 0, 0, 0, 1};
    World world;
    const BodyId floor =
        world
            .add({.shape = Shape::mesh({grid.vertices, grid.triangles, surfaces, indices}).value(),
                  .pose = {{0, 3, 0}},
                  .scale = {2, 1, 4},
                  .tag = 77})
            .value();

    const Found<Hit> hit = world.cast(Ray{{3.8F, 10, 4.5F}, {0, -5, 0}});

    REQUIRE(hit);
    CHECK(hit->target.body == floor);
    CHECK(hit->target.collider == world.colliders(floor).at(0));
    CHECK(hit->target.part == 7);
    CHECK(hit->target.material == 20);
    CHECK(hit->target.tag == 77);
    CHECK(hit->point == Vec3(3.8F, 3, 4.5F));
    CHECK(hit->normal == Vec3(0, 1, 0));
    CHECK(hit->distance == 7);
    CHECK(world.cast(down_at(1, 1)).value().target.material == 10);
}

TEST_CASE("A compound's parts keep their numbers and surfaces, however they nest") {
    const Shape cube = crate({}).shape;
    const std::array<CompoundPart, 2> pair{
        {{cube}, {.shape = cube, .pose = {{2, 0, 0}}, .surface = Surface{.material = 3}}}};
    const std::array<CompoundPart, 2> parts{
        {{flat_grid(1).shape()},
         {Shape::compound(pair).value(), {{10, 0, 0}}, Vec3(2), Surface{.material = 2}}}};
    World world;
    world.add({.shape = Shape::compound(parts).value(), .surface = {.material = 1}}).value();
    const auto found_at = [&](float x) {
        const Hit hit = world.cast(down_at(x, 0.5F)).value();
        return std::tuple(hit.target.part, hit.target.material, hit.distance);
    };

    CHECK(found_at(0.2F) == std::tuple(0U, 1U, 10.0F));
    CHECK(found_at(10) == std::tuple(1U, 2U, 9.0F));
    CHECK(found_at(14) == std::tuple(1U, 3U, 9.0F));
}

TEST_CASE("All hits come nearest first, and a short buffer keeps the nearest") {
    World world;
    for (const float x : {6.0F, 2.0F, 8.0F, 4.0F})
        world.add(crate({x, 0, 0})).value();
    const std::size_t room = GENERATE(0U, 3U, 4U, 5U);
    std::vector<Hit> buffer(room);

    const FoundList<Hit> hits = world.cast_all(along_x, buffer);

    REQUIRE(hits.size() == std::min<std::size_t>(room, 4));
    CHECK(hits.truncated() == (room < 4));
    for (std::size_t index = 0; index < hits.size(); ++index)
        CHECK(hits[index].distance == 1.5F + 2 * static_cast<float>(index));
}

TEST_CASE("A cast that starts inside hits at once, whichever way it goes") {
    World world;
    world.add(crate({0.2F, 0, 0})).value();
    const Cast cast = GENERATE(Cast(along_x), Cast(Line{}), Cast(ShapeCast{Box{}, {1, 0, 0}}),
                               Cast(ShapeCast{Sphere{{1, 0, 0}, 0.4F}, {1, 0, 0}}));

    const Hit hit = world.cast(cast).value();

    CHECK(hit.started_inside);
    CHECK(hit.distance == 0);
}

TEST_CASE("A ray that starts on a solid or a heightfield hits only if it goes inward") {
    World world;
    const std::array<float, 4> heights{0.5F, 0.5F, 0.5F, 0.5F};
    world
        .add(GENERATE(true, false) ? crate({})
                                   : BodyParams{Shape::heightfield({2, 2, heights}).value()})
        .value();
    const Vec3 top(0.1F, 0.5F, 0.2F);

    CHECK_FALSE(world.cast(Ray{top, {0, 1, 0}}));
    CHECK_FALSE(world.cast(Ray{top, {1, 0, 0}}));
    const Hit inward = world.cast(Ray{top, {1, -1, 0}}).value();
    CHECK(inward.distance == 0);
    CHECK_FALSE(inward.started_inside);
}

TEST_CASE("What rests on a floor of many pieces slides along it as far as the wall") {
    const bool is_mesh = GENERATE(true, false);
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        Random random(seed);
        const Pose tilt = seed == 0 ? Pose{} : Pose{random.point(50), random.rotation()};
        const auto at = [&](Vec3 point) { return tilt.position + tilt.rotation * point; };
        const auto add_crate = [&](World& world, Vec3 point) {
            return world.add({crate({}).shape, {at(point), tilt.rotation}}).value();
        };
        World world;
        Grid grid = flat_grid(12);
        for (Vec3& vertex : grid.vertices)
            vertex = at(vertex);
        if (is_mesh) world.add({grid.shape()}).value();
        for (int tile = 0; tile < 12 && !is_mesh; ++tile)
            add_crate(world, {tile, -0.5F, 3});
        const BodyId wall = add_crate(world, {10.5F, 0.5F, 3});
        const Pose middle{at({1, 0.25F, 3}), tilt.rotation};
        const Shape drum = Shape::cylinder({.radius = 0.25F, .height = 0.5F}).value();
        std::vector<Volume> volumes{Sphere{middle.position, 0.25F}, Box{Vec3(0.25F), middle},
                                    Capsule{at({0.5F, 0.25F, 3}), middle.position, 0.25F},
                                    PlacedShape{drum, middle}};
        for (const Volume& volume : volumes) {
            CAPTURE(is_mesh, seed, volume.index());
            const Hit hit = world.cast(ShapeCast{volume, tilt.rotation * Vec3(1, 0, 0)}).value();
            CHECK(hit.target.body == wall);
            CHECK_THAT(hit.distance, WithinAbs(8.75, 1e-4));
            CHECK_FALSE(world.cast(ShapeCast{volume, tilt.rotation * Vec3(-1, 1, 0)}));
            CHECK(world.cast(ShapeCast{volume, tilt.rotation * Vec3(1, -1, 0)}).value().distance <
                  1e-4F);
        }
        if (!is_mesh) continue;
        const Ray along{at({0.3F, 0, 7.4F}), tilt.rotation * Vec3(1, 0, 0.1F)};
        CHECK_FALSE(world.cast(along));
    }
}

TEST_CASE("Rays at a mesh's corners, edges and T-junctions never slip through, and hit once") {
    Random random(GENERATE(1U, 2U, 3U, 4U));
    const Pose tilt{random.point(GENERATE(0.0F, 500.0F)), random.rotation()};
    Grid grid = flat_grid(6);
    // One long triangle lies against a row of short ones.
    grid.vertices.emplace_back(3, 0, -3);
    grid.triangles.push_back({0, 6, 49});
    for (Vec3& vertex : grid.vertices)
        vertex = tilt.position + tilt.rotation * vertex;
    World world;
    world.add({grid.shape()}).value();

    int faults = 0;
    for (int shot = 0; shot < 5000; ++shot) {
        const std::size_t from = 7 * random.below(5) + 1 + random.below(4);
        const std::size_t to = from + std::array{0U, 1U, 7U, 8U}.at(random.below(4));
        const Vec3 target = glm::mix(grid.vertices[from], grid.vertices[to], random.between(0, 1));
        const Vec3 side(random.between(-5, 5), random.chance(0.5F) ? 3 : -3, random.between(-5, 5));
        const Vec3 origin = target + tilt.rotation * side;
        std::array<Hit, 6> buffer;
        faults += world.cast_all(Ray{origin, target - origin}, buffer).size() != 1;
    }
    CHECK(faults == 0);
}

TEST_CASE("A ray down the seam between two boxes hits them") {
    World world;
    const BodyId first = world.add(crate({0.3F, 0, 0})).value();
    world.add(crate({1.3F, 0, 0})).value();

    const Hit hit = world.cast(down_at(0.8F, 0)).value();

    CHECK(hit.target.body == first);
    CHECK(hit.normal == Vec3(0, 1, 0));
}

TEST_CASE("Of two lines that join at a thin wall, one hits it") {
    Random random(1);
    int faults = 0;
    for (int trial = 0; trial < 3000; ++trial) {
        const Pose pose{random.point(trial % 2 == 0 ? 1.0F : 1000.0F), random.rotation()};
        const auto at = [&](Vec3 point) { return pose.position + pose.rotation * point; };
        World world;
        world.add({flat_grid(1).shape(), pose}).value();
        const float gap = random.between(-1, 1) * 2e-6F * (1 + glm::length(pose.position));
        const Vec3 joint = at({0.4F, gap, 0.6F});
        faults +=
            !world.cast(Line{at({0, 3, 0}), joint}) && !world.cast(Line{joint, at({1, -3, 1})});
    }
    CHECK(faults == 0);
}

TEST_CASE("Casts are as exact for a millimetre as for a kilometre") {
    const float scale = GENERATE(1e-3F, 1.0F, 1e3F);
    World world;
    world.add({.shape = flat_grid(4).shape(), .scale = Vec3(scale)}).value();
    const Vec3 start = Vec3(-1, 0.3F, 2.5F) * scale;

    // It meets the floor's rim 0.4 short of it, by the 3-4-5 triangle.
    const Hit hit = world.cast(ShapeCast{Sphere{start, 0.5F * scale}, {1, 0, 0}}).value();

    CHECK_THAT(hit.distance, WithinRel(0.6F * scale, 1e-5F));
    CHECK(glm::distance(hit.normal, Vec3(-0.8F, 0.6F, 0)) < 1e-4F);
    CHECK_FALSE(world.cast(ShapeCast{Sphere{start, 0.5F * scale}, {1, 0, 0}, 0.599F * scale}));
}

TEST_CASE("A small ball lands on a huge triangle, and on a small target far away") {
    const std::array<Vec3, 3> corners{{{-1e5F, 0, -1e5F}, {1e5F, 0, -1e5F}, {0, 0, 1e5F}}};
    const std::array<std::array<std::uint32_t, 3>, 1> triangle{{{0, 1, 2}}};
    World world;
    world.add({Shape::mesh({corners, triangle}).value()}).value();
    world.add({Shape::sphere(0.125F).value(), {{5000, 1, 0}}}).value();
    const Sphere ball{{0, 1, 0}, 0.125F};

    CHECK_THAT(world.cast(ShapeCast{ball, {4, -3, 0}}).value().distance,
               WithinAbs(0.875 / 0.6, 1e-5));
    CHECK_THAT(world.cast(ShapeCast{ball, {1, 0, 0}}).value().distance, WithinAbs(4999.75, 1e-3));
    CHECK_THAT(world.cast(Ray{ball.centre, {1, 0, 0}}).value().distance, WithinAbs(4999.875, 1e-3));
}

}  // namespace surefoot::test
