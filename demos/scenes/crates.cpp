// Dynamic bodies. `World::move` hands them the character's push and its weight.
#include "scenes.hpp"

namespace surefoot::scenes {
namespace {

void add_pyramid(Stage& stage, Vec3 base) {
    constexpr float size = 0.7F;
    for (int row = 0; row < 5; ++row)
        for (int column = row; column < 5; ++column) {
            const Vec3 place(1.05 * (column - row / 2.0 - 2), row, 0);
            stage.crate({"crate", Colour::wood}, base + place * size, size, 8);
        }
}

void add_seesaw(Stage& stage, Vec3 pivot) {
    stage.add({"trestle", Colour::slate},
              {.shape = Shape::cylinder({.radius = 0.5F, .height = 1.4F}).value(),
               .pose = {pivot - y_axis * 0.62F, turn(z_axis, 90)}});
    const BodyId plank =
        stage.add({"seesaw", Colour::teal}, {.shape = Shape::box({0.9F, 0.06F, 3.5F}).value(),
                                             .pose = {pivot, turn(x_axis, 10)},
                                             .type = BodyType::dynamic,
                                             .dynamics = {.mass = 40.0F}});
    stage.world.add_hinge({.a = plank, .pivot = pivot, .axis = x_axis, .params = {.friction = 20}})
        .value();
    stage.crate({"crate", Colour::yellow}, pivot + Vec3(0, -0.25F, 2.4F), 0.5F, 10);
}

void add_gate(Stage& stage, Vec3 post) {
    stage.box({"post", Colour::slate}, post - Vec3(0.4F, 0, 0.15F),
              post + Vec3(-0.1F, 2.4F, 0.15F));
    const BodyId gate = stage.box({"gate", Colour::violet}, post + Vec3(0, 0.1F, -0.05F),
                                  post + Vec3(2, 2.2F, 0.05F),
                                  {.type = BodyType::dynamic, .dynamics = {.mass = 30.0F}});
    const HingeParams swing{.limits = HingeLimits{-1.6F, 1.6F}, .friction = 10};
    stage.world.add_hinge({.a = gate, .pivot = post + y_axis, .params = swing}).value();
}

}  // namespace

Script crates(Stage& stage) {
    stage.yard(18);
    add_pyramid(stage, {0, 0, -6});
    add_seesaw(stage, {5, 0.7F, -2});
    add_gate(stage, {8, 0, -5});

    float x = -3;
    for (const int kilograms : {10, 80, 1000}) {
        stage.crate({"crate", kilograms < 1000 ? Colour::green : Colour::red}, {x, 0, -1}, 1.2F,
                    static_cast<float>(kilograms));
        stage.signs.push_back({{x, 1.7F, -1}, std::to_string(kilograms) + " kg"});
        x -= 2.2F;
    }
    for (const float z : {-2.0F, 0.5F})
        stage.add({"ball", Colour::blue}, {.shape = Shape::sphere(0.55F).value(),
                                           .pose = {{2, 0.55F, z}},
                                           .surface = {.bounce = 0.5F},
                                           .type = BodyType::dynamic,
                                           .dynamics = {.mass = 5.0F, .spin_damping = 1}});

    stage.start = {0, 0.01F, 4};
    return just_walk;
}

}  // namespace surefoot::scenes
