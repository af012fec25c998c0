// Pushing out finds the nearest spot in most places. Where it leads astray, as inside a solid that
// stands against another, seeds on growing shells are pushed out too, and each free spot that they
// give is slid back toward the start.
#include "character/free_spot.hpp"

#include "character/recover.hpp"
#include "character/slide.hpp"

namespace surefoot::character {
namespace {

// Each shell is this much larger than the last, and at least a radius larger.
constexpr float shell_growth = 1.4F;

constexpr int most_slides = 64;

// No seed is started after this many touches, which bounds a search among very fine triangles.
constexpr std::size_t most_touches = 500'000;

Float3 slid_toward(Capsule& capsule, Float3 spot, Float3 goal) {
    for (int i = 0; i < most_slides; ++i) {
        const float distance = distance_between(spot, goal);
        if (distance < capsule.gauge.epsilon) break;
        const Float3 motion = (goal - spot) * std::min(1.0F, capsule.gauge.stride / distance);
        const Float3 next = slide(capsule, spot, motion).end;
        if (distance_between(next, goal) > distance - capsule.gauge.epsilon / 4) break;
        spot = next;
    }
    return spot;
}

}  // namespace

std::optional<Float3> nearest_free_spot(Capsule& capsule, Float3 centre, float distance) {
    const Gauge& gauge = capsule.gauge;
    const float depth = overlap_depth(capsule, centre);
    if (depth <= gauge.overlap_slack) return centre;
    const float allowed = capsule.params.skin + gauge.tie;
    const float unlimited = std::numeric_limits<float>::max();
    if (depth <= allowed) {
        const Float3 nudged = recover(capsule, centre, unlimited).centre;
        return overlap_depth(capsule, nudged) < depth ? nudged : centre;
    }
    if (distance == 0) return std::nullopt;

    std::optional<Float3> best;
    float nearest = distance + allowed;
    const std::size_t last_touch = capsule.touches_found + most_touches;
    const auto try_seed = [&](Float3 seed) {
        if (capsule.touches_found > last_touch) return;
        const Float3 pushed = recover(capsule, seed, unlimited).centre;
        if (overlap_depth(capsule, pushed) > allowed) return;
        const Float3 spot = slid_toward(capsule, pushed, centre);
        const float away = distance_between(spot, centre);
        if (away > nearest - (best ? gauge.tie : 0)) return;
        best = spot;
        nearest = away;
    };
    try_seed(centre);

    // No spot is nearer than the deepest overlap.
    for (float shell = gauge.radius; shell < nearest + gauge.radius && nearest > depth + gauge.tie;
         shell = std::max(shell * shell_growth, shell + gauge.radius)) {
        for (const float y : {0.0F, 1.0F, -1.0F})
            for (const float x : {0.0F, 1.0F, -1.0F})
                for (const float z : {0.0F, 1.0F, -1.0F})
                    if (x != 0 || y != 0 || z != 0)
                        try_seed(centre + normalize(Float3(x, y, z)) * shell);
    }
    return best;
}

}  // namespace surefoot::character
