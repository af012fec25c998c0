// Stairs, slopes, ledges and a tunnel. Nothing is marked as a stair or a ramp: the character
// finds its way over plain shapes.
#include "scenes.hpp"

namespace surefoot::scenes {
namespace {

constexpr float terrace = 2.4F;

void add_flight(Stage& stage) {
    for (int step = 0; step < 12; ++step) {
        const auto count = static_cast<float>(step);
        stage.box({"stair", Colour::blue}, {-1.5F, 0, -0.4F * count - 0.4F},
                  {1.5F, 0.2F * count + 0.2F, -0.4F * count});
    }
    stage.box({"terrace"}, {-14, 0, -9}, {5.2F, terrace, -4.8F});
    stage.box({"parapet", Colour::slate}, {-14, 0, -9.4F}, {5.2F, terrace + 1, -9});
}

void add_slopes(Stage& stage) {
    float x = -5;
    for (const int degrees : {50, 44, 30, 20}) {
        const Vec3 along = turn(x_axis, degrees) * -z_axis;
        const float foot = -4.8F + terrace * -along.z / along.y;
        stage.ramp({"slope", degrees > 45 ? Colour::red : Colour::green}, {x, 0, -4.8F},
                   {x + 2.6F, terrace, foot});
        stage.signs.push_back({{x + 1.3F, terrace + 0.4F, -4.8F}, std::to_string(degrees) + "°"});
        x -= 3;
    }
}

void add_ledges(Stage& stage) {
    float x = 3;
    for (const int centimetres : {10, 20, 34, 50}) {
        const float height = static_cast<float>(centimetres) / 100;
        stage.box({"ledge", height > 0.35F ? Colour::red : Colour::yellow}, {x, 0, 0},
                  {x + 1.5F, height, 2});
        stage.signs.push_back({{x + 0.75F, height + 0.3F, 1}, std::to_string(centimetres) + " cm"});
        x += 1.9F;
    }
}

void add_spiral(Stage& stage) {
    const Vec3 centre(8, 0, -7);
    const Shape tread = Shape::box({1.3F, 0.06F, 0.45F}).value();
    stage.add({"column"}, {.shape = Shape::cylinder({.radius = 0.45F, .height = 7}).value(),
                           .pose = {centre + y_axis * 3.5F}});
    for (int step = 0; step < 30; ++step) {
        const Quat round = turn(y_axis, -62 + 22 * step);
        const Vec3 out(1.5F, 0.2F * static_cast<float>(step) + 0.14F, 0);
        stage.add({"tread", Colour::teal}, {.shape = tread, .pose = {centre + round * out, round}});
    }
}

}  // namespace

Script stairs(Stage& stage) {
    stage.yard(22);
    add_flight(stage);
    add_slopes(stage);
    add_ledges(stage);
    add_spiral(stage);

    for (const float x : {12.0F, 14.2F})
        stage.box({"tunnel", Colour::violet}, {x, 0, -4}, {x + 0.3F, 1.2F, 2});
    stage.box({"tunnel", Colour::violet}, {12, 1.2F, -4}, {14.5F, 1.5F, 2});
    stage.signs.push_back({{13.2F, 1.9F, 2}, "crouch"});

    stage.box({"ice", Colour::ice}, {-12, 0, 4}, {-3, 0.03F, 11}, {.surface = {.friction = 0.02F}});
    stage.signs.push_back({{-7.5F, 0.4F, 7}, "ice"});

    stage.start = {0, 0.01F, 5};
    stage.framing = {.pitch = -20};
    stage.camera.length = 9;
    return just_walk;
}

}  // namespace surefoot::scenes
