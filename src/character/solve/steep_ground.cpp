// The substeps on the ground that a probe cannot settle. Such a one slides, and snaps down from
// there. It must end nearer its target than it began, or it stays put, which keeps a character
// still in any kind of corner. It leaves the ground only if none is near.
//
// A steep face is a wall, unless it is no more than a bump or one bank of a crease that leads on.
#include "character/solve/substep.hpp"

namespace surefoot::character {
namespace {

// To keep its ground, a capsule may slip this many radii across up, down a face that leans.
constexpr float settle_radii = 1.0F / 75;

// A steep face whose normal has more than this along up may be a bump, or one bank of a crease.
constexpr float min_bank_y = 0.1F;

// What rises less than this many radii over the next one is a bump, however steep its sides. With
// no step height it is a tenth of that.
constexpr float bump_radii = 0.1F;

// A steep patch is stridden over if its normal has this much along up, and there is ground at its
// foot or at one of these distances ahead, in radii.
constexpr float min_patch_y = 0.5F;
constexpr std::array patch_radii{0.0F, 0.7F, 1.4F, 2.1F};

// A slide, and a snap from where it ends.
struct Attempt {
    Slide slide;
    Snap snap;
    Float3 moved;  // Across up. It is zero if the end may not be climbed to.
    float farthest;
    float gain;  // How much nearer the target it got.

    [[nodiscard]] bool is_too_far() const { return horizontal_length(moved) > farthest; }
    [[nodiscard]] bool is_good() const { return snap.ground && !is_too_far() && gain > 0; }
};

// Whether a snap that has slid too far is followed on to its ground.
enum class Overshoot : std::uint8_t { dropped, followed };

Attempt attempt(const CapsuleQuery& query, const Stride& stride, const Detour& detour,
                Walls walls = Walls::steep, Overshoot overshoot = Overshoot::dropped) {
    const Metrics& metrics = query.metrics;
    const float length = horizontal_length(stride.motion);
    const float farthest = max_gain * length + settle_radii * metrics.radius;
    Float3 lifted = stride.centre;
    if (detour.lift > 0) lifted = collide_and_slide(query, lifted, upward(detour.lift)).end;
    const Slide slide = collide_and_slide(query, lifted, detour.aim, {walls, &stride.floor});
    GroundSearch search = ground_search(query, stride);
    search.motion = horizontal(slide.end - stride.centre);
    if (overshoot == Overshoot::dropped) search.farthest = farthest;
    const Snap snap = snap_down(query, slide.end, search, Steep::slide_down);

    // Steep faces alone may not be climbed, but a crease between them may be followed.
    Float3 moved = horizontal(snap.centre - stride.centre);
    const float by_crease = stride.centre.y() + horizontal_length(moved) * metrics.max_gradient;
    const float highest = snap.ground && snap.ground->wedged ? by_crease : search.highest;
    if (snap.centre.y() > highest + metrics.tolerance ||
        (snap.ground && is_shoved_up(metrics, stride, *snap.ground)))
        moved = Float3(0.0F);
    return {slide, snap, moved, farthest, length - horizontal_length(stride.motion - moved)};
}

void take(const Snap& snap, Substep& out) {
    out.centre = snap.centre;
    out.ground = snap.ground;
    out.steep.reset();
    out.foot.reset();
    if (snap.ground && snap.slid_on) out.collisions.push_back(*snap.slid_on);
}

// Its ground may have moved from under it, and left it a little way up a face.
void stay_put(const CapsuleQuery& query, Stride stride, Substep& out) {
    const Float3 motion = std::exchange(stride.motion, Float3(0.0F));
    GroundSearch search = ground_search(query, stride);
    search.farthest = horizontal_length(motion) + settle_radii * query.metrics.radius;
    take(snap_down(query, stride.centre, search, Steep::slide_down), out);
}

bool makes_share(Float3 moved, Float3 motion, float share) {
    return dot(moved, motion) >= share * dot(motion, motion);
}

// As walls, the two banks of a crease close it, though the crease itself may lead on.
bool enter_crease(const CapsuleQuery& query, const Stride& stride, Substep& out) {
    const Attempt through = attempt(query, stride, {stride.motion}, Walls::none);
    if (!through.is_good() || !makes_share(through.moved, stride.motion, 0.5F)) return false;
    out.collisions.truncate(0);
    out.add(through.slide);
    take(through.snap, out);
    return true;
}

// Whether there is ground at the foot of a patch or just beyond it, within a snap of the floor.
bool has_ground_near(const CapsuleQuery& query, Stride patch, Float3 heading,
                     std::optional<Float3> foot) {
    const Floor& floor = patch.floor;
    const auto is_near = [&](Float3 point) {
        const float fall = std::min(floor.rise(point - floor.point), 0.0F);
        return point.y() >= floor.point.y() + fall - query.params.snap_distance;
    };
    return std::ranges::any_of(patch_radii, [&](float radii) {
        if (radii == 0 && foot) return is_near(*foot);
        patch.motion = heading * (radii * query.metrics.radius);
        const GroundSearch search = ground_search(query, patch);
        const Snap snap =
            snap_down(query, horizontal(patch.centre + patch.motion) + upward(search.highest),
                      search, radii == 0 ? Steep::slide_down : Steep::stop);
        return snap.ground && is_near(snap.ground->point);
    });
}

// For a substep that ends over a steep face. Steps go on being measured from the floor before it.
void stride_over(const CapsuleQuery& query, const Stride& stride, const Support& steep,
                 Substep& out) {
    const Stride patch{horizontal(out.centre) + upward(steep.height), stride.floor, stride.motion,
                       stride.centre.y()};
    if (steep.normal.y() < min_patch_y ||
        !has_ground_near(query, patch, normalize(horizontal(out.centre - stride.centre)), out.foot))
        return;
    out.centre = patch.centre;
    out.ground = steep;
    out.ground->floor = stride.floor;
}

// Makes the whole motion if nothing but a bump is in its way. Once on the bump it looks half as far
// ahead, so that it does not turn back as soon as it has started.
void go_over_bump(const CapsuleQuery& query, const Stride& stride, Substep& out) {
    const Metrics& metrics = query.metrics;
    const float bump = bump_radii * metrics.radius;
    const float lift = std::clamp(query.params.step_height, bump / 10, bump);
    const float ahead = out.ground ? metrics.radius : metrics.radius / 2;
    const Float3 heading = normalize(stride.motion);

    // Most often a point that it has just touched is in the way, which spares the sweeps.
    for (const Collision& wall : out.collisions) {
        const Float3 offset = wall.point - (stride.centre + upward(lift));
        const Float3 aside = offset - heading * std::clamp(dot(offset, heading), 0.0F, ahead);
        if (offset.y() < -lift && length_of(aside) < metrics.radius - 2 * metrics.tolerance) return;
    }
    const Float3 lifted =
        stride.centre + upward(sweep(query, stride.centre, upward(1), lift).distance);
    if (sweep(query, lifted, heading, ahead).collision) return;

    const Snap under =
        snap_down(query, lifted + stride.motion, ground_search(query, stride), Steep::stop);
    const float rise = under.steep ? std::max(under.steep->height - stride.centre.y(), 0.0F) : 0;

    // What is no ground, though it is not steep, is a ledge that may not be stepped onto.
    if (rise > metrics.tolerance && under.steep->normal.y() >= metrics.walkable_y) return;
    out.collisions.truncate(0);
    take(under.ground ? under : Snap{stride.centre + stride.motion + upward(rise)}, out);
    if (under.steep) stride_over(query, stride, *under.steep, out);
}

}  // namespace

void substep_by_slide(const CapsuleQuery& query, const Stride& stride, Substep& out) {
    if (is_zero(stride.motion)) return stay_put(query, stride, out);

    // In a crease, its own faces would wall off the way along it.
    std::optional<Attempt> climb;
    if (out.detour.lift > 0) climb = attempt(query, stride, out.detour);
    if (stride.wedged && !(climb && climb->is_good()))
        climb = attempt(query, stride, {stride.motion}, Walls::none);

    const Attempt plain =
        attempt(query, stride, {stride.motion}, Walls::steep, Overshoot::followed);
    if (climb && climb->is_good() && (!plain.is_good() || climb->gain > plain.gain)) {
        if (out.collisions.empty()) out.add(climb->slide);
        return take(climb->snap, out);
    }

    out.collisions.truncate(0);
    out.add(plain.slide);
    if (plain.is_good()) return take(plain.snap, out);
    out.centre = plain.slide.end;
    out.steep = plain.snap.steep;
    if (!plain.snap.ground) return;
    out.foot = plain.snap.ground->point;

    // Its snap slid to the foot of a face. It follows that only as far as brings it nearer, and
    // not at all if even the way straight down the face is too far.
    const float onward = dot(plain.moved, stride.motion);
    if (onward <= 0) {
        if (plain.snap.slid_on) out.collisions.push_back(*plain.snap.slid_on);
        return stay_put(query, stride, out);
    }
    const Float3 downhill = horizontal(plain.snap.slid_on.value_or(Collision{}).normal);
    if (dot(plain.moved, downhill) > plain.farthest * length_of(downhill)) return;
    const float share = onward / dot(plain.moved, plain.moved);
    const Attempt shorter = attempt(query, stride, {stride.motion * share});
    if (shorter.is_good() && shorter.snap.slid_on)
        take(shorter.snap, out);
    else if (!plain.is_too_far())
        take(plain.snap, out);
}

void cross_steep_ground(const CapsuleQuery& query, const Stride& stride, Substep& substep) {
    if (makes_share(substep.centre - stride.centre, stride.motion, 0.25F)) {
        const std::optional<Support>& steep = substep.steep;
        if (!substep.ground && steep &&
            steep->height <= stride.centre.y() + query.metrics.tolerance)
            stride_over(query, stride, *steep, substep);
        return;
    }

    const auto leans = [](const Collision& wall) { return wall.normal.y() > min_bank_y; };
    const std::size_t walls = substep.collisions.size();
    if (walls > 0 && std::ranges::none_of(substep.collisions, leans)) return;
    if (walls > 1 && std::ranges::all_of(substep.collisions, leans) &&
        enter_crease(query, stride, substep))
        return;
    go_over_bump(query, stride, substep);
}

}  // namespace surefoot::character
