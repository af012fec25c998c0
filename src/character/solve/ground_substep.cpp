// A substep on the ground starts with a ground probe where it wants to end, which shows the ground
// there and all that is in the way. What is in the way becomes a wall to slide along, and it probes
// again. So an open floor, a slope and a stair each cost one probe, and a wall costs two. Only
// under a low ceiling, on a steep face or at a drop does it fall back on lifting, sliding and
// snapping.
//
// Whatever it does, a substep must end nearer its target than it began, or it stays put. That is
// what keeps a character still when it is pressed into any kind of corner.
#include "character/solve/substep.hpp"

namespace surefoot::character {
namespace {

using Walls = SlideRules::Walls;

// A substep may end this much further away than it was asked to go, after rounding an edge.
constexpr float max_gain = 1.05F;

// A steep face whose normal has more than this along up may be one bank of a crease.
constexpr float min_bank_y = 0.1F;

// A steep patch is stridden over if its normal has this much along up, and there is ground at one
// of these distances, in radii.
constexpr float min_patch_y = 0.5F;
constexpr std::array patch_radii{0.7F, 1.4F, 2.1F};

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

// Whether a hit under the capsule is with a wall that leans back, and so is in the way further down
// a slope. Otherwise it is with a face that the capsule walks off, or down.
bool leans_in(const CapsuleQuery& query, const GroundHit& hit, const Stance& stance,
              Float3 motion) {
    constexpr float wall_like_y = 0.35F;
    const Floor& floor = stance.floor;
    const Metrics& metrics = query.metrics;
    if (query.is_walkable(hit.normal, hit.primitive) ||
        dot(floor.wall_normal(hit.normal), motion) >= 0)
        return false;
    const float hover = dot(stance.centre - floor.point, floor.normal) - metrics.radius;
    return hit.normal.y() < wall_like_y ||
           (std::abs(hover) < 2 * metrics.tolerance &&
            dot(hit.point - floor.point, floor.normal) > metrics.tolerance);
}

// Tips a floor along a motion so that it rises by this much over it. False if it does already.
bool tilt_toward(Floor& floor, Float3 motion, float rise, const Metrics& metrics) {
    const float error = rise - floor.rise(motion);
    const float length2 = dot(motion, motion);
    if (std::abs(error) < metrics.epsilon || error * error > 16 * length2) return false;
    floor.normal = normalize(floor.normal / floor.normal.y() - motion * (error / length2));
    return true;
}

struct Sidestep {
    Float3 motion;
    ContactPlane contact;
};

// The way round another character, if just one that stands level with the capsule is in the way.
// From above they are two circles, so the point that a slide would take several passes to reach is
// known at once. That is most of a crowd's work.
std::optional<Sidestep> sidestep(const CapsuleQuery& query, Float3 start,
                                 const GroundSearch& search) {
    if (query.plane_normal != Float3(0.0F)) return std::nullopt;
    const Primitives& primitives = query.primitives();
    std::optional<Sidestep> found;
    for (std::uint32_t i = query.cache().first_moving_block() * geometry::block_width;
         primitives.has(i); ++i) {
        const Float3 end = primitives.corner(i, 0);
        const Float3 other_end = primitives.corner(i, 1);
        const float radius = primitives.radius(i);
        const float nearest = query.metrics.radius + radius;
        const Float3 to_target = horizontal(start - end) + search.motion;
        const float distance = horizontal_length(to_target);
        if (distance >= nearest) continue;
        const float apart = horizontal_length(start - end);
        if (distance >= apart) continue;

        const float low = std::min(end.y(), other_end.y());
        const float high = std::max(end.y(), other_end.y());
        const bool is_beside = primitives.is_upright_line(i) && high > search.highest &&
                               low < start.y() + query.length;
        if (!is_beside || primitives.surface(i).type != BodyType::character ||
            !query.is_solid(primitives, i))
            continue;
        if (found || apart < nearest - query.metrics.epsilon) return std::nullopt;

        const Float3 normal = to_target / distance;
        const Float3 point = horizontal(end) + normal * radius + upward(std::max(low, start.y()));
        found = Sidestep{search.motion + normal * (nearest - distance),
                         {normal, point, 0, i, ContactFeature::edge}};
    }
    return found;
}

// On a bevel, steps go on being measured from the floor before it.
bool is_bevel(const Support& ground) {
    return !ground.at_edge && !ground.wedged && ground.floor.normal != ground.normal;
}

// Whether one bank of a crease has turned it up the other, from which it was asked to go away. The
// next substep would come down again.
bool is_shoved_up(const Metrics& metrics, const Stance& stance, Float3 motion,
                  const Support& ground) {
    return stance.wedged && !ground.wedged && ground.normal.y() < metrics.walkable_y &&
           ground.height > stance.centre.y() + metrics.tolerance && dot(motion, ground.normal) > 0;
}

struct Attempt {
    Slide slide;
    Snap snap;
    Float3 moved;
    bool too_far;

    // How much nearer the target it got.
    float gain;

    [[nodiscard]] bool is_good() const { return snap.ground && !too_far && gain > 0; }
};

Attempt attempt(const CapsuleQuery& query, const Stance& stance, Float3 motion,
                const Detour& detour, Walls walls) {
    const Float3 lifted = detour.lift > 0
                              ? collide_and_slide(query, stance.centre, upward(detour.lift)).end
                              : stance.centre;
    const Slide slide = collide_and_slide(query, lifted, detour.aim, {walls, &stance.floor});
    GroundSearch search = ground_search(query, stance, motion);
    search.motion = horizontal(slide.end - stance.centre);
    Attempt result{slide, snap_down(query, slide.end, search, Steep::slide_down), {}, false, 0};

    const Metrics& metrics = query.metrics;
    const Float3 end = result.snap.centre;
    result.moved = horizontal(end - stance.centre);
    result.too_far =
        horizontal_length(result.moved) > max_gain * horizontal_length(motion) + metrics.epsilon;
    result.gain = horizontal_length(motion) - horizontal_length(motion - result.moved);

    // Steep faces alone may not be climbed, but a crease between them may be followed.
    const bool in_crease = result.snap.ground && result.snap.ground->wedged;
    const float max_rise =
        horizontal_length(result.moved) * metrics.max_gradient + metrics.tolerance;
    if (end.y() > (in_crease ? stance.centre.y() + max_rise : search.highest + metrics.tolerance))
        result.gain = 0;
    if (result.snap.ground && is_shoved_up(metrics, stance, motion, *result.snap.ground))
        result.gain = 0;
    return result;
}

// Whether its slide went most of the way, and no more steeply than the character can walk.
bool gets_on(const CapsuleQuery& query, const Stance& stance, Float3 motion, const Attempt& one) {
    const Float3 moved = one.slide.end - stance.centre;
    return horizontal_length(motion - moved) < horizontal_length(motion) / 2 &&
           moved.y() <=
               horizontal_length(moved) * query.metrics.max_gradient + query.metrics.tolerance;
}

void take(const Attempt& taken, Substep& out) {
    out.centre = taken.snap.centre;
    out.ground = taken.snap.ground;
}

void stay_put(const CapsuleQuery& query, const Stance& stance, Substep& out) {
    const GroundSearch search = ground_search(query, stance, Float3(0.0F));
    Snap snap = snap_down(query, stance.centre, search, Steep::stop);
    if (!snap.ground && snap.steep) {
        // A push may have left it a hair up a face that leans back.
        const Snap lower = snap_down(query, stance.centre, search, Steep::slide_down);
        if (horizontal_length(lower.centre - stance.centre) < query.metrics.tolerance) snap = lower;
    }
    out.centre = snap.centre;
    out.ground = snap.ground;
}

}  // namespace

bool substep_by_probe(const CapsuleQuery& query, const Stance& stance, Float3 motion, Substep& out,
                      Detour& detour) {
    const Metrics& metrics = query.metrics;
    const Float3 start = stance.centre;
    GroundSearch search = ground_search(query, stance, motion);
    const float low = search.lowest - metrics.tolerance;
    const float high = search.highest + query.length;

    // Covering all the probes at once keeps the numbers of the walls valid.
    const float farthest = max_gain * horizontal_length(motion) + metrics.epsilon;
    const Float3 reach = Float3(farthest, 0, farthest) + metrics.radius + metrics.tolerance;
    query.cover(
        {Float3(start.x(), low, start.z()) - reach, Float3(start.x(), high, start.z()) + reach});

    std::vector<Lanes>& walls = query.workspace.walls;
    walls.clear();
    if (query.cache().has_moving()) {
        if (const std::optional<Sidestep> step = sidestep(query, start, search)) {
            add_wall(walls, step->contact.primitive);
            search.motion = step->motion;
            out.collisions.push_back(query.collision(step->contact));
        }
    }
    Floor slope = stance.floor;
    for (int pass = 0; pass <= query.params.max_iterations; ++pass) {
        const Float3 at = start + search.motion;
        ProbeHits probe = query.probe_ground(at, search.lowest, search.highest);
        detour = {search.motion, 0};

        // What is too high for any step is a wall, and the ground behind it need not be tested.
        bool slides = false;
        for (const VerticalHit& hit : probe.hits)
            if (hit.top > search.highest && hit.bottom < start.y() + query.length)
                slides = add_wall(walls, hit.primitive) || slides;

        if (!slides) {
            const bool found = find_ground(query, probe, at, search, out.ground) &&
                               !is_shoved_up(metrics, stance, motion, *out.ground);
            const float height = found ? out.ground->height : start.y();
            const float top = std::max(height, start.y());
            bool clear = true;
            for (const VerticalHit& hit : probe.hits) {
                if (hit.top <= height || hit.bottom >= top + query.length) continue;
                clear = false;
                if (hit.top <= top &&
                    !(found && leans_in(query, query.ground_hit(hit, at), stance, motion)))
                    continue;
                const bool is_new = add_wall(walls, hit.primitive);
                slides = slides || is_new;
                if (!is_new && !slides && found && height < start.y())
                    slides = tilt_toward(slope, search.motion, height - start.y(), metrics);
            }
            if (clear && found) {
                out.centre = {at.x(), height, at.z()};
                return true;
            }
            detour.lift = top - start.y();
            if (!slides) break;
        }

        const Slide slide = collide_and_slide(query, start, motion, {Walls::only, &slope, walls});
        search.motion = horizontal(slide.end - start);
        if (horizontal_length(search.motion) > farthest) break;
        out.collisions.truncate(0);
        out.add(slide);
        for (Collision& collision : out.collisions)
            if (collision.kind == ContactKind::floor) collision.kind = ContactKind::wall;
    }
    out.ground.reset();
    return false;
}

void substep_by_slide(const CapsuleQuery& query, const Stance& stance, Float3 motion,
                      const Detour& detour, Substep& out) {
    if (motion == Float3(0.0F)) return stay_put(query, stance, out);

    // In a crease, its own faces would wall off the way along it.
    std::optional<Attempt> climb;
    if (detour.lift > 0) climb = attempt(query, stance, motion, detour, Walls::steep);
    if (stance.wedged && !(climb && climb->is_good()))
        climb = attempt(query, stance, motion, {motion, 0}, Walls::none);

    const Attempt plain = attempt(query, stance, motion, {motion, 0}, Walls::steep);
    if (climb && climb->is_good() && (!plain.is_good() || climb->gain > plain.gain)) {
        if (out.collisions.empty()) out.add(climb->slide);
        return take(*climb, out);
    }

    const bool plain_gets_on = gets_on(query, stance, motion, plain);

    // Where a crease opens out it has no ground, but is a way on all the same.
    if (stance.wedged && !plain_gets_on && gets_on(query, stance, motion, *climb) &&
        (!climb->snap.ground || (climb->too_far && dot(climb->moved, motion) > 0))) {
        out.collisions.truncate(0);
        out.centre = climb->slide.end;
        return;
    }

    out.collisions.truncate(0);
    out.add(plain.slide);
    if (plain.is_good()) return take(plain, out);

    // It leaves the ground, unless it hardly got anywhere and would only slide back.
    const bool slides_on = plain.too_far && dot(plain.moved, motion) > 0;
    if (plain.snap.ground && !plain_gets_on && !slides_on) {
        stay_put(query, stance, out);

        // Where a bevel runs on into a steep hillside, the way along it is to slip.
        const bool skirts =
            horizontal_length(plain.slide.end - stance.centre) > horizontal_length(motion) / 2;
        if (!(skirts && out.ground && is_bevel(*out.ground))) return;
        out.ground.reset();
    }
    out.centre = plain.slide.end;
}

void enter_crease(const CapsuleQuery& query, const Stance& stance, Float3 motion,
                  Substep& substep) {
    const auto leans = [](const Collision& collision) { return collision.normal.y() > min_bank_y; };
    if (horizontal_length(substep.centre - stance.centre) >= horizontal_length(motion) / 4 ||
        !std::ranges::all_of(substep.collisions, leans))
        return;
    const Attempt through = attempt(query, stance, motion, {motion, 0}, Walls::none);
    if (!through.snap.ground || dot(through.moved, motion) < dot(motion, motion) / 2) return;
    if (through.is_good()) {
        take(through, substep);
    } else if (through.too_far && gets_on(query, stance, motion, through)) {
        // It falls away ahead.
        substep.centre = through.slide.end;
        substep.ground.reset();
    } else {
        return;
    }
    substep.collisions.truncate(0);
}

// A snap slides far, and so runs on down a crease that falls away. These slides are short.
void settle_in_crease(const CapsuleQuery& query, const Stance& stance, Float3 motion,
                      Substep& substep) {
    const float length = horizontal_length(motion);
    const GroundSearch search = ground_search(query, stance, motion);
    for (const float share : {0.25F, 0.5F, 1.0F}) {
        const float drop = share * length + query.metrics.tolerance;
        const Float3 lower = collide_and_slide(query, substep.centre, upward(-drop)).end;
        const Snap snap = snap_down(query, lower, search, Steep::stop);
        const Float3 moved = horizontal(snap.centre - stance.centre);
        if (horizontal_length(moved) > max_gain * length) return;
        if (!snap.ground || !snap.ground->wedged || dot(moved, motion) <= 0) continue;
        substep.centre = snap.centre;
        substep.ground = snap.ground;
        return;
    }
}

void stride_over_patch(const CapsuleQuery& query, const Stance& stance, Float3 motion,
                       Substep& substep) {
    const Float3 moved = horizontal(substep.centre - stance.centre);
    if (dot(moved, motion) < dot(motion, motion) / 4) return;
    const Snap under =
        snap_down(query, substep.centre, ground_search(query, stance, motion), Steep::stop);
    if (!under.steep || under.steep->at_edge || under.steep->normal.y() < min_patch_y ||
        under.steep->height > stance.centre.y() + query.metrics.tolerance)
        return;

    const Stance there{horizontal(substep.centre) + upward(under.steep->height), stance.floor,
                       stance.centre.y(), false};
    for (const float radii : patch_radii) {
        const Float3 stride = normalize(moved) * (radii * query.metrics.radius);
        const GroundSearch search = ground_search(query, there, stride);
        ProbeHits probe = query.probe_ground(there.centre + stride, search.lowest, search.highest);
        std::optional<Support> beyond;
        if (!find_ground(query, probe, there.centre + stride, search, beyond)) continue;
        const Floor& floor = stance.floor;
        const float fall = std::min(floor.rise(beyond->point - floor.point), 0.0F);
        if (beyond->point.y() < floor.point.y() + fall - query.params.snap_distance) continue;
        substep.centre = there.centre;
        substep.ground = under.steep;
        substep.ground->floor = floor;
        return;
    }
}

}  // namespace surefoot::character
