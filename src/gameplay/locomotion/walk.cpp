// Plain walking, jumping and falling.
//
// The velocity changes at a steady rate toward what the stick asks for. A move is made at the
// velocity that ends the tick, and its displacement makes up the difference from the true way, so
// a start or a stop covers the same ground at any tick rate.
#include "gameplay/locomotion/walk.hpp"

#include "gameplay/locomotion/motion.hpp"

#include <algorithm>

namespace surefoot::locomotion {
namespace {

// Even on ice it can get going.
constexpr float least_grip = 0.02F;

// It is slow for as long as it is low, also when a ceiling keeps it so.
float top_speed(const LocomotionParams& params, const Character& who, const Controls& controls) {
    const bool low = controls.crouch || who.state.height < who.params.height;
    return low ? params.crouch_speed : controls.sprint ? params.sprint_speed : params.speed;
}

void steer_on_ground(const LocomotionParams& params, float control, Vec3 wanted, Run& run) {
    // It brakes until it no longer goes against the stick, and speeds up from there.
    if (const float against = glm::dot(run.velocity, wanted); against < 0) {
        const Vec3 change = wanted - run.velocity;
        run.approach(run.velocity - change * (against / glm::dot(change, wanted)),
                     control * params.braking);
    }
    constexpr float faster = 1.001F;  // Rounding must not make a turn at full speed a slowing down.
    const bool brakes = glm::length(run.velocity) > faster * glm::length(wanted);
    run.approach(wanted, control * (brakes ? params.braking : params.acceleration));
}

// The stick turns a flight that is faster than it asks for, but only `air_braking` slows it.
void steer_in_air(const LocomotionParams& params, float control, Vec3 wanted, Run& run) {
    const float braking = control * params.braking * params.air_braking;
    const float speed = glm::length(wanted);
    if (speed == 0) return run.approach(wanted, braking);
    const float kept = glm::dot(run.velocity, wanted) / speed - braking * run.time_left;
    run.approach(wanted * std::max(kept / speed, 1.0F),
                 control * params.acceleration * params.air_control);
}

// Only the speed along the stick is capped, so any speed across it is kept.
void strafe_in_air(const AirStrafeParams& params, float control, Vec3 stick, Run& run) {
    const Vec3 way = unit_or_zero(stick);
    const float gain = params.speed * glm::length(stick) - glm::dot(run.velocity, way);
    run.approach(run.velocity + way * std::max(gain, 0.0F), control * params.acceleration);
}

// The share of its control that it has back after a blow.
float control_of(const LocomotionParams& params, const LocomotionState& state, float dt) {
    const float dazed_time = std::max(state.knock_back_time - dt / 2, 0.0F);
    const float dazed = params.knock_back_time > 0 ? dazed_time / params.knock_back_time : 0;
    return std::max(1 - dazed, 0.0F);
}

// On the ground it turns with up, so that walking round a planet costs no speed.
Vec3 velocity_across(const Character& who, Vec3 velocity, Vec3 up) {
    const float along = glm::dot(velocity, up);
    const float cosine = glm::dot(who.state.up, up);
    if (!who.grounded() || up == who.state.up || cosine <= 0) return velocity - up * along;
    return velocity - (who.state.up + up) * (along / (1 + cosine));
}

// Running uphill, it leaves the slope at this share of the jump's speed at least. That clears the
// slope by 64% of the height, and leaves jumps on gentle slopes as they are.
float jump_speed(const LocomotionParams& params, const Character& who, Vec3 up) {
    constexpr float share_off_slope = 0.8F;
    const float speed = std::sqrt(2 * params.gravity * params.jump_height);
    if (!who.grounded()) return speed;
    const float climb = glm::dot(who.world_velocity() - who.state.ground.velocity, up);
    return speed > 0 ? std::max(speed, climb + share_off_slope * speed) : 0;
}

// Runs the button and its timers, and says whether a jump starts now.
bool starts_jump(const LocomotionParams& params, LocomotionState& state, const Character& who,
                 const Controls& controls) {
    const bool pressed = controls.jump && !state.jump_was_down;
    state.jump_was_down = controls.jump;
    if (pressed) state.jump_buffer = params.jump_buffer;
    if (who.grounded()) {
        state.coyote_time = params.coyote_time;
        state.air_jumps_made = 0;
    }
    if (who.is_dropping_through()) state.coyote_time = 0;  // It left the ground on purpose.
    const bool from_ground = who.grounded() || state.coyote_time > 0;
    const bool jumps = from_ground ? pressed || state.jump_buffer > 0
                                   : pressed && state.air_jumps_made < params.air_jumps;
    if (jumps) {
        if (!from_ground) ++state.air_jumps_made;
        state.coyote_time = state.jump_buffer = 0;
    }
    count_down(state.coyote_time, controls.dt);
    count_down(state.jump_buffer, controls.dt);
    return jumps;
}

}  // namespace

float grip(const LocomotionParams& params, float friction) {
    if (friction >= params.full_grip_friction) return 1;
    return std::max(friction / params.full_grip_friction, least_grip);
}

Move walk(const LocomotionParams& params, LocomotionState& state, const Character& who,
          const Controls& controls, const Stride& stride) {
    const float dt = std::abs(controls.dt);  // If it is unset, this is a pause.
    const Vec3 up = controls.up ? glm::normalize(*controls.up) : who.state.up;
    float rise = stride.grounded ? 0 : glm::dot(stride.velocity, up);
    Vec3 level = velocity_across(who, stride.velocity, up);

    const bool jumps = starts_jump(params, state, who, controls);
    if (jumps) {
        rise = jump_speed(params, who, up);
    } else if (state.jumping && !controls.jump && rise > 0) {
        rise *= params.jump_release;
    }
    state.jumping = jumps || (state.jumping && controls.jump && rise > 0);

    const float lift = glm::dot(controls.knock_back, up);
    if (controls.knock_back != Vec3(0.0F)) {
        state.knock_back_time = params.knock_back_time;
        level += controls.knock_back - up * lift;
        rise += lift;
        if (lift > 0) state.coyote_time = 0;
        state.jumping = false;
    }
    const bool leaves = jumps || lift > 0 || (who.grounded() && !stride.grounded);
    const bool stands = stride.grounded && !leaves;

    const float control = control_of(params, state, dt);
    const float speed = stride.speed_share * top_speed(params, who, controls);
    const Vec3 wanted = level_stick(controls.direction, up, speed);
    Run run{level, dt};
    if (stands)
        steer_on_ground(params, control * grip(params, who.state.ground.friction), wanted, run);
    else if (params.air_strafe)
        strafe_in_air(*params.air_strafe, control, level_stick(controls.direction, up), run);
    else
        steer_in_air(params, control, wanted, run);
    count_down(state.knock_back_time, dt);

    // Gravity fades as the top speed comes within reach, so the fall ends at exactly that speed.
    rise = std::max(rise, -params.max_fall_speed);
    const float headroom = rise + params.max_fall_speed;
    const float gravity = params.gravity * dt > headroom ? headroom / dt : params.gravity;

    Move move{.dt = dt,
              .gravity = gravity,
              .velocity = run.velocity + up * rise,
              .displacement = run.displacement(dt),
              .leave_ground = leaves,
              .up = controls.up,
              .wanted = wanted};
    if (controls.crouch) move.height = who.params.height * params.crouch_share;
    if (params.crouch_jump && (leaves || who.state.ground.footing == Footing::air))
        move.anchor = Anchor::head;
    return move;
}

void rest_legs(const LocomotionParams& params, LocomotionState& state, const Controls& controls,
               bool stands) {
    if (controls.jump && !state.jump_was_down) state.jump_buffer = params.jump_buffer;
    state.jump_was_down = controls.jump;
    state.jumping = false;
    state.coyote_time = stands ? params.coyote_time : 0;
    count_down(state.jump_buffer, controls.dt);
    count_down(state.knock_back_time, controls.dt);
}

}  // namespace surefoot::locomotion
