// Decides a step up, and a step down. There is no separate pass that lifts the capsule over a
// ledge: the ground probe reaches from a step above the feet to a snap below them, and this file
// says which of its hits can be stood on.
//
// A hit with a walkable normal can, if its point is within `step_limit`. A steep hit can only as
// part of a step: on an edge with a tread behind it, or on a bevel that soon ends in a top.
#include "character/solve/ground.hpp"

namespace surefoot::character {
namespace {

// In radii: the sphere that is cast down to find the top behind an edge, and how far behind.
constexpr float cast_radii = 1.0F / 16;
constexpr float lip_radii = 1.0F / 64;

// A top must be free for this many radii, or be a stair, to be a step: a skirting board is not.
constexpr float tread_radii = 0.3F;

// The widest bevel that is stepped over, in radii.
constexpr float bevel_radii = 2;

// Motion counts as leaving a contact when the cosine between them, across up, is above this.
constexpr float leaving_cosine = 0.01F;

// A sphere on an edge is within the tolerance of a corner up to this many radii further along it.
constexpr float corner_radii = 0.1F;

// Tests the hits of one vertical sweep.
struct StepTest {
    const CapsuleQuery& query;
    std::span<const VerticalHit> hits;
    Float3 spot;
    const GroundSearch& search;
    const Metrics& metrics = query.metrics;

    // The floor that this hit gives, if it is ground.
    std::optional<Floor> floor_under(const GroundHit& hit) const {
        const bool walkable = query.is_walkable(hit.normal, hit.primitive);
        if (walking() && !is_within_reach(hit, walkable)) return std::nullopt;
        if (walkable && hit.at_edge) return Floor{top_of_edge(hit), flattest_face(hit)};
        if (walkable) return Floor{hit.point, hit.normal};
        if (!walking() && !hit.at_edge) return std::nullopt;

        const float run_of_normal = horizontal_length(hit.normal);
        if (run_of_normal == 0) return std::nullopt;
        const Float3 behind = horizontal(hit.normal) / -run_of_normal;
        const bool leaving =
            dot(search.motion, behind) < -leaving_cosine * horizontal_length(search.motion);
        const bool rests_flat =
            query.params.flat_base && hit.at_edge &&
            hit.point.y() + metrics.radius <= search.highest + metrics.tolerance;
        if ((leaving || !walking()) && !rests_flat) {
            const float top = hit.at_edge ? hit.point.y() : search.floor->point.y();
            const CharacterParams& params = query.params;
            const float depth = leaving ? params.snap_distance : params.step_height;
            if (!has_ground_below(hit, top - depth)) return std::nullopt;
        }
        if (hit.at_edge) return top_behind(hit, behind);
        return over_bevel(hit, hit.point, hit.normal);
    }

    bool walking() const { return search.floor != nullptr; }

    // A step is judged by the point that is touched, not by the sphere's centre, which keeps a
    // round base from rolling over a tall ledge.
    bool is_within_reach(const GroundHit& hit, bool walkable) const {
        const Floor& floor = *search.floor;
        const bool on_slope = walkable && follows_slope(metrics, search, hit);
        if (on_slope && !hit.at_edge) return true;
        const float slope = walkable ? gradient(hit.normal) : metrics.max_gradient;
        const float by_slope = rise_by_slope(metrics, search, slope);
        if (hit.point.y() > step_limit(query, *search.floor, hit.primitive, hit.point))
            return on_slope && tops_a_ramp(hit);
        return on_slope || hit.point.y() >= floor.point.y() - query.params.snap_distance - by_slope;
    }

    // The triangles that share an edge hold the sphere at the same height.
    bool shares_edge(const VerticalHit& other, const GroundHit& hit) const {
        return std::abs(other.top + metrics.sweep_shrink - hit.height) <= metrics.tolerance;
    }

    // Whether the edge is of a walkable face that rises from the floor, and so is no ledge.
    bool tops_a_ramp(const GroundHit& hit) const {
        return std::ranges::any_of(hits, [&](const VerticalHit& other) {
            const Float3 face = query.primitives().normal(other.primitive);
            return shares_edge(other, hit) && query.is_walkable(face, other.primitive) &&
                   dot(search.floor->point - hit.point, face) >= -metrics.tolerance;
        });
    }

    // Just short of a corner, the face beyond starts a little above the point that is touched. Only
    // a character that has next to no step would take that for a ledge.
    Float3 top_of_edge(const GroundHit& hit) const {
        const float near = corner_radii * metrics.radius;
        Float3 top = hit.point;
        if (query.params.step_height >= near) return top;
        for (const VerticalHit& other : hits) {
            if (!shares_edge(other, hit)) continue;
            const Float3 point = query.ground_hit(other, spot).point;
            if (distance_between(point, hit.point) < near) top.set_y(std::max(top.y(), point.y()));
        }
        return top;
    }

    Float3 flattest_face(const GroundHit& hit) const {
        const Primitives& primitives = query.primitives();
        Float3 best(0.0F);
        for (const VerticalHit& other : hits) {
            if (!shares_edge(other, hit)) continue;
            const Float3 face = primitives.normal(other.primitive);
            if (query.is_walkable(face, other.primitive) &&
                std::tuple(face.y(), face.x(), face.z()) > std::tuple(best.y(), best.x(), best.z()))
                best = face;
        }
        return best.y() > 0 ? best : upward(1);
    }

    // A seam may have a walkable normal from inside a solid. It is no ground if it is in a steep
    // face, or in the very top that the hit is the rim of.
    bool has_ground_below(const GroundHit& hit, float deepest) const {
        return std::ranges::any_of(hits, [&](const VerticalHit& other) {
            const Float3 face = query.primitives().normal(other.primitive);
            const bool is_round = query.primitives().radius(other.primitive) > 0;
            if (other.top > hit.height || !(is_round || query.is_walkable(face, other.primitive)))
                return false;
            const GroundHit lower = query.ground_hit(other, spot);
            return lower.point.y() >= deepest - metrics.tolerance &&
                   query.is_walkable(lower.normal, lower.primitive) &&
                   (!lower.at_edge ||
                    std::abs(dot(hit.point - lower.point, face)) > metrics.tolerance);
        });
    }

    std::optional<Floor> top_behind(const GroundHit& hit, Float3 behind) const {
        const float radius = cast_radii * metrics.radius;
        const Float3 over_lip =
            hit.point + behind * (lip_radii * metrics.radius) + upward(3 * radius);
        const auto lip = query.cast_down(over_lip, radius, hit.point.y() - radius);
        if (!lip) return std::nullopt;
        if (!lip->walkable || lip->point.y() > over_lip.y())
            return walking() ? over_bevel(hit, lip->point, lip->normal) : std::nullopt;

        const Float3 face = lip->at_edge ? upward(1) : lip->normal;

        // It needs no tread to go on along the edge that it stands on.
        if (walking() && std::abs(dot(hit.point - search.floor->point, search.floor->normal)) <
                             metrics.tolerance)
            return Floor{hit.point, face};
        const float tread = tread_radii * metrics.radius;
        const float next_step = hit.point.y() + query.params.step_height + tread * gradient(face);
        const Float3 over_tread =
            horizontal(hit.point + behind * tread) + upward(next_step + 2 * radius);
        if (query.cast_down(over_tread, radius, over_tread.y())) return std::nullopt;
        return Floor{hit.point, face};
    }

    // A steep face is a kerb's bevel if it has ended in a walkable top by where it would pass the
    // step limit. Steps go on being measured from the floor before it.
    std::optional<Floor> over_bevel(const GroundHit& hit, Float3 point, Float3 normal) const {
        const float limit = step_limit(query, *search.floor, hit.primitive, point);
        const float run_of_normal = horizontal_length(normal);
        if (point.y() > limit || run_of_normal == 0) return std::nullopt;
        const float radius = cast_radii * metrics.radius;
        const float width = std::clamp((limit - point.y()) * normal.y() / run_of_normal, radius,
                                       bevel_radii * metrics.radius);
        const Float3 past =
            horizontal(point - normal * (width / run_of_normal)) + upward(limit + 2 * radius);
        const float lowest = search.floor->point.y() - query.params.snap_distance;
        const auto top = query.cast_down(past, radius, std::min(lowest, point.y()));
        if (!top || !top->walkable || !top->of_walkable_face || top->point.y() > limit)
            return std::nullopt;
        return *search.floor;
    }
};

}  // namespace

float step_limit(const CapsuleQuery& query, const Floor& floor, std::uint32_t ledge, Float3 at) {
    const float step = query.primitives().surface(ledge).steppable ? query.params.step_height : 0;
    return floor.point.y() + std::max(floor.rise(at - floor.point), 0.0F) + step +
           query.metrics.tolerance;
}

std::optional<Floor> step_onto(const CapsuleQuery& query, const GroundHit& hit,
                               std::span<const VerticalHit> all, Float3 at,
                               const GroundSearch& search) {
    return StepTest{query, all, at, search}.floor_under(hit);
}

}  // namespace surefoot::character
