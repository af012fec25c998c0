// A knock is kept apart from the own velocity, so that no `walk` can cancel it. The ground's
// friction wears it away, and so do legs that work against it.
#include "character/phases/phases.hpp"

namespace surefoot::character {
namespace {

// A knock lifts it off the ground if it would rise by this many radii.
constexpr float lift_radii = 0.1F;

// Gives whether any of the carried velocity is left.
bool skid(Mover& mover, const Move& request, const Nearby& nearby, Report& report) {
    Velocity& velocity = mover.velocity;
    const float speed = horizontal_length(velocity.carried);
    const Float3 way = heading_of(velocity.carried);
    const Float3 effort = horizontal(nearby.frame.to_local(report.out.wanted));
    const float against = -dot(effort, way);
    const float bracing = against > 0 ? against / length_of(effort) : 0;
    const float braking = mover.last.ground.friction * std::max(request.gravity, 0.0F) +
                          bracing * nearby.params.push_force / nearby.params.mass;
    const float left = std::max(speed - braking * request.dt, 0.0F);
    velocity.carried = way * left;

    // The same friction brakes a light body under the feet, which would otherwise spin up for ever.
    if (mover.slipping && left > 0)
        report.add_push({mover.last.ground.body, foothold(mover, nearby.frame, report),
                         nearby.frame.to_world(way), dot(velocity.ground, way) + left,
                         nearby.params.mass * (speed - left)});

    if (left > std::max(-dot(velocity.own, way), 0.0F)) {
        mover.driven = way;
        velocity.cancel_opposed();
    }
    return left > 0;
}

}  // namespace

SUREFOOT_INLINE void take_knock(Mover& mover, const Move& request, Nearby& nearby, Report& report) {
    Velocity& velocity = mover.velocity;
    const Vec3 knock = knock_to_take(nearby.world, nearby.status, mover.memory, nearby.who.body,
                                     nearby.params.presence);
    if (knock != Vec3(0.0F)) {
        const Float3 local = nearby.frame.to_local(knock);
        const float rise = std::max(local.y(), 0.0F);
        if (mover.standing &&
            rise * rise > 2 * std::max(request.gravity, 0.0F) * lift_radii * nearby.params.radius)
            leave_ground(mover, request, nearby.params, report);
        velocity.carried += local;
        report.out.knock = knock;
    }
    if (mover.standing && !is_zero(velocity.carried) && !skid(mover, request, nearby, report))
        report.out.knock = Vec3(0.0F);
    mover.attempted = mover.momentum = velocity.in_world();
}

}  // namespace surefoot::character
