// A stride on the ground looks first where it wants to end: one column there shows the ground and
// all that is in the way. What is in the way becomes a wall to slide along, and it looks again. So
// an open floor, a slope and a stair each cost one column, and a wall costs two.
//
// Whatever it does, a stride must end nearer its target than it began, or it stays put. That is
// what keeps a character still when it is pressed into any kind of corner.
#include "character/sidestep.hpp"
#include "character/stride.hpp"

namespace surefoot::character {
namespace {

using geometry::ColumnHit;
using geometry::Lanes;
using Walls = SlideRules::Walls;

// A stride may end this much further away than it was asked to go, after rounding an edge.
constexpr float most_gain = 1.05F;

// A steep face whose normal has more than this along up may be one bank of a crease.
constexpr float least_bank_y = 0.1F;

// False if it was there already.
bool add_wall(std::vector<Lanes>& walls, std::uint32_t primitive) {
    const std::uint32_t block = primitive / geometry::block_width;
    const std::uint32_t bit = 1U << (primitive % geometry::block_width);
    const auto found = std::ranges::find(walls, block, &Lanes::block);
    if (found == walls.end()) {
        walls.push_back({block, bit});
        return true;
    }
    const bool is_new = (found->bits & bit) == 0;
    found->bits |= bit;
    return is_new;
}

// If the ground is not simply the face that the hits end at, it takes the whole column instead.
bool find_ground_from_face(Capsule& capsule, std::span<ColumnHit>& hits, Float3 at,
                           const Approach& approach, std::optional<Support>& ground) {
    const auto is_overhead = [&](const ColumnHit& hit) { return hit.top > approach.highest; };
    Rest rest;
    if (std::ranges::all_of(hits.subspan(1), is_overhead) &&
        rests_plainly(capsule.gauge, capsule.primitives(), hits.front(), at, approach, rest)) {
        describe(ground.emplace(), capsule.primitives(), rest, {rest.point, rest.normal});
        return true;
    }
    hits = capsule.whole_footing(at, approach);
    return find_ground(capsule, hits, at, approach, ground);
}

// On a bevel, steps go on being measured from the floor before it.
bool is_bevel(const Support& ground) {
    return !ground.at_edge && !ground.wedged && ground.floor.normal != ground.normal;
}

// Whether one bank of a crease has turned it up the other, from which it was asked to go away. The
// next stride would come down again.
bool is_shoved_up(const Gauge& gauge, const Stance& stance, Float3 motion, const Support& ground) {
    return stance.wedged && !ground.wedged && ground.normal.y() < gauge.walkable_y &&
           ground.height > stance.centre.y() + gauge.tie && dot(motion, ground.normal) > 0;
}

struct Attempt {
    Slid slid;
    Settled settled;
    Float3 moved;
    bool too_far;

    // How much nearer the target it got.
    float gain;

    [[nodiscard]] bool is_good() const { return settled.ground && !too_far && gain > 0; }
};

Attempt attempt(Capsule& capsule, const Stance& stance, Float3 motion, const Plan& plan,
                Walls walls) {
    const Float3 lifted =
        plan.lift > 0 ? slide(capsule, stance.centre, upward(plan.lift)).end : stance.centre;
    const Slid slid = slide(capsule, lifted, plan.aim, {walls, &stance.floor});
    Approach approach = approach_for(capsule.params, capsule.gauge, stance, motion);
    approach.motion = level(slid.end - stance.centre);
    Attempt result{slid, settle(capsule, slid.end, approach, Steep::slide_down), {}, false, 0};

    const Gauge& gauge = capsule.gauge;
    const Float3 end = result.settled.centre;
    result.moved = level(end - stance.centre);
    result.too_far = run(result.moved) > most_gain * run(motion) + gauge.epsilon;
    result.gain = run(motion) - run(motion - result.moved);

    // Steep faces alone may not be climbed, but a crease between them may be followed.
    const bool in_crease = result.settled.ground && result.settled.ground->wedged;
    const float most_rise = run(result.moved) * gauge.max_gradient + gauge.tie;
    if (end.y() > (in_crease ? stance.centre.y() + most_rise : approach.highest + gauge.tie))
        result.gain = 0;
    if (result.settled.ground && is_shoved_up(gauge, stance, motion, *result.settled.ground))
        result.gain = 0;
    return result;
}

// Whether its slide went most of the way, and no more steeply than the character can walk.
bool gets_on(const Capsule& capsule, const Stance& stance, Float3 motion, const Attempt& one) {
    const Float3 moved = one.slid.end - stance.centre;
    return run(motion - moved) < run(motion) / 2 &&
           moved.y() <= run(moved) * capsule.gauge.max_gradient + capsule.gauge.tie;
}

void take(const Attempt& taken, Stride& out) {
    out.centre = taken.settled.centre;
    out.ground = taken.settled.ground;
}

void stay_put(Capsule& capsule, const Stance& stance, Stride& out) {
    const Approach approach = approach_for(capsule.params, capsule.gauge, stance, Float3(0.0F));
    const Settled settled = settle(capsule, stance.centre, approach, Steep::stop);
    out.centre = settled.centre;
    out.ground = settled.ground;
}

}  // namespace

bool stride_directly(Capsule& capsule, const Stance& stance, Float3 motion, Stride& out,
                     Plan& plan) {
    const Gauge& gauge = capsule.gauge;
    const Float3 start = stance.centre;
    Approach approach = approach_for(capsule.params, capsule.gauge, stance, motion);
    const float low = approach.lowest - gauge.tie;
    const float high = approach.highest + capsule.length;

    // Covering all the looks at once keeps the numbers of the walls valid.
    const float farthest = most_gain * run(motion) + gauge.epsilon;
    const Float3 reach = Float3(farthest, 0, farthest) + gauge.radius + gauge.tie;
    capsule.cover(
        {Float3(start.x(), low, start.z()) - reach, Float3(start.x(), high, start.z()) + reach});

    std::vector<Lanes>& walls = capsule.scratch.walls;
    walls.clear();
    if (capsule.near().has_moving()) {
        if (const std::optional<Sidestep> step = sidestep(capsule, start, approach)) {
            add_wall(walls, step->touch.primitive);
            approach.motion = step->motion;
            out.bumps.push_back(capsule.bump(step->touch));
        }
    }
    for (int look = 0; look <= capsule.params.max_iterations; ++look) {
        const Float3 at = start + approach.motion;
        bool ends_at_face = false;
        std::span<ColumnHit> hits = capsule.footing(at, approach, ends_at_face);
        plan = {approach.motion, 0};

        // What is too high for any step is a wall, and the ground behind it need not be judged.
        bool new_wall = false;
        for (const ColumnHit& hit : hits)
            if (hit.top > approach.highest && hit.bottom < start.y() + capsule.length)
                new_wall = add_wall(walls, hit.primitive) || new_wall;

        if (!new_wall) {
            const bool found =
                (ends_at_face ? find_ground_from_face(capsule, hits, at, approach, out.ground)
                              : find_ground(capsule, hits, at, approach, out.ground)) &&
                !is_shoved_up(gauge, stance, motion, *out.ground);
            const float height = found ? out.ground->height : start.y();
            const float top = std::max(height, start.y());
            bool clear = true;
            for (const ColumnHit& hit : hits) {
                if (hit.top <= height || hit.bottom >= top + capsule.length) continue;
                clear = false;
                if (hit.top > top) new_wall = add_wall(walls, hit.primitive) || new_wall;
            }
            if (clear && found) {
                out.centre = {at.x(), height, at.z()};
                return true;
            }
            plan.lift = top - start.y();
            if (!new_wall) break;
        }

        const Slid slid = slide(capsule, start, motion, {.walls = Walls::only, .among = walls});
        approach.motion = level(slid.end - start);
        if (run(approach.motion) > farthest) break;
        out.bumps.truncate(0);
        slid.add_bumps_to(out);
        for (Bump& bump : out.bumps)
            if (bump.kind == ContactKind::floor) bump.kind = ContactKind::wall;
    }
    out.ground.reset();
    return false;
}

void stride_with_care(Capsule& capsule, const Stance& stance, Float3 motion, const Plan& plan,
                      Stride& out) {
    if (motion == Float3(0.0F)) return stay_put(capsule, stance, out);

    // In a crease, its own faces would wall off the way along it.
    std::optional<Attempt> climb;
    if (plan.lift > 0) climb = attempt(capsule, stance, motion, plan, Walls::steep);
    if (stance.wedged && !(climb && climb->is_good()))
        climb = attempt(capsule, stance, motion, {motion, 0}, Walls::none);

    const Attempt plain = attempt(capsule, stance, motion, {motion, 0}, Walls::steep);
    if (climb && climb->is_good() && (!plain.is_good() || climb->gain > plain.gain))
        return take(*climb, out);

    const bool plain_gets_on = gets_on(capsule, stance, motion, plain);

    // Where a crease opens out it has no ground, but is a way on all the same.
    if (stance.wedged && !plain_gets_on && gets_on(capsule, stance, motion, *climb)) {
        out.bumps.truncate(0);
        out.centre = climb->slid.end;
        return;
    }

    out.bumps.truncate(0);
    plain.slid.add_bumps_to(out);
    if (plain.is_good()) return take(plain, out);

    // It leaves the ground, unless it hardly got anywhere and would only slide back.
    const bool slides_on = plain.too_far && dot(plain.moved, motion) > 0;
    if (plain.settled.ground && !plain_gets_on && !slides_on) {
        stay_put(capsule, stance, out);

        // Where a bevel runs on into a steep hillside, the way along it is to slip.
        const bool skirts = run(plain.slid.end - stance.centre) > run(motion) / 2;
        if (!(skirts && out.ground && is_bevel(*out.ground))) return;
        out.ground.reset();
    }
    out.centre = plain.slid.end;
}

void enter_crease(Capsule& capsule, const Stance& stance, Float3 motion, Stride& stride) {
    const auto leans = [](const Bump& bump) { return bump.normal.y() > least_bank_y; };
    if (run(stride.centre - stance.centre) >= run(motion) / 4 ||
        !std::ranges::all_of(stride.bumps, leans))
        return;
    const Attempt through = attempt(capsule, stance, motion, {motion, 0}, Walls::none);
    if (!through.settled.ground || dot(through.moved, motion) < dot(motion, motion) / 2) return;
    if (through.is_good()) {
        take(through, stride);
    } else if (through.too_far && gets_on(capsule, stance, motion, through)) {
        // It falls away ahead.
        stride.centre = through.slid.end;
        stride.ground.reset();
    } else {
        return;
    }
    stride.bumps.truncate(0);
}

std::optional<Float3> brink_ahead(Capsule& capsule, const Stance& stance, const Stride& stride) {
    // The sine of the lean over an edge at which it is a brink, and a motion's cosine toward it.
    constexpr float brink_lean = 0.2F;
    constexpr float least_heading = 0.01F;
    const Float3 moved = level(stride.centre - stance.centre);
    if (moved == Float3(0.0F)) return std::nullopt;

    Float3 outward = normalize(moved);
    Float3 edge = level(stride.centre) + upward(stance.floor.point.y());
    if (stride.ground) {
        const Float3 lean = level(stride.centre - stride.ground->point) / capsule.gauge.radius;
        const float least_lean = brink_lean * std::min(1.0F, capsule.gauge.max_gradient);
        if (!stride.ground->at_edge || run(lean) < least_lean) return std::nullopt;
        if (dot(outward, lean) < least_heading * run(lean)) return std::nullopt;
        outward = normalize(lean);
        edge = stride.ground->point;
    }

    // The probe spans most of the capsule's width past the edge, so a crack is no brink.
    const float radius = capsule.gauge.radius / 2;
    const float past = 1.25F * radius;
    const float deepest = edge.y() - *capsule.params.max_drop - capsule.gauge.tie;
    const std::optional<Probed> below = capsule.probe(
        level(edge + outward * past) + upward(stride.centre.y()), radius,
        deepest - (past + radius) * std::min(capsule.gauge.max_gradient, steepest_followed));
    if (below && (below->walkable || below->at_edge)) {
        const float by_slope = below->at_edge ? 0 : past * gradient(below->normal);
        if (below->point.y() >= deepest - by_slope) return std::nullopt;
    }
    return stride.ground ? outward : Float3(0.0F);
}

}  // namespace surefoot::character
