// One short piece of a move. These functions change nothing: the tick takes the result or not.
#pragma once

#include "character/ground.hpp"

namespace surefoot::character {

/// What a direct stride learned before it gave up.
struct Plan {
    Float3 aim{0.0F};  ///< The motion that walls leave.
    float lift = 0;    ///< How much higher the ground is there.
};

/// The usual stride on the ground: round any walls and straight to a clear spot on the ground. If
/// it is not that simple it gives false, and `out` holds only the walls that it met.
bool stride_directly(Capsule& capsule, const Stance& stance, Float3 motion, Stride& out,
                     Plan& plan);

/// Goes on from there when a ceiling, a steep face or a drop is involved.
void stride_with_care(Capsule& capsule, const Stance& stance, Float3 motion, const Plan& plan,
                      Stride& out);

/// As walls, the two banks of a crease close it. If they stopped this stride, and the crease itself
/// leads on, it goes that way.
void enter_crease(Capsule& capsule, const Stance& stance, Float3 motion, Stride& stride);

/// Goes on from `straight`, a plain slide of the motion, for a capsule that jumps or falls.
void stride_in_air(Capsule& capsule, Float3 centre, Float3 motion, const Slid& straight,
                   Stride& out);

/// The direction across up of a drop deeper than `CharacterParams::max_drop` that the stride heads
/// over. It is zero if the stride went too far to tell.
std::optional<Float3> brink_ahead(Capsule& capsule, const Stance& stance, const Stride& stride);

}  // namespace surefoot::character
