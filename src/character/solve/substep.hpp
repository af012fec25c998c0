// One short piece of a move. These functions change nothing: a phase takes the result or not.
#pragma once

#include "character/solve/ground.hpp"

namespace surefoot::character {

struct Substep {
    Float3 centre{0.0F};

    /// What it ends standing on, or else sliding down.
    std::optional<Support> ground{};
    std::optional<Support> steep{};

    ShortList<Collision, 6> collisions{};
    bool limited = false;

    void add(const Slide& slide) {
        for (const Collision& collision : slide.collisions)
            collisions.push_back(collision);
        limited = limited || slide.limited;
    }
};

/// What the ground probes of a substep showed, though they found no clear spot.
struct Detour {
    Float3 aim{0.0F};  ///< The motion that walls leave.
    float lift = 0;    ///< How much higher the ground is there.
};

/// The usual substep on the ground: round any walls and straight to a clear spot on the ground. If
/// it is not that simple it gives false, and `out` holds only the walls that it met.
bool substep_by_probe(const CapsuleQuery& query, const Stance& stance, Float3 motion, Substep& out,
                      Detour& detour);

/// Goes on from there: lifts the capsule, slides it, and snaps it down.
void substep_by_slide(const CapsuleQuery& query, const Stance& stance, Float3 motion,
                      const Detour& detour, Substep& out);

/// As walls, the two banks of a crease close it. If they stopped this substep, and the crease
/// itself leads on, it goes that way.
void enter_crease(const CapsuleQuery& query, const Stance& stance, Float3 motion, Substep& substep);

/// For a substep that found no ground. If it ends a hair above a crease that would hold it, the
/// character settles into that.
void settle_in_crease(const CapsuleQuery& query, const Stance& stance, Float3 motion,
                      Substep& substep);

/// For a substep that found no ground. If it ends on a steep patch with ground just beyond, the
/// character strides over that, and the patch becomes its ground.
void stride_over_patch(const CapsuleQuery& query, const Stance& stance, Float3 motion,
                       Substep& substep);

/// Goes on from `straight`, a plain slide of the motion, for a capsule that jumps or falls.
/// `slip` is the horizontal part of the motion that belongs to a slide down steep faces.
void substep_in_air(const CapsuleQuery& query, Float3 centre, Float3 motion, Float3 slip,
                    const Slide& straight, Substep& out);

}  // namespace surefoot::character
