// Two hundred light props. Small ones are kicked, and chairs are pushed aside.
#include "scenes.hpp"

namespace surefoot::scenes {
namespace {

void add_prop(Stage& stage, const Look& look, const Shape& shape, Vec3 base, float mass) {
    stage.add(look, {.shape = shape,
                     .pose = {base - y_axis * shape.bounds().min.y},
                     .surface = {.rolling_resistance = 0.05F},
                     .type = BodyType::dynamic,
                     .dynamics = {.mass = mass}});
}

void add_chair(Stage& stage, Vec3 base) {
    const Look look{"chair", Colour::wood};
    const BodyId chair = stage.crate(look, base, 0.45F, 5);
    stage.world
        .add(chair, {.shape = Shape::box({0.225F, 0.225F, 0.02F}).value(),
                     .pose = {{0, 0.45F, -0.205F}},
                     .tag = stage.tag(look)})
        .value();
}

}  // namespace

Script clutter(Stage& stage) {
    stage.yard(9);
    const Shape can = Shape::cylinder({.radius = 0.05F, .height = 0.15F}).value();
    const Shape bottle = Shape::cylinder({.radius = 0.045F, .height = 0.3F}).value();
    const Shape ball = Shape::sphere(0.11F).value();
    for (int i = 0; i < 200; ++i) {
        const int row = i / 14;
        const Vec3 base =
            Vec3(i % 14 - 6.5 + 0.3 * std::sin(7 * i), 0, row - 9 + 0.3 * std::cos(3 * i)) * 0.8F;
        if (i % 11 == 0)
            add_chair(stage, base);
        else if (i % 13 == 0)
            add_prop(stage, {"football", Colour::blue}, ball, base, 0.45F);
        else if (i % 2 == 0)
            add_prop(stage, {"can", Colour::red}, can, base, 0.4F);
        else
            add_prop(stage, {"bottle", Colour::green}, bottle, base, 0.6F);
    }
    stage.start = {0, 0.01F, 6.5F};
    stage.framing = {.pitch = -24};
    stage.camera.length = 6;
    return just_walk;
}

}  // namespace surefoot::scenes
