#include "findings.hpp"

#include "session.hpp"

#include <algorithm>

namespace surefoot::scenes {
namespace {

std::string describe_near_miss(const Finding& finding) {
    const std::string share = fixed(std::max(100 * finding.miss, 1.0F), 0) + "%";
    switch (finding.limit) {
    case Limit::step:
        return "a ledge " + share + " too high to step onto";
    case Limit::jump:
        return "a ledge " + share + " too high to jump onto";
    case Limit::slope:
        return "a slope " + share + " too steep to walk up";
    case Limit::width:
        return "an opening " + share + " too narrow";
    case Limit::height:
        return "an opening " + share + " too low to walk through";
    default:
        return "an opening " + share + " too low to crouch through";
    }
}

}  // namespace

std::string point_text(Vec3 point) {
    return fixed(point.x, 1) + ", " + fixed(point.y, 1) + ", " + fixed(point.z, 1);
}

std::string describe(const Finding& finding) {
    if (finding.kind == FindingKind::near_miss) return describe_near_miss(finding);
    if (const std::optional<Vec3> nearest = finding.nearest)
        return "the nearest spot is " + fixed(glm::distance(finding.at, *nearest), 1) +
               " m away, at " + point_text(*nearest);
    const Vec3 size = glm::max(finding.bounds.max - finding.bounds.min, 1.0F);
    const std::string way = finding.jumps == 0 ? "on foot"
                            : finding.jumps == 1
                                ? "with a jump"
                                : "with " + std::to_string(finding.jumps) + " jumps";
    return (finding.kind == FindingKind::fall ? "a way out of the level, " : "no way back, ") +
           fixed(size.x, 0) + " by " + fixed(size.z, 0) + " m, reached " + way;
}

Colour colour_of(FindingKind kind) {
    constexpr std::array colours{Colour::red, Colour::violet, Colour::blue, Colour::yellow};
    return colours.at(static_cast<std::size_t>(kind));
}

}  // namespace surefoot::scenes
