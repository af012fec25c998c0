// The built-in modes, one to a file, and the little that they share.
#pragma once

#include "gameplay/locomotion/motion.hpp"

#include <surefoot/mode.hpp>

namespace surefoot::locomotion {

const MovementMode& dash_mode();
const MovementMode& fly_mode();
const MovementMode& hang_mode();
const MovementMode& ladder_mode();
const MovementMode& mantle_mode();
const MovementMode& slide_mode();
const MovementMode& swim_mode();
const MovementMode& vault_mode();
const MovementMode& wade_mode();
const MovementMode& wall_jump_mode();
const MovementMode& wall_run_mode();
const MovementMode& wall_slide_mode();

struct Ledge;

/// HandTargets the tick over to a mantle onto this ledge, and gives its first move.
std::optional<Move> mantle_onto(SteeringTick& tick, const Ledge& ledge, float speed);

/// The stick with its pitch, and with jump for up and crouch for down. It is no longer than 1.
Vec3 stroke(const SteeringTick& tick);

/// A weightless move whose velocity approaches this one. It can touch down and take steps.
Move glide(const SteeringTick& tick, Vec3 wanted, float acceleration);

/// Whether the hands are free: it is not climbing, and has not just let go.
inline bool can_grab(const SteeringTick& tick) {
    const ModeId mode = tick.last.mode;
    return tick.state.modes.regrab_time == 0 && mode != ModeId::mantle && mode != ModeId::vault &&
           mode != ModeId::ladder && mode != ModeId::hang;
}

/// Ends a mode with a jump away from what it held.
inline std::nullopt_t leap_off(SteeringTick& tick, Vec3 normal, float speed) {
    const float rise = take_off_speed(tick.params.gravity, tick.params.jump_height);
    tick.velocity = normal * speed + tick.up * rise;
    tick.heading = normal;
    return std::nullopt;
}

}  // namespace surefoot::locomotion
