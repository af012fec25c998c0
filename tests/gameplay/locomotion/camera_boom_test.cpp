// The camera boom.
#include "gameplay/locomotion/course.hpp"
#include "support/catch.hpp"
#include "support/random.hpp"

#include <surefoot/camera_boom.hpp>
#include <surefoot/view_smoother.hpp>

namespace surefoot::test {
namespace {

constexpr float pivot_height = 0.85F * 1.8F + skin;

TEST_CASE("A boom comes in at once, and goes nine tenths of the way out in its time") {
    Course course(EACH_SETTING, {});
    course.build(with(block({1.2F, 0, -9}, {2, 9, 9}), {.one_way = GENERATE(zero, x_axis)}));
    course.start(zero);
    CameraBoom boom;
    const auto looking = [&](Vec3 look, float seconds) {
        const CameraAim aim{.dt = course.dt, .look = course.body(course.deck).pose.rotation * look};
        for (int tick = 1; tick < course.ticks_in(seconds); ++tick)
            boom.follow(course.world, course.hero, aim).value();
        return course.on_deck(boom.follow(course.world, course.hero, aim).value().position);
    };

    CHECK(looking(x_axis, 0) == about({-4, pivot_height, 0}, 0.002F));
    CHECK(looking(-x_axis, 0) == about({1, pivot_height, 0}, 0.002F));
    CHECK(looking(x_axis, 0.5F) == about({-3.7F, pivot_height, 0}, 0.002F));
}

TEST_CASE("A boom looks past crates and characters") {
    Course course({}, {});
    course.add(dynamic(block({-2, 0, -1}, {-1, 3, 1}), 10));
    Character other({}, {-3, skin, 0});
    course.world.add(other).value();
    course.start(zero);
    CHECK(
        CameraBoom().follow(course.world, course.hero, {.dt = 0, .look = x_axis}).value().length ==
        4);
}

TEST_CASE("In a low stairwell a smoothed boom keeps its length, and never sees through a wall") {
    Course course({.rate = GENERATE(30.0F, 240.0F)}, {});
    for (int step = 0; step < 30; ++step) {
        const float x = 0.3F * static_cast<float>(step);
        course.build(block({x - 9, 0, -1}, {x - 0.001F, 6 - x * 2 / 3, 1}));
    }
    course.build(sheet({-3, 10.25F, -1}, {12, 0.25F, -1}, {12, 0.25F, 1}, {-3, 10.25F, 1}));
    course.build(block({-9, 0, 0.6F}, {20, 20, 2}));
    course.start({-0.1F, 6, 0});
    ViewSmoother view;
    CameraBoom along;
    CameraBoom anywhere;
    Random random(1);

    while (course.at().x < 7) {
        course.world.step(course.dt);
        const MoveReport report = course.move({.dt = course.dt, .walk = 6.0F * x_axis});
        CameraAim aim{course.dt, {3, -2, 0}, view.follow(report, course.dt).value()};
        CHECK(along.follow(course.world, course.hero, aim).value().length == 4);

        aim.look = random.direction();
        aim.offset += 0.5F * z_axis;
        const CameraPlace place = anywhere.follow(course.world, course.hero, aim).value();
        const Filter level_only{.ignore = course.hero.body};
        CHECK_FALSE(course.world.overlap_any(Sphere{place.position, 0.198F}, level_only));
        CHECK_FALSE(course.world.cast_any(Line{course.feet() + y_axis, place.pivot}, level_only));
        CHECK_FALSE(course.world.cast_any(Line{place.pivot, place.position}, level_only));
    }
}

TEST_CASE("A boom refuses bad input by name, and stays as it was") {
    const World world;
    const Character hero;
    CameraBoom boom;
    boom.state.pulled_in = 1;
    CHECK(boom.follow(world, hero, {.look = x_axis}).error().field == "CameraAim::dt");
    CHECK(boom.follow(world, hero, {.dt = 1}).error().field == "CameraAim::look");
    boom.params.radius = 0;
    CHECK(boom.follow(world, hero, {1, x_axis}).error().field == "CameraBoomParams::radius");
    CHECK(boom.state.pulled_in == 1);
}

}  // namespace
}  // namespace surefoot::test
