// Where a substep in the air meets more than upright walls, its motion across up and along up are
// made one after the other. So input cannot climb a steep face or hold the capsule against one, and
// a landing on a slope does not slip.
#include "character/solve/substep.hpp"

namespace surefoot::character {
namespace {

bool met_only_walls(const CapsuleQuery& query, const Slide& slide, float target_height) {
    if (slide.collisions.empty()) return true;
    return std::abs(slide.end.y() - target_height) < query.metrics.epsilon &&
           std::ranges::all_of(slide.collisions, &Collision::is_upright);
}

bool has_kind(const Slide& slide, ContactKind kind) {
    return std::ranges::count(slide.collisions, kind, &Collision::kind) > 0;
}

// Looks for what holds up a fall that was deflected.
void find_support(const CapsuleQuery& query, const Slide& fall, Float3 motion, Substep& out) {
    float max_upward = 0;
    for (const Collision& collision : fall.collisions)
        max_upward = std::max(max_upward, collision.normal.y());
    if (max_upward <= 0) return;

    // The vertical sweep's smaller sphere rests lower, and the more so the steeper the face.
    const Metrics& metrics = query.metrics;
    const float depth = std::min(2 * metrics.tolerance / max_upward, 4 * metrics.radius);
    const float y = fall.end.y();
    const GroundSearch search{nullptr, y, horizontal(motion), y - depth, y};
    const Snap snap = snap_down(query, fall.end, search, Steep::stop);
    constexpr float deepest = 8;  // In tolerances. Further down, it is only passing an edge.
    if (fall.end.y() - snap.centre.y() > deepest * metrics.tolerance) return;
    out.centre = snap.centre;
    out.ground = snap.ground;
    out.steep = snap.steep;
}

bool step_in_air(const CapsuleQuery& query, Float3 centre, Float3 motion, Substep& out) {
    const Floor under{centre - upward(query.metrics.radius)};
    const Stride stride{centre, under, horizontal(motion), centre.y() + query.params.step_height};
    Substep step;
    if (!substep_by_probe(query, stride, step) || step.centre.y() <= centre.y()) return false;
    out = step;
    return true;
}

void rise(const CapsuleQuery& query, Float3 centre, Float3 motion, Substep& out) {
    Slide up = collide_and_slide(query, centre, upward(motion.y()));
    if (!query.params.slide_on_ceilings && has_kind(up, ContactKind::ceiling))
        up.end = centre + upward(sweep(query, centre, upward(1), motion.y()).distance);
    const Slide across = collide_and_slide(query, up.end, horizontal(motion), {Walls::steep});
    out.add(up);
    out.add(across);
    out.centre = across.end;

    // A slope that rises faster than the jump ends it. The lip of a ledge does not.
    const auto is_slope = [](const Collision& collision) {
        return collision.kind == ContactKind::floor && collision.normal == collision.face_normal;
    };
    if (std::ranges::any_of(across.collisions, is_slope)) find_support(query, across, motion, out);
}

void fall(const CapsuleQuery& query, Float3 centre, Float3 motion, Float3 slip, Substep& out) {
    const Float3 level = horizontal(motion) - slip;
    Slide across = collide_and_slide(query, centre, level, {Walls::steep});
    const GroundSearch search{nullptr, across.end.y(), horizontal(motion), centre.y() + motion.y(),
                              across.end.y()};
    const Snap snap = snap_down(query, across.end, search, Steep::stop);

    // A slope takes it up only to land there, and not onto a steep face beyond.
    if (!snap.ground && across.end.y() > centre.y() + query.metrics.epsilon)
        across = collide_and_slide(query, centre, level, {Walls::all});
    out.add(across);
    if (snap.ground) {
        out.centre = snap.centre;
        out.ground = snap.ground;
        return;
    }
    Slide down = collide_and_slide(query, across.end, slip + upward(motion.y()));

    // What it gained on one face cannot take it up another.
    if (!is_zero(slip) && down.end.y() > across.end.y()) {
        out.add(down);
        down = collide_and_slide(query, across.end, upward(motion.y()));
    }
    out.add(down);
    out.centre = down.end;
    find_support(query, down, motion, out);
    if (out.ground || is_zero(slip) || across.collisions.empty()) return;

    // Input that a face held back keeps the capsule to that face, where it falls away.
    const Float3 held = level - horizontal(across.end - centre);
    const Slide back = collide_and_slide(query, out.centre, held, {Walls::all});
    out.add(back);
    out.centre = back.end;
    find_support(query, back, motion, out);
}

}  // namespace

void substep_in_air(const CapsuleQuery& query, Float3 centre, Float3 motion, Float3 slip,
                    const Slide& straight, Substep& out) {
    const CharacterParams& params = query.params;
    if (params.step_in_air && motion.y() <= 0 && has_kind(straight, ContactKind::wall) &&
        step_in_air(query, centre, motion, out))
        return;

    // A flat base lands on an edge before the round one would touch it.
    const bool plain = met_only_walls(query, straight, centre.y() + motion.y()) &&
                       !(params.flat_base && motion.y() < 0);
    const bool surfs = params.surf_steep_faces && has_kind(straight, ContactKind::wall) &&
                       !has_kind(straight, ContactKind::floor) &&
                       !has_kind(straight, ContactKind::ceiling);
    if (!plain && !surfs) {
        // At the top of an arc, rounding must not decide whether it may land.
        if (motion.y() > query.metrics.rounding) return rise(query, centre, motion, out);
        return fall(query, centre, motion, slip, out);
    }
    out.centre = straight.end;
    out.add(straight);
    if (plain) return;
    find_support(query, straight, motion, out);
    if (motion.y() > 0 && out.ground) {
        out.centre = straight.end;
        out.ground.reset();
    }
}

}  // namespace surefoot::character
