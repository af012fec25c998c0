// The fields of the states that are sent and hashed, in the order of their encoding. The bindings
// stop the build when a state gains a field, which then needs a new version of the encoding.
#pragma once

#include <surefoot/character_state.hpp>
#include <surefoot/locomotion.hpp>

#include <string_view>

namespace surefoot::network {

/// What a field may hold, beyond what its type says.
enum class Holds : std::uint8_t {
    any,           ///< A float or a vector is within `max_coordinate`.
    amount,        ///< From zero up.
    unit,          ///< A vector of length 1.
    unit_or_less,  ///< A normal, or none.
    world_count,   ///< A count that is local to one world, as an id is.
};

/// The newest version.
template <class State>
inline constexpr std::uint8_t version_of = 2;

/// Each calls `visit(name, field, holds)` for the fields of one version, on a state that may be
/// const.
template <class Visit>
void each_ground_field(auto& ground, Visit& visit, int version) {
    auto& [footing, at_edge, material, friction, body, collider, point, normal, face_normal,
           velocity, part] = ground;
    visit("Ground::footing", footing, Holds::any);
    visit("Ground::at_edge", at_edge, Holds::any);
    visit("Ground::material", material, Holds::any);
    visit("Ground::friction", friction, Holds::amount);
    visit("Ground::body", body, Holds::any);
    visit("Ground::collider", collider, Holds::any);
    visit("Ground::point", point, Holds::any);
    visit("Ground::normal", normal, Holds::unit_or_less);
    visit("Ground::face_normal", face_normal, Holds::unit_or_less);
    visit("Ground::velocity", velocity, Holds::any);
    if (version >= 2) visit("Ground::part", part, Holds::any);
}

template <class Visit>
void each_memory_field(auto& memory, Visit& visit, int version) {
    auto& [remainder, feet, ride_pose, ride_teleports, ride_body, conveyor, floor_offset,
           floor_normal, last_substep, steps, dropping, wedged, placed, coast_velocity, easing,
           held] = memory;
    visit("CharacterMemory::remainder", remainder, Holds::any);
    visit("CharacterMemory::feet", feet, Holds::any);
    visit("CharacterMemory::ride_pose.position", ride_pose.position, Holds::any);
    visit("CharacterMemory::ride_pose.rotation", ride_pose.rotation, Holds::any);
    visit("CharacterMemory::ride_teleports", ride_teleports, Holds::world_count);
    visit("CharacterMemory::ride_body", ride_body, Holds::any);
    visit("CharacterMemory::conveyor", conveyor, Holds::any);
    visit("CharacterMemory::floor_offset", floor_offset, Holds::any);
    visit("CharacterMemory::floor_normal", floor_normal, Holds::unit_or_less);
    visit("CharacterMemory::last_substep", last_substep, Holds::any);
    visit("CharacterMemory::steps", steps, Holds::world_count);
    visit("CharacterMemory::dropping", dropping, Holds::amount);
    visit("CharacterMemory::wedged", wedged, Holds::any);
    visit("CharacterMemory::placed", placed, Holds::any);
    if (version < 2) return;
    visit("CharacterMemory::coast_velocity", coast_velocity, Holds::any);
    visit("CharacterMemory::easing", easing, Holds::any);
    visit("CharacterMemory::held", held, Holds::any);
}

template <class Visit>
void each_action_field(auto& action, Visit& visit) {
    auto& [mode, time, duration, hold, path, course, crouches, numbers] = action;
    auto& [body, teleports, point, normal] = hold;
    visit("ModeAction::mode", mode, Holds::any);
    visit("ModeAction::time", time, Holds::amount);
    visit("ModeAction::duration", duration, Holds::amount);
    visit("BodyHold::body", body, Holds::any);
    visit("BodyHold::teleports", teleports, Holds::world_count);
    visit("BodyHold::point", point, Holds::any);
    visit("BodyHold::normal", normal, Holds::unit_or_less);
    for (auto& place : path)
        visit("ModeAction::path", place, Holds::any);
    visit("ModeAction::course", course, Holds::any);
    visit("ModeAction::crouches", crouches, Holds::any);
    for (auto& number : numbers)
        visit("ModeAction::numbers", number, Holds::any);
}

template <class Visit>
void each_mode_field(auto& modes, Visit& visit) {
    auto& [action, previous, facing, air_time, ground_normal, wall_normal, regrab_time,
           dash_cooldown, time_flown, air_dashes_made, dash_was_down] = modes;
    each_action_field(action, visit);
    visit("ModeState::previous", previous, Holds::any);
    visit("ModeState::facing", facing, Holds::any);
    visit("ModeState::air_time", air_time, Holds::amount);
    visit("ModeState::ground_normal", ground_normal, Holds::unit_or_less);
    visit("ModeState::wall_normal", wall_normal, Holds::unit_or_less);
    visit("ModeState::regrab_time", regrab_time, Holds::amount);
    visit("ModeState::dash_cooldown", dash_cooldown, Holds::amount);
    visit("ModeState::time_flown", time_flown, Holds::amount);
    visit("ModeState::air_dashes_made", air_dashes_made, Holds::amount);
    visit("ModeState::dash_was_down", dash_was_down, Holds::any);
}

template <class State, class Visit>
void each_field(State& state, Visit& visit, int version = version_of<State>) {
    if constexpr (std::is_same_v<std::remove_const_t<State>, CharacterState>) {
        auto& [feet, up, height, velocity, carried_velocity, ground, memory] = state;
        visit("CharacterState::feet", feet, Holds::any);
        visit("CharacterState::up", up, Holds::unit);
        visit("CharacterState::height", height, Holds::amount);
        visit("CharacterState::velocity", velocity, Holds::any);
        visit("CharacterState::carried_velocity", carried_velocity, Holds::any);
        each_ground_field(ground, visit, version);
        each_memory_field(memory, visit, version);
    } else {
        auto& [coyote_time, jump_buffer, knock_back_time, air_jumps_made, jump_was_down, jumping,
               modes] = state;
        visit("LocomotionState::coyote_time", coyote_time, Holds::amount);
        visit("LocomotionState::jump_buffer", jump_buffer, Holds::amount);
        visit("LocomotionState::knock_back_time", knock_back_time, Holds::amount);
        visit("LocomotionState::air_jumps_made", air_jumps_made, Holds::amount);
        visit("LocomotionState::jump_was_down", jump_was_down, Holds::any);
        visit("LocomotionState::jumping", jumping, Holds::any);
        if (version >= 2) each_mode_field(modes, visit);
    }
}

}  // namespace surefoot::network
