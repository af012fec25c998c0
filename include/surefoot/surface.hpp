// Friction, bounce, belts and one-way floors.
#pragma once

#include <surefoot/math.hpp>

#include <cstdint>
#include <optional>

namespace surefoot {

/// What a collider, or one material of a mesh, is like to touch.
struct Surface {
    /// Grip over load, zero or more. Two bodies have the geometric mean of theirs.
    float friction = 0.5F;

    /// Parting speed over closing speed, from 0 to 1. Two bodies have the larger of theirs.
    float bounce = 0;

    /// The game's own number for it, handed back in hits, contacts and the ground.
    std::uint32_t material = 0;

    /// The velocity of a belt that runs over it, in the collider's axes, in metres a second.
    Vec3 conveyor{0.0F};

    /// The direction, in the collider's axes, in which characters and bodies can pass through it.
    /// (0, 1, 0) makes a platform to jump up through and land on. Zero blocks from all sides.
    /// Its length does not matter.
    Vec3 one_way{0.0F};

    /// For characters: replaces `CharacterParams::max_slope` here. From 0 to 1.55 radians.
    std::optional<float> max_slope{};

    /// For characters: false makes its ledges walls, however low. It can still be landed on.
    bool steppable = true;

    /// What brakes a body that rolls or spins on it, over the load, from 0 to 1: a hard floor by
    /// default, and about 0.1 for grass. Two bodies have the larger, but at most their friction.
    float rolling_resistance = 0.005F;

    friend bool operator==(const Surface& a, const Surface& b) = default;
};

}  // namespace surefoot
