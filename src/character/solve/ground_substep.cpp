// A substep on the ground starts with a ground probe where it wants to end, which shows the ground
// there and all that is in the way. What is in the way becomes a wall to slide along, and it probes
// again. So an open floor, a slope and a stair each cost one probe, and a wall costs two. Only
// under a low ceiling, on a steep face or at a drop does it fall back on steep_ground.cpp.
#include "character/solve/substep.hpp"

namespace surefoot::character {
namespace {

// Whether a hit under the capsule is with a wall that leans back, and so is in the way further down
// a slope. Otherwise it is with a face that the capsule walks off, or down.
bool leans_in(const CapsuleQuery& query, const GroundHit& hit, const Stride& stride) {
    constexpr float wall_like_y = 0.35F;
    const Floor& floor = stride.floor;
    const Metrics& metrics = query.metrics;
    if (query.is_walkable(hit.normal, hit.primitive) ||
        dot(floor.wall_normal(hit.normal), stride.motion) >= 0)
        return false;
    const float hover = dot(stride.centre - floor.point, floor.normal) - metrics.radius;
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

// The way round another character, if just one that stands level with the capsule is in the way.
// From above they are two circles, so the point that a slide would take several passes to reach is
// known at once. That is most of a crowd's work. The contact's gap is that of the motion's end.
std::optional<ContactPlane> sidestep(const CapsuleQuery& query, Float3 start,
                                     const GroundSearch& search) {
    if (!query.cache().has(BodyType::character) || !is_zero(query.plane_normal))
        return std::nullopt;
    const Primitives& primitives = query.primitives();
    std::optional<ContactPlane> found;
    for (std::uint32_t i = query.cache().first_moving(); primitives.has(i); ++i) {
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
        found = ContactPlane{normal, point, distance - nearest, i, ContactFeature::edge};
    }
    return found;
}

}  // namespace

bool substep_by_probe(const CapsuleQuery& query, const Stride& stride, Substep& out) {
    const Metrics& metrics = query.metrics;
    const Float3 start = stride.centre;
    out.collisions.truncate(0);
    out.limited = false;
    out.steep.reset();
    out.foot.reset();
    GroundSearch search = ground_search(query, stride);

    // Covering all the probes at once keeps the numbers of the walls valid.
    const float farthest = max_gain * horizontal_length(stride.motion) + metrics.epsilon;
    const Float3 reach = Float3(farthest, 0, farthest) + metrics.radius + metrics.tolerance;
    query.cover({horizontal(start) + upward(search.lowest - metrics.tolerance) - reach,
                 horizontal(start) + upward(search.highest + query.length) + reach});

    std::vector<Lanes>& walls = query.workspace.walls;
    walls.clear();
    if (const std::optional<ContactPlane> other = sidestep(query, start, search)) {
        add_to(walls, other->primitive);
        search.motion -= other->normal * other->gap;
        out.collisions.push_back(query.collision(*other));
    }
    Floor slope = stride.floor;
    for (int pass = 0; pass <= query.params.max_iterations; ++pass) {
        const Float3 at = start + search.motion;
        ProbeHits probe = query.probe_ground(at, search.lowest, search.highest);
        out.detour = {search.motion, 0};

        // What is too high for any step is a wall, and the ground behind it need not be tested.
        bool slides = false;
        for (const VerticalHit& hit : probe.hits)
            if (hit.top > search.highest && hit.bottom < start.y() + query.length)
                slides = add_to(walls, hit.primitive) || slides;

        if (!slides) {
            const bool found = find_ground(query, probe, at, search, out.ground) &&
                               !is_shoved_up(metrics, stride, *out.ground);
            const float height = found ? out.ground->height : start.y();
            const float top = std::max(height, start.y());
            bool clear = true;
            for (const VerticalHit& hit : probe.hits) {
                if (hit.top <= height || hit.bottom >= top + query.length) continue;
                clear = false;
                if (hit.top <= top &&
                    !(found && leans_in(query, query.ground_hit(hit, at), stride)))
                    continue;
                const bool is_new = add_to(walls, hit.primitive);
                slides = slides || is_new;
                if (!is_new && !slides && found && height < start.y())
                    slides = tilt_toward(slope, search.motion, height - start.y(), metrics);
            }
            if (clear && found) [[likely]] {
                out.centre = {at.x(), height, at.z()};
                return true;
            }
            out.detour.lift = top - start.y();
            if (!slides) break;
        }

        const Slide slide =
            collide_and_slide(query, start, stride.motion, {Walls::only, &slope, walls});
        search.motion = horizontal(slide.end - start);
        if (horizontal_length(search.motion) > farthest) break;
        out.collisions.truncate(0);
        out.add(slide);
    }
    out.ground.reset();
    return false;
}

}  // namespace surefoot::character
