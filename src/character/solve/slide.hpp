// The two ways to move a capsule without entering anything: a slide and a sweep.
#pragma once

#include "character/query/capsule_query.hpp"

namespace surefoot::character {

/// The face last stood on, from which steps are measured.
struct Floor {
    Float3 point{0.0F};
    Float3 normal{0.0F, 1.0F, 0.0F};

    friend bool operator==(const Floor& a, const Floor& b) = default;

    /// How far its plane rises over a horizontal motion.
    [[nodiscard]] float rise(Float3 motion) const {
        return -(normal.x() * motion.x() + normal.z() * motion.z()) / normal.y();
    }

    /// The horizontal normal, not of unit length, of the line where a wall meets its plane. On a
    /// slope, the foot of a wall that leans does not run the same way as the wall. One that the
    /// plane itself would clear counts as upright, unless it is a ceiling.
    [[nodiscard]] Float3 wall_normal(Float3 wall) const {
        if (wall.y() == 0) return wall;
        const Float3 along_floor = horizontal(wall - normal * (wall.y() / normal.y()));
        return dot(along_floor, wall) > 0 || wall.y() < ceiling_normal_y ? along_floor
                                                                         : horizontal(wall);
    }
};

enum class Walls : std::uint8_t {
    none,   ///< Every surface deflects it as it lies.
    steep,  ///< One too steep to stand on is also an upright wall, so it cannot be climbed.
    all,    ///< So is one that it could stand on.
    only,  ///< Just the primitives in `among`, as walls on the plane of `floor`, which it keeps to.
};

struct SlideRules {
    Walls walls = Walls::none;

    /// With `steep`: so is an edge that is too high above this floor to step onto.
    const Floor* floor = nullptr;
    std::span<const Lanes> among{};
};

struct Slide {
    explicit Slide(Float3 start) : end(start) {}

    Float3 end;
    ShortList<Collision, 3> collisions{};  ///< What kept it from its target, if anything did.
    bool overlapped = false;               ///< Whether it started too deep in something.
    bool limited = false;  ///< Whether its iterations ran out while it was making headway.
};

/// Moves the capsule as near to `from + motion` as the surfaces let it, never deeper into any. The
/// motion is one substep at most.
Slide collide_and_slide(const CapsuleQuery& query, Float3 from, Float3 motion,
                        const SlideRules& rules = {});

/// What the surfaces that it touches leave of a unit step down. Nothing if they wedge it.
std::optional<Float3> way_down(const CapsuleQuery& query, Float3 centre);

struct SweepEnd {
    float distance;
    std::optional<Collision> collision{};  ///< What stopped it short.
};

/// How far the capsule goes in a straight line. The direction is of unit length, and the path must
/// stay within the frame's reach.
SweepEnd sweep(const CapsuleQuery& query, Float3 from, Float3 direction, float distance);

}  // namespace surefoot::character
