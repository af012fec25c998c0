#include "scenes/judge/trace.hpp"

#include <sstream>
#include <stdexcept>

namespace surefoot::judge {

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
