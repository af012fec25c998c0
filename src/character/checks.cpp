// The checks on what a game hands a character.
#include "character/move.hpp"
#include "character/solve/substep.hpp"

namespace surefoot::character {
namespace {

using base::Checks;

// Leaves room for rounding when a game works a limit out for itself.
constexpr float leeway = 1.0001F;

constexpr float longest_sweep_radii = 100'000;
constexpr float largest_radius = 10'000;

// The leeway ends at the tallest body that a world takes, or a move could pass and its commit fail.
float longest(const CharacterParams& params) {
    return std::min(max_radii * leeway * params.radius, max_radii * largest_radius);
}

void check_length(Checks& checks, std::string_view field, float value,
                  const CharacterParams& params) {
    checks.within(field, value, 0, longest(params), "must be from 0 to 100 radii");
}

void check_up(Checks& checks, Vec3 up) {
    const float length2 = glm::dot(up, up);
    if (std::abs(length2 - 1) <= 2e-3F) return;
    checks.that(false, "CharacterState::up", std::sqrt(length2), "must have a length of 1");
}

void check(Checks& checks, const CharacterParams& params) {
    const float radius = params.radius;
    checks
        .within("CharacterParams::radius", radius, 0.001F, largest_radius,
                "must be from 0.001 to 10,000")
        .within("CharacterParams::height", params.height, 2 * radius / leeway, longest(params),
                "must be from 2 to 100 radii")
        .within("CharacterParams::skin", params.skin, 0, radius, "must be from 0 to one radius")
        .within("CharacterParams::max_slope", params.max_slope, 0, 1.55F,
                "must be from 0 to 1.55 radians")
        .that(params.max_iterations >= 1 && params.max_iterations <= 64,
              "CharacterParams::max_iterations", params.max_iterations, "must be from 1 to 64")
        .positive("CharacterParams::recovery_speed", params.recovery_speed.value_or(1))
        .positive("CharacterParams::mass", params.mass)
        .not_negative("CharacterParams::push_force", params.push_force);
    check_length(checks, "CharacterParams::step_height", params.step_height, params);
    check_length(checks, "CharacterParams::snap_distance", params.snap_distance, params);
    check_length(checks, "CharacterParams::max_drop", params.max_drop.value_or(0), params);
    checks.one_of("CharacterParams::slope_speed", params.slope_speed, SlopeSpeed::along_surface);
    checks.one_of("CharacterParams::inherit", params.inherit, Inherit::none);
    checks.one_of("CharacterParams::presence", params.presence, Presence::soft);
}

SUREFOOT_INLINE void check(Checks& checks, const CharacterState& state,
                           const CharacterParams& params) {
    // One sum shows that all is well, which is the case on every tick.
    const auto& memory = state.memory;
    const auto size = [](const auto&... vectors) { return (absolute(Float3(vectors)) + ...); };
    const Float3 remembered = size(memory.remainder, memory.conveyor, memory.floor_offset,
                                   memory.floor_normal, memory.coast_velocity, memory.easing);
    if (!are_within(max_coordinate, remembered, state.feet, state.velocity, state.carried_velocity,
                    state.ground.velocity)) {
        checks.vector("CharacterState::feet", state.feet)
            .vector("CharacterState::velocity", state.velocity)
            .vector("CharacterState::carried_velocity", state.carried_velocity)
            .vector("CharacterState::ground.velocity", state.ground.velocity)
            .vector("CharacterState::memory", Vec3(remembered));
    }
    if (memory.ride_body != BodyId::none) {
        checks.vector("CharacterState::memory", memory.ride_pose.position)
            .rotation("CharacterState::memory", memory.ride_pose.rotation);
    }
    check_up(checks, state.up);
    checks.one_of("CharacterState::ground.footing", state.ground.footing, Footing::stable);
    check_length(checks, "CharacterState::height", state.height, params);
}

// Makes these the workspace's parameters. False if they are bad.
SUREFOOT_COLD bool adopt(Checks& checks, const CharacterParams& params, Workspace& workspace) {
    check(checks, params);
    if (checks.failed()) return false;
    workspace.checked = params;
    workspace.standstill->question.reset();
    workspace.metrics = Metrics(params);
    return true;
}

void check(Checks& checks, const Plane& plane, Vec3 up) {
    checks.vector("Move::plane.point", plane.point).direction("Move::plane.normal", plane.normal);
    const float along_up = glm::dot(glm::normalize(plane.normal), glm::normalize(up));
    checks.within("Move::plane.normal", along_up, -0.01F, 0.01F, "must have no part along up");
}

}  // namespace

SUREFOOT_INLINE Checks check(const Character& who, const Move& request, Workspace& workspace) {
    Checks checks;
    if (workspace.checked != who.params && !adopt(checks, who.params, workspace)) return checks;
    check(checks, who.state, who.params);
    if (request.error) checks.fail(request.error);
    const auto is_motion = [](const std::optional<Vec3>& v) { return v && *v != Vec3(0.0F); };
    checks
        .within("Move::gravity", request.gravity, -max_coordinate, max_coordinate,
                "must be finite and within 1e8")
        .vector("Move::displacement", request.displacement);
    if (request.walk) checks.vector("Move::walk", *request.walk);
    if (request.velocity) checks.vector("Move::velocity", *request.velocity);
    if (request.wanted) checks.vector("Move::wanted", *request.wanted);
    if (request.height) check_length(checks, "Move::height", *request.height, who.params);
    if (request.up) checks.direction("Move::up", *request.up);
    checks.one_of("Move::mode", request.mode, MoveMode::fly);
    checks.one_of("Move::anchor", request.anchor, Anchor::head);
    if (request.plane) check(checks, *request.plane, request.up.value_or(who.state.up));
    checks.tick("Move::dt", request.dt, is_motion(request.walk) || is_motion(request.velocity));
    return checks;
}

Checks check(const Character& who, const Place& request, Workspace& workspace) {
    Checks checks;
    if (workspace.checked != who.params && !adopt(checks, who.params, workspace)) return checks;
    checks.vector("Place::feet", request.feet);
    check_length(checks, "Place::search_distance", request.search_distance, who.params);
    check_length(checks, request.height ? "Place::height" : "CharacterState::height",
                 request.height.value_or(who.state.height), who.params);
    if (request.up)
        checks.direction("Place::up", *request.up);
    else
        check_up(checks, who.state.up);
    return checks;
}

Checks check(const Character& who, const Sweep& request, Workspace& workspace) {
    Checks checks;
    if (workspace.checked != who.params && !adopt(checks, who.params, workspace)) return checks;
    check(checks, who.state, who.params);
    checks.vector("Sweep::motion", request.motion)
        .within("Sweep::motion", glm::length(request.motion), 0,
                longest_sweep_radii * who.params.radius, "must be no longer than 100,000 radii");
    if (request.from) checks.vector("Sweep::from", *request.from);
    if (request.height) check_length(checks, "Sweep::height", *request.height, who.params);
    return checks;
}

}  // namespace surefoot::character
