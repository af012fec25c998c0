#include "support/allocations.hpp"
#include "support/yard.hpp"

namespace surefoot::test {
namespace {

TEST_CASE("An edited heightfield is the one that would be built from its heights") {
    Random random(GENERATE(1U, 2U, 3U));
    const auto under = [&](std::uint32_t limit) {
        return static_cast<std::uint32_t>(random.below(limit));
    };
    const std::uint32_t columns = 2 + under(90);
    const std::uint32_t rows = 2 + under(90);
    std::vector<float> heights(std::size_t{columns} * rows);
    const Shape flat = Shape::heightfield({columns, rows, heights}).value();
    Shape edited = flat;
    for (int round = 0; round < 30; ++round) {
        HeightEdit edit{.column = under(columns), .row = under(rows)};
        edit.columns += under(std::min(columns - edit.column, 40U));
        edit.rows += under(std::min(rows - edit.row, 3U));
        std::vector<float> patch;
        for (std::uint32_t i = 0; i < edit.columns * edit.rows; ++i) {
            patch.push_back(random.between(-5, 5));
            heights[(edit.row + i / edit.columns) * columns + edit.column + i % edit.columns] =
                patch.back();
        }
        edit.heights = patch;
        edited = (round % 3 == 0 ? edited.refit(heights) : edited.edit(edit)).value();
    }

    Yard yard;
    yard.add({.shape = edited, .layers = {.group = 1}});
    yard.add(
        {.shape = Shape::heightfield({columns, rows, heights}).value(), .layers = {.group = 2}});
    for (int ray = 0; ray < 2000; ++ray) {
        const Ray cast{Vec3(under(columns), 0, under(rows)) + random.point(4), random.direction()};
        REQUIRE(yard.world.cast(cast, {.mask = 1}).value_or(Hit{}).distance ==
                yard.world.cast(cast, {.mask = 2}).value_or(Hit{}).distance);
    }
    CHECK(edited.bounds().max.y == *std::max_element(heights.begin(), heights.end()));
    CHECK(edited.bounds().min.y == *std::min_element(heights.begin(), heights.end()));
    CHECK(flat.bounds().max.y == 0);
}

TEST_CASE("An edit of one sample takes little memory, and one past the edge is refused") {
    const std::vector<float> heights(std::size_t{513} * 513);
    const Shape field = Shape::heightfield({513, 513, heights}).value();
    const std::array one{1.0F};
    const std::size_t before = bytes_held();

    const Shape edited = field.edit({.column = 256, .row = 256, .heights = one}).value();

    CHECK(bytes_held() - before < field.bytes() / 20);
    CHECK(edited.bounds().max.y == 1);
    CHECK(field.edit({.row = 513, .heights = one}).error().field == "HeightEdit::row");
    CHECK(field.edit({.column = 512, .columns = 2}).error().field == "HeightEdit::columns");
    CHECK(field.edit({.rows = 2, .heights = one}).error().field == "HeightEdit::heights.size()");
}

TEST_CASE(
    "A world's hash tells shapes apart that have the same bounds, and not how they were made") {
    const auto hash_with = [](const Result<Shape>& shape) {
        Yard yard;
        yard.add({.shape = shape.value()});
        return yard.world.hash();
    };
    std::vector<float> heights{0, 0, 0, 0, 1, 0, 0, 0, 2};
    const Shape field = Shape::heightfield({3, 3, heights}).value();
    const std::uint64_t before = hash_with(field);
    heights[4] = 0.5F;
    const std::uint64_t after = hash_with(field.edit({1, 1, 1, 1, std::span(&heights[4], 1)}));
    CHECK(after != before);
    CHECK(after == hash_with(Shape::heightfield({3, 3, heights})));

    const auto dented = [](float depth) {
        return terrain(4, 1, [=](float x, float z) { return x == 0 && z == 0 ? depth : x; });
    };
    CHECK(hash_with(dented(0.1F)) != hash_with(dented(0.2F)));
    CHECK(hash_with(dented(0.1F)) == hash_with(dented(0.1F)));
    CHECK(hash_with(Shape::cylinder({.sides = 8})) != hash_with(Shape::cylinder({.sides = 16})));
}

TEST_CASE("New heights move what lies on them, and wake nothing else") {
    const float height = GENERATE(-0.4F, 0.1F);
    const Pose pose{{-7, 3, 2}, turned(1, {0, 1, 0})};
    const auto above = [&](float column, float row) {
        return pose.position + pose.rotation * Vec3(2 * column, 0.5F, 2 * row);
    };
    std::vector<float> heights(std::size_t{40} * 40);
    const Shape field = Shape::heightfield({40, 40, heights}).value();
    Yard yard;
    const BodyId ground = yard.add({.shape = field, .pose = pose, .scale = {2, 1, 2}});
    const BodyId near = yard.crate(above(10.5F, 20.5F));
    const BodyId beside = yard.crate(above(13.5F, 20.5F));
    const BodyId far = yard.crate(above(30, 20.5F));
    yard.run(1);
    REQUIRE(yard[near].asleep);

    for (const std::size_t sample : {810U, 811U, 850U, 851U})
        heights[sample] = height;
    const std::vector<float> patch(4, height);
    const Shape changed =
        (GENERATE(false, true) ? field.refit(heights) : field.edit({10, 20, 2, 2, patch})).value();
    yard.world.set_shape(ground, changed).value();

    yard.run(2, [&] { REQUIRE((yard[beside].asleep && yard[far].asleep)); });
    CHECK_THAT(yard.at(near).y, WithinAbs(3.5 + height, 0.005));
}

}  // namespace
}  // namespace surefoot::test
