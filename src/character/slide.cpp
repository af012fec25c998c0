// Collide and slide. Each pass takes the touches where the capsule is, projects the target onto the
// space that their planes leave, and goes there. Projecting the target, not what is left of a
// velocity, is what keeps an acute corner still.
#include "character/slide.hpp"

namespace surefoot::character {
namespace {

using geometry::Touch;
using Walls = SlideRules::Walls;

// A plane's normal must keep this much length, when levelled or confined, to say anything.
constexpr float least_normal = 1e-3F;

// A crease between steep faces counts as ground up to this sine: about 14 degrees.
constexpr float steepest_crease = 0.25F;

void add_plane(Capsule& capsule, Float3 normal, float gap, std::uint32_t label) {
    normal -= capsule.plane_normal * dot(normal, capsule.plane_normal);
    const float length2 = dot(normal, normal);
    if (length2 <= least_normal * least_normal) return;
    const float scale = 1 / std::sqrt(length2);
    capsule.scratch.planes.add({normal * scale, gap * scale, label});
}

bool acts_as_wall(const Capsule& capsule, const Touch& touch, const SlideRules& rules) {
    if (touch.normal.y() < ceiling_normal_y) return false;
    const Source& source = capsule.primitives().source(touch.primitive);
    if (!capsule.is_walkable(touch.normal, source))
        return std::abs(touch.normal.y()) > least_normal;
    return rules.floor != nullptr && touch.kind == geometry::TouchKind::edge &&
           capsule.primitives().radius(touch.primitive) == 0 &&
           touch.point.y() > step_limit(capsule, *rules.floor, source, touch.point);
}

// A gap up to `closed` counts as none. So does an overlap, so standing still meets every plane.
void make_planes(Capsule& capsule, std::span<const Touch> touches, const SlideRules& rules,
                 float closed) {
    capsule.scratch.planes.reset(touches, capsule.primitives(), capsule.gauge.epsilon);
    const bool confined = capsule.plane_normal != Float3(0.0F);
    for (std::uint32_t i = 0; i < touches.size(); ++i) {
        const Touch& touch = touches[i];
        const float gap = touch.gap > closed ? touch.gap : 0;
        if (rules.walls != Walls::only) {
            if (confined)
                add_plane(capsule, touch.normal, gap, i);
            else
                capsule.scratch.planes.add({touch.normal, gap, i});
        }
        if (rules.walls == Walls::only ||
            (rules.walls == Walls::steep && acts_as_wall(capsule, touch, rules)))
            add_plane(capsule, level(touch.normal), gap, i);
    }
}

}  // namespace

Slid slide(Capsule& capsule, Float3 from, Float3 motion, const SlideRules& rules) {
    const Gauge& gauge = capsule.gauge;
    const Float3 target = from + motion;
    Slid slid(from);
    for (int pass = 0; pass < capsule.params.max_iterations; ++pass) {
        const Float3 wanted = target - slid.end;
        const float reach = length_of(wanted) + gauge.epsilon;
        const std::span<Touch> touches = rules.walls == Walls::only
                                             ? capsule.touches(slid.end, reach, rules.among)
                                             : capsule.touches(slid.end, reach);
        bool blocked = false;
        for (const Touch& touch : touches) {
            blocked = blocked || blocks(touch, wanted);
            slid.overlapped = slid.overlapped || (pass == 0 && touch.gap < -gauge.overlap_slack);
        }
        slid.bumps.truncate(0);
        if (!blocked) {
            slid.end = target;
            return slid;
        }

        make_planes(capsule, touches, rules, 0);
        Planes& planes = capsule.scratch.planes;
        const Planes::Solution solution = planes.nearest_to(wanted);
        const Float3 moved =
            solution.motion * (solution.meets_all ? 1 : planes.safe_share(solution.motion));
        slid.end += moved;
        bool all_flat = true;
        for (const geometry::HalfSpace& plane : solution.active) {
            slid.bumps.push_back(capsule.bump(touches[plane.label]));
            all_flat = all_flat && touches[plane.label].kind != geometry::TouchKind::edge;
        }

        // A face's plane is the same from anywhere, so another look would find nothing new.
        const float distance = length_of(moved);
        if ((all_flat && solution.meets_all) || distance < gauge.epsilon) return slid;

        // A lone edge's plane turns by at most the distance over the radius.
        const float left = length_of(target - slid.end) + distance / 2;
        if (solution.meets_all && solution.active.size() == 1 &&
            distance * left < gauge.epsilon * gauge.radius)
            return slid;
        slid.limited = pass + 1 == capsule.params.max_iterations && distance > gauge.radius / 20;
    }
    return slid;
}

bool is_wedged(Capsule& capsule, Float3 centre) {
    const Gauge& gauge = capsule.gauge;
    make_planes(capsule, capsule.touches(centre, gauge.tie), {}, gauge.tie);
    const Planes::Solution down = capsule.scratch.planes.nearest_to(upward(-gauge.radius));
    const float slope_sine = std::sqrt(1 - gauge.walkable_y * gauge.walkable_y);
    constexpr float least_way_down = 0.03F;
    const float least = std::clamp(slope_sine, least_way_down, steepest_crease);
    const bool in_crease = down.active.size() > 1 || !down.meets_all;
    return in_crease && (!down.meets_all || length_of(down.motion) < least * gauge.radius);
}

}  // namespace surefoot::character
