#pragma once

#include "character/capsule.hpp"

#include <algorithm>

namespace surefoot::character {

/// The height of the tallest ledge at `at` that can be stepped onto from a floor.
inline float step_limit(const Capsule& capsule, const Floor& floor, const Source& ledge,
                        Float3 at) {
    const float step = ledge.steppable ? capsule.params.step_height : 0;
    return floor.point.y() + std::max(floor.rise(at - floor.point), 0.0F) + step +
           capsule.gauge.tie;
}

struct SlideRules {
    enum class Walls : std::uint8_t {
        none,   ///< Every surface deflects it as it lies.
        steep,  ///< One too steep to stand on is also an upright wall, so it cannot be climbed.
        only,   ///< Just the primitives in `among`, as upright walls. The height does not change.
    };
    Walls walls = Walls::none;

    /// With `steep`: so is an edge that is too high above this floor to step onto.
    const Floor* floor = nullptr;

    std::span<const geometry::Lanes> among{};
};

struct Slid {
    explicit Slid(Float3 start) : end(start) {}

    Float3 end;

    /// What kept it from its target. Empty if nothing did.
    ShortList<Bump, 3> bumps{};

    /// Whether it started too deep in something.
    bool overlapped = false;

    /// Whether its iterations ran out while it was still making headway.
    bool limited = false;

    void add_bumps_to(Stride& stride) const {
        for (const Bump& bump : bumps)
            stride.bumps.push_back(bump);
        stride.limited = stride.limited || limited;
    }
};

/// Whether a motion would cross a touch's plane.
inline bool blocks(const geometry::Touch& touch, Float3 motion) {
    return dot(touch.normal, motion) + std::max(touch.gap, 0.0F) < 0;
}

/// Moves the capsule as near to `from + motion` as the surfaces let it, never deeper into any. The
/// motion is one stride at most.
Slid slide(Capsule& capsule, Float3 from, Float3 motion, const SlideRules& rules = {});

/// Whether the surfaces that it touches leave no way down worth the name.
bool is_wedged(Capsule& capsule, Float3 centre);

}  // namespace surefoot::character
