// A crowd at one door. Each only heads for it: who goes first is the controller's doing.
#include "scenes.hpp"

namespace surefoot::scenes {
namespace {

// Through the door, round the end of the wall, and back to the queue.
const std::array<Vec3, 5> route{{{0, 0, -0.6F}, {0, 0, -4}, {10, 0, -3}, {10, 0, 4}, {2, 0, 7}}};

struct Walker {
    Character character;
    std::size_t next = 0;
};

void follow_route(Stage& stage, Walker& walker) {
    const Vec3 feet = walker.character.state.feet;
    const Vec3 way = (route[walker.next] - feet) * Vec3(1, 0, 1);
    stage.world.move(walker.character, {.dt = stage.dt, .walk = glm::normalize(way) * 1.4F});
    if (walker.next == 0 ? feet.z < -0.2F : glm::length(way) < 1.5F)
        walker.next = (walker.next + 1) % route.size();
}

}  // namespace

Script door(Stage& stage) {
    stage.yard(14);
    stage.box({"wall"}, {-14, 0, -0.1F}, {-0.6F, 2.4F, 0.1F});
    stage.box({"wall"}, {0.6F, 0, -0.1F}, {7, 2.4F, 0.1F});

    const std::array colours{Colour::blue, Colour::teal, Colour::violet, Colour::yellow};
    std::vector<Walker> walkers;
    for (std::size_t i = 0; i < 80; ++i) {
        Character character({}, Vec3(i % 10, 0, i / 10) * 0.8F + Vec3(-3.7F, 0.01F, 1.5F));
        stage.world.add(character, stage.tag({"walker", colours[i % 4]})).value();
        walkers.push_back({character});
    }
    stage.start = {0, 0.01F, 9};
    stage.framing = {.pitch = -35};
    stage.camera.length = 9;

    return [walkers](Stage& now, const Input& input) mutable {
        now.step();
        now.walk(input);
        for (Walker& walker : walkers)
            follow_route(now, walker);
    };
}

}  // namespace surefoot::scenes
