#include "character/report.hpp"

#include "geometry/polyline.hpp"

namespace surefoot::character {

void Report::add_turn(const Double3& at) {
    geometry::extend(out.path, at.rounded(), nearby_.metrics.tolerance);
}

SUREFOOT_INLINE void Report::add_contact(const Collision& met, float impact_speed) {
    // One surface's normals agree within 8 degrees on one part, which may be round, and 1 on two.
    constexpr float same_part = 0.99F;
    constexpr float same_plane = 0.9999F;
    for (Contact& known : out.contacts) {
        const float same_surface = known.target.part == met.target.part ? same_part : same_plane;
        if (known.target.body != met.target.body || known.target.collider != met.target.collider ||
            known.kind != met.kind ||
            glm::dot(known.normal, nearby_.frame.to_world(met.normal)) < same_surface)
            continue;
        known.impact_speed = std::max(known.impact_speed, impact_speed);
        return;
    }
    // It is made in its place, as a copy would have to wait for each field to be written.
    if (!out.contacts.push_back({})) out.contacts_truncated = true;
    ::new (out.contacts.end() - 1) Contact(met.in_world(nearby_.frame, impact_speed));
}

bool Report::add_push(const Push& push) {
    constexpr float same_way = 0.7F;
    for (const Push& known : out.pushes)
        if (known.body == push.body && glm::dot(known.direction, push.direction) > same_way)
            return false;
    return out.pushes.push_back(push);
}

void Report::end_at(const Double3& feet, Float3 whole) {
    add_turn(feet);
    const auto take = [&](Cause cause) {
        const Float3 part = nearby_.frame.unturned(motion(cause));
        whole -= part;
        return Vec3(part);
    };
    out.stepped = take(Cause::stepped);
    out.carried = take(Cause::carried);
    out.pushed_out = take(Cause::pushed_out);
    out.walked = Vec3(whole);
}

}  // namespace surefoot::character
