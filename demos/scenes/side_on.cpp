// A platformer in a 3D world: `Move::plane` keeps the character in line, and `Locks` the crates.
#include "scenes.hpp"

namespace surefoot::scenes {
namespace {

BodyId block(Stage& stage, const Look& look, glm::vec2 low, glm::vec2 high, BodyParams body = {}) {
    return stage.box(look, {low, -1.5F}, {high, 1.5F}, std::move(body));
}

void add_island(Stage& stage, float from, float to, float top) {
    block(stage, {"earth", Colour::wood}, {from, -9}, {to, top - 0.3F});
    block(stage, {"grass", Colour::green}, {from, top - 0.3F}, {to, top});
}

}  // namespace

Script side_on(Stage& stage) {
    add_island(stage, -9, -5, 5);
    add_island(stage, -5, 7, 0);
    add_island(stage, 10, 16, 1);
    add_island(stage, 27, 38, 2);
    add_island(stage, 38, 44, 7);
    stage.add({"slope", Colour::green}, {.shape = Shape::box({2, 0.15F, 1.49F}).value(),
                                         .pose = {{30, 2.7F, 0}, turn(z_axis, 25)}});

    for (const glm::vec2 deck : {glm::vec2(-3, 2), {0, 4}, {5, 5}, {34, 4}, {35, 6}})
        block(stage, {"deck", Colour::yellow}, deck - glm::vec2(0, 0.15F), deck + glm::vec2(3, 0),
              {.surface = {.one_way = y_axis}});
    const BodyId raft =
        block(stage, {"raft", Colour::blue}, {17, 0.6F}, {20, 1}, {.type = BodyType::kinematic});

    const DynamicParams flat{.mass = 10.0F, .locks = {.move = {.z = true}, .turn = {true, true}}};
    for (const float y : {0.0F, 0.8F})
        stage.box({"crate", Colour::red}, {4, y, -0.4F}, {4.8F, y + 0.8F, 0.4F},
                  {.type = BodyType::dynamic, .dynamics = flat});

    stage.box({"sea", Colour::blue}, {-200, -10, -200}, {240, -8.5F, 30});
    const Shape hill = Shape::sphere(12).value();
    for (int i = 0; i < 7; ++i)
        stage.add({"hill", Colour::teal},
                  {.shape = hill, .pose = {{15 * i - 25, 2 * (i % 3) - 14, -32 - 5 * (i % 2)}}});

    stage.signs = {{{-1.5F, 2.6F, 0}, "one way"}, {{41, 8, 0}, "the end"}};
    stage.legs.params = LocomotionParams::platformer();
    stage.framing = {.pitch = -10, .fixed = true};
    stage.camera.length = 14;

    return [raft](Stage& now, const Input& input) {
        now.world.move_to(raft, {{18.5F + 6 * now.sway(6), 0.8F + now.sway(6), 0}}).value();
        now.step();
        Controls controls = now.controls(input);
        controls.direction = x_axis * input.stick.x;
        Move move = now.legs.steer(now.world, now.hero, controls);
        move.plane = Plane{.normal = z_axis};
        move.drop_through = input.crouch;
        now.move(move);
        if (now.hero.state.feet.y < -8) now.respawn();
    };
}

}  // namespace surefoot::scenes
