// One short piece of a move. These functions change nothing: a phase takes the result or not.
#pragma once

#include "character/solve/ground.hpp"

namespace surefoot::character {

/// What the ground probes of a substep showed, though they found no clear spot.
struct Detour {
    Float3 aim{0.0F};  ///< The motion that walls leave.
    float lift = 0;    ///< How much higher the ground is there.
};

struct Substep {
    Float3 centre{0.0F};

    /// What it ends standing on, or else sliding down.
    std::optional<Support> ground{};
    std::optional<Support> steep{};

    /// Without ground: the point that a slide down from there would end on, if that is known.
    std::optional<Float3> foot{};

    Detour detour{};
    ShortList<Collision, 6> collisions{};
    bool limited = false;

    void add(const Slide& slide) {
        for (const Collision& collision : slide.collisions)
            collisions.push_back(collision);
        limited = limited || slide.limited;
    }
};

/// A move depenetrates once at most.
enum class Overlap : std::uint8_t { untested, none, remains };

/// The last substep on the ground that went nowhere. With no moving body near, the same question
/// has the same answer, so a character that idles or leans on a wall need not ask again.
struct Standstill {
    /// All that the answer depends on but the parameters. A change to those resets it.
    struct Question {
        Stride stride;
        Float3 plane_normal;
        float height;
        CacheKey level;
        Box3 searched;  ///< For moving bodies, in vain. The answer looked no further.

        friend bool operator==(const Question& a, const Question& b) = default;
    };

    std::optional<Question> question;
    Substep answer;
    Overlap overlap{};  ///< Whether it tested for one on the way.
};

/// A substep may end this much further away than it was asked to go, after rounding an edge.
inline constexpr float max_gain = 1.05F;

/// Whether one bank of a crease has turned it up the other, from which it was asked to go away. The
/// next substep would come down again.
inline bool is_shoved_up(const Metrics& metrics, const Stride& stride, const Support& ground) {
    return stride.wedged && !ground.wedged && ground.normal.y() < metrics.walkable_y &&
           ground.height > stride.centre.y() + metrics.tolerance &&
           dot(stride.motion, ground.normal) > 0;
}

/// The usual substep on the ground: round any walls and straight to a clear spot on the ground. If
/// it is not that simple it gives false, and `out` holds only its walls and detour.
bool substep_by_probe(const CapsuleQuery& query, const Stride& stride, Substep& out);

/// Goes on from there: lifts the capsule, slides it, and snaps it down.
void substep_by_slide(const CapsuleQuery& query, const Stride& stride, Substep& out);

/// For a substep that steep faces held back, or that ends on one. It enters a crease between them,
/// goes over a bump, or strides over a patch with ground near it, which then becomes its ground.
void cross_steep_ground(const CapsuleQuery& query, const Stride& stride, Substep& substep);

/// Goes on from `straight`, a plain slide of the motion, for a capsule that jumps or falls.
/// `slip` is the horizontal part of the motion that belongs to a slide down steep faces.
void substep_in_air(const CapsuleQuery& query, Float3 centre, Float3 motion, Float3 slip,
                    const Slide& straight, Substep& out);

}  // namespace surefoot::character
