// An optional layer that turns a stick and buttons into a `Move`.
#pragma once

#include <surefoot/character.hpp>
#include <surefoot/mode_state.hpp>
#include <surefoot/moves.hpp>

#include <memory>
#include <optional>
#include <vector>

namespace surefoot {

/// How moving feels. Speeds are in metres a second, accelerations in metres a second squared and
/// times in seconds. Every field is zero or more, and at most 1e6.
struct LocomotionParams {
    /// At full stick.
    float speed = 5;
    float sprint_speed = 8;
    float crouch_speed = 2.5F;

    /// Toward the speed that the stick asks for, on the ground.
    float acceleration = 40;

    /// On the ground, when the stick is let go or asks for less, or for the other way.
    float braking = 50;

    /// The share of `acceleration` that the stick has in the air, up to 1.
    float air_control = 0.3F;

    /// The share of `braking` that acts in the air when the stick is let go or asks for less, up to
    /// 1. At zero a dash or a sprinting jump keeps its speed until it lands.
    float air_braking = 0;

    /// The character's own pull against up, which may differ from the world's. Twice the earth's
    /// feels brisk.
    float gravity = 20;

    /// Of a jump whose button is held to the top, in metres. Running up a steep slope, it jumps
    /// higher, to clear the slope by about two thirds of this.
    float jump_height = 1.2F;

    /// The share of its rising speed that a jump keeps when the button is let go, up to 1.
    float jump_release = 0.5F;

    /// How long after walking off an edge a jump still works.
    float coyote_time = 0.1F;

    /// How long before landing a press of the button is remembered.
    float jump_buffer = 0.1F;

    /// How many more jumps it can make before it lands.
    int air_jumps = 0;

    /// A fall gets no faster.
    float max_fall_speed = 50;

    /// The share of the standing height that it crouches to, up to 1.
    float crouch_share = 0.55F;

    /// On ground with less `Surface::friction` than this, acceleration and braking shrink in
    /// proportion, down to a fiftieth: ice. Zero gives full grip on anything.
    float full_grip_friction = 0.5F;

    /// How long control takes to come back after `Controls::knock_back`.
    float knock_back_time = 0.3F;

    /// Whether crouching in the air tucks the legs up, so that a jump clears more.
    bool crouch_jump = false;

    std::optional<AirStrafeParams> air_strafe{};

    /// Each of these needs the `steer` that takes a world.
    std::optional<FacingParams> facing{};
    std::optional<LaunchParams> launch{};
    std::optional<SlideParams> slide{};
    std::optional<DashParams> dash{};
    std::optional<FlyParams> fly{};
    std::optional<MantleParams> mantle{};
    std::optional<VaultParams> vault{};
    std::optional<HangParams> hang{};
    std::optional<WallSlideParams> wall_slide{};
    std::optional<WallJumpParams> wall_jump{};
    std::optional<WallRunParams> wall_run{};
    std::optional<LadderParams> ladder{};
    std::optional<WaterParams> water{};

    /// Quick to start and stop, with one height of jump.
    [[nodiscard]] static LocomotionParams shooter();

    /// Slower and heavier, to suit an animated body.
    [[nodiscard]] static LocomotionParams third_person();

    /// High, steerable and forgiving jumps, with one more in the air.
    [[nodiscard]] static LocomotionParams platformer();

    /// Fast, with air strafing and bunny hops.
    [[nodiscard]] static LocomotionParams quake();

    /// The defaults with every move on but air strafing. Its flight is a jet pack.
    [[nodiscard]] static LocomotionParams every_move();

    /// The same feel in other units: `scaled(100)` is for a game in centimetres.
    [[nodiscard]] LocomotionParams scaled(float units_per_metre) const;
};

/// What the player asks for on one tick.
struct Controls {
    /// In seconds, from 0 to 3,600. Controls that ask for motion and do not set it are refused.
    float dt = unset_time;

    /// The stick, in the world. Its length is the share of full speed, and counts as 1 at most, so
    /// a diagonal is no faster. Except to swim or fly it is turned level, so a camera's pitch
    /// does not slow it.
    Vec3 direction{0.0F};

    /// Whether each button is down.
    bool jump = false;
    bool sprint = false;
    bool crouch = false;

    /// A blow to add to the velocity on this tick, in metres a second.
    Vec3 knock_back{0.0F};

    /// A new up, as for `Move::up`.
    std::optional<Vec3> up{};

    /// The way that the player looks, of any length, or zero.
    Vec3 aim{0.0F};

    /// Whether each button is down. Neither does anything unless its move is on.
    bool dash = false;
    bool fly = false;

    /// How far an animation moves on this tick, in metres, for `DashParams::uses_root_motion`.
    Vec3 root_motion{0.0F};

    /// Buttons for the game's own modes, one bit each.
    std::uint32_t custom_buttons = 0;
};

/// Copy it to save, and assign it to roll back, together with the character's state.
struct LocomotionState {
    /// What is left of each time, in seconds, from 0 to 1e6.
    float coyote_time = 0;
    float jump_buffer = 0;
    float knock_back_time = 0;

    /// Since it last stood, zero or more.
    int air_jumps_made = 0;

    /// On the last tick, so that a press can be told from a hold.
    bool jump_was_down = false;

    /// Whether it rises in a jump that letting go would shorten.
    bool jumping = false;

    /// Only the `steer` that takes a world reads and writes this.
    ModeState modes{};

    /// Follows `World::shift_origin`. Only a hold on no body needs it.
    Result<> shift_origin(Vec3 origin);
};

/// Where the hands go, in the world, and the normal of what they hold.
struct HandTargets {
    Vec3 left{0.0F};
    Vec3 right{0.0F};
    Vec3 normal{0.0F};
};

/// What an animation graph needs. Right is `cross(facing, up)`: in a left-handed game, swap sides.
struct AnimationInfo {
    ModeId mode = ModeId::walk;

    /// In this mode, and since it last stood or held on, in seconds.
    float mode_time = 0;
    float air_time = 0;

    /// From 0 to 1 through a mantle, a vault, a dash or any other action that has a duration.
    float progress = 0;

    /// As `ModeState::facing`.
    Vec3 facing{0.0F};

    /// The own velocity along the facing, to its right and along up, in metres a second.
    float forward_speed = 0;
    float right_speed = 0;
    float rise_speed = 0;

    /// On a ledge, a ladder, a wall or whatever else a mode holds.
    std::optional<HandTargets> hands{};

    /// As `WaterContact::depth`.
    float water_depth = 0;
};

class MovementMode;

/// Acceleration, sprinting, crouching and forgiving jumps for one character, and any further moves
/// that it is given.
class Locomotion {
public:
    LocomotionParams params;
    LocomotionState state;

    /// The game's own modes, which come before the built-in ones, the first foremost. Each has an
    /// id of its own, from `ModeId::custom` up.
    std::vector<std::shared_ptr<const MovementMode>> custom_modes;

    explicit Locomotion(const LocomotionParams& parameters = {}) : params(parameters) {}

    /// The move for this tick. Call it once before each move. The game may add to it: root motion
    /// goes on top of its `displacement`. On bad input `state` stays as it is, and the move is one
    /// that is refused with the reason.
    [[nodiscard]] Move steer(const Character& who, const Controls& controls);

    /// The same with every move that is on. Call it after the world's step. The filter narrows
    /// what the moves find, and becomes the move's.
    [[nodiscard]] Move steer(const Surroundings& world, const Character& who,
                             const Controls& controls, const Filter& filter = {});

    /// The one mode that is active, and those that the last `steer` began and ended.
    [[nodiscard]] ModeId mode() const { return state.modes.action.mode; }
    [[nodiscard]] bool began(ModeId id) const { return mode() == id && state.modes.previous != id; }
    [[nodiscard]] bool ended(ModeId id) const { return mode() != id && state.modes.previous == id; }

    /// Call it after the move.
    [[nodiscard]] Result<AnimationInfo> animation(const Surroundings& world,
                                                  const Character& who) const;

private:
    friend class SteeringTick;
    QueryCache cache_;
};

}  // namespace surefoot
