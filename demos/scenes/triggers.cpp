// Triggers notice and never block. Layers say who meets whom, for triggers and solids alike.
#include "scenes.hpp"

namespace surefoot::scenes {
namespace {

// A character is on the first layer unless it is told otherwise.
constexpr LayerBits people = layer(0);
constexpr LayerBits level = layer(1);
constexpr LayerBits balls = layer(2);

// A screen that stops only these, and a ball to try it with.
void add_screen(Stage& stage, float x, Colour colour, LayerBits stops, const char* sign) {
    stage.box({"screen", colour, true}, {x - 1.49F, 0, -5.1F}, {x + 1.49F, 3, -4.9F},
              {.layers = {level, stops}});
    stage.signs.push_back({{x, 3.4F, -5}, sign});
    stage.add({"ball", colour}, {.shape = Shape::sphere(0.55F).value(),
                                 .pose = {{x, 0.55F, -1}},
                                 .layers = {balls},
                                 .type = BodyType::dynamic,
                                 .dynamics = {.mass = 5.0F, .spin_damping = 1}});
}

}  // namespace

Script triggers(Stage& stage) {
    stage.yard(18);
    stage.start = {0, 0.01F, 5};

    for (const float x : {-18.0F, 7.5F})
        stage.box({"wall"}, {x, 0, -5.3F}, {x + 10.5F, 3, -4.7F});
    for (const float x : {-4.5F, 1.5F})
        stage.box({"wall"}, {x, 0, -5.3F}, {x + 3, 3, -4.7F});
    add_screen(stage, -6, Colour::red, people, "stops people");
    add_screen(stage, 6, Colour::blue, balls, "stops balls");

    const BodyId door = stage.box({"door", Colour::teal}, {-1.5F, 0, -5.1F}, {1.5F, 2.9F, -4.9F},
                                  {.layers = {level}, .type = BodyType::kinematic});
    const BodyId sensor = stage.box({"door sensor", Colour::green, true}, {-1.5F, 0, -8},
                                    {1.5F, 0.5F, -2}, {.layers = {level, people}, .trigger = true});
    const BodyId pad = stage.box({"jump pad", Colour::violet, true}, {9, 0, -2}, {11, 0.3F, 0},
                                 {.layers = {level, people}, .trigger = true});
    stage.signs.push_back({{0, 3.4F, -5}, "opens for people"});
    stage.signs.push_back({{10, 0.9F, -1}, "jump pad"});

    const Shape coin = Shape::sphere(0.25F).value();
    const std::uint64_t coin_tag = stage.tag({"coin", Colour::yellow});
    for (int i = 0; i < 9; ++i)
        stage.add({"coin", Colour::yellow}, {.shape = coin,
                                             .pose = {{2 * i - 8, 4.3F, -5}},
                                             .layers = {level, people},
                                             .trigger = true});

    return
        [=, visitors = 0, opening = 0.0F, launch = false](Stage& now, const Input& input) mutable {
            opening = glm::clamp(opening + (visitors > 0 ? 3.0F : -1.0F) * now.dt, 0.0F, 1.0F);
            now.world.move_to(door, {{2.9F * opening, 1.45F, -5}}).value();
            now.step();
            Controls controls = now.controls(input);
            if (launch) controls.knock_back = y_axis * (14 - now.hero.state.velocity.y);
            now.walk(controls);

            // The list is a copy, so the world may be changed while it is read.
            launch = false;
            for (const TriggerEvent& event : now.world.trigger_events()) {
                const bool entered = event.phase == Phase::enter;
                if (event.trigger.body == sensor) visitors += entered ? 1 : -1;
                if (event.trigger.body == pad && entered) launch = true;
                if (event.trigger.tag == coin_tag && entered && now.world.body(event.trigger.body))
                    now.world.remove(event.trigger.body).value();
            }
        };
}

}  // namespace surefoot::scenes
