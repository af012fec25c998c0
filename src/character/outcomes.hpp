// What the parts of a move hand to each other. All of it is in the move's frame.
#pragma once

#include "character/frame.hpp"

#include <surefoot/move.hpp>
#include <surefoot/surroundings.hpp>

#include <algorithm>
#include <optional>

namespace surefoot::character {

/// A touch that does not depend on the numbering of primitives.
struct Bump {
    Float3 point;
    Float3 normal;
    Float3 face_normal;
    Float3 velocity;  ///< Of the body, at the point.
    Target target;
    ContactKind kind;
    BodyType type;

    [[nodiscard]] Contact in_world(const Frame& frame, float impact_speed) const {
        return {kind,
                target,
                frame.point_to_world(point),
                frame.to_world(normal),
                frame.to_world(face_normal),
                impact_speed};
    }
};

/// The face last stood on, from which steps are measured.
struct Floor {
    Float3 point{0.0F};
    Float3 normal{0.0F, 1.0F, 0.0F};

    /// How far its plane rises over a motion across up.
    [[nodiscard]] float rise(Float3 motion) const {
        return -(normal.x() * motion.x() + normal.z() * motion.z()) / normal.y();
    }
};

/// The part of a change of height that the slopes before and after it do not explain.
inline float stepped_height(Float3 moved, const Floor& before, const Floor& after, float rounding) {
    if (std::abs(moved.y()) <= rounding) return 0;
    const float first = before.rise(moved);
    const float second = after.rise(moved);
    const float stepped =
        moved.y() - std::clamp(moved.y(), std::min(first, second), std::max(first, second));
    return std::abs(stepped) > rounding ? stepped : 0;
}

/// Something that the capsule rests on. It does not depend on the numbering of primitives.
struct Support {
    // Clearing one, or building it aside and copying it, costs more than all the rest of its
    // making.
    Support() {}

    Float3 point;
    Float3 normal;
    Float3 face_normal;
    Floor floor;
    Float3 velocity;
    Float3 conveyor;
    Target target;
    float height;  ///< Of the capsule's centre.
    float friction;
    BodyType type;
    bool at_edge;

    /// Held up by steep faces alone.
    bool wedged;
};

struct Stride {
    Float3 centre{0.0F};

    /// What it ends standing on, or else sliding down.
    std::optional<Support> ground{};
    std::optional<Support> steep{};

    ShortList<Bump, 6> bumps{};
    bool limited = false;
};

/// Where a stride on the ground starts.
struct Stance {
    Float3 centre;
    Floor floor;

    /// No step may take the centre higher than this.
    float highest;

    bool wedged;
};

}  // namespace surefoot::character
