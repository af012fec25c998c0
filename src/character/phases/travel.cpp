// The character's own motion is cut into substeps shorter than its radius, and each is walked,
// fallen or flown. Half of gravity is applied before the time in the air and half after it, so an
// arc is the same at any tick rate.
#include "character/phases/phases.hpp"

namespace surefoot::character {
namespace {

// Cuts a motion into equal substeps.
float share_of_one_substep(Float3 motion, const Metrics& metrics) {
    const Float3 squares = motion * motion;
    const float across = metrics.max_horizontal_substep;
    if (squares.x() + squares.z() <= across * across && std::abs(motion.y()) <= metrics.max_substep)
        return 1;
    return 1 / std::ceil(std::max(horizontal_length(motion) / across,
                                  std::abs(motion.y()) / metrics.max_substep));
}

// Half of what gravity gives in this time. A steep face takes the part that goes into it.
void pull(Mover& mover, float gravity, float time) {
    mover.velocity.own -= upward(gravity * time / 2);
    if (!mover.steep_faces.empty()) mover.velocity.slide_down(mover.steep_faces);
}

void start_fall(Mover& mover) {
    mover.fall_speed = mover.velocity.rise();
    mover.fall_height = mover.centre().y();
}

// Makes the motion `rest`, which takes the whole of `dt`.
SUREFOOT_INLINE void make_substeps(Mover& mover, Float3 rest, const Move& request, Nearby& nearby,
                                   Report& report) {
    const bool flies = request.mode == MoveMode::fly;
    const float gravity = flies ? 0 : request.gravity;
    Velocity& velocity = mover.velocity;
    float time_in_air = request.dt;
    for (float time_left = request.dt; start_substep(mover, nearby, report);) {
        const bool stood = mover.standing;
        if (stood) rest.set_y(0);
        const float share = share_of_one_substep(rest, nearby.metrics);
        const Float3 before = mover.centre();
        const bool rose = velocity.rise() > 0;
        if (stood)
            walk(mover, rest * share, request, nearby, report);
        else if (flies)
            fly(mover, rest * share, request, nearby, report);
        else
            fall(mover, rest * share, time_left * share, request, nearby, report);

        // Ground that is gone was gone from the start, so that substep took no time.
        const bool left = stood && !mover.standing;
        const float used = left && mover.centre() == before ? 0 : share;
        if (used == 1 && !left) break;
        rest -= rest * used;
        time_left -= time_left * used;
        if (left) {
            time_in_air = time_left;
            start_fall(mover);
            pull(mover, gravity, time_in_air);
            rest.set_y(velocity.rise() * time_in_air);
        }
        if (rose && velocity.rise() <= 0) rest.set_y(std::min(rest.y(), 0.0F));
        const bool is_stuck = stood == mover.standing &&
                              distance_between(before, mover.centre()) < nearby.metrics.epsilon / 8;
        if (used == 1 || is_stuck) break;
    }
    if (mover.standing && !mover.support) walk(mover, Float3(0.0F), request, nearby, report);
    if (mover.standing) return;
    pull(mover, gravity, time_in_air);
    if (!mover.steep_faces.empty() && !nearby.params.surf_steep_faces)
        velocity.keep_own_off(mover.steep_faces);
}

}  // namespace

SUREFOOT_INLINE void travel(Mover& mover, const Move& request, Nearby& nearby, Report& report) {
    const float dt = request.dt;
    const Metrics& metrics = nearby.metrics;
    Velocity& velocity = mover.velocity;
    Float3 displacement = nearby.frame.to_local(request.displacement);
    if (request.plane) [[unlikely]]
        for (Float3* const part : {&velocity.own, &velocity.carried, &displacement})
            *part = in_plane(*part, velocity.plane_normal);

    start_fall(mover);
    if (!mover.standing && request.mode != MoveMode::fly) pull(mover, request.gravity, dt);
    if (dt > 0) mover.attempted = velocity.in_world() + displacement / dt;
    const Float3 own = velocity.own * dt + displacement;
    const auto confined = [&](Float3 motion) {
        if (request.plane) motion = in_plane(motion, velocity.plane_normal);
        return mover.standing ? horizontal(motion) : motion;
    };
    Float3 drift = confined(velocity.drift() * dt);

    // To walk away from a wall that held its ride back only makes room for more of the ride.
    const Float3 more_ride = confined(-part_along(own + drift, mover.held_back));
    Float3 whole = own + drift + more_ride;

    // Bodies have pushed it some of the way already.
    whole -= part_along(whole, mover.shoved) + mover.given_way;
    if (mover.standing) whole = horizontal(whole);
    nearby.travel = whole;
    mover.step_ceiling = mover.centre().y() + nearby.params.step_height;

    const bool drifts = !is_zero(drift) || !is_zero(more_ride);
    const Float3 start = drifts ? made_so_far(mover, nearby.frame, report) : Float3(0.0F);
    make_substeps(mover, whole, request, nearby, report);
    if (!drifts) return;

    // Where it was held back, the drift lost the same share as the whole.
    const Float3 made = made_so_far(mover, nearby.frame, report) - start;
    const float asked2 = dot(whole, whole);
    const bool is_measurable = asked2 > metrics.tolerance * metrics.tolerance;
    drift *= is_measurable ? std::clamp(dot(made, whole) / asked2, 0.0F, 1.0F) : 1;

    // The wall may have held that ride back again, as one does that leans over a way down.
    drift += part_along(made - whole + more_ride, more_ride);
    if (mover.standing && !report.out.landed) drift += upward(mover.floor.rise(drift));
    report.motion(Cause::carried) += drift;
}

}  // namespace surefoot::character
