// Which movement mode a `Locomotion` is in, and all that the modes remember.
#pragma once

#include <surefoot/ids.hpp>
#include <surefoot/math.hpp>

#include <array>
#include <cstdint>

namespace surefoot {

enum class ModeId : std::uint8_t {
    walk,  ///< On the ground or in the air, when no other mode is active.
    fly,
    vault,
    mantle,  ///< Also the climb from a hang, off the top of a ladder and out of water.
    ladder,
    hang,
    swim,
    dash,
    wall_jump,
    wall_run,
    wall_slide,
    slide,
    wade,
    custom = 128,  ///< A game's own modes have this number and those above it.
};

/// A place on a body that a mode keeps hold of.
struct BodyHold {
    /// With `none`, the coordinates are the world's.
    BodyId body = BodyId::none;

    /// The body's `BodyMotion::teleports`. A teleport breaks the hold.
    std::uint32_t teleports = 0;

    /// In the body's coordinates. The normal is zero while nothing is held.
    Vec3 point{0.0F};
    Vec3 normal{0.0F};

    friend bool operator==(const BodyHold& a, const BodyHold& b) = default;
};

/// One spell in one mode. It starts empty, and the mode fills in what it needs.
struct ModeAction {
    ModeId mode = ModeId::walk;

    /// How long it has lasted, and how long it is to last if that is known, in seconds to 1e6.
    float time = 0;
    float duration = 0;

    BodyHold hold{};

    /// Places for the feet, in the held body's coordinates.
    std::array<Vec3, 4> path{Vec3(0.0F), Vec3(0.0F), Vec3(0.0F), Vec3(0.0F)};

    /// A direction or a velocity in the world. It is turned with what the character rides.
    Vec3 course{0.0F};

    /// Whether the capsule is kept at crouching height.
    bool crouches = false;

    /// For a game's own mode, each within 1e8.
    std::array<float, 4> numbers{};

    friend bool operator==(const ModeAction& a, const ModeAction& b) = default;
};

/// Times are in seconds, from 0 to 1e6.
struct ModeState {
    ModeAction action{};

    /// The mode of the tick before.
    ModeId previous = ModeId::walk;

    /// Level and of unit length, or zero until it is first steered. The game may set it.
    Vec3 facing{0.0F};

    /// Since it last stood or held on.
    float air_time = 0;

    /// Of the ground from which it set out on the last tick. Zero if it jumped or was in the air.
    Vec3 ground_normal{0.0F};

    /// Of the wall that it last ran along, until it lands.
    Vec3 wall_normal{0.0F};

    /// What is left until it can take hold again, and until it can dash again.
    float regrab_time = 0;
    float dash_cooldown = 0;

    /// Since it last stood, zero or more.
    float time_flown = 0;
    int air_dashes_made = 0;

    /// On the last tick, so that a press can be told from a hold.
    bool dash_was_down = false;

    friend bool operator==(const ModeState& a, const ModeState& b) = default;
};

}  // namespace surefoot
