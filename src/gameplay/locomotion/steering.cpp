// What every mode is handed on a tick, and the bookkeeping that follows it.
#include <surefoot/mode.hpp>

#include "gameplay/locomotion/motion.hpp"
#include "gameplay/locomotion/probes/water.hpp"
#include "gameplay/locomotion/walk.hpp"

namespace surefoot {

using namespace locomotion;

std::optional<HeldPoint> held_point(const BodyHold& hold, const Surroundings& world) {
    if (hold.normal == Vec3(0.0F)) return std::nullopt;
    if (hold.body == BodyId::none) return HeldPoint{hold.point, hold.normal};
    const std::optional<BodyMotion> motion = world.motion(hold.body);
    if (!motion || motion->teleports != hold.teleports) return std::nullopt;
    const Pose& pose = motion->pose;
    const Vec3 arm = pose.rotation * hold.point;
    return HeldPoint{pose.position + arm, pose.rotation * hold.normal, pose,
                     motion->velocity + glm::cross(motion->spin, arm)};
}

SteeringTick::SteeringTick(Locomotion& legs, const Surroundings& in, const Character& steered,
                           const Controls& asked, const Filter& narrowed)
    : world(in), who(steered), controls(asked), filter(narrowed), params(legs.params),
      state(legs.state), cache(legs.cache_), action(state.modes.action), last(action),
      dt(std::abs(asked.dt)), up(asked.up ? glm::normalize(*asked.up) : who.state.up),
      catch_up(who.catch_up(world, dt)), feet(who.state.feet + catch_up.shift),
      stick(level_stick(asked.direction, up)), velocity(who.state.velocity),
      grounded(who.grounded()) {
    last.course = catch_up.turn * last.course;
    state.modes.facing = level_direction(catch_up.turn * state.modes.facing, up);
    if (params.water) water = find_water(world, who, feet, params.water->layers);
}

bool SteeringTick::wants_jump() const {
    return (controls.jump && !state.jump_was_down) || state.jump_buffer > 0;
}

bool SteeringTick::take_jump() {
    const bool wanted = wants_jump();
    state.jump_was_down = controls.jump;
    state.jump_buffer = 0;
    return wanted;
}

std::optional<SweepHit> SteeringTick::sweep(Vec3 from, Vec3 motion,
                                            std::optional<float> height) const {
    return who.sweep(world, {motion, from, height, filter}, cache);
}

// A world need not give ids or poses to what never moves.
void SteeringTick::hold(BodyId body, Vec3 point, Vec3 normal) {
    const auto motion = body == BodyId::none ? std::nullopt : world.motion(body);
    action.hold = motion ? BodyHold{body, motion->teleports, to_local(motion->pose, point),
                                    glm::conjugate(motion->pose.rotation) * normal}
                         : BodyHold{.point = point, .normal = normal};
}

Vec3 SteeringTick::velocity_over(const HeldPoint& grip) const {
    return velocity + frame_velocity(who) - grip.velocity;
}

Move SteeringTick::fly(Vec3 over_body) const {
    return {.gravity = 0,
            .velocity = over_body,
            .mode = MoveMode::fly,
            .leave_ground = true,
            .ride = action.hold.body};
}

Move SteeringTick::walk() {
    walked_ = true;
    return locomotion::walk(params, state, who, controls, {velocity, grounded, speed_share});
}

void SteeringTick::finish(const Move& move) {
    ModeState& modes = state.modes;
    const bool stands = who.grounded() && !move.leave_ground;
    const bool holds = action.hold.normal != Vec3(0.0F);
    if (!walked_) rest_legs(params, state, controls, stands);

    modes.previous = last.mode;
    count_up(action.time, dt);
    count_down(modes.regrab_time, dt);
    count_down(modes.dash_cooldown, dt);
    modes.dash_was_down = controls.dash;
    modes.ground_normal = stands ? who.state.ground.face_normal : Vec3(0.0F);

    if (who.grounded() || holds) {
        modes.air_time = 0;
        modes.air_dashes_made = state.air_jumps_made = 0;
    }
    if (!stands && !holds) count_up(modes.air_time, dt);
    if (who.grounded()) {
        modes.wall_normal = Vec3(0.0F);
        if (action.mode != ModeId::fly) modes.time_flown = 0;
    }
}

}  // namespace surefoot
