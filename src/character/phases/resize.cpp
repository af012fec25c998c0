#include "character/phases/phases.hpp"

namespace surefoot::character {

SUREFOOT_INLINE void resize(Mover& mover, std::optional<float> height, Anchor anchor,
                            Nearby& nearby, Report& report) {
    const float wanted = std::max(height.value_or(nearby.params.height), 2 * nearby.params.radius);
    float growth = wanted - mover.height;
    if (growth == 0) return;
    float downward = anchor == Anchor::feet || mover.folded ? 0
                     : anchor == Anchor::head               ? growth
                                                            : growth / 2;
    bool& no_room = report.out.no_room;
    if (growth > 0) {
        const CapsuleQuery query = mover.query(nearby);
        const float above = sweep(query, mover.centre(), upward(1), growth).distance;
        const bool lowers = mover.folded || anchor != Anchor::feet;
        const float below = lowers ? sweep(query, mover.centre(), upward(-1), growth).distance : 0;
        no_room = above + below < growth - nearby.metrics.epsilon;
        if (no_room && !mover.folded) return;
        if (no_room) growth = above + below;
        downward = std::min(std::max(downward, growth - above), below);
    }
    mover.height = no_room ? mover.height + growth : wanted;
    displace(mover, mover.centre() - upward(downward), Cause::pushed_out, nearby.frame, report);
}

}  // namespace surefoot::character
