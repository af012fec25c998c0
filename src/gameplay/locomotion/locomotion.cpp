// The velocity changes at a steady rate toward what the stick asks for. A move is made at the
// velocity that ends the tick, and its displacement makes up the difference from the true way, so
// a start or a stop covers the same ground at any tick rate.
#include "base/checks.hpp"
#include "base/subnormals.hpp"

#include <surefoot/locomotion.hpp>

#include <algorithm>

namespace surefoot {
namespace {

// Even on ice it can get going.
constexpr float least_grip = 0.02F;

base::Checks check(const Locomotion& legs, const Character& who, const Controls& controls) {
    base::Checks checks;
    const LocomotionParams& params = legs.params;
    checks.amount("LocomotionParams::speed", params.speed);
    checks.amount("LocomotionParams::sprint_speed", params.sprint_speed);
    checks.amount("LocomotionParams::crouch_speed", params.crouch_speed);
    checks.amount("LocomotionParams::acceleration", params.acceleration);
    checks.amount("LocomotionParams::braking", params.braking);
    checks.share("LocomotionParams::air_control", params.air_control);
    checks.share("LocomotionParams::air_braking", params.air_braking);
    checks.amount("LocomotionParams::gravity", params.gravity);
    checks.amount("LocomotionParams::jump_height", params.jump_height);
    checks.share("LocomotionParams::jump_release", params.jump_release);
    checks.amount("LocomotionParams::coyote_time", params.coyote_time);
    checks.amount("LocomotionParams::jump_buffer", params.jump_buffer);
    checks.amount("LocomotionParams::air_jumps", static_cast<float>(params.air_jumps));
    checks.amount("LocomotionParams::max_fall_speed", params.max_fall_speed);
    checks.share("LocomotionParams::crouch_share", params.crouch_share);
    checks.amount("LocomotionParams::full_grip_friction", params.full_grip_friction);
    checks.amount("LocomotionParams::knock_back_time", params.knock_back_time);
    checks.amount("LocomotionState::coyote_time", legs.state.coyote_time);
    checks.amount("LocomotionState::jump_buffer", legs.state.jump_buffer);
    checks.amount("LocomotionState::knock_back_time", legs.state.knock_back_time);
    const bool moves =
        controls.direction != Vec3(0.0F) || controls.jump || controls.knock_back != Vec3(0.0F);
    checks.vector("Controls::direction", controls.direction)
        .vector("Controls::knock_back", controls.knock_back)
        .vector("CharacterState::velocity", who.state.velocity)
        .direction("CharacterState::up", who.state.up);
    if (controls.up) checks.direction("Controls::up", *controls.up);
    return checks.tick("Controls::dt", controls.dt, moves);
}

void count_down(float& time, float dt) {
    time = std::max(time - dt, 0.0F);
}

Vec3 wanted_velocity(const LocomotionParams& params, const Character& who, const Controls& controls,
                     Vec3 up) {
    const float tilt = std::min(glm::length(controls.direction), 1.0F);
    const Vec3 across = controls.direction - up * glm::dot(controls.direction, up);
    const float length = glm::length(across);
    constexpr float least_share_across = 1e-3F;  // Under this, the heading is rounding.
    if (length <= least_share_across * glm::length(controls.direction)) return Vec3(0.0F);

    // It is slow for as long as it is low, also when a ceiling keeps it so.
    const bool low = controls.crouch || who.state.height < who.params.height;
    const float speed = low               ? params.crouch_speed
                        : controls.sprint ? params.sprint_speed
                                          : params.speed;
    return across * (tilt * speed / length);
}

// The velocity across up through one tick, and the way that it makes.
struct Run {
    Vec3 velocity;
    float time_left;
    Vec3 way{0.0F};

    // Changes steadily until it gets there or the tick ends.
    void approach(Vec3 target, float rate) {
        const float distance = glm::distance(velocity, target);
        if (distance == 0) return;
        const bool arrives = distance <= rate * time_left;
        const float time = arrives ? distance / rate : time_left;
        const Vec3 end =
            arrives ? target : velocity + (target - velocity) * (rate * time / distance);
        way += (velocity + end) * (time / 2);
        velocity = end;
        time_left -= time;
    }
};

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

float grip(const LocomotionParams& params, float friction) {
    if (friction >= params.full_grip_friction) return 1;
    return std::max(friction / params.full_grip_friction, least_grip);
}

// Without `ground` it is in the air.
Run steered(const Locomotion& legs, const Ground* ground, Vec3 velocity, Vec3 wanted, float dt) {
    const LocomotionParams& params = legs.params;
    const float dazed_time = std::max(legs.state.knock_back_time - dt / 2, 0.0F);
    const float dazed = params.knock_back_time > 0 ? dazed_time / params.knock_back_time : 0;
    const float control = std::max(1 - dazed, 0.0F);

    Run run{velocity, dt};
    if (ground != nullptr)
        steer_on_ground(params, control * grip(params, ground->friction), wanted, run);
    else
        steer_in_air(params, control, wanted, run);
    run.way += run.velocity * run.time_left;
    return run;
}

// On the ground it turns with up, so that walking round a planet costs no speed.
Vec3 velocity_across(const Character& who, Vec3 up) {
    const Vec3 velocity = who.state.velocity;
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
bool starts_jump(Locomotion& legs, const Character& who, const Controls& controls) {
    const LocomotionParams& params = legs.params;
    LocomotionState& state = legs.state;
    const bool pressed = controls.jump && !state.jump_was_down;
    state.jump_was_down = controls.jump;
    if (pressed) state.jump_buffer = params.jump_buffer;
    if (who.grounded()) {
        state.coyote_time = params.coyote_time;
        state.air_jumps_made = 0;
    }
    if (who.state.memory.dropping > 0) state.coyote_time = 0;  // It left the ground on purpose.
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

Move Locomotion::steer(const Character& who, const Controls& controls) {
    const base::KeepSubnormals subnormals;
    if (const base::Checks checks = check(*this, who, controls); checks.failed())
        return {.error = checks.error()};

    const float dt = std::abs(controls.dt);  // If it is unset, this is a pause.
    const Vec3 up = controls.up ? glm::normalize(*controls.up) : who.state.up;
    float rise = who.grounded() ? 0 : glm::dot(who.state.velocity, up);
    Vec3 across = velocity_across(who, up);

    const bool jumps = starts_jump(*this, who, controls);
    if (jumps) {
        rise = jump_speed(params, who, up);
    } else if (state.jumping && !controls.jump && rise > 0) {
        rise *= params.jump_release;
    }
    state.jumping = jumps || (state.jumping && controls.jump && rise > 0);

    const float lift = glm::dot(controls.knock_back, up);
    if (controls.knock_back != Vec3(0.0F)) {
        state.knock_back_time = params.knock_back_time;
        across += controls.knock_back - up * lift;
        rise += lift;
        if (lift > 0) state.coyote_time = 0;
        state.jumping = false;
    }
    const bool leaves = jumps || lift > 0;
    const Ground* const ground = who.grounded() && !leaves ? &who.state.ground : nullptr;
    const Run run = steered(*this, ground, across, wanted_velocity(params, who, controls, up), dt);
    count_down(state.knock_back_time, dt);

    // Gravity fades as the top speed comes within reach, so the fall ends at exactly that speed.
    rise = std::max(rise, -params.max_fall_speed);
    const float headroom = rise + params.max_fall_speed;
    const float gravity = params.gravity * dt > headroom ? headroom / dt : params.gravity;

    Move move{.dt = dt,
              .gravity = gravity,
              .velocity = run.velocity + up * rise,
              .displacement = run.way - run.velocity * dt,
              .leave_ground = leaves,
              .up = controls.up};
    if (controls.crouch) move.height = who.params.height * params.crouch_share;
    return move;
}

LocomotionParams LocomotionParams::shooter() {
    return {.speed = 6,
            .sprint_speed = 9,
            .crouch_speed = 3,
            .acceleration = 70,
            .braking = 70,
            .air_control = 0.2F,
            .jump_height = 1,
            .jump_release = 1,
            .coyote_time = 0.08F};
}

LocomotionParams LocomotionParams::third_person() {
    return {.speed = 4,
            .sprint_speed = 7,
            .crouch_speed = 1.8F,
            .acceleration = 18,
            .braking = 24,
            .air_control = 0.35F,
            .gravity = 18,
            .jump_height = 1.1F,
            .jump_release = 0.7F,
            .coyote_time = 0.12F,
            .jump_buffer = 0.12F,
            .knock_back_time = 0.5F};
}

LocomotionParams LocomotionParams::platformer() {
    return {.speed = 7,
            .sprint_speed = 10,
            .crouch_speed = 3,
            .acceleration = 60,
            .braking = 80,
            .air_control = 0.8F,
            .air_braking = 0.4F,
            .gravity = 38,
            .jump_height = 2.6F,
            .jump_release = 0.4F,
            .coyote_time = 0.12F,
            .jump_buffer = 0.15F,
            .air_jumps = 1,
            .max_fall_speed = 24};
}

LocomotionParams LocomotionParams::scaled(float units_per_metre) const {
    LocomotionParams result = *this;
    for (float* length :
         {&result.speed, &result.sprint_speed, &result.crouch_speed, &result.acceleration,
          &result.braking, &result.gravity, &result.jump_height, &result.max_fall_speed})
        *length *= units_per_metre;
    return result;
}

}  // namespace surefoot
