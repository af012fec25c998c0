// The parameters' ranges, presets and units.
#include "gameplay/locomotion/params.hpp"

#include <surefoot/mode.hpp>

#include <bit>

namespace surefoot {
namespace {

// The last three scale with the game's unit of length.
enum class Kind : std::uint8_t {
    amount,
    share,
    length,  // Or a speed, or an acceleration.
    pace,    // A speed that a length is divided by.
    reach,   // A length that is searched with sweeps.
};

// Calls `visit(name, number, kind)` for each move that is on and needs a world.
void each_number(auto& params, const auto& visit) {
    if (auto& facing = params.facing) {
        visit("FacingParams::turn_rate", facing->turn_rate, Kind::amount);
        visit("FacingParams::strafe_share", facing->strafe_share, Kind::share);
        visit("FacingParams::back_share", facing->back_share, Kind::share);
    }
    if (auto& launch = params.launch) {
        visit("LaunchParams::min_speed", launch->min_speed, Kind::length);
        visit("LaunchParams::min_angle", launch->min_angle, Kind::amount);
    }
    if (auto& slide = params.slide) {
        visit("SlideParams::start_speed", slide->start_speed, Kind::length);
        visit("SlideParams::end_speed", slide->end_speed, Kind::length);
        visit("SlideParams::friction", slide->friction, Kind::amount);
        visit("SlideParams::turn_rate", slide->turn_rate, Kind::amount);
    }
    if (auto& dash = params.dash) {
        visit("DashParams::speed", dash->speed, Kind::length);
        visit("DashParams::duration", dash->duration, Kind::amount);
        visit("DashParams::cooldown", dash->cooldown, Kind::amount);
        visit("DashParams::exit_speed", dash->exit_speed, Kind::length);
    }
    if (auto& fly = params.fly) {
        visit("FlyParams::speed", fly->speed, Kind::length);
        visit("FlyParams::sprint_speed", fly->sprint_speed, Kind::length);
        visit("FlyParams::acceleration", fly->acceleration, Kind::length);
        visit("FlyParams::climb_speed", fly->climb_speed, Kind::length);
    }
    if (auto& mantle = params.mantle) {
        visit("MantleParams::max_height", mantle->max_height, Kind::reach);
        visit("MantleParams::reach", mantle->reach, Kind::reach);
        visit("MantleParams::speed", mantle->speed, Kind::pace);
    }
    if (auto& vault = params.vault) {
        visit("VaultParams::max_height", vault->max_height, Kind::reach);
        visit("VaultParams::max_depth", vault->max_depth, Kind::reach);
        visit("VaultParams::reach", vault->reach, Kind::reach);
        visit("VaultParams::speed", vault->speed, Kind::pace);
    }
    if (auto& hang = params.hang) {
        visit("HangParams::height", hang->height, Kind::reach);
        visit("HangParams::reach", hang->reach, Kind::reach);
        visit("HangParams::shimmy_speed", hang->shimmy_speed, Kind::length);
        visit("HangParams::climb_speed", hang->climb_speed, Kind::pace);
        visit("HangParams::jump_off_speed", hang->jump_off_speed, Kind::length);
    }
    if (auto& wall_slide = params.wall_slide) {
        visit("WallSlideParams::speed", wall_slide->speed, Kind::length);
        visit("WallSlideParams::braking", wall_slide->braking, Kind::length);
    }
    if (auto& wall_jump = params.wall_jump) {
        visit("WallJumpParams::height", wall_jump->height, Kind::length);
        visit("WallJumpParams::push_speed", wall_jump->push_speed, Kind::length);
        visit("WallJumpParams::duration", wall_jump->duration, Kind::amount);
    }
    if (auto& wall_run = params.wall_run) {
        visit("WallRunParams::min_speed", wall_run->min_speed, Kind::length);
        visit("WallRunParams::duration", wall_run->duration, Kind::amount);
        visit("WallRunParams::gravity_share", wall_run->gravity_share, Kind::share);
    }
    if (auto& ladder = params.ladder) {
        visit("LadderParams::speed", ladder->speed, Kind::pace);
        visit("LadderParams::reach", ladder->reach, Kind::reach);
        visit("LadderParams::jump_off_speed", ladder->jump_off_speed, Kind::length);
    }
    if (auto& water = params.water) {
        visit("WaterParams::swim_depth", water->swim_depth, Kind::share);
        visit("WaterParams::float_depth", water->float_depth, Kind::share);
        visit("WaterParams::wade_share", water->wade_share, Kind::share);
        visit("WaterParams::speed", water->speed, Kind::pace);
        visit("WaterParams::acceleration", water->acceleration, Kind::length);
        visit("WaterParams::float_speed", water->float_speed, Kind::length);
        visit("WaterParams::climb_out_height", water->climb_out_height, Kind::reach);
    }
}

// From zero to this, in one comparison, since a walk checks twenty numbers on every tick. The bits
// of a negative number or a NaN are above those of any limit.
bool is_plainly_within(float value, float most) {
    return std::bit_cast<std::uint32_t>(value) <= std::bit_cast<std::uint32_t>(most);
}

void check_moves(base::Checks& checks, const LocomotionParams& params, float radius) {
    // Two of these together are still no taller than the tallest capsule.
    constexpr float most_radii = 50;
    each_number(params, [&](std::string_view name, float number, Kind kind) {
        if (kind == Kind::share) checks.share(name, number);
        if (kind == Kind::pace) checks.positive_amount(name, number);
        if (kind == Kind::reach)
            checks.within(name, number, 0, most_radii * radius, "must be from 0 to 50 radii");
        checks.amount(name, number);
    });
    if (params.dash)
        checks.amount("DashParams::air_dashes", static_cast<float>(params.dash->air_dashes));
    if (params.fly) checks.amount("FlyParams::fuel_time", params.fly->fuel_time.value_or(0));
}

void check_state(base::Checks& checks, const ModeState& state) {
    const ModeAction& action = state.action;
    checks.amount("ModeAction::time", action.time)
        .amount("ModeAction::duration", action.duration)
        .vector("BodyHold::point", action.hold.point)
        .vector("BodyHold::normal", action.hold.normal)
        .vector("ModeAction::course", action.course)
        .vector("ModeState::facing", state.facing)
        .amount("ModeState::air_time", state.air_time)
        .vector("ModeState::ground_normal", state.ground_normal)
        .vector("ModeState::wall_normal", state.wall_normal)
        .amount("ModeState::regrab_time", state.regrab_time)
        .amount("ModeState::dash_cooldown", state.dash_cooldown)
        .amount("ModeState::time_flown", state.time_flown);
    for (const Vec3& place : action.path)
        checks.vector("ModeAction::path", place);
}

void check_custom_modes(base::Checks& checks, const Locomotion& legs) {
    const auto& modes = legs.custom_modes;
    for (std::size_t i = 0; i < modes.size(); ++i) {
        const ModeId id = modes[i] ? modes[i]->id : ModeId::walk;
        bool is_good = id >= ModeId::custom;
        for (std::size_t before = 0; before < i; ++before)
            is_good = is_good && modes[before]->id != id;
        if (is_good) continue;
        return checks.fail(
            base::at_index({"Locomotion::custom_modes", static_cast<double>(id),
                            "must be a mode with an id of its own, from ModeId::custom (128) up"},
                           i));
    }
}

}  // namespace

namespace locomotion {

base::Checks check_walk(const Locomotion& legs, const Character& who, const Controls& controls) {
    base::Checks checks;
    const LocomotionParams& params = legs.params;
    const auto amount = [&](std::string_view field, float value) {
        if (!is_plainly_within(value, 1e6F)) [[unlikely]]
            checks.amount(field, value);
    };
    const auto share = [&](std::string_view field, float value) {
        if (!is_plainly_within(value, 1)) [[unlikely]]
            checks.share(field, value);
    };
    amount("LocomotionParams::speed", params.speed);
    amount("LocomotionParams::sprint_speed", params.sprint_speed);
    amount("LocomotionParams::crouch_speed", params.crouch_speed);
    amount("LocomotionParams::acceleration", params.acceleration);
    amount("LocomotionParams::braking", params.braking);
    share("LocomotionParams::air_control", params.air_control);
    share("LocomotionParams::air_braking", params.air_braking);
    amount("LocomotionParams::gravity", params.gravity);
    amount("LocomotionParams::jump_height", params.jump_height);
    share("LocomotionParams::jump_release", params.jump_release);
    amount("LocomotionParams::coyote_time", params.coyote_time);
    amount("LocomotionParams::jump_buffer", params.jump_buffer);
    amount("LocomotionParams::air_jumps", static_cast<float>(params.air_jumps));
    amount("LocomotionParams::max_fall_speed", params.max_fall_speed);
    share("LocomotionParams::crouch_share", params.crouch_share);
    amount("LocomotionParams::full_grip_friction", params.full_grip_friction);
    amount("LocomotionParams::knock_back_time", params.knock_back_time);
    if (params.air_strafe)
        checks.amount("AirStrafeParams::speed", params.air_strafe->speed)
            .amount("AirStrafeParams::acceleration", params.air_strafe->acceleration);
    amount("LocomotionState::coyote_time", legs.state.coyote_time);
    amount("LocomotionState::jump_buffer", legs.state.jump_buffer);
    amount("LocomotionState::knock_back_time", legs.state.knock_back_time);
    const bool moves =
        controls.direction != Vec3(0.0F) || controls.jump || controls.knock_back != Vec3(0.0F);
    checks.vector("Controls::direction", controls.direction)
        .vector("Controls::knock_back", controls.knock_back)
        .vector("CharacterState::velocity", who.state.velocity)
        .direction("CharacterState::up", who.state.up);
    if (controls.up) checks.direction("Controls::up", *controls.up);
    return checks.tick("Controls::dt", controls.dt, moves);
}

void check_modes(base::Checks& checks, const Locomotion& legs, const Character& who,
                 const Controls& controls) {
    const bool moves = controls.dash || controls.fly || controls.root_motion != Vec3(0.0F);
    checks.positive_amount("CharacterParams::radius", who.params.radius)
        .positive_amount("CharacterParams::height", who.params.height)
        .amount("CharacterState::height", who.state.height)
        .vector("CharacterState::feet", who.state.feet)
        .vector("CharacterState::carried_velocity", who.state.carried_velocity)
        .vector("CharacterState::ground.face_normal", who.state.ground.face_normal)
        .vector("Controls::aim", controls.aim)
        .vector("Controls::root_motion", controls.root_motion)
        .tick("Controls::dt", controls.dt, moves);
    check_moves(checks, legs.params, who.params.radius);
    check_state(checks, legs.state.modes);
    check_custom_modes(checks, legs);
}

bool needs_world(const Locomotion& legs) {
    bool any = !legs.custom_modes.empty();
    each_number(legs.params, [&](std::string_view, float, Kind) { any = true; });
    return any;
}

}  // namespace locomotion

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

LocomotionParams LocomotionParams::quake() {
    return {.speed = 8,
            .sprint_speed = 8,
            .crouch_speed = 4,
            .acceleration = 80,
            .braking = 40,
            .jump_height = 1.15F,
            .jump_release = 1,
            .coyote_time = 0,
            .air_strafe = AirStrafeParams()};
}

LocomotionParams LocomotionParams::every_move() {
    return {.crouch_jump = true,
            .facing = FacingParams(),
            .launch = LaunchParams(),
            .slide = SlideParams(),
            .dash = DashParams(),
            .fly = FlyParams::jet_pack(),
            .mantle = MantleParams(),
            .vault = VaultParams(),
            .hang = HangParams(),
            .wall_slide = WallSlideParams(),
            .wall_jump = WallJumpParams(),
            .wall_run = WallRunParams(),
            .ladder = LadderParams(),
            .water = WaterParams()};
}

DashParams DashParams::roll() {
    return {.speed = 7,
            .duration = 0.6F,
            .cooldown = 0.2F,
            .air_dashes = 0,
            .falls = true,
            .crouches = true};
}

FlyParams FlyParams::jet_pack() {
    return {.speed = 5, .sprint_speed = 8, .acceleration = 15, .climb_speed = 4, .fuel_time = 2.0F};
}

LocomotionParams LocomotionParams::scaled(float units_per_metre) const {
    LocomotionParams result = *this;
    for (float* length :
         {&result.speed, &result.sprint_speed, &result.crouch_speed, &result.acceleration,
          &result.braking, &result.gravity, &result.jump_height, &result.max_fall_speed})
        *length *= units_per_metre;
    if (result.air_strafe) {
        result.air_strafe->speed *= units_per_metre;
        result.air_strafe->acceleration *= units_per_metre;
    }
    each_number(result, [&](std::string_view, float& number, Kind kind) {
        if (kind >= Kind::length) number *= units_per_metre;
    });
    return result;
}

}  // namespace surefoot
