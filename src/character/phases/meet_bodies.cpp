// A kinematic body may have moved too far in a tick to be met only where it ended, so it is swept.
// So is a heavy dynamic one while its knock carries the character, since the two went on together
// in the step.
#include "base/body_finder.hpp"
#include "base/momentum.hpp"
#include "base/pose.hpp"
#include "character/phases/phases.hpp"

namespace surefoot::character {
namespace {

// A body is looked back on for at most this many radii.
constexpr float max_radii_back = 256;

// Seen from the body, the capsule came from where the body would have carried it. Sliding that way
// along the body alone ends where the body has pushed it to, with no sideways drag. On the ground
// even a slow one is swept, so that it does just what the level does when that holds back a ride.
void be_swept_by(Mover& mover, BodyId id, Float3 carried_to, const Move& request, Nearby& nearby,
                 Report& report) {
    const Metrics& metrics = nearby.metrics;
    const float least = mover.standing ? metrics.rounding : fast_radii * metrics.radius;
    if (distance_between(carried_to, mover.centre()) < least) return;
    const Float3 relative = capped(mover.centre() - carried_to, max_radii_back * metrics.radius);

    Obstacles body = mover.obstacles();
    body.only_body = id;
    body.centre -= relative;
    const int pieces = static_cast<int>(length_of(relative) / metrics.max_substep) + 1;
    const SlideRules rules{mover.standing ? Walls::steep : Walls::none};
    std::optional<Collision> pusher;
    for (int i = 0; i < pieces; ++i) {
        const Slide slide = collide_and_slide(mover.query(nearby, body), body.centre,
                                              relative / static_cast<float>(pieces), rules);
        if (!slide.collisions.empty()) pusher = slide.collisions[0];
        body.centre = slide.end;
    }
    if (!pusher) return;

    const Float3 push = body.centre - mover.centre();
    const Float3 before = report.motion(Cause::pushed_out);
    const std::optional<Collision> wall = carry(mover, push, Cause::pushed_out, nearby, report);
    const Float3 short_by = push - (report.motion(Cause::pushed_out) - before);
    const float depth = dot(short_by, pusher->normal) - nearby.params.skin;
    if (wall && depth > metrics.tolerance)
        report.out.crush = Crush{pusher->target, wall->target, depth};
    be_pushed(mover, *pusher, push - short_by, request, nearby, report);
}

}  // namespace

void meet_bodies(Mover& mover, const Move& request, Nearby& nearby, Report& report) {
    const float time = mover.unseen_time;
    if (time <= 0) return;
    const Frame& frame = nearby.frame;
    const auto start = [&] {
        return frame.point_to_local(mover.position.start_feet) + upward(nearby.params.radius);
    };

    const float fast = fast_radii * nearby.metrics.radius;
    const bool is_knocked = length_of(mover.velocity.carried - mover.velocity.coast) * time >= fast;
    if (!is_knocked && !nearby.status.has_kinematic_motion &&
        distance_between(start(), mover.centre()) < fast)
        return;

    std::vector<std::pair<BodyId, Vec3>>& bodies = nearby.workspace.passing_bodies;
    bodies.clear();
    base::BodyFinder finder([&](const GatheredCollider& found) {
        const bool is_heavy = found.type == BodyType::dynamic &&
                              !base::is_light(found.motion.mass, nearby.params.mass);
        if (found.type == BodyType::kinematic || (is_knocked && is_heavy))
            bodies.emplace_back(found.body,
                                base::carry_of(found.motion, frame.point_to_world(start()), time));
    });
    const auto kinds =
        is_knocked ? Gather::Bodies::moving_bodies : Gather::Bodies::kinematic_bodies;
    const CapsuleQuery query = mover.query(nearby);
    const Box3 passed = query.bounds(start()).with(query.bounds(mover.centre()));
    nearby.world.gather({frame.box_to_world(passed), nearby.layers, kinds, time, nearby.who.body},
                        finder);

    std::ranges::sort(bodies, {}, &std::pair<BodyId, Vec3>::first);
    BodyId last = BodyId::none;
    for (const auto& [body, way] : bodies)
        if (std::exchange(last, body) != body && body != mover.memory.ride_body)
            be_swept_by(mover, body, start() + frame.to_local(way), request, nearby, report);
}

void be_pushed(Mover& mover, const Collision& pusher, Float3 push, const Move& request,
               Nearby& nearby, Report& report) {
    mover.shoved += push;
    if (pusher.kind != ContactKind::floor)
        report.add_contact(pusher, std::max(closing_speed(mover, pusher), 0.0F));
    if (mover.standing || request.mode == MoveMode::fly) return;
    if (pusher.kind != ContactKind::floor) {
        // The body has made its step, so the speed that it gives has had its effect for this tick.
        const Float3 carried = mover.velocity.carried;
        const Collision met = giving_way(mover, pusher, nearby);
        deflect(mover, {&met, 1}, request, nearby.params);
        mover.velocity.spent += mover.velocity.carried - carried;
        return;
    }

    // A floor that rises faster than the character has caught it up.
    const float speed = pusher.velocity.y() - mover.velocity.in_world().y();
    if (speed >= 0) land_at_once(mover, speed, Cause::pushed_out, nearby, report);
}

}  // namespace surefoot::character
