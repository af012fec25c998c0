// Many characters that move at once, on the game's own threads.
#pragma once

#include <surefoot/character.hpp>

#include <cstddef>
#include <functional>
#include <span>

namespace surefoot {

/// One share of a job, by its number.
using Task = std::function<void(std::size_t index)>;

/// The game's job system. It calls `task` once with each index under `count`, in any order and on
/// any threads, and returns when all those calls have. An empty one stands for a plain loop.
using ParallelFor = std::function<void(std::size_t count, const Task& task)>;

/// A view of the game's own lists, which are of one length: each character makes the move at its
/// index, and is told of it there.
struct Crowd {
    std::span<Character> characters{};

    /// Each is made as if `Move::in_crowd` were set. Setting it saves a copy of the move.
    std::span<const Move> moves{};

    std::span<MoveReport> reports{};
};

/// Makes the crowd's moves over any world, and commits none: each character sees the others where
/// they were last committed. The result does not depend on the threads or on the order of the
/// tasks. Lists of different lengths are refused, and nothing changes. A bad move is refused in its
/// own report, and the others are made.
Result<> move_crowd(const Surroundings& world, const Crowd& crowd,
                    const ParallelFor& parallel_for = {});

}  // namespace surefoot
