#include "character/phases/phases.hpp"

namespace surefoot::character {

void keep_to_plane(Mover& mover, const std::optional<Plane>& plane, Nearby& nearby,
                   Report& report) {
    if (!plane) return;
    const Float3 normal = normalize(horizontal(nearby.frame.to_local(plane->normal)));
    const Float3 point = nearby.frame.point_to_local(Double3(plane->point));
    const float off = dot(mover.centre() - point, normal);
    if (std::abs(off) > nearby.metrics.epsilon / 8)
        carry(mover, normal * -off, Cause::pushed_out, nearby, report);
    mover.velocity.plane_normal = normal;
}

}  // namespace surefoot::character
