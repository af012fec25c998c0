// A sweep by conservative advancement: the capsule can always go as far as the first separating
// plane that it would cross, and from there it takes new contacts. A face takes one pass and an
// edge a few.
//
// The capsule is made a little thinner, so that a surface which it only skims, or a seam in one,
// never stops it. On a hit it backs off to the true contact.
#include "character/solve/slide.hpp"

namespace surefoot::character {

SweepEnd sweep(const CapsuleQuery& query, Float3 from, Float3 direction, float distance) {
    // Slower than this, per unit of travel, is rounding in the normal and not an approach.
    constexpr float min_closing = 1e-4F;
    const Metrics& metrics = query.metrics;
    const float slack = metrics.overlap_slack + metrics.epsilon;

    // Each pass gains at least half an epsilon, and about a twentieth of a radius past an edge.
    for (float travelled = 0; travelled < distance;) {
        const float leg = std::min(distance - travelled, 2 * metrics.radius);
        float free = leg;
        const ContactPlane* first = nullptr;  // Whose plane it would cross first.
        const ContactPlane* hit = nullptr;
        const auto contacts = query.contacts_along(from + direction * travelled, direction * leg);
        const auto nearer = query.primitives().nearer();
        const auto nearest = std::ranges::min_element(contacts, nearer);
        for (const ContactPlane& contact : contacts) {
            const float closing = -dot(contact.normal, direction);
            const float room = contact.gap + slack;
            if (closing < min_closing || (room / closing > free && room > metrics.epsilon / 2))
                continue;
            if (&contact != &*nearest && dot(nearest->normal, direction) > -min_closing &&
                query.primitives().hides(*nearest, contact, metrics.epsilon))
                continue;
            if (room / closing < free || !first || nearer(contact, *first)) first = &contact;
            free = std::min(free, room / closing);
            if (room <= metrics.epsilon / 2 && (!hit || nearer(contact, *hit))) hit = &contact;
        }
        if (!hit && first && query.primitives().stays_on_face(*first, direction * free))
            hit = first;
        if (hit != nullptr) {
            const float back = hit->gap / dot(hit->normal, direction);
            SweepEnd swept{std::max(travelled - back, 0.0F), query.collision(*hit)};
            if (hit->feature == ContactFeature::face)
                swept.collision->point -=
                    in_plane(direction, hit->normal) * (travelled - swept.distance);
            return swept;
        }
        if (free == leg && leg == distance - travelled) break;
        travelled += free;
    }
    return {distance};
}

}  // namespace surefoot::character
