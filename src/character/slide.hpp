#pragma once

#include "character/capsule.hpp"

#include <algorithm>

namespace surefoot::character {

/// The face last stood on, from which steps are measured.
struct Floor {
    Vec3 point{0.0F};
    Vec3 normal{0.0F, 1.0F, 0.0F};

    /// How far its plane rises over a motion across up.
    [[nodiscard]] float rise(Vec3 motion) const {
        return -(normal.x * motion.x + normal.z * motion.z) / normal.y;
    }

    /// The height of the tallest ledge at `at` that can be stepped onto.
    [[nodiscard]] float step_limit(const Capsule& capsule, const Source& ledge, Vec3 at) const {
        const float step = ledge.steppable ? capsule.params.step_height : 0;
        return point.y + std::max(rise(at - point), 0.0F) + step + capsule.gauge.tie;
    }
};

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
    Vec3 end;

    /// What kept it from its target. Empty if nothing did.
    ShortList<Bump, 3> bumps{};

    /// Whether it started too deep in something.
    bool overlapped = false;

    /// Whether its iterations ran out while it was still making headway.
    bool limited = false;
};

/// Moves the capsule as near to `from + motion` as the surfaces let it, never deeper into any. The
/// motion is one stride at most.
Slid slide(Capsule& capsule, Vec3 from, Vec3 motion, const SlideRules& rules = {});

/// Whether the surfaces that it touches leave no way down worth the name.
bool is_wedged(Capsule& capsule, Vec3 centre);

}  // namespace surefoot::character
