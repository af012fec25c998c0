// Where a stride in the air meets more than upright walls, its motion across up and along up are
// made one after the other. So input cannot climb a steep face or hold the capsule against one, and
// a landing on a slope does not slip.
#include "character/stride.hpp"
#include "character/sweep.hpp"

namespace surefoot::character {
namespace {

using Walls = SlideRules::Walls;

// A wall whose normal has less than this along up is upright.
constexpr float upright = 0.01F;

bool met_only_walls(const Capsule& capsule, const Slid& slid, float target_height) {
    if (slid.bumps.empty()) return true;
    return std::abs(slid.end.y() - target_height) < capsule.gauge.epsilon &&
           std::ranges::all_of(
               slid.bumps, [](const Bump& bump) { return std::abs(bump.normal.y()) < upright; });
}

bool has_kind(const Slid& slid, ContactKind kind) {
    return std::ranges::any_of(slid.bumps, [&](const Bump& bump) { return bump.kind == kind; });
}

// Looks for what holds up a fall that was deflected.
void find_hold(Capsule& capsule, const Slid& fall, Float3 motion, Stride& out) {
    float most_upward = 0;
    for (const Bump& bump : fall.bumps)
        most_upward = std::max(most_upward, bump.normal.y());
    if (most_upward <= 0) return;

    // The column's smaller sphere rests lower, and the more so the steeper the face.
    const Gauge& gauge = capsule.gauge;
    const float depth = std::min(2 * gauge.tie / most_upward, 4 * gauge.radius);
    const Approach approach{nullptr, fall.end.y(), level(motion), fall.end.y() - depth,
                            fall.end.y()};
    const Settled settled = settle(capsule, fall.end, approach, Steep::stop);
    out.centre = settled.centre;
    out.ground = settled.ground;
    out.steep = settled.steep;
}

bool step_in_air(Capsule& capsule, Float3 centre, Float3 motion, Stride& out) {
    const Stance stance{centre,
                        {centre - upward(capsule.gauge.radius)},
                        centre.y() + capsule.params.step_height,
                        false};
    Stride step;
    Plan plan;
    if (!stride_directly(capsule, stance, level(motion), step, plan) ||
        step.centre.y() <= centre.y())
        return false;
    out = step;
    return true;
}

void rise(Capsule& capsule, Float3 centre, Float3 motion, Stride& out) {
    Slid up = slide(capsule, centre, upward(motion.y()));
    if (!capsule.params.slide_on_ceilings && has_kind(up, ContactKind::ceiling))
        up.end = centre + upward(sweep(capsule, centre, upward(1), motion.y()).distance);
    const Slid across = slide(capsule, up.end, level(motion), {Walls::steep});
    up.add_bumps_to(out);
    across.add_bumps_to(out);
    out.centre = across.end;
}

void fall(Capsule& capsule, Float3 centre, Float3 motion, Stride& out) {
    const Slid across = slide(capsule, centre, level(motion), {Walls::steep});
    across.add_bumps_to(out);
    const Approach approach{nullptr, across.end.y(), level(motion), centre.y() + motion.y(),
                            across.end.y()};
    const Settled settled = settle(capsule, across.end, approach, Steep::stop);
    if (settled.ground) {
        out.centre = settled.centre;
        out.ground = settled.ground;
        return;
    }
    const Slid down = slide(capsule, across.end, upward(motion.y()));
    down.add_bumps_to(out);
    out.centre = down.end;
    find_hold(capsule, down, motion, out);
}

}  // namespace

void stride_in_air(Capsule& capsule, Float3 centre, Float3 motion, const Slid& straight,
                   Stride& out) {
    const CharacterParams& params = capsule.params;
    if (params.step_in_air && motion.y() <= 0 && has_kind(straight, ContactKind::wall) &&
        step_in_air(capsule, centre, motion, out))
        return;

    // A flat base lands on an edge before the round one would touch it.
    const bool plain = met_only_walls(capsule, straight, centre.y() + motion.y()) &&
                       !(params.flat_base && motion.y() < 0);
    const bool surfs = params.surf_steep_faces && has_kind(straight, ContactKind::wall) &&
                       !has_kind(straight, ContactKind::floor) &&
                       !has_kind(straight, ContactKind::ceiling);
    if (!plain && !surfs) {
        if (motion.y() > 0) return rise(capsule, centre, motion, out);
        return fall(capsule, centre, motion, out);
    }
    out.centre = straight.end;
    straight.add_bumps_to(out);
    if (plain) return;
    find_hold(capsule, straight, motion, out);
    if (motion.y() > 0 && out.ground) {
        out.centre = straight.end;
        out.ground.reset();
    }
}

}  // namespace surefoot::character
