// The moves beyond walking and jumping. Each is off until its struct is put in `LocomotionParams`.
//
// Lengths are in metres, speeds in metres a second, accelerations in metres a second squared and
// times in seconds. Every number is from 0 to 1e6, and a share is at most 1. A `reach`, a
// `max_depth` and the height of a ledge are at most 50 of the character's radii.
#pragma once

#include <surefoot/layers.hpp>

#include <cstdint>
#include <optional>

namespace surefoot {

/// Steering in the air as in Quake, in place of `air_control` and `air_braking`. Only the speed
/// along the stick is capped, so steering across a flight turns it and speeds it up.
struct AirStrafeParams {
    /// The cap, at full stick.
    float speed = 0.8F;
    float acceleration = 100;
};

/// A heading that turns at a limited rate. Without these, it turns to the stick at once.
struct FacingParams {
    /// In radians a second.
    float turn_rate = 12;

    /// Whether it turns to `Controls::aim`, while there is one, rather than to the stick.
    bool follows_aim = false;

    /// The shares of its speed that it has sideways and backward, while it follows the aim.
    float strafe_share = 0.8F;
    float back_share = 0.6F;
};

/// Running or sliding over the top of a ramp keeps the rise, and takes off.
struct LaunchParams {
    /// Slower than this across up, it keeps to the ground.
    float min_speed = 6;

    /// By how much the ground must fall away, in radians. Too small, and it skips over bumps.
    float min_angle = 0.15F;
};

/// Crouching at speed slides: gravity pulls it down slopes, and friction slows it.
struct SlideParams {
    /// It starts at this speed or more, and ends under the other.
    float start_speed = 6;
    float end_speed = 2;

    /// Braking over weight. It gains speed on slopes whose gradient is more than this.
    float friction = 0.2F;

    /// How fast the stick bends its course, in radians a second.
    float turn_rate = 1;
};

/// A burst along the stick, or else the facing, on a press of `Controls::dash`.
struct DashParams {
    float speed = 20;
    float duration = 0.2F;

    /// From the end of one to the start of the next.
    float cooldown = 0.5F;

    /// Its speed on leaving the dash, on the ground or in the air.
    float exit_speed = 5;

    /// How many it can start in the air before it lands or takes hold of something.
    int air_dashes = 1;

    /// Whether gravity acts. Otherwise it crosses a gap level.
    bool falls = false;

    /// Whether it is at crouching height meanwhile.
    bool crouches = false;

    /// Whether `Controls::root_motion` moves it, in place of `speed`.
    bool uses_root_motion = false;

    /// Slower, low, and from the ground only.
    [[nodiscard]] static DashParams roll();
};

/// Flight while `Controls::fly` is down. The stick keeps its pitch; jump rises and crouch sinks.
struct FlyParams {
    float speed = 8;
    float sprint_speed = 16;
    float acceleration = 30;

    /// Added along up all the while. Zero hovers, as a spectator does.
    float climb_speed = 0;

    /// How long it can fly before it must stand again. Without one, for ever.
    std::optional<float> fuel_time{};

    /// Lifts for as long as its fuel lasts.
    [[nodiscard]] static FlyParams jet_pack();
};

/// Climbs onto a ledge that the stick points at while jump is down.
struct MantleParams {
    /// Of the ledge above the feet, on the ground or in the air.
    float max_height = 1.5F;

    /// From the capsule to the wall.
    float reach = 0.4F;

    /// Along its path, above zero.
    float speed = 4;
};

/// Crosses a low, thin obstacle that the stick points at while jump is down, and keeps its speed.
struct VaultParams {
    /// Of the obstacle: its top above the feet, and from its near side to its far side.
    float max_height = 1.2F;
    float max_depth = 0.6F;

    /// From the capsule to the obstacle.
    float reach = 0.8F;

    /// Along its path, above zero.
    float speed = 6;
};

/// Catches a ledge that the stick points at while it falls. The stick shimmies along it, crouch
/// drops, and jump climbs up, or leaps off if the stick points away.
struct HangParams {
    /// Of the ledge above the hanging feet.
    float height = 1.9F;

    /// From the capsule to the wall.
    float reach = 0.3F;

    float shimmy_speed = 1.5F;

    /// Along its path onto the ledge, above zero.
    float climb_speed = 3;

    /// Away from the wall, in a leap.
    float jump_off_speed = 4;
};

/// Slows a fall beside a wall that the stick points at.
struct WallSlideParams {
    float speed = 2;

    /// How quickly it sheds any other speed.
    float braking = 40;
};

/// Jumps off a wall that it touches in the air.
struct WallJumpParams {
    float height = 1.2F;

    /// Away from the wall. It keeps its speed along the wall.
    float push_speed = 5;

    /// How long the stick has no say afterward.
    float duration = 0.2F;
};

/// Runs along a wall that it touches in the air, while the stick points the way that it goes.
struct WallRunParams {
    /// Along the wall, to start. It ends at half of this.
    float min_speed = 6;

    /// The longest run. It must land, or find a wall that faces another way, before the next.
    float duration = 1.5F;

    /// The share of gravity that pulls it down once it has stopped rising.
    float gravity_share = 0.1F;
};

/// Climbs while the stick points at a ladder, and descends while it points away. Crouch lets go,
/// and jump leaps off.
struct LadderParams {
    /// A ladder is any solid with this `Surface::material`.
    std::uint32_t material = 1;

    /// Above zero.
    float speed = 2.5F;

    /// From the capsule to the ladder.
    float reach = 0.2F;

    /// Away from the ladder, in a leap.
    float jump_off_speed = 4;
};

/// Wades and swims. The stick keeps its pitch; jump rises and climbs out, and crouch dives.
struct WaterParams {
    /// Water is any trigger on these layers. Its `Surface::conveyor` is its current.
    LayerBits layers = layer(4);

    /// The shares of its standing height that are under when it starts to swim, and when it floats.
    float swim_depth = 0.7F;
    float float_depth = 0.8F;

    /// The share of its walking speed that is left just before it swims.
    float wade_share = 0.5F;

    /// Through the water, and along its path when it climbs out. Above zero.
    float speed = 3;
    float acceleration = 12;

    /// How fast it comes up when left alone. At zero it stays at any depth.
    float float_speed = 1;

    /// Of the highest bank that it climbs onto, above the surface.
    float climb_out_height = 0.7F;
};

}  // namespace surefoot
