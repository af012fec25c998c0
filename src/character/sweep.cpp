// Conservative advancement: the capsule can always go as far as the first separating plane that it
// would cross, and from there it looks again. A face takes one look and an edge a few.
//
// The capsule is made a little thinner, so that a surface which it only skims, or a seam in one,
// never stops it. On a hit it backs off to the true touch.
#include "character/sweep.hpp"

#include <algorithm>

namespace surefoot::character {

using geometry::Touch;

Swept sweep(Capsule& capsule, Float3 from, Float3 direction, float distance) {
    // Slower than this, per unit of travel, is rounding in the normal and not an approach.
    constexpr float least_closing = 1e-4F;
    const Gauge& gauge = capsule.gauge;
    const float slack = gauge.overlap_slack + gauge.epsilon;

    // Each look gains at least half an epsilon, and about a twentieth of a radius past an edge.
    for (float travelled = 0; travelled < distance;) {
        const float leg = std::min(distance - travelled, 2 * gauge.radius);
        float free = leg;
        const Touch* hit = nullptr;
        const auto touches = capsule.touches(from + direction * travelled, leg);
        const auto nearer = [&](const Touch& a, const Touch& b) {
            return is_nearer(a, b, capsule.primitives());
        };
        const auto nearest = std::ranges::min_element(touches, nearer);
        for (const Touch& touch : touches) {
            const float closing = -dot(touch.normal, direction);
            if (closing < least_closing) continue;
            if (&touch != &*nearest &&
                hides(*nearest, touch, capsule.primitives(), gauge.epsilon) &&
                dot(nearest->normal, direction) > -least_closing)
                continue;
            const float room = touch.gap + slack;
            free = std::min(free, room / closing);
            if (room > gauge.epsilon / 2) continue;
            if (hit == nullptr || nearer(touch, *hit)) hit = &touch;
        }
        if (hit != nullptr) {
            const float back = hit->gap / dot(hit->normal, direction);
            Swept swept{std::max(travelled - back, 0.0F), capsule.bump(*hit)};
            if (hit->kind == geometry::TouchKind::face) {
                const Float3 along = direction - hit->normal * dot(direction, hit->normal);
                swept.bump->point -= along * (travelled - swept.distance);
            }
            return swept;
        }
        if (free == leg && leg == distance - travelled) break;
        travelled += free;
    }
    return {distance};
}

}  // namespace surefoot::character
