// Wading and swimming.
#include "gameplay/locomotion/course.hpp"
#include "support/catch.hpp"

namespace surefoot::test {
namespace {

constexpr float floating = 0.8F * 1.8F;

BodyParams water(BodyParams body, Vec3 current = zero) {
    body.layers.group = layer(4);
    return trigger(with(body, {.conveyor = current}));
}

TEST_CASE("A swimmer comes up from a dive, floats, swims, dives and drifts with the current") {
    const Setting setting = EACH_SETTING;
    CAPTURE(setting);
    Course course(setting, {.water = WaterParams()});
    course.build(water(block({-50, 0, -50}, {50, 9, 50}), 0.5F * z_axis));
    course.start({0, 14, 0});

    course.play(8);
    CHECK(course.at().y == about(9 - floating, 0.005F));
    CHECK(course.animation().water_depth == about(floating, 0.005F));
    CHECK(course.going() == about({0, 0, 0.5F}, 0.005F));
    course.play(2, {.direction = {0.8F, 0.6F, 0}, .jump = false});
    CHECK(course.going() == about({0.8F * 3, 0, 0.5F}, 0.005F));
    course.play(1, {.crouch = true});
    CHECK(course.going() == about({0, -3, 0.5F}, 0.005F));
    CHECK(course.legs.mode() == ModeId::swim);
}

TEST_CASE("Wading is slower the deeper it is, and the current carries it") {
    const float depth = GENERATE(0.315F, 0.945F);
    Course course(EACH_SETTING, {.water = WaterParams()});
    course.build(water(block({-50, -1, -50}, {50, depth + skin, 50}), z_axis));
    course.start(zero);

    course.play(1, {.direction = x_axis});

    const float share = depth / (0.7F * 1.8F);
    CHECK(course.legs.mode() == ModeId::wade);
    CHECK(course.going().x == about(5 * (1 - share / 2), 0.005F));
    CHECK(course.at().z == about(share, 0.005F));
}

TEST_CASE("A swimmer walks out up stairs, and climbs only a low bank") {
    const Setting setting = EACH_SETTING;
    const float bank = GENERATE(0.0F, 0.6F, 0.8F);
    CAPTURE(setting, bank);
    Course course(setting, {.water = WaterParams()});
    course.build(water(block({-50, 0, -50}, {50, 3, 50})));
    course.build(block({5, 0, -9}, {50, 3.1F + bank - (bank > 0 ? 0.1F : 0), 9}));
    for (int step = 1; step < 12 && bank == 0; ++step) {
        const auto count = static_cast<float>(step);
        course.build(block({1 + count / 3, 0, -9}, {5, count / 4, 9}));
    }
    course.start({0, 3 - floating, 0});

    course.play(4, {.direction = x_axis, .jump = bank > 0});
    course.play(1);

    CHECK(course.legs.mode() == (bank < 0.7F ? ModeId::walk : ModeId::swim));
    CHECK((course.at().y > 3) == (bank < 0.7F));
}

TEST_CASE("Water of any shape has its surface, and no other trigger is water") {
    const std::vector<Vec3> wedge{{-4, 0, -4}, {-4, 0, 4}, {4, 0, -4},
                                  {4, 0, 4},   {4, 8, -4}, {4, 8, 4}};
    const std::vector<std::array<std::uint32_t, 3>> faces{
        {0, 1, 3}, {0, 3, 2}, {0, 1, 5}, {0, 5, 4}, {2, 3, 5}, {2, 5, 4}, {0, 2, 4}, {1, 3, 5}};
    const auto [shape, surface] = GENERATE_COPY(table<Shape, float>({
        {Shape::sphere(5).value(), 4.0F},
        {Shape::capsule({.radius = 5, .height = 14}).value(), 6.0F},
        {Shape::hull(wedge).value(), 7.0F},
        {Shape::mesh({wedge, faces}).value(), 7.0F},
    }));
    Course course(EACH_SETTING, {.water = WaterParams()});
    course.build(water({.shape = shape}));
    course.build(trigger(block({-9, 0, -9}, {9, 20, 9})));
    course.start({3, 0, 0});

    CHECK(course.animation().water_depth == about(surface - skin));
}

}  // namespace
}  // namespace surefoot::test
