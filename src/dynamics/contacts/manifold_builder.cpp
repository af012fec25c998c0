// Patches that face one way are merged, and the four points that span most of them are kept.
#include "dynamics/contacts/manifold_builder.hpp"

#include "dynamics/vectors.hpp"

#include <algorithm>
#include <limits>

namespace surefoot::dynamics {
namespace {

// Cosines: about half a degree, within which patches merge, and 18, within which a new manifold
// carries on an old one.
constexpr float merges = 0.99996F;
constexpr float carries_on = 0.95F;

// Of `Tolerances::close`: two gaps that differ by less do so mostly by rounding.
constexpr float level_share = 0.02F;

// For one pair of colliders. The shallowest beyond these are left out.
constexpr std::size_t max_manifolds = 32;

bool alike(const Patch& a, const Patch& b) {
    return glm::dot(a.normal, b.normal) > merges && a.pairing.friction == b.pairing.friction &&
           a.pairing.bounce == b.pairing.bounce && a.pairing.belt == b.pairing.belt &&
           a.pairing.rolling == b.pairing.rolling && a.pairing.one_way == b.pairing.one_way;
}

// Each old force goes to the nearest new point, so their sum survives any change of points.
void inherit(const Manifold& old, std::span<Manifold> manifolds) {
    Manifold* heir = nullptr;
    float best = carries_on;
    for (Manifold& manifold : manifolds) {
        const float cosine = glm::dot(manifold.normal, old.normal);
        if (cosine <= best) continue;
        best = cosine;
        heir = &manifold;
    }
    if (heir == nullptr) return;
    heir->grip += old.grip;
    heir->twist += old.twist;
    for (const ManifoldPoint& from : old.points()) {
        const std::span<ManifoldPoint> points = heir->points();
        std::min_element(points.begin(), points.end(), [&](auto& a, auto& b) {
            return squared(a.arm - from.arm) < squared(b.arm - from.arm);
        })->force += from.force;
    }
}

// Of those that are as deep as any, one on the rim. A mesh's vertex may lie amid a crate's face,
// and would take the place of a corner.
template <class Candidate>
const Candidate& outermost_deepest(const std::vector<Candidate>& candidates, float tie) {
    const Touch& deepest =
        std::min_element(candidates.begin(), candidates.end(), [](auto& a, auto& b) {
            return a.touch.gap < b.touch.gap;
        })->touch;
    const auto reach = [&](const Touch& touch) {
        return touch.gap <= deepest.gap + tie ? squared(touch.point - deepest.point) : -1;
    };
    return *std::max_element(candidates.begin(), candidates.end(),
                             [&](auto& a, auto& b) { return reach(a.touch) < reach(b.touch); });
}

}  // namespace

void refresh(Manifold& manifold, const Placing& placing, const Tolerances& tolerances) {
    manifold.normal = placing.b * manifold.local_normal;
    manifold.belt = placing.b * manifold.pairing.belt;
    std::array<Vec3, Manifold::max_points> arms_b;
    float least = std::numeric_limits<float>::max();
    for (std::size_t i = 0; i < manifold.count; ++i) {
        ManifoldPoint& point = manifold.slots[i];
        point.arm = placing.a * point.anchor_a - manifold.normal * point.radius;
        arms_b[i] = placing.b * point.anchor_b;
        point.gap =
            glm::dot(point.arm - (placing.to_b + arms_b[i]) - placing.remainder, manifold.normal);
        least = std::min(least, point.gap);
    }

    // Friction acts amid the points that bear, or are about to.
    Vec3 sum_a(0.0F);
    Vec3 sum_b(0.0F);
    float total = 0;
    for (std::size_t i = 0; i < manifold.count; ++i) {
        const float over = manifold.slots[i].gap - std::max(least, 0.0F);
        const float weight = std::clamp(1 - over / tolerances.touch, 0.0F, 1.0F);
        sum_a += manifold.slots[i].arm * weight;
        sum_b += arms_b[i] * weight;
        total += weight;
    }
    manifold.arm_a = sum_a / total;
    manifold.arm_b = sum_b / total;
    manifold.end_gap = least;
}

void ManifoldBuilder::build(std::span<Patch* const> own, Patches& patches, const Placing& placing,
                            const Tolerances& tolerances, std::vector<Manifold>& manifolds) {
    old_.assign(manifolds.begin(), manifolds.end());
    manifolds.clear();
    for (std::size_t first = 0; first < own.size() && manifolds.size() < max_manifolds; ++first) {
        if (own[first]->count == 0) continue;
        const Patch& leader = *own[first];
        candidates_.clear();
        for (Patch* patch : own.subspan(first)) {
            if (patch->count == 0 || !(patch == &leader || alike(*patch, leader))) continue;
            for (const Touch& touch : patches.touches_of(*patch))
                candidates_.push_back({touch, patch->ahead, patch->radius});
            patch->count = 0;
        }
        Manifold& manifold = manifolds.emplace_back();
        manifold.normal = leader.normal;
        manifold.local_normal = leader.normal * placing.b;
        manifold.pairing = leader.pairing;
        manifold.pairing.belt = leader.pairing.belt * placing.b;
        choose(manifold, placing, tolerances);
        refresh(manifold, placing, tolerances);
    }
    for (const Manifold& old : old_)
        inherit(old, manifolds);
}

// The deepest, the furthest from it, and the furthest to each side of those two, or beyond the
// three. A point counts for less the wider its gap, so that those which bear are not crowded out.
void ManifoldBuilder::choose(Manifold& manifold, const Placing& placing,
                             const Tolerances& tolerances) {
    const Vec3 normal = manifold.normal;
    std::array<Vec3, Manifold::max_points> taken;
    const auto take = [&](const Candidate& candidate) {
        const Vec3 point = candidate.touch.point;
        const Vec3 on_b = point + candidate.ahead -
                          normal * (candidate.touch.gap + glm::dot(candidate.ahead, normal));
        taken[manifold.count] = point;
        manifold.slots[manifold.count++] = {.anchor_a =
                                                (point + normal * candidate.radius) * placing.a,
                                            .anchor_b = (on_b - placing.to_b) * placing.b,
                                            .radius = candidate.radius};
    };
    const Candidate& deepest = outermost_deepest(candidates_, level_share * tolerances.close);
    const auto take_best = [&](float least, const auto& measure) {
        const Candidate* best = nullptr;
        float most = 0;
        for (const Candidate& candidate : candidates_) {
            const float size = measure(candidate.touch.point);
            const float doubt = tolerances.margin + (candidate.touch.gap - deepest.touch.gap);
            if (size <= least || size <= most * doubt) continue;
            most = size / doubt;
            best = &candidate;
        }
        if (best != nullptr) take(*best);
        return best != nullptr;
    };
    const auto left_of = [&](std::size_t from, std::size_t to, Vec3 point) {
        return glm::dot(glm::cross(taken[to] - taken[from], point - taken[from]), normal);
    };

    take(deepest);
    const float apart = 4 * tolerances.close;
    const auto across = [&](Vec3 point) { return squared(glm::cross(point - taken[0], normal)); };
    if (candidates_.size() == 1 || !take_best(apart * apart, across)) return;
    const float sliver = apart * std::sqrt(across(taken[1]));
    if (!take_best(sliver, [&](Vec3 point) { return std::abs(left_of(0, 1, point)); })) return;
    const float outward = left_of(0, 1, taken[2]) > 0 ? -1 : 1;
    take_best(sliver, [&](Vec3 point) {
        return std::max({outward * left_of(0, 1, point), outward * left_of(1, 2, point),
                         outward * left_of(2, 0, point)});
    });
}

}  // namespace surefoot::dynamics
