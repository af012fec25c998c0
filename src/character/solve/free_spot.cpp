// The search for a free spot. Depenetration finds the nearest spot in most places. Where it leads
// astray, as inside a solid that stands against another, seeds on growing shells are pushed out
// too, and each free spot that they give is slid back toward the start.
#include "character/solve/depenetration.hpp"
#include "character/solve/slide.hpp"

namespace surefoot::character {
namespace {

// Each shell is this much larger than the last, and at least a radius larger.
constexpr float shell_growth = 1.4F;

constexpr int max_slides = 64;

// How far up terrain is looked for, and how far down a floor, in radii: 90 m for a human. A frame
// holds no geometry from much further away.
constexpr float terrain_radii = 300;

// No seed is started after this many contacts, which bounds a search among very fine triangles.
constexpr std::size_t max_contacts = 500'000;

Float3 slid_toward(const CapsuleQuery& query, Float3 spot, Float3 goal) {
    for (int i = 0; i < max_slides; ++i) {
        const float distance = distance_between(spot, goal);
        if (distance < query.metrics.epsilon) break;
        const Float3 motion = capped(goal - spot, query.metrics.max_substep);
        const Float3 next = collide_and_slide(query, spot, motion).end;
        if (distance_between(next, goal) > distance - query.metrics.epsilon / 4) break;
        spot = next;
    }
    return spot;
}

}  // namespace

std::optional<Float3> nearest_free_spot(const CapsuleQuery& query, Float3 centre, float distance) {
    const Metrics& metrics = query.metrics;
    const float depth = overlap_depth(query, centre);
    if (depth <= metrics.overlap_slack) return centre;
    const float allowed = query.params.skin + metrics.tolerance;
    if (depth <= allowed) {
        const Float3 nudged = push_out(query, centre).centre;
        return overlap_depth(query, nudged) < depth ? nudged : centre;
    }
    if (distance == 0) return std::nullopt;

    std::optional<Float3> best;
    float nearest = distance + allowed;
    const std::size_t last_contact = query.contacts_found() + max_contacts;
    const auto try_seed = [&](Float3 seed) {
        if (query.contacts_found() > last_contact) return;
        const Float3 pushed = push_out(query, seed).centre;
        if (overlap_depth(query, pushed) > allowed) return;
        const Float3 spot = slid_toward(query, pushed, centre);
        const float away = distance_between(spot, centre);
        if (away > nearest - (best ? metrics.tolerance : 0)) return;
        best = spot;
        nearest = away;
    };
    try_seed(centre);

    // No spot is nearer than the deepest overlap.
    for (float shell = metrics.radius;
         shell < nearest + metrics.radius && nearest > depth + metrics.tolerance;
         shell = std::max(shell * shell_growth, shell + metrics.radius)) {
        for (const float y : {0.0F, 1.0F, -1.0F})
            for (const float x : {0.0F, 1.0F, -1.0F})
                for (const float z : {0.0F, 1.0F, -1.0F})
                    if (x != 0 || y != 0 || z != 0)
                        try_seed(centre + normalize(Float3(x, y, z)) * shell);
    }
    return best;
}

float depth_under_terrain(const CapsuleQuery& query, Float3 centre, const Ground* stood_on) {
    const Metrics& metrics = query.metrics;
    const float range = terrain_radii * metrics.radius;
    const float head = centre.y() + query.length + metrics.radius;
    const FarHits above = query.cast_through(centre + upward(range), metrics.tolerance, centre.y());
    float lift = 0;
    float lift_if_buried = 0;
    for (const VerticalHit& hit : above.hits) {
        const CachedSurface& surface = above.among.surface(hit.primitive);
        const std::uint32_t part = above.among.source(hit.primitive).part;
        const bool is_ground = stood_on != nullptr && part != no_part &&
                               surface.body == stood_on->body &&
                               surface.collider == stood_on->collider;
        constexpr float min_normal_y = 0.25F;
        const float normal_y = std::max(above.among.normal(hit.primitive).y(), min_normal_y);
        const float depth = hit.top + (metrics.radius - metrics.tolerance) / normal_y - centre.y();
        if (is_ground && hit.top < head) lift = std::max(lift, depth);
        if (surface.is_terrain || (is_ground && part == stood_on->part))
            lift_if_buried = std::max(lift_if_buried, depth);
    }
    if (lift > 0 || lift_if_buried == 0) return lift;

    const FarHits below = query.cast_through(centre, metrics.radius, centre.y() - range);
    const bool has_floor = std::ranges::any_of(below.hits, [&](const VerticalHit& hit) {
        const bool is_terrain = below.among.surface(hit.primitive).is_terrain;
        const float highest = centre.y() + (is_terrain ? metrics.tolerance : metrics.radius);
        return hit.top <= highest && (!is_terrain || hit.feature == geometry::face_feature);
    });
    return has_floor ? 0 : lift_if_buried;
}

}  // namespace surefoot::character
