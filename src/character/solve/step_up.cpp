// Decides a step up, and a step down. There is no separate pass that lifts the capsule over a
// ledge: the ground probe reaches from a step above the feet to a snap below them, and this file
// says which of its hits can be stood on.
//
// A hit with a walkable normal can, if its point is within `step_limit`. A steep hit can only as
// part of a step: on an edge with a tread behind it, or on a bevel that soon ends in a top.
#include "character/solve/ground.hpp"

#include <tuple>

namespace surefoot::character {
namespace {

// The sphere that is cast down to find the top behind an edge, and how far behind it goes, in
// radii.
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
class StepTest {
public:
    StepTest(const CapsuleQuery& query, std::span<const VerticalHit> hits, Float3 at,
             const GroundSearch& search)
        : query_(query), metrics_(query.metrics), hits_(hits), at_(at), search_(search) {}

    // The floor that this hit gives, if it is ground.
    std::optional<Floor> floor_under(const GroundHit& hit) const {
        const bool walkable = query_.is_walkable(hit.normal, hit.primitive);
        if (walking() && !is_within_reach(hit, walkable)) return std::nullopt;
        if (walkable && hit.at_edge) return Floor{top_of_edge(hit), flattest_face(hit)};
        if (walkable) return Floor{hit.point, hit.normal};
        if (!walking() && !hit.at_edge) return std::nullopt;

        const float run_of_normal = horizontal_length(hit.normal);
        if (run_of_normal == 0) return std::nullopt;
        const Float3 behind = horizontal(hit.normal) / -run_of_normal;
        const bool leaving =
            dot(search_.motion, behind) < -leaving_cosine * horizontal_length(search_.motion);
        const bool rests_flat =
            query_.params.flat_base && hit.at_edge &&
            hit.point.y() + metrics_.radius <= search_.highest + metrics_.tolerance;
        if ((leaving || !walking()) && !rests_flat) {
            const float top = hit.at_edge ? hit.point.y() : search_.floor->point.y();
            const CharacterParams& params = query_.params;
            const float depth = leaving ? params.snap_distance : params.step_height;
            if (!has_ground_below(hit, top - depth)) return std::nullopt;
        }
        if (hit.at_edge) return top_behind(hit, behind);
        return over_bevel(hit, hit.point, hit.normal);
    }

private:
    [[nodiscard]] bool walking() const { return search_.floor != nullptr; }

    [[nodiscard]] float step_limit(const GroundHit& hit, Float3 at) const {
        return character::step_limit(query_, *search_.floor,
                                     query_.primitives().surface(hit.primitive), at);
    }

    // A step is judged by the point that is touched, not by the sphere's centre, which keeps a
    // round base from rolling over a tall ledge.
    [[nodiscard]] bool is_within_reach(const GroundHit& hit, bool walkable) const {
        const Floor& floor = *search_.floor;
        const bool on_slope = walkable && follows_slope(metrics_, search_, hit);
        if (on_slope && !hit.at_edge) return true;
        const float slope = walkable ? gradient(hit.normal) : metrics_.max_gradient;
        const float by_slope = rise_by_slope(metrics_, search_, slope);
        if (hit.point.y() > step_limit(hit, hit.point)) return on_slope && tops_a_ramp(hit);
        return on_slope ||
               hit.point.y() >= floor.point.y() - query_.params.snap_distance - by_slope;
    }

    // The triangles that share an edge hold the sphere at the same height.
    [[nodiscard]] bool shares_edge(const VerticalHit& other, const GroundHit& hit) const {
        return std::abs(other.top + metrics_.sweep_shrink - hit.height) <= metrics_.tolerance;
    }

    // Whether the edge is of a walkable face that rises from the floor, and so is no ledge.
    [[nodiscard]] bool tops_a_ramp(const GroundHit& hit) const {
        return std::ranges::any_of(hits_, [&](const VerticalHit& other) {
            const Float3 face = query_.primitives().normal(other.primitive);
            return shares_edge(other, hit) && query_.is_walkable(face, other.primitive) &&
                   dot(search_.floor->point - hit.point, face) >= -metrics_.tolerance;
        });
    }

    // Just short of a corner, the face beyond starts a little above the point that is touched. Only
    // a character that has next to no step would take that for a ledge.
    [[nodiscard]] Float3 top_of_edge(const GroundHit& hit) const {
        const float near = corner_radii * metrics_.radius;
        Float3 top = hit.point;
        if (query_.params.step_height >= near) return top;
        for (const VerticalHit& other : hits_) {
            if (!shares_edge(other, hit)) continue;
            const Float3 point = query_.ground_hit(other, at_).point;
            if (distance_between(point, hit.point) < near) top.set_y(std::max(top.y(), point.y()));
        }
        return top;
    }

    [[nodiscard]] Float3 flattest_face(const GroundHit& hit) const {
        const Primitives& primitives = query_.primitives();
        Float3 best(0.0F);
        for (const VerticalHit& other : hits_) {
            if (!shares_edge(other, hit)) continue;
            const Float3 face = primitives.normal(other.primitive);
            if (query_.is_walkable(face, other.primitive) &&
                std::tuple(face.y(), face.x(), face.z()) > std::tuple(best.y(), best.x(), best.z()))
                best = face;
        }
        return best.y() > 0 ? best : upward(1);
    }

    // A seam may have a walkable normal from inside a solid. It is no ground if it is in a steep
    // face, or in the very top that the hit is the rim of.
    [[nodiscard]] bool has_ground_below(const GroundHit& hit, float deepest) const {
        return std::ranges::any_of(hits_, [&](const VerticalHit& other) {
            if (other.top > hit.height) return false;
            const GroundHit lower = query_.ground_hit(other, at_);
            if (lower.point.y() < deepest - metrics_.tolerance ||
                !query_.is_walkable(lower.normal, lower.primitive))
                return false;
            const Float3 face = query_.primitives().normal(lower.primitive);
            return !lower.at_edge ||
                   (query_.is_walkable(face, lower.primitive) &&
                    std::abs(dot(hit.point - lower.point, face)) > metrics_.tolerance);
        });
    }

    [[nodiscard]] std::optional<Floor> top_behind(const GroundHit& hit, Float3 behind) const {
        const float radius = cast_radii * metrics_.radius;
        const Float3 over_lip =
            hit.point + behind * (lip_radii * metrics_.radius) + upward(3 * radius);
        const std::optional<CastHit> lip =
            query_.cast_down(over_lip, radius, hit.point.y() - radius);
        if (!lip) return std::nullopt;
        if (!lip->walkable || lip->point.y() > over_lip.y())
            return walking() ? over_bevel(hit, lip->point, lip->normal) : std::nullopt;

        const Float3 face = lip->at_edge ? upward(1) : lip->normal;

        // It needs no tread to go on along the edge that it stands on.
        if (walking() && std::abs(dot(hit.point - search_.floor->point, search_.floor->normal)) <
                             metrics_.tolerance)
            return Floor{hit.point, face};
        const float tread = tread_radii * metrics_.radius;
        const float next_step = hit.point.y() + query_.params.step_height + tread * gradient(face);
        const Float3 over_tread =
            horizontal(hit.point + behind * tread) + upward(next_step + 2 * radius);
        if (query_.cast_down(over_tread, radius, over_tread.y())) return std::nullopt;
        return Floor{hit.point, face};
    }

    // A steep face is a kerb's bevel if it has ended in a walkable top by where it would pass the
    // step limit. Steps go on being measured from the floor before it.
    [[nodiscard]] std::optional<Floor> over_bevel(const GroundHit& hit, Float3 point,
                                                  Float3 normal) const {
        const float limit = step_limit(hit, point);
        const float run_of_normal = horizontal_length(normal);
        if (point.y() > limit || run_of_normal == 0) return std::nullopt;
        const float radius = cast_radii * metrics_.radius;
        const float width = std::clamp((limit - point.y()) * normal.y() / run_of_normal, radius,
                                       bevel_radii * metrics_.radius);
        const Float3 past =
            horizontal(point - normal * (width / run_of_normal)) + upward(limit + 2 * radius);
        const float lowest = search_.floor->point.y() - query_.params.snap_distance;
        const std::optional<CastHit> top =
            query_.cast_down(past, radius, std::min(lowest, point.y()));
        if (!top || !top->walkable || !top->of_walkable_face || top->point.y() > limit)
            return std::nullopt;
        return *search_.floor;
    }

    const CapsuleQuery& query_;
    const Metrics& metrics_;
    std::span<const VerticalHit> hits_;
    Float3 at_;
    const GroundSearch& search_;
};

}  // namespace

float step_limit(const CapsuleQuery& query, const Floor& floor, const CachedSurface& ledge,
                 Float3 at) {
    const float step = ledge.steppable ? query.params.step_height : 0;
    return floor.point.y() + std::max(floor.rise(at - floor.point), 0.0F) + step +
           query.metrics.tolerance;
}

std::optional<Floor> step_onto(const CapsuleQuery& query, const GroundHit& hit,
                               std::span<const VerticalHit> all, Float3 at,
                               const GroundSearch& search) {
    return StepTest(query, all, at, search).floor_under(hit);
}

}  // namespace surefoot::character
