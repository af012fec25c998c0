// A small round world. The character is told its up on each tick, and crates are pulled by a force.
#include "scenes.hpp"

namespace surefoot::scenes {
namespace {

constexpr float radius = 11;

// So many degrees ahead of the north pole and to its right, and so high above the ground.
Pose above(double ahead, double right, float height) {
    const Quat rotation = turn(x_axis, -ahead) * turn(z_axis, -right);
    return {rotation * y_axis * (radius + height), rotation};
}

}  // namespace

Script planet(Stage& stage) {
    stage.world.set_params({.gravity = Vec3(0.0F)}).value();
    stage.add({"planet", Colour::green}, {.shape = Shape::sphere(radius).value()});

    // Stairs up and down again, each of which stands square to the ground below it.
    for (int step = -7; step <= 7; ++step) {
        const float height = 0.2F * static_cast<float>(8 - std::abs(step));
        stage.add({"stair"}, {.shape = Shape::box({1.2F, height, 0.3F}).value(),
                              .pose = above(32 + 2.5 * step, 0, 0)});
    }

    const Shape trunk = Shape::cylinder({.radius = 0.2F, .height = 2.6F, .sides = 12}).value();
    const Shape crown = Shape::sphere(0.9F).value();
    for (int i = 0; i < 26; ++i) {
        const double right = (i % 2 == 0 ? 1 : -1) * (22 + 17 * i % 45);
        stage.add({"trunk", Colour::wood}, {.shape = trunk, .pose = above(41 * i, right, 1.1F)});
        stage.add({"tree", i % 3 == 0 ? Colour::yellow : Colour::teal},
                  {.shape = crown, .pose = above(41 * i, right, 2.9F)});
    }

    std::array<BodyId, 8> loose{};
    double ahead = -40;
    for (BodyId& crate : loose)
        crate = stage.add({"crate", Colour::red}, {.shape = Shape::box(Vec3(0.4F)).value(),
                                                   .pose = above(ahead += 45, -12, 0.45F),
                                                   .type = BodyType::dynamic,
                                                   .dynamics = {.mass = 10.0F}});

    stage.start = {0, radius + 0.01F, 0};
    stage.framing = {.pitch = -35, .in_space = true};
    stage.camera.length = 12;

    return [loose](Stage& now, const Input& input) {
        for (const BodyId id : loose) {
            const BodyInfo crate = now.world.body(id).value();
            const Vec3 weight = glm::normalize(crate.pose.position) * (-9.81F * crate.mass);
            now.world.apply_force(id, {.force = weight, .wake = false}).value();
        }
        now.step();
        Controls controls = now.controls(input);
        controls.up = now.hero.state.feet;
        now.walk(controls);
    };
}

}  // namespace surefoot::scenes
