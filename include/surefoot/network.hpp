// A character's state on its way to another machine: as bytes, as a hash, and under other ids.
#pragma once

#include <surefoot/character_state.hpp>
#include <surefoot/locomotion.hpp>
#include <surefoot/result.hpp>
#include <surefoot/surroundings.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace surefoot {

/// Adds the state to the end of `bytes`, to the bit. The bytes are the same on every processor,
/// carry a version, and open in every later release. A state that `decode` would refuse is refused.
Result<> encode(const CharacterState& state, std::vector<std::byte>& bytes);
Result<> encode(const LocomotionState& state, std::vector<std::byte>& bytes);

/// Reads a state from the start of `bytes`, and gives how many it took. Bytes that are cut short,
/// of another kind or a newer version, or that hold a value out of its range, are refused, and
/// `state` stays as it was. The ids are the sender's: see `adopt`.
Result<std::size_t> decode(std::span<const std::byte> bytes, CharacterState& state);
Result<std::size_t> decode(std::span<const std::byte> bytes, LocomotionState& state);

/// From the ids of one world to those of another. Neither function is asked about `none`, and each
/// gives `none` for what the other world lacks.
struct IdMap {
    /// Without it, bodies keep their ids.
    std::function<BodyId(BodyId)> body{};

    /// Without it, `Ground::collider` stays if its body keeps its id, and is otherwise `none` until
    /// the next move.
    std::function<ColliderId(ColliderId)> collider{};
};

/// Makes a state from another world one of this world, as if it had just moved here. It maps the
/// ground and the body that is ridden, and takes this world's counts of steps and teleports. So
/// first rewind the world to the tick of that move. It lets go of a body that maps to `none`, and
/// is refused if a ridden body maps to one that is not here.
Result<> adopt(CharacterState& state, const Surroundings& world, const IdMap& ids = {});

/// The same for the body that a mode holds. A mode whose body maps to `none` ends.
Result<> adopt(LocomotionState& state, const Surroundings& world, const IdMap& ids = {});

/// For spotting a desync: states with the same values give the same hash, on every processor. It
/// leaves out ids and the world's counts, so it can be compared between worlds whose ids differ.
/// Compare only hashes from one release. It is no defence against forgery.
[[nodiscard]] std::uint64_t hash_of(const CharacterState& state);
[[nodiscard]] std::uint64_t hash_of(const LocomotionState& state);

}  // namespace surefoot
