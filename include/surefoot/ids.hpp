// Names for the things in a world. Each is local to one world, and a stale one names nothing.
#pragma once

#include <cstdint>

namespace surefoot {

enum class BodyId : std::uint64_t { none = 0 };
enum class ColliderId : std::uint64_t { none = 0 };
enum class HingeId : std::uint64_t { none = 0 };

/// The `part` of a shape that has only one, or of a world that does not number them.
inline constexpr std::uint32_t no_part = 0xFFFFFFFF;

/// Which piece of the world was met.
struct Target {
    BodyId body = BodyId::none;
    ColliderId collider = ColliderId::none;

    /// The triangle of a mesh or heightfield, or the child of a compound shape.
    std::uint32_t part = no_part;

    /// `Surface::material` at that place.
    std::uint32_t material = 0;

    /// The game's own number for the collider.
    std::uint64_t tag = 0;
};

}  // namespace surefoot
