// Characters that shove each other. None steers round another: all the jostling is the
// controller's.
#include "scenes.hpp"

#include <algorithm>

namespace surefoot::scenes {
namespace {

struct Walker {
    Character character;
    Vec3 goal;
    float speed;
};

// To and fro between its first place and the one opposite.
void stroll(Stage& stage, Walker& walker) {
    const Vec3 way = (walker.goal - walker.character.state.feet) * Vec3(1, 0, 1);
    const float distance = glm::length(way);
    if (distance < 1.5F) walker.goal = -walker.goal;

    // Bearing to the right makes a roundabout of what would be a jam.
    const Vec3 ahead = way / std::max(distance, 1.0F);
    const Vec3 heading = ahead * 0.85F + glm::cross(ahead, y_axis) * 0.5F;
    stage.world.move(walker.character, {.dt = stage.dt, .walk = heading * walker.speed});
}

}  // namespace

Script crowd(Stage& stage) {
    stage.yard(22);
    for (const float tier : {1.0F, 2.0F, 3.0F})
        stage.add(
            {"dais"},
            {.shape = Shape::cylinder({.radius = 7 - 1.2F * tier, .height = 0.4F * tier}).value()});
    const Shape pillar = Shape::cylinder({.radius = 0.5F, .height = 4}).value();
    for (int i = 0; i < 8; ++i)
        stage.add({"pillar"},
                  {.shape = pillar, .pose = {turn(y_axis, 45 * i + 22) * Vec3(8, 2, 0)}});

    const std::array colours{Colour::blue, Colour::teal, Colour::violet, Colour::yellow,
                             Colour::red};
    std::vector<Walker> walkers;
    for (std::size_t i = 0; i < 200; ++i) {
        const auto ring = static_cast<float>(i % 5);
        const Vec3 feet = turn(y_axis, 1.8 * static_cast<double>(i)) * Vec3(10 + ring, 0.01F, 0);
        Character character({.height = 1.5F + 0.06F * static_cast<float>(i % 7)}, feet);
        stage.world.add(character, stage.tag({"walker", colours[i % 5]})).value();
        walkers.push_back({character, -feet, 1.2F + 0.15F * static_cast<float>(i % 9)});
    }

    stage.start = {0, 0.01F, 16};
    stage.framing = {.pitch = -24};
    stage.camera.length = 10;

    return [walkers](Stage& now, const Input& input) mutable {
        now.step();
        now.walk(input);
        for (Walker& walker : walkers)
            stroll(now, walker);
    };
}

}  // namespace surefoot::scenes
