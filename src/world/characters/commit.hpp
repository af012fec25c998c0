// Moves that are committed, alone and in a crowd. `World` and the adapters differ only in the
// `Host` that holds their characters' bodies.
#pragma once

#include "base/checks.hpp"
#include "character/catch_up.hpp"
#include "geometry/simd/float3.hpp"

#include <surefoot/crowd.hpp>

#include <concepts>
#include <utility>
#include <vector>

namespace surefoot::world {

template <class T>
concept Host = requires(T host, BodyId id, const Character& who, const MoveReport& report) {
    /// Why no commit can be made now, if none can.
    { host.ready() } -> std::same_as<Result<>>;

    /// Null unless it is a character's body.
    { host.find(id) == nullptr } -> std::same_as<bool>;

    /// Brings that body along the report's path. It calls `check_capsule` before it changes it.
    { host.follow(*host.find(id), who, report) } -> std::same_as<Result<>>;

    host.push(report.pushes[0]);

    /// Starts to load what the commits after this one will read.
    host.prefetch(Crowd{}, std::size_t{});
};

inline Error not_a_character(BodyId body, std::string_view field = "Character::body") {
    return base::coded(
        ErrorCode::stale_id,
        {field, static_cast<double>(body),
         "must be one that this world or adapter gave a character, and not removed since"});
}

template <class Item>
Error wrong_size(std::string_view field, std::span<Item> list) {
    return {field, static_cast<double>(list.size()), "must be the number of characters"};
}

/// The rotation of a character's body: the shortest turn from y. It depends on nothing else, so
/// that a rollback gives the same bits.
inline Quat upright(Vec3 up) {
    up = glm::normalize(up);
    const Vec3 axis(up.z, 0, -up.x);
    if (up.y < 0 && glm::dot(axis, axis) < 1e-12F) return {0, Vec3(1, 0, 0)};
    // Toward -y, 1 + up.y would be mostly rounding.
    const float real = up.y < 0 ? glm::dot(axis, axis) / (1 - up.y) : 1 + up.y;
    return glm::normalize(Quat(real, axis));
}

/// All of a character that its body takes on.
inline Result<> check_capsule(const Character& character) {
    const CharacterParams& params = character.params;
    const CharacterState& state = character.state;
    const float up = glm::length(state.up);
    return base::Checks()
        .within("CharacterParams::radius", params.radius, 1e-3F, 1e4F,
                "must be from 0.001 to 10,000")
        .within("CharacterParams::skin", params.skin, 0, params.radius,
                "must be from 0 to one radius")
        .positive("CharacterParams::mass", params.mass)
        .vector("CharacterState::feet", state.feet)
        .one_of("CharacterParams::presence", params.presence, Presence::soft)
        .vector("CharacterState::velocity", state.velocity)
        .vector("CharacterState::carried_velocity", state.carried_velocity)
        .vector("CharacterMemory::coast_velocity", state.memory.coast_velocity)
        .vector("CharacterMemory::conveyor", state.memory.conveyor)
        .vector("CharacterMemory::floor_normal", state.memory.floor_normal)
        .vector("Ground::velocity", state.ground.velocity)
        .that(std::abs(up - 1) <= 1e-2F, "CharacterState::up", up, "must have a length of 1")
        .positive_amount("CharacterState::height", state.height)
        .result();
}

/// A quick test that all of that which changes from move to move would pass.
inline bool is_plain(const Character& character) {
    const CharacterState& state = character.state;
    const detail::CharacterMemory& memory = state.memory;
    return character.params.presence <= Presence::soft &&
           geometry::are_within(max_coordinate, state.feet, state.velocity, state.carried_velocity,
                                state.ground.velocity, memory.coast_velocity, memory.conveyor,
                                memory.floor_normal);
}

/// Whether a body that is this far from where its character set out leaves its riders behind.
inline bool is_teleport(Vec3 jump, const Character& who) {
    return !character::is_nudge(jump, who.state.up, who.params.radius);
}

/// A report may have been edited or sent by the game, so a commit checks what it reads of one.
inline Result<> check_path(const MoveReport& report) {
    for (std::size_t i = 0; i < report.path.size(); ++i) {
        if (geometry::are_within(max_coordinate, report.path[i])) continue;
        return base::at_index(base::Checks().vector("MoveReport::path", report.path[i]).error(), i);
    }
    if (geometry::are_within(max_coordinate, report.wanted)) return {};
    return base::Checks().vector("MoveReport::wanted", report.wanted).result();
}

inline Result<> check_pushes(const MoveReport& report) {
    base::Checks checks;
    for (const Push& push : report.pushes) {
        const float length = glm::length(push.direction);
        checks.vector("Push::point", push.point)
            .that(std::abs(length - 1) <= 1e-2F, "Push::direction", length,
                  "must have a length of 1")
            .that(std::abs(push.speed) <= max_coordinate, "Push::speed", push.speed,
                  "must be finite and within 1e8")
            .not_negative("Push::max_impulse", push.max_impulse)
            .vector("Brace::point", push.brace.point)
            .not_negative("Brace::max_impulse", push.brace.max_impulse);
    }
    return checks.result();
}

Result<> commit(Host auto host, const Character& character, const MoveReport& report) {
    if (Result<> ready = host.ready(); !ready) return ready;
    auto* const body = host.find(character.body);
    if (body == nullptr && character.body != BodyId::none) return not_a_character(character.body);
    if (report.status == MoveStatus::refused) return {};
    if (!report.pushes.empty())
        if (Result<> checked = check_pushes(report); !checked) return checked;
    if (body != nullptr) {
        if (Result<> checked = check_path(report); !checked) return checked;
        if (Result<> followed = host.follow(*body, character, report); !followed) return followed;
    }
    for (const Push& push : report.pushes)
        host.push(push);
    return {};
}

/// If the commit is refused, the move is undone.
MoveReport move_and_commit(Host auto host, const Surroundings& world, Character& character,
                           const Move& request) {
    const CharacterState before = character.state;
    MoveReport report = character.move(world, request);
    if (const Result<> committed = commit(host, character, report); !committed) {
        character.state = before;
        report = {.status = MoveStatus::refused, .error = committed.error()};
    }
    return report;
}

/// One by one, in the crowd's order.
Result<> commit(Host auto host, const Crowd& crowd) {
    if (crowd.reports.size() != crowd.characters.size())
        return wrong_size("Crowd::reports.size()", crowd.reports);
    Result<> ready = host.ready();
    for (std::size_t i = 0; i < crowd.characters.size(); ++i) {
        host.prefetch(crowd, i);
        MoveReport& report = crowd.reports[i];
        if (const Result<> committed = commit(host, crowd.characters[i], report); !committed) {
            report.status = MoveStatus::refused;
            report.error = committed.error();
        }
    }
    return ready;
}

Result<> move_and_commit(Host auto host, const Surroundings& world, const Crowd& crowd,
                         const ParallelFor& parallel_for) {
    // One whose body is stale is rare, so it moves with the rest and is then put back.
    std::vector<std::pair<std::size_t, CharacterState>> stale;
    for (std::size_t i = 0; i < crowd.characters.size(); ++i) {
        const Character& character = crowd.characters[i];
        if (character.body != BodyId::none && host.find(character.body) == nullptr)
            stale.emplace_back(i, character.state);
    }
    if (Result<> moved = move_crowd(world, crowd, parallel_for); !moved) return moved;
    for (const auto& [i, before] : stale) {
        crowd.characters[i].state = before;
        crowd.reports[i] = {};
    }
    return commit(host, crowd);
}

}  // namespace surefoot::world
