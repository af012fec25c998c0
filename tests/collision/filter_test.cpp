#include "collision/scenes.hpp"
#include "support/catch.hpp"

namespace surefoot::test {
namespace {

// Crates along x, tagged 0 to 7, each on the layer of its tag. The last is a trigger.
struct Row {
    Row() {
        for (int number = 0; number < 8; ++number) {
            BodyParams params = crate({2 + 2 * number, 0, 0});
            params.layers.group = layer(number);
            params.trigger = number == 7;
            params.tag = static_cast<std::uint64_t>(number);
            bodies.push_back(world.add(params).value());
        }
    }

    // The tags that pass, as digits. Every kind of query must agree.
    [[nodiscard]] std::string passing(const Filter& filter) const {
        std::array<Hit, 8> hits;
        std::array<Target, 8> targets;
        std::string rays;
        std::string sweeps;
        std::string overlaps;
        for (const Hit& hit : world.cast_all(along_x, hits, filter))
            rays += std::to_string(hit.target.tag);
        for (const Hit& hit : world.cast_all(ShapeCast{Box{}, {1, 0, 0}}, hits, filter))
            sweeps += std::to_string(hit.target.tag);
        for (const Target& target : world.overlap(Sphere{{}, 99}, targets, filter))
            overlaps += std::to_string(target.tag);
        const Found<Hit> closest = world.closest_point({}, filter);
        CHECK(sweeps == rays);
        CHECK(overlaps == rays);
        CHECK((closest ? std::to_string(closest->target.tag) : "") == rays.substr(0, 1));
        CHECK(!world.cast_any(along_x, filter) == rays.empty());
        return rays;
    }

    World world;
    std::vector<BodyId> bodies;
};

enum class Group : std::uint8_t { walls = 1, water = 4, glass = 16 };

}  // namespace

TEST_CASE("Masks mean what they look like") {
    const Row row;

    CHECK(row.passing({.mask = 8 | 32 | 128, .triggers = Triggers::include}) == "357");
    CHECK(row.passing({.mask = -1 ^ 8 ^ 16}) == "01256");
    CHECK(row.passing({.mask = only(Group::walls, Group::glass)}) == "04");
    CHECK(row.passing({.mask = all_but(Group::water, layer(0))}) == "13456");
    CHECK(row.passing({.mask = 0}).empty());
    CHECK(LayerBits(8 | 32 | 128).bits() == 168);
    CHECK(LayerBits(-1 ^ 8 ^ 16).bits() == 0xFFFFFFFFFFFFFFE7);
}

TEST_CASE("Layers are tested both ways, in all 64 bits, and change at run time") {
    Row row;

    row.world.set_layers(row.bodies[0], {.group = layer(63)}).value();
    row.world.set_layers(row.bodies[1], {.mask = layer(40)}).value();
    row.world.set_layers(row.bodies[2], {.mask = 0}).value();

    CHECK(row.passing({}) == "013456");
    CHECK(row.passing({.mask = layer(63)}) == "0");
    CHECK(row.passing({.group = layer(39)}) == "03456");
}

TEST_CASE("A filter ignores bodies, takes or leaves triggers, and applies the game's rule") {
    const Row row;

    CHECK(row.passing({}) == "0123456");
    CHECK(row.passing({.triggers = Triggers::only}) == "7");
    CHECK(row.passing({.ignore = row.bodies[0], .also_ignore = {&row.bodies[2], 3}}) == "156");
    CHECK(row.passing({.rule = [](const Target& target) { return target.tag % 2 == 1; }}) == "135");
}

TEST_CASE("A rule can pass through one part of a mesh and stop at the next") {
    Grid panes = flat_grid(1);
    panes.vertices.insert(panes.vertices.end(), {{0, 1, 0}, {0, 1, 2}, {2, 1, 0}});
    panes.triangles.push_back({4, 5, 6});
    World world;
    world.add({panes.shape()}).value();
    const Filter not_the_top{.rule = [](const Target& target) { return target.part != 2; }};

    CHECK(world.cast(down_at(0.2F, 0.5F)).value().distance == 9);
    CHECK(world.cast(down_at(0.2F, 0.5F), not_the_top).value().distance == 10);
}

}  // namespace surefoot::test
