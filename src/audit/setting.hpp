// What stays the same throughout a check: its axes, its lengths, and how far the player can leap.
// The whole room works in axes whose y is up, and turns to the world's only to ask the world.
#pragma once

#include "audit/grid.hpp"

#include <surefoot/level_check.hpp>

namespace surefoot::audit {

struct Setting {
    Setting(const Surroundings& surroundings, const LevelCheck& asked);

    [[nodiscard]] Vec3 to_world(Vec3 vector) const { return axes * vector; }
    [[nodiscard]] Vec3 to_local(Vec3 vector) const { return vector * axes; }

    /// The point of the lattice that is nearest to a place.
    [[nodiscard]] Flat on_lattice(Flat place) const;

    [[nodiscard]] int ticks_in(float seconds) const;

    /// Of a jump by a character that is already climbing a slope at this speed.
    [[nodiscard]] float take_off_speed(float climb) const;

    /// For such a jump and all the moves that can follow it: the highest ledge that it may get
    /// onto, and the furthest at a given height. They only choose what is tried, so they err high.
    [[nodiscard]] float highest(float climb) const;
    [[nodiscard]] float furthest(float climb, float height) const;

    /// A character that is this share as wide, with no body above its ball, to feel for ground
    /// with.
    [[nodiscard]] Character feeler(float share = 0.25F) const;

    const Surroundings& world;
    const LevelCheck& check;
    glm::mat3 axes;

    /// The capsule's, with its skin. Other lengths are multiples of it.
    float radius;

    /// Open ground is walked on a square lattice with this spacing, which has a point at the start.
    float pace;
    Flat origin;

    /// Feet within these of each other, across up and along it, are at the same spot.
    float same_across;
    float same_along;

    /// The height that it crouches to, which is its full height if crouching is of no use.
    float low_height;

    float top_speed;

    /// The way that it needs to reach top speed, and how far off a leap is ever aimed.
    float run_up;
    float range;

    /// Round all of the level. The player has left it when the head is under this.
    Aabb bounds{};

    /// Whether any surface is passed through one way across up.
    bool has_one_way_walls = false;
};

}  // namespace surefoot::audit
