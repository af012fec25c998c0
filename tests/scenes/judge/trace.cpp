#include "scenes/judge/trace.hpp"

#include <algorithm>
#include <sstream>
#include <stdexcept>

namespace surefoot::judge {

Told told_by(const Character& hero, const MoveReport& report, const Surroundings& world,
             const std::function<bool(BodyId)>& is_dynamic) {
    const auto disturbs = [&](const Contact& contact) {
        const std::optional<BodyMotion> motion = world.motion(contact.target.body);
        return is_dynamic(contact.target.body) ||
               (contact.kind != ContactKind::floor && motion &&
                (motion->velocity != Vec3(0.0F) || motion->spin != Vec3(0.0F)));
    };
    return {.report = report,
            .ground = hero.state.ground,
            .velocity = hero.world_velocity(),
            .disturbed = report.pushed_out != Vec3(0.0F) || report.knock != Vec3(0.0F) ||
                         std::ranges::any_of(report.contacts, disturbs),
            .launched =
                glm::dot(hero.state.carried_velocity, hero.state.up) != 0 ||
                std::ranges::count(report.contacts, ContactKind::ceiling, &Contact::kind) > 0};
}

std::string describe(const Faults& faults) {
    std::string text;
    for (const auto& [kind, detail] : faults)
        text.append(kind).append(": ").append(detail).append("\n");
    return text;
}

std::string figure_at(double figure, std::size_t tick, Vector place) {
    std::ostringstream text;
    text << figure << " on tick " << tick << " at (" << place.x << ", " << place.y << ", "
         << place.z << ")";
    return text.str();
}

std::size_t find_body(const io::Scene& scene, const std::string& name) {
    for (std::size_t i = 0; i < scene.bodies.size(); ++i)
        if (scene.bodies[i].name == name) return i;
    if (name == "character") return io::scene_character;
    throw std::invalid_argument("no body is named " + name);
}

}  // namespace surefoot::judge
