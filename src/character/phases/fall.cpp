// One substep off the ground: a jump, a fall, a slide down a steep face, or a flight.
#include "character/phases/phases.hpp"

namespace surefoot::character {
namespace {

// A rise or a fall that makes less than this share of its way has ended.
constexpr float min_rise = 0.1F;

// A velocity that changes by less than this share of the speeds involved does so by rounding.
constexpr float speed_rounding = 2e-5F;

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

// The speed at the height where it landed, which is the same at any dt.
float landing_speed(const Mover& mover, const Support& ground, const Move& request) {
    const float drop = mover.fall_height - mover.centre().y();
    const float speed2 = mover.fall_speed * mover.fall_speed + 2 * request.gravity * drop;
    const float rise = mover.velocity.in_world().y() - mover.velocity.spent.y();
    return std::copysign(std::sqrt(std::max(speed2, 0.0F)), -rise) - mover.velocity.spent.y() +
           ground.velocity.y();
}

// For a fall that walls have stopped. A gap that is too narrow by less than the tolerance is no
// ground to a vertical sweep, so it must not hold the capsule either.
void slip_through(const CapsuleQuery& query, float height, Substep& substep) {
    if (query.sweep_vertically(substep.centre, height, substep.centre.y()).empty())
        substep.centre.set_y(height);
}

}  // namespace

void deflect(Mover& mover, std::span<const Collision> collisions, const Move& request,
             const CharacterParams& params) {
    Velocity& velocity = mover.velocity;
    ShortList<Collision, 6> walls;
    ShortList<Collision, 6> ceilings;
    for (const Collision& collision : collisions) {
        if (collision.kind == ContactKind::ceiling) ceilings.push_back(collision);
        if (collision.kind != ContactKind::wall) continue;
        walls.push_back(collision);
        if (collision.normal.y() > upright_normal_y) mover.steep_faces.push_back(collision);
    }

    // An upright wall beside a steep face is the other bank of the crease that it slides down.
    for (const Collision& wall : walls)
        if (!mover.steep_faces.empty() && wall.normal.y() <= upright_normal_y)
            mover.steep_faces.push_back(wall);

    const Float3 carried = velocity.carried;
    if (params.surf_steep_faces) {
        velocity.slide_along(walls);
    } else {
        velocity.keep_own_off(mover.steep_faces);
        velocity.stop_at_walls(walls);
        velocity.slide_down(mover.steep_faces);
    }
    for (const Collision& ceiling : ceilings)
        if (!params.slide_on_ceilings) velocity.end_rise(ceiling.velocity.y());
    velocity.slide_along(ceilings);

    // From now on it keeps step with what has changed its course.
    const float rounding = speed_rounding * (length_of(carried) + length_of(velocity.own));
    if (distance_between(velocity.carried, carried) <= rounding || request.ride != BodyId::none)
        return;
    const Collision& first = walls.empty() ? ceilings[0] : walls[0];
    if (first.type == BodyType::static_body || first.type == BodyType::kinematic)
        velocity.coast = first.velocity;
}

void fall(Mover& mover, Float3 motion, float time, const Move& request, Nearby& nearby,
          Report& report) {
    const CharacterParams& params = nearby.params;

    // A slide is pressed to its faces, or rounding would decide whether it touches them.
    Float3 press(0.0F);
    for (const Collision& face : mover.steep_faces)
        press -= face.normal * (nearby.metrics.epsilon / 2);
    motion += press;
    const Float3 slip =
        horizontal(mover.velocity.drift() * (mover.steep_faces.empty() ? 0 : time) + press);

    // Nor may rounding decide whether a fall that ends just on the ground has landed. So it reaches
    // a hair further, and gives that back if it finds nothing to rest on.
    const Float3 hair = upward(motion.y() < 0 ? -nearby.metrics.epsilon / 2 : 0);
    const Slide straight = slide_from_clear_start(mover, motion + hair, request, nearby, report);
    if (mover.standing) return;
    mover.support.reset();
    mover.steep_faces.truncate(0);
    if (straight.collisions.empty() && !params.flat_base)
        return move_to(mover, mover.centre() + motion, nearby.frame, report);

    Substep substep;
    const CapsuleQuery query = query_in_air(mover, request.dt, nearby);
    substep_in_air(query, mover.centre(), motion + hair, slip, straight, substep);
    if (!substep.ground && substep.collisions.size() > 1 && motion.y() < -nearby.metrics.epsilon &&
        substep.centre.y() - mover.centre().y() > min_rise * motion.y())
        slip_through(query, mover.centre().y() + motion.y(), substep);
    if (substep.limited) report.set_limited();
    for (Collision& collision : substep.collisions)
        if (collision.kind != ContactKind::floor || !substep.ground)
            collision = run_into(mover, collision, request, nearby, report);
    deflect(mover, substep.collisions, request, params);
    if (!substep.ground && mover.steep_faces.empty() && substep.centre.y() < mover.centre().y())
        substep.centre -= hair;
    const float risen = substep.centre.y() - mover.centre().y();
    if (motion.y() > nearby.metrics.epsilon && risen < min_rise * motion.y())
        mover.velocity.end_rise(mover.velocity.spent.y());
    move_to(mover, substep.centre, nearby.frame, report);
    mover.support = substep.steep;
    if (!substep.ground) return;
    if (params.step_in_air && risen > 0) report.motion(Cause::stepped) += upward(risen);
    land(mover, *substep.ground, landing_speed(mover, *substep.ground, request), params, report);
}

void fly(Mover& mover, Float3 motion, const Move& request, Nearby& nearby, Report& report) {
    Slide slide = slide_from_clear_start(mover, motion, request, nearby, report);
    for (Collision& collision : slide.collisions)
        collision = run_into(mover, collision, request, nearby, report);
    if (slide.limited) report.set_limited();
    mover.velocity.slide_along(slide.collisions);
    move_to(mover, slide.end, nearby.frame, report);
}

}  // namespace surefoot::character
