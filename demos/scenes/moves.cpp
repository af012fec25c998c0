// Every move is a parameter. The scene only builds things to try them on, and draws what
// `Locomotion::animation` says: the mode over the character's head, and its hands.
#include "scenes.hpp"

namespace surefoot::scenes {
namespace {

constexpr auto mode_names =
    std::to_array<const char*>({"walk", "fly", "vault", "mantle", "ladder", "hang", "swim", "dash",
                                "wall jump", "wall run", "wall slide", "slide", "wade"});

void add_ledges(Stage& stage) {
    stage.box({"fence", Colour::wood}, {-2, 0, -1.05F}, {2, 1, -0.95F});
    stage.signs.push_back({{0, 1.4F, -1}, "vault"});
    stage.box({"block", Colour::yellow}, {-2, 0, -9}, {2, 1.4F, -5});
    stage.box({"block", Colour::yellow}, {-2, 1.4F, -9}, {2, 3.8F, -7});
    stage.signs.push_back({{0, 4.2F, -7}, "mantle"});
    stage.box({"ledge", Colour::teal}, {-6.5F, 0, -7}, {-3.5F, 3, -4});
    stage.signs.push_back({{-5, 3.4F, -4}, "hang and shimmy"});

    stage.box({"tower"}, {-11, 0, -9}, {-7.5F, 6, -4});
    stage.box({"ladder", Colour::wood}, {-9.4F, 0, -4}, {-8.6F, 6, -3.9F},
              {.surface = {.material = LadderParams().material}});
    stage.signs.push_back({{-9, 6.4F, -4}, "ladder"});
}

void add_walls(Stage& stage) {
    stage.box({"wall", Colour::violet}, {5, 0, -16}, {5.4F, 7, 0});
    stage.box({"wall", Colour::violet}, {2.2F, 0, -16}, {2.6F, 7, -11});
    stage.signs.push_back({{5, 4, 0.2F}, "wall run, slide and jump"});
}

// A tunnel that is too long to crawl through quickly, and a ramp to take off from.
void add_runway(Stage& stage) {
    stage.box({"roof", Colour::slate}, {-16.5F, 1.2F, -6}, {-13.5F, 1.5F, -2});
    stage.signs.push_back({{-15, 2, -2}, "sprint and slide"});
    stage.ramp({"ramp", Colour::green}, {-16.5F, 0, -14}, {-13.5F, 1.6F, -10});
    stage.signs.push_back({{-15, 2.2F, -14}, "launch"});
}

// A tank with a ramp up to its rim, and a beach inside.
void add_pool(Stage& stage) {
    stage.ramp({"ramp"}, {9, 0, -3}, {13, 2.6F, 2});
    stage.box({"rim"}, {8, 0, -4}, {18, 2.6F, -3});
    stage.box({"rim"}, {8, 0, -17}, {18, 2.6F, -16});
    for (const float x : {8.0F, 17.0F})
        stage.box({"rim"}, {x, 0, -16}, {x + 1, 2.6F, -4});
    stage.ramp({"beach", Colour::yellow}, {14, 0, -16}, {17, 2.6F, -8});
    stage.box(
        {"water", Colour::blue, true}, {9, 0, -16}, {17, 2.2F, -4},
        {.layers = {WaterParams().layers}, .surface = {.conveyor = {0.4F, 0, 0}}, .trigger = true});
    stage.signs.push_back({{13, 3.4F, -10}, "swim"});
}

void show_animation(Stage& stage, const Shape& hand) {
    const Result<AnimationInfo> told = stage.legs.animation(stage.world, stage.hero);
    if (!told || told.value().mode == ModeId::walk) return;
    const AnimationInfo& animation = told.value();
    const char* const name = mode_names.at(static_cast<std::size_t>(animation.mode));
    stage.show.signs.push_back({stage.eye() + stage.hero.state.up * 0.6F, name});
    if (stage.legs.began(animation.mode)) stage.say(std::string("began: ") + name);
    if (!animation.hands) return;
    for (const Vec3& place : {animation.hands->left, animation.hands->right})
        stage.show.props.push_back({hand, {place}, Colour::red});
}

}  // namespace

Script moves(Stage& stage) {
    stage.yard(20);
    stage.start = {0, 0.01F, 5};
    stage.legs.params = LocomotionParams::every_move();
    add_ledges(stage);
    add_walls(stage);
    add_runway(stage);
    add_pool(stage);

    return [hand = Shape::sphere(0.08F).value()](Stage& now, const Input& input) {
        just_walk(now, input);
        show_animation(now, hand);
    };
}

}  // namespace surefoot::scenes
