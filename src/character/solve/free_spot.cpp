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

// No seed is started after this many contacts, which bounds a search among very fine triangles.
constexpr std::size_t max_contacts = 500'000;

Float3 slid_toward(const CapsuleQuery& query, Float3 spot, Float3 goal) {
    for (int i = 0; i < max_slides; ++i) {
        const float distance = distance_between(spot, goal);
        if (distance < query.metrics.epsilon) break;
        const Float3 motion = (goal - spot) * std::min(1.0F, query.metrics.max_substep / distance);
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
    const float unlimited = std::numeric_limits<float>::max();
    if (depth <= allowed) {
        const Float3 nudged = push_out(query, centre, unlimited).centre;
        return overlap_depth(query, nudged) < depth ? nudged : centre;
    }
    if (distance == 0) return std::nullopt;

    std::optional<Float3> best;
    float nearest = distance + allowed;
    const std::size_t last_contact = query.contacts_found() + max_contacts;
    const auto try_seed = [&](Float3 seed) {
        if (query.contacts_found() > last_contact) return;
        const Float3 pushed = push_out(query, seed, unlimited).centre;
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

}  // namespace surefoot::character
