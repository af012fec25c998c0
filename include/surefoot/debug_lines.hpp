// Lines that show a world and a move, for a game to draw with its own renderer.
#pragma once

#include <surefoot/character.hpp>

#include <cstdint>
#include <vector>

namespace surefoot {

/// What a line shows.
enum class DebugKind : std::uint8_t {
    static_solid,
    moving_solid,
    capsule_stable,  ///< The character's capsule, by its `Footing`.
    capsule_steep,
    capsule_in_air,
    floor_normal,  ///< From a contact's point along `Contact::normal`, by its `ContactKind`.
    wall_normal,
    ceiling_normal,
    face_normal,    ///< From a contact's point, where the face's normal is not the contact's.
    contact_point,  ///< A ring about it, lying on the face.
    path,
    velocity,  ///< From the capsule's centre to where that would be in a fifth of a second.
    push,      ///< Toward the point of a body that the move pushes.
};

/// In the world.
struct DebugLine {
    Vec3 from{0.0F};
    Vec3 to{0.0F};
    DebugKind kind = DebugKind::static_solid;
};

/// Red, green and blue from 0 to 1, in sRGB, for a game that has no colours of its own.
[[nodiscard]] Vec3 debug_colour(DebugKind kind);

/// Appends the capsule and its velocity, and the contacts, path and pushes of its last move.
/// Marks are sized by its radius.
void draw_move(const Character& character, const MoveReport& report, std::vector<DebugLine>& lines);

/// A part of the world to draw.
struct DebugRegion {
    /// In the world.
    Aabb box{};
    Layers layers{};
};

/// Appends the edges of the solids that may touch the box, just as a character on these layers is
/// handed them. A box that reaches past `max_coordinate`, or is inside out, is refused.
Result<> draw_surroundings(const Surroundings& world, const DebugRegion& region,
                           std::vector<DebugLine>& lines);

}  // namespace surefoot
