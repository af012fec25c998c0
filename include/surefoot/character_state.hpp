// All of a character that changes as it moves.
#pragma once

#include <surefoot/ids.hpp>
#include <surefoot/math.hpp>
#include <surefoot/result.hpp>

#include <cstdint>

namespace surefoot {

enum class Footing : std::uint8_t {
    air,
    steep,   ///< Sliding down a face that it cannot stand on.
    stable,  ///< Standing: it can walk and jump.
};

/// What a character stands on or slides down. In the air, only `footing` means anything.
struct Ground {
    Footing footing = Footing::air;

    /// Whether it rests on an edge or a corner rather than inside a face.
    bool at_edge = false;

    /// The ground's `Surface::material` and `Surface::friction`.
    std::uint32_t material = 0;
    float friction = 0;

    BodyId body = BodyId::none;
    ColliderId collider = ColliderId::none;

    /// Where it touches, in the world.
    Vec3 point{0.0F};

    /// From that point toward the capsule. It leans over as the round base passes an edge.
    Vec3 normal{0.0F};

    /// Of the face underfoot, which does not lean at an edge. Align feet and decals to this.
    Vec3 face_normal{0.0F};

    /// Of the ground at that point, a conveyor's included, in metres a second.
    Vec3 velocity{0.0F};

    /// As for `Target::part`.
    std::uint32_t part = no_part;
};

namespace detail {

/// What the controller remembers for its own use.
struct CharacterMemory {
    /// What rounding took from the feet, and the feet that it belongs to.
    Vec3 remainder{0.0F};
    Vec3 feet{0.0F};

    /// The body ridden, as it was last seen.
    Pose ride_pose{};
    std::uint32_t ride_teleports = 0;
    BodyId ride_body = BodyId::none;

    /// The ground's belt velocity, in the world.
    Vec3 conveyor{0.0F};

    /// A point of the face last stood on, from the feet, and its normal: steps are measured from
    /// it.
    Vec3 floor_offset{0.0F};
    Vec3 floor_normal{0.0F};

    /// Its last motion over the ground.
    Vec3 last_substep{0.0F};

    /// The world's count of steps at the last move.
    std::uint32_t steps = 0;

    /// How much further it falls before one-way surfaces hold it again, in metres.
    float dropping = 0;

    /// Whether steep faces alone hold it up.
    bool wedged = false;

    /// False until it has moved from, or been placed at, these feet.
    bool placed = false;

    /// In the air: the velocity of the body that it last touched, with which it keeps step.
    Vec3 coast_velocity{0.0F};

    /// From the feet to the free spot that `CharacterParams::recovery_speed` eases them toward.
    Vec3 easing{0.0F};

    /// Whether a dynamic body held it back in its last move.
    bool held = false;
};

}  // namespace detail

/// Everything about a character that changes as it moves. Copy it to save, and assign it to roll
/// back: it has no pointers.
struct CharacterState {
    /// The capsule's lowest point, in the world. Writing it is a teleport that keeps the velocity.
    /// A nudge, of under a radius across up and a tenth of one along it, also keeps the ground.
    Vec3 feet{0.0F};

    /// Of unit length, to within a thousandth. To turn, use `Move::up`.
    Vec3 up{0.0F, 1.0F, 0.0F};

    /// From tip to tip, in metres, above zero and up to 100 radii, and counting as two at least. It
    /// is under `CharacterParams::height` while crouching.
    float height = 1.8F;

    /// Its own velocity, in metres a second: level, and relative to the ground,
    /// when it stands. `Character::world_velocity` gives the whole.
    Vec3 velocity{0.0F};

    /// What it has besides, which a `Move` does not replace, in metres a second: what the ground
    /// gave it on leaving, and the level part of a slide down a steep face.
    Vec3 carried_velocity{0.0F};

    Ground ground{};

    /// The controller's own. Copy it with the rest, and leave it alone.
    detail::CharacterMemory memory{};

    /// Follows `World::shift_origin`, for a state that was not handed to it, such as a saved one.
    Result<> shift_origin(Vec3 origin);
};

}  // namespace surefoot
