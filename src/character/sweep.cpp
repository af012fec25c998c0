// Conservative advancement: the capsule can always go as far as the first separating plane that it
// would cross, and from there it looks again. A face takes one look and an edge a few.
//
// The capsule is made a little thinner, so that a surface which it only skims, or a seam in one,
// never stops it. On a hit it backs off to the true touch.
#include "character/sweep.hpp"

#include <algorithm>

namespace surefoot::character {

Swept sweep(Capsule& capsule, Vec3 from, Vec3 direction, float distance) {
    // Slower than this, per unit of travel, is rounding in the normal and not an approach.
    constexpr float least_closing = 1e-4F;
    const Gauge& gauge = capsule.gauge;
    const float slack = gauge.overlap_slack + gauge.epsilon;

    // Each look gains at least half an epsilon, and about a twentieth of a radius past a seam.
    for (float travelled = 0; travelled < distance;) {
        const float leg = std::min(distance - travelled, 2 * gauge.radius);
        float free = leg;
        const geometry::Touch* hit = nullptr;
        float back = 0;
        for (const geometry::Touch& touch : capsule.touches(from + direction * travelled, leg)) {
            const float closing = -glm::dot(touch.normal, direction);
            if (closing < least_closing) continue;
            const float room = touch.gap + slack;
            free = std::min(free, room / closing);
            if (room > gauge.epsilon / 2) continue;
            const float behind = -touch.gap / closing;
            if (hit == nullptr || touch.gap < hit->gap ||
                (touch.gap == hit->gap &&
                 capsule.primitives().precedes(touch.primitive, hit->primitive))) {
                hit = &touch;
                back = behind;
            }
        }
        if (hit != nullptr) {
            Swept swept{std::max(travelled - back, 0.0F), capsule.bump(*hit)};
            if (hit->kind == geometry::TouchKind::face) {
                const Vec3 along = direction - hit->normal * glm::dot(direction, hit->normal);
                swept.bump->contact.point -= along * (travelled - swept.distance);
            }
            return swept;
        }
        if (free == leg && leg == distance - travelled) break;
        travelled += free;
    }
    return {distance};
}

}  // namespace surefoot::character
