// A workspace for each of thousands would be cold at every move, and would grow to suit the most
// cluttered spot that its owner ever saw. So the characters of one task share a workspace, and each
// carries only its piece of the level from move to move, packed into one run of memory.
#pragma once

#include "character/workspace.hpp"

struct surefoot::detail::Satchel {
    Satchel() {}  // With `= default`, making one would fill it with zeros.

    /// Makes the workspace see what this one's owner last did, for a move with checked parameters.
    void unpack(Workspace& workspace) const;

    /// Takes what that move gathered, unless it is too much.
    void pack(Workspace& workspace);

    [[nodiscard]] std::span<const std::byte> used_part() const {
        return {base::start_of(*this).data(), contents.data() + size};
    }

    static constexpr std::size_t capacity = std::size_t{8} * 1024;

    /// Of the contents. With none, `extent` covers nothing.
    std::size_t size = 0;

    /// The task's workspace, if its owner is the first in one.
    std::unique_ptr<Workspace> shared;

    /// What the contents were gathered for.
    Stamp stamp = Stamp::none;
    Layers layers;
    Vec3 origin{0.0F};
    Vec3 up{0.0F};
    float radius = 0;

    bool was_plain = false;
    character::Neighbourhood::Extent extent;

    std::array<std::byte, capacity> contents;
};
