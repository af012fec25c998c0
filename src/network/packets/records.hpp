// What an update tells, as rows of whole numbers, so that one delta coding serves them all. A
// player's own state keeps every bit. Others, and bodies that move, are rounded.
#pragma once

#include "network/names.hpp"
#include "network/ticks.hpp"

#include <array>

namespace surefoot::network {

/// Another player or a named body, on one tick.
struct Record {
    using Words = std::array<std::int32_t, 24>;

    Key key = Key::none;

    /// That of its update, unless there was no room there and it is an older one's.
    Tick tick = no_tick;
    Words words{};
};

struct PlayerSample {
    /// The named body that it rides or has jumped from. The feet are in its coordinates.
    Key frame = Key::none;

    /// Without its velocity or ids.
    RemotePlayer shown{};

    std::uint32_t teleports = 0;
    Layers layers{};
    bool soft = false;
    bool can_be_stood_on = true;
    float mass = 0;
    std::uint64_t tag = 0;
};

Record::Words words_of(const PlayerSample& sample);
PlayerSample player_in(const Record::Words& words);

/// Only the pose, velocity, spin and teleports are kept. A body at rest keeps its exact pose, so
/// that walking on it causes no correction.
Record::Words words_of(const BodyMotion& motion, float units_per_metre);
BodyMotion body_in(const Record::Words& words, float units_per_metre);

/// Whether `player_in` or `body_in` would give values in range.
Result<> check(const Record& record);

/// All that a client predicts. Where it is sent, its `BodyId`s hold keys.
struct OwnState {
    CharacterState character{};
    LocomotionState legs{};
    std::uint32_t teleports = 0;
};

/// The vectors come first, so a word's axis is its index modulo three. The rest are zero.
using OwnWords = std::array<std::int32_t, 128>;

OwnWords words_of(const OwnState& state);

/// Nothing is checked. Colliders and the world's counts are left as they are by default.
OwnState own_state_in(const OwnWords& words);

/// It leaves out ids.
std::uint64_t hash_of(const OwnState& state);

/// A few bits of such a hash, and other ones on each tick. Two states that differ and share them
/// delay a correction by one update.
std::uint16_t digest_of(std::uint64_t hash, Tick tick);

}  // namespace surefoot::network
