// One substep off the ground: a jump, a fall, a slide down a steep face, or a flight.
#include "character/phases/phases.hpp"

namespace surefoot::character {
namespace {

// A rise that makes less than this share of its way under an overhang has ended.
constexpr float min_rise = 0.1F;

// A move that takes no time has no direction in which to pass a one-way surface.
CapsuleQuery query_in_air(const Mover& mover, float dt, Nearby& nearby) {
    Obstacles obstacles = mover.obstacles();
    if (dt == 0) obstacles.air_velocity = Float3(0.0F);
    return mover.query(nearby, obstacles);
}

Slide slide_from_clear_start(Mover& mover, Float3 motion, const Move& request, Nearby& nearby,
                             Report& report) {
    Slide slide =
        collide_and_slide(query_in_air(mover, request.dt, nearby), mover.centre(), motion);
    if (slide.overlapped && depenetrate_now(mover, request, nearby, report))
        slide = collide_and_slide(query_in_air(mover, request.dt, nearby), mover.centre(), motion);
    return slide;
}

void meet_walls_and_ceilings(Mover& mover, const Substep& substep, const Course& course,
                             const Nearby& nearby, Report& report) {
    if (substep.limited) report.set_limited();
    Velocity& velocity = mover.velocity;
    ShortList<Collision, 6> walls;
    for (const Collision& collision : substep.collisions) {
        if (collision.kind != ContactKind::floor)
            run_into(mover, collision, course, nearby, report);
        if (collision.kind == ContactKind::wall) walls.push_back(collision);
    }
    if (nearby.params.surf_steep_faces)
        velocity.slide_along(walls);
    else
        velocity.stop_at_walls(walls);
    for (const Collision& collision : substep.collisions) {
        if (collision.kind != ContactKind::ceiling) continue;
        if (!nearby.params.slide_on_ceilings) velocity.end_rise();
        velocity.meet_ceiling(collision);
    }
}

// The speed at the height where it landed, which is the same at any dt.
float landing_speed(const Mover& mover, const Support& ground, const Course& course) {
    const float drop = mover.fall_height - mover.centre().y();
    const float speed2 = course.fall_speed * course.fall_speed + 2 * course.request.gravity * drop;
    const float coasting = mover.velocity.carried.y() - mover.velocity.drift.y();
    return std::sqrt(std::max(speed2, 0.0F)) - coasting + ground.velocity.y();
}

}  // namespace

void fall(Mover& mover, Float3 motion, const Course& course, Nearby& nearby, Report& report) {
    const CharacterParams& params = nearby.params;
    const Slide straight = slide_from_clear_start(mover, motion, course.request, nearby, report);
    if (mover.standing) return;
    mover.support.reset();
    if (straight.collisions.empty() && !params.flat_base)
        return move_to(mover, straight.end, nearby.frame, report);

    Substep substep;
    substep_in_air(query_in_air(mover, course.request.dt, nearby), mover.centre(), motion, straight,
                   substep);
    meet_walls_and_ceilings(mover, substep, course, nearby, report);
    const float risen = substep.centre.y() - mover.centre().y();
    if (motion.y() > nearby.metrics.epsilon && risen < min_rise * motion.y())
        mover.velocity.end_rise();
    move_to(mover, substep.centre, nearby.frame, report);
    if (!substep.ground) {
        mover.support = substep.steep;
        return;
    }
    if (params.step_in_air && risen > 0) report.motion(Cause::stepped) += upward(risen);
    land(mover, *substep.ground, landing_speed(mover, *substep.ground, course), params, report);
}

void fly(Mover& mover, Float3 motion, const Course& course, Nearby& nearby, Report& report) {
    const Slide slide = slide_from_clear_start(mover, motion, course.request, nearby, report);
    for (const Collision& collision : slide.collisions)
        run_into(mover, collision, course, nearby, report);
    if (slide.limited) report.set_limited();
    mover.velocity.slide_along(slide.collisions);
    move_to(mover, slide.end, nearby.frame, report);
}

}  // namespace surefoot::character
