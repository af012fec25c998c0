#include "collision/scenes.hpp"
#include "support/catch.hpp"

#include <surefoot/character.hpp>

namespace surefoot::test {

TEST_CASE("A character walks on every kind of shape, and is told the ground's material") {
    const Surface moss{.material = 7};
    const std::array<Surface, 2> surfaces{{{.material = 1}, moss}};
    const Grid grid = flat_grid(1);
    const std::array<std::uint32_t, 2> indices{1, 1};
    const std::array<float, 4> heights{};
    const std::array<Vec3, 4> spike{{{-9, 0, -9}, {9, 0, -9}, {0, 0, 9}, {0, -3, 0}}};
    const std::array<CompoundPart, 2> halves{
        {{crate({}).shape, {{-0.5F, 0, 0}}}, {crate({}).shape, {{0.5F, 0, 0}}, Vec3(1), moss}}};
    const Pose sunk{{0, -0.5F, 0}};
    const Pose corner{{-5, 0, -5}};
    const Pose lying{{0, -2, 0}, glm::angleAxis(1.5707964F, Vec3(0, 0, 1))};
    // The top of each is at zero, or within 5 mm of it, for a metre either way along x.
    const std::vector<BodyParams> floors{
        {.shape = crate({}).shape, .pose = sunk, .scale = {9, 1, 9}, .surface = moss},
        {.shape = Shape::sphere(100).value(), .pose = {{0, -100, 0}}, .surface = moss},
        {.shape = Shape::capsule({2, 10}).value(), .pose = lying, .surface = moss},
        {.shape = Shape::cylinder({5, 1}).value(), .pose = sunk, .surface = moss},
        {.shape = Shape::hull(spike).value(), .surface = moss},
        {Shape::mesh({grid.vertices, grid.triangles, surfaces, indices}).value(), corner, Vec3(10)},
        {Shape::heightfield({2, 2, heights, {10, 10}, {}, surfaces, {indices.data(), 1}}).value(),
         corner},
        {Shape::compound(halves).value(), sunk, {5, 1, 5}}};
    for (const BodyParams& floor : floors) {
        CAPTURE(floor.shape.type());
        World world;
        world.add(floor).value();
        Character hero({}, {-1, 0.02F, 0});

        for (int tick = 0; tick < 60; ++tick)
            hero.move(world, {.dt = 1 / 60.0F, .walk = Vec3(2, 0, 0)});

        CHECK(hero.grounded());
        CHECK(hero.state.ground.material == 7);
        CHECK(glm::distance(hero.state.feet, Vec3(1, hero.params.skin, 0)) < 0.02F);
    }
}

}  // namespace surefoot::test
