// From above, two characters side by side are two circles. The point that a slide would close in on
// over several looks is then known at once, which is most of a crowd's work.
#include "character/sidestep.hpp"

namespace surefoot::character {

std::optional<Sidestep> sidestep(const Capsule& capsule, Float3 start, const Approach& approach) {
    if (capsule.plane_normal != Float3(0.0F)) return std::nullopt;
    const Primitives& primitives = capsule.primitives();
    std::optional<Sidestep> found;
    for (std::uint32_t i = capsule.near().first_moving_block() * geometry::block_width;
         i < primitives.size() && primitives.radius(i) >= 0; ++i) {
        const Float3 end = primitives.corner(i, 0);
        const Float3 other_end = primitives.corner(i, 1);
        const float radius = primitives.radius(i);
        const float nearest = capsule.gauge.radius + radius;
        const Float3 to_target = level(start - end) + approach.motion;
        const float distance = run(to_target);
        if (distance >= nearest) continue;
        const float apart = run(start - end);
        if (distance >= apart) continue;

        const float low = std::min(end.y(), other_end.y());
        const float high = std::max(end.y(), other_end.y());
        const bool is_beside = primitives.is_upright_line(i) && high > approach.highest &&
                               low < start.y() + capsule.length;
        if (!is_beside || primitives.source(i).type != BodyType::character ||
            !capsule.is_solid(primitives, i))
            continue;
        if (found || apart < nearest - capsule.gauge.epsilon) return std::nullopt;

        const Float3 normal = to_target / distance;
        const Float3 point = level(end) + normal * radius + upward(std::max(low, start.y()));
        found = Sidestep{approach.motion + normal * (nearest - distance),
                         {normal, point, 0, i, geometry::TouchKind::edge}};
    }
    return found;
}

}  // namespace surefoot::character
