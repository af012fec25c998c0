// Things that move. The game only says where each is to be: riding them needs no code.
#include "scenes.hpp"

namespace surefoot::scenes {

Script platforms(Stage& stage) {
    stage.yard(22);
    const BodyParams moving{.type = BodyType::kinematic};

    // A lift up one tower, and a ferry from there to the other.
    stage.box({"tower"}, {-10, 0, -13}, {-6, 4, -9});
    stage.box({"tower"}, {6, 0, -13}, {10, 4, -9});
    const BodyId lift =
        stage.box({"lift", Colour::blue}, {-9.5F, -0.2F, -9}, {-6.5F, 0.2F, -6}, moving);
    const BodyId ferry =
        stage.box({"ferry", Colour::teal}, {-6, 3.6F, -12.5F}, {-3, 4, -9.5F}, moving);

    // A turntable keeps the spin that it is given. The post on it shows the turn.
    const BodyId table = stage.add({"turntable", Colour::violet},
                                   {.shape = Shape::cylinder({.radius = 3, .height = 0.3F}).value(),
                                    .pose = {{0, 0.15F, -3}},
                                    .type = BodyType::kinematic,
                                    .spin = {0, 0.8F, 0}});
    stage.world
        .add(table, {.shape = Shape::box({0.2F, 0.7F, 0.2F}).value(),
                     .pose = {{2.4F, 0.85F, 0}},
                     .tag = stage.tag({"post", Colour::yellow})})
        .value();

    // A belt stands still: only its surface moves. This one feeds the crusher.
    stage.box({"belt", Colour::tyre}, {6, 0, -2.5F}, {8, 0.15F, 6},
              {.surface = {.conveyor = {0, 0, -2}}});
    for (const float x : {5.0F, 8.6F})
        stage.box({"frame", Colour::slate}, {x, 0, -4.4F}, {x + 0.4F, 4.6F, -3.4F});
    stage.box({"frame", Colour::slate}, {5, 4.6F, -4.4F}, {9, 5, -3.4F});
    const BodyId crusher =
        stage.box({"crusher", Colour::red}, {5.5F, 3, -5.4F}, {8.5F, 4.4F, -2.4F}, moving);

    stage.signs = {{{-8, 4.6F, -9}, "lift"},
                   {{0, 5, -11}, "ferry"},
                   {{0, 1, -3}, "turntable"},
                   {{7, 0.7F, 2}, "belt"},
                   {{7, 5.5F, -4}, "crusher"}};
    stage.start = {0, 0.01F, 6};

    return [=, slat = Shape::box({0.9F, 0.01F, 0.06F}).value()](Stage& now, const Input& input) {
        now.world.move_to(lift, {{-8, 3.8F * now.sway(7), -7.5F}}).value();
        now.world.move_to(ferry, {{-4.5F + 9 * now.sway(9), 3.8F, -11}}).value();
        now.world.move_to(crusher, {{7, 3.7F - 2.8F * now.sway(3), -3.9F}}).value();
        now.step();
        now.walk(input);
        if (now.report.crush) now.respawn();

        for (int i = 0; i < 8; ++i) {
            const float z = 5.8F - static_cast<float>(i) - glm::fract(2 * now.seconds());
            now.show.props.push_back({slat, {{7, 0.15F, z}}, Colour::yellow});
        }
    };
}

}  // namespace surefoot::scenes
