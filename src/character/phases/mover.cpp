#include "character/phases/mover.hpp"

namespace surefoot::character {

void displace(Mover& mover, Float3 centre, Cause cause, const Frame& frame, Report& report) {
    report.motion(cause) += centre - mover.centre();
    mover.floor.point += centre - mover.centre();
    move_to(mover, centre, frame, report);
}

std::optional<Collision> carry(Mover& mover, Float3 motion, Cause cause, Nearby& nearby,
                               Report& report, Along along) {
    std::optional<Collision> first;
    while (!is_zero(motion) && start_substep(mover, nearby, report)) {
        const Float3 piece = capped(motion, nearby.metrics.max_substep);
        motion -= piece;
        Obstacles level = mover.obstacles();
        level.static_only = along == Along::static_bodies;
        level.ignores_characters = true;
        const SlideRules rules{mover.standing ? Walls::steep : Walls::none};
        const Slide slide =
            collide_and_slide(mover.query(nearby, level), mover.centre(), piece, rules);
        for (const Collision& collision : slide.collisions) {
            if (!first) first = collision;
            if (collision.kind != ContactKind::floor) report.add_contact(collision);
        }
        const bool stopped = distance_between(slide.end, mover.centre()) < nearby.metrics.epsilon;
        displace(mover, slide.end, cause, nearby.frame, report);
        if (stopped) break;
    }
    return first;
}

bool start_substep(Mover& mover, Nearby& nearby, Report& report) {
    if (mover.substeps_left == 0) {
        report.set_limited();
        return false;
    }
    --mover.substeps_left;
    if (are_within(2 * nearby.metrics.grid, mover.centre())) [[likely]]
        return true;

    // It has gone far, so the frame is brought near it again.
    Position& position = mover.position;
    position.base_feet = position.feet(nearby.frame);
    const Float3 centre = nearby.set_frame(position.base_feet, mover.up);
    const Float3 shift = centre - position.centre;
    position.centre = position.base_centre = centre;
    mover.floor.point += shift;
    mover.step_ceiling += shift.y();
    mover.fall_height += shift.y();
    if (!mover.support) return true;
    mover.support->point += shift;
    mover.support->floor.point += shift;
    return true;
}

void land(Mover& mover, const Support& ground, float speed, const CharacterParams& params,
          Report& report) {
    mover.standing = true;
    mover.support = ground;
    mover.floor = ground.floor;
    mover.wedged = ground.wedged;
    mover.step_ceiling = std::max(mover.step_ceiling, mover.centre().y() + params.step_height);
    mover.velocity.land(ground.velocity, ground.conveyor);
    mover.slipping = ground.slips;
    if (ground.slips) {
        mover.velocity.own += horizontal(ground.velocity);
        mover.velocity.carried = -horizontal(ground.velocity);
    }
    mover.steep_faces.truncate(0);
    report.out.landed = true;
    report.out.landing_speed = std::max(speed, 0.0F);
}

bool land_at_once(Mover& mover, float speed, Cause cause, Nearby& nearby, Report& report) {
    const Snap snap = find_first_ground(mover.query(nearby), mover.centre());
    if (!snap.ground) return false;
    displace(mover, snap.centre, cause, nearby.frame, report);
    land(mover, *snap.ground, speed, nearby.params, report);
    mover.velocity.spent = snap.ground->velocity;
    return true;
}

// The ride has already moved it with the ground, so what it inherits starts on the next tick.
void leave_ground(Mover& mover, const Move& request, const CharacterParams& params,
                  Report& report) {
    mover.standing = false;
    mover.support.reset();
    const bool keeps_all = request.ride != BodyId::none || mover.slipping;
    mover.velocity.take_off(keeps_all ? Inherit::all : params.inherit);
    report.out.left_ground = true;
}

}  // namespace surefoot::character
