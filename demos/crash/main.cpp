// Drives a car into a wall three times, each harder than the last, and then repairs it.
#include "crash/story.hpp"

#include <cstdio>

namespace {

void print(const crash::Car& car, const crash::Damage& damage) {
    std::printf("  %-11s dented %.0f cm\n", "chassis", 100 * damage.depth);
    for (std::size_t index = 0; index < damage.phases.size(); ++index) {
        const std::string_view name = car.parts[index + 1].name;
        std::printf("  %-11.*s ", static_cast<int>(name.size()), name.data());
        switch (damage.phases[index]) {
        case surefoot::LatchPhase::shut:
            std::puts("shut");
            break;
        case surefoot::LatchPhase::open:
            std::printf("swung to %.0f degrees\n", glm::degrees(damage.swings[index]));
            break;
        case surefoot::LatchPhase::torn_off:
            std::puts("torn off");
            break;
        }
    }
}

}  // namespace

int main() {
    crash::Story story;
    for (const float speed : {5.0F, 15.0F, 40.0F}) {
        const crash::Damage damage = story.crash_at(speed);
        std::printf("Into the wall at %.0f m/s:\n", damage.speed);
        print(story.car, damage);
    }
    std::puts("Repaired:");
    print(story.car, story.repair());
}
