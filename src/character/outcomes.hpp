// What the parts of a move hand to each other. All of it is in the move's frame.
#pragma once

#include <surefoot/move.hpp>
#include <surefoot/surroundings.hpp>

#include <optional>

namespace surefoot::character {

/// A touch that does not depend on the numbering of primitives.
struct Bump {
    Contact contact;
    BodyType type;
    Vec3 velocity;  ///< Of the body, at the point.
};

/// The face last stood on, from which steps are measured.
struct Floor {
    Vec3 point{0.0F};
    Vec3 normal{0.0F, 1.0F, 0.0F};

    /// How far its plane rises over a motion across up.
    [[nodiscard]] float rise(Vec3 motion) const {
        return -(normal.x * motion.x + normal.z * motion.z) / normal.y;
    }

    friend bool operator==(const Floor& a, const Floor& b) = default;
};

/// Something that the capsule rests on. It does not depend on the numbering of primitives.
struct Support {
    float height;  ///< Of the capsule's centre.
    Vec3 point;
    Vec3 normal;
    Vec3 face_normal;
    Floor floor;
    BodyId body;
    ColliderId collider;
    std::uint64_t tag;
    std::uint32_t part;
    std::uint32_t material;
    float friction;
    BodyType type;
    bool at_edge;

    /// Held up by steep faces alone.
    bool wedged;

    Vec3 velocity;
    Vec3 conveyor;
};

struct Stride {
    Vec3 centre{0.0F};

    /// What it ends standing on, or else sliding down.
    std::optional<Support> ground{};
    std::optional<Support> steep{};

    ShortList<Bump, 6> bumps{};
    bool limited = false;
};

/// Where a stride on the ground starts.
struct Stance {
    Vec3 centre;
    Floor floor;

    /// No step may take the centre higher than this.
    float highest;

    bool wedged;

    friend bool operator==(const Stance& a, const Stance& b) = default;
};

/// A stride on the ground that went nowhere, with all that decided it. A character that stands idle
/// or is pressed into a corner asks for the same one on every tick.
struct Standstill {
    struct Question {
        std::uint64_t epoch;
        Stance stance;
        Vec3 motion;
        float length;
        Vec3 plane_normal;
        bool dropping;
        bool recovered;

        friend bool operator==(const Question& a, const Question& b) = default;
    };

    Question question;
    Stride stride;
    bool recovered;
    Aabb looked_at;
};

}  // namespace surefoot::character
