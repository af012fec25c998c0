// What counts as ground. A surface with a walkable normal does, if a step or a snap reaches it.
// A steep touch does only as part of a step: when a walkable top is just behind it.
#include "character/ground.hpp"

#include <limits>
#include <tuple>

namespace surefoot::character {
namespace {

using geometry::ColumnHit;

// The probe that finds the top behind an edge, and how far behind it goes, in radii.
constexpr float probe_radii = 1.0F / 16;
constexpr float lip_radii = 1.0F / 64;

// A top must be free for this many radii, or be a stair, to be a step: a skirting board is not.
constexpr float tread_radii = 0.3F;

// The widest bevel that is stepped over, in radii.
constexpr float bevel_radii = 2;

// Motion counts as leaving a touch when the cosine between them, across up, is above this.
constexpr float leaving_cosine = 0.01F;

// A seam that the capsule rests on within a tie of its face leans at most 6 degrees from that face.
constexpr float seam_cosine = 0.995F;

// A sphere on an edge is within a tie of a corner up to this many radii further along it.
constexpr float corner_radii = 0.1F;

constexpr int most_slides = 6;

// Judges the hits of one column.
class Judge {
public:
    Judge(Capsule& capsule, std::span<const ColumnHit> hits, Float3 at, const Approach& approach)
        : capsule_(capsule), gauge_(capsule.gauge), hits_(hits), at_(at), approach_(approach) {}

    // The floor that this rest gives, if it is ground.
    std::optional<Floor> floor_under(const Rest& rest) const {
        const bool walkable = capsule_.is_walkable(rest.normal, rest.primitive);
        if (walking() && !is_within_reach(rest, walkable)) return std::nullopt;
        if (walkable && rest.at_edge) return Floor{top_of_edge(rest), flattest_face(rest)};
        if (walkable) return Floor{rest.point, rest.normal};
        if (!walking() && !rest.at_edge) return std::nullopt;

        const float run_of_normal = run(rest.normal);
        if (run_of_normal == 0) return std::nullopt;
        const Float3 behind = level(rest.normal) / -run_of_normal;
        const bool leaving =
            dot(approach_.motion, behind) < -leaving_cosine * run(approach_.motion);
        const bool rests_flat = capsule_.params.flat_base && rest.at_edge &&
                                rest.point.y() + gauge_.radius <= approach_.highest + gauge_.tie;
        if ((leaving || !walking()) && !rests_flat) {
            const float top = rest.at_edge ? rest.point.y() : approach_.floor->point.y();
            const CharacterParams& params = capsule_.params;
            const float depth = leaving ? params.snap_distance : params.step_height;
            if (!has_ground_below(rest, top - depth)) return std::nullopt;
        }
        if (rest.at_edge) return top_behind(rest, behind);
        return over_bevel(rest, rest.point, rest.normal);
    }

private:
    [[nodiscard]] bool walking() const { return approach_.floor != nullptr; }

    [[nodiscard]] float step_limit(const Rest& rest, Float3 at) const {
        return character::step_limit(capsule_, *approach_.floor,
                                     capsule_.primitives().source(rest.primitive), at);
    }

    // A step is judged by the point that is touched, not by the sphere's centre, which keeps a
    // round base from rolling over a tall ledge.
    [[nodiscard]] bool is_within_reach(const Rest& rest, bool walkable) const {
        const Floor& floor = *approach_.floor;
        const bool on_slope = walkable && follows_slope(gauge_, approach_, rest);
        if (on_slope && !rest.at_edge) return true;
        const float slope = walkable ? gradient(rest.normal) : gauge_.max_gradient;
        const float by_slope = rise_by_slope(gauge_, approach_, slope);
        if (rest.point.y() > step_limit(rest, rest.point)) return on_slope && tops_a_ramp(rest);
        return on_slope ||
               rest.point.y() >= floor.point.y() - capsule_.params.snap_distance - by_slope;
    }

    // The triangles that share an edge hold the sphere at the same height.
    [[nodiscard]] bool shares_edge(const ColumnHit& hit, const Rest& rest) const {
        return std::abs(hit.top + gauge_.column_shrink - rest.height) <= gauge_.tie;
    }

    // Whether the edge is of a walkable face that rises from the floor, and so is no ledge.
    [[nodiscard]] bool tops_a_ramp(const Rest& rest) const {
        return std::ranges::any_of(hits_, [&](const ColumnHit& hit) {
            const Float3 face = capsule_.primitives().normal(hit.primitive);
            return shares_edge(hit, rest) && capsule_.is_walkable(face, hit.primitive) &&
                   dot(approach_.floor->point - rest.point, face) >= -gauge_.tie;
        });
    }

    // Just short of a corner, the face beyond starts a little above the point that is touched. Only
    // a character that has next to no step would take that for a ledge.
    [[nodiscard]] Float3 top_of_edge(const Rest& rest) const {
        const float near = corner_radii * gauge_.radius;
        Float3 top = rest.point;
        if (capsule_.params.step_height >= near) return top;
        for (const ColumnHit& hit : hits_) {
            if (!shares_edge(hit, rest)) continue;
            const Float3 point = capsule_.rest_on(hit, at_).point;
            if (distance_between(point, rest.point) < near) top.set_y(std::max(top.y(), point.y()));
        }
        return top;
    }

    [[nodiscard]] Float3 flattest_face(const Rest& rest) const {
        const Primitives& primitives = capsule_.primitives();
        Float3 best(0.0F);
        for (const ColumnHit& hit : hits_) {
            if (!shares_edge(hit, rest)) continue;
            const Float3 face = primitives.normal(hit.primitive);
            if (capsule_.is_walkable(face, hit.primitive) &&
                std::tuple(face.y(), face.x(), face.z()) > std::tuple(best.y(), best.x(), best.z()))
                best = face;
        }
        return best.y() > 0 ? best : upward(1);
    }

    [[nodiscard]] bool has_ground_below(const Rest& rest, float deepest) const {
        return std::ranges::any_of(hits_, [&](const ColumnHit& hit) {
            if (hit.top > rest.height) return false;
            const Rest lower = capsule_.rest_on(hit, at_);
            return lower.point.y() >= deepest - gauge_.tie &&
                   capsule_.is_walkable(lower.normal, lower.primitive);
        });
    }

    [[nodiscard]] std::optional<Floor> top_behind(const Rest& rest, Float3 behind) const {
        const float radius = probe_radii * gauge_.radius;
        const Float3 over_lip =
            rest.point + behind * (lip_radii * gauge_.radius) + upward(3 * radius);
        const std::optional<Probed> lip = capsule_.probe(over_lip, radius, rest.point.y() - radius);
        if (!lip) return std::nullopt;
        if (!lip->walkable || lip->point.y() > over_lip.y())
            return walking() ? over_bevel(rest, lip->point, lip->normal) : std::nullopt;

        const Float3 face = lip->at_edge ? upward(1) : lip->normal;
        const float tread = tread_radii * gauge_.radius;
        const float next_step =
            rest.point.y() + capsule_.params.step_height + tread * gradient(face);
        const Float3 over_tread =
            level(rest.point + behind * tread) + upward(next_step + 2 * radius);
        if (capsule_.probe(over_tread, radius, over_tread.y())) return std::nullopt;
        return Floor{rest.point, face};
    }

    // A steep face is a kerb's bevel if it has ended in a walkable top by where it would pass the
    // step limit. Steps go on being measured from the floor before it.
    [[nodiscard]] std::optional<Floor> over_bevel(const Rest& rest, Float3 point,
                                                  Float3 normal) const {
        const float limit = step_limit(rest, point);
        const float run_of_normal = run(normal);
        if (point.y() > limit || run_of_normal == 0) return std::nullopt;
        const float radius = probe_radii * gauge_.radius;
        const float width = std::clamp((limit - point.y()) * normal.y() / run_of_normal, radius,
                                       bevel_radii * gauge_.radius);
        const Float3 past =
            level(point - normal * (width / run_of_normal)) + upward(limit + 2 * radius);
        const float lowest = approach_.floor->point.y() - capsule_.params.snap_distance;
        const std::optional<Probed> top = capsule_.probe(past, radius, std::min(lowest, point.y()));
        if (!top || !top->walkable || top->point.y() > limit) return std::nullopt;
        return *approach_.floor;
    }

    Capsule& capsule_;
    const Gauge& gauge_;
    std::span<const ColumnHit> hits_;
    Float3 at_;
    const Approach& approach_;
};

// The highest hit up to a height, or null. Of those that tie with it, a face comes before an edge:
// at a seam, the face is the truth.
ColumnHit* highest_of(const Capsule& capsule, std::span<ColumnHit> hits, float up_to) {
    ColumnHit* best = nullptr;
    float best_rank = -std::numeric_limits<float>::max();
    for (ColumnHit& hit : hits) {
        const float rank =
            hit.top + (hit.feature == geometry::face_feature ? capsule.gauge.epsilon : 0);
        if (rank < best_rank || hit.top > up_to) continue;
        if (rank > best_rank || capsule.primitives().precedes(hit.primitive, best->primitive)) {
            best = &hit;
            best_rank = rank;
        }
    }
    return best;
}

// A seam in a face that is too steep leans less than the face, but is no more ground than it is.
bool lies_in_face(const Capsule& capsule, const Rest& edge, std::span<const ColumnHit> refused) {
    const Primitives& primitives = capsule.primitives();
    return std::ranges::any_of(refused, [&](const ColumnHit& hit) {
        const Float3 offset = edge.point - primitives.corner(hit.primitive, 0);
        return hit.feature == geometry::face_feature &&
               std::abs(dot(offset, primitives.normal(hit.primitive))) < capsule.gauge.epsilon &&
               dot(edge.normal, primitives.normal(hit.primitive)) > seam_cosine;
    });
}

// Stands on the edge of a walkable face as a cylinder would, where there is room in the range.
void flatten_base(const Capsule& capsule, Support& ground, Float3 at, const Approach& approach) {
    const float radius = capsule.gauge.radius;
    const Floor& top = ground.floor;
    const float on_plane = top.rise(at - ground.point) + radius / top.normal.y();
    const float flat = ground.point.y() + std::min(on_plane, radius);
    if (flat <= ground.height || flat > approach.highest + capsule.gauge.tie) return;
    ground.height = flat;
    ground.normal = top.normal;
}

}  // namespace

bool find_ground(Capsule& capsule, std::span<ColumnHit> hits, Float3 at, const Approach& approach,
                 std::optional<Support>& ground) {
    const Judge judge(capsule, hits, at, approach);
    for (std::span<ColumnHit> left = hits;; left = left.subspan(1)) {
        ColumnHit* const hit = highest_of(capsule, left, approach.highest);
        if (hit == nullptr || hit->top < approach.lowest - 2 * capsule.gauge.column_shrink) break;
        const Rest rest = capsule.rest_on(*hit, at);
        const bool is_seam =
            rest.at_edge && lies_in_face(capsule, rest, hits.first(hits.size() - left.size()));
        if (const std::optional<Floor> floor = is_seam ? std::nullopt : judge.floor_under(rest)) {
            describe(ground.emplace(), capsule.primitives(), rest, *floor);
            if (capsule.params.flat_base && rest.at_edge)
                flatten_base(capsule, *ground, at, approach);
            return true;
        }
        std::swap(*hit, left.front());
    }
    ground.reset();
    return false;
}

Settled settle(Capsule& capsule, Float3 centre, const Approach& approach, Steep on_steep) {
    const Gauge& gauge = capsule.gauge;
    const CharacterParams& params = capsule.params;
    const float lowest = approach.lowest - 2 * gauge.column_shrink;

    // An edge that holds a flat base is lower to a sphere, and a landing looks for ground below.
    const float overhang = params.flat_base ? gauge.radius : 0;
    const float below =
        approach.floor != nullptr ? 0 : std::max(params.step_height, params.snap_distance);
    Settled settled{centre};
    for (int slides = 0; slides <= most_slides && centre.y() >= approach.lowest; ++slides) {
        std::span<ColumnHit> hits = capsule.column(centre, lowest - overhang - below, centre.y());

        // What it touches above its middle is no support, however it may overlap.
        const auto is_under = [&](const ColumnHit& hit) {
            return hit.top <= centre.y() || capsule.rest_on(hit, centre).point.y() < centre.y();
        };
        hits = {hits.begin(), std::partition(hits.begin(), hits.end(), is_under)};
        if (hits.empty()) break;
        const ColumnHit top = *highest_of(capsule, hits, std::numeric_limits<float>::max());
        if (top.top < lowest - overhang) break;

        const float met = std::min(top.top, centre.y());
        Approach here = approach;
        here.lowest = met - gauge.tie;
        here.highest = std::max(top.top, centre.y()) + gauge.epsilon;
        std::optional<Support> ground;
        if (find_ground(capsule, hits, centre, here, ground) && ground->height >= lowest) {
            ground->height = std::clamp(ground->height, met, centre.y());
            centre.set_y(ground->height);
            return {centre, ground};
        }
        if (top.top < lowest) break;

        const Rest rest = capsule.rest_on(top, centre);
        centre.set_y(std::min(centre.y(), rest.height));
        Support steep;
        describe(steep, capsule.primitives(), rest, {centre - upward(gauge.radius)});
        steep.height = centre.y();
        steep.face_normal = rest.normal;
        if (is_wedged(capsule, centre)) {
            steep.wedged = true;
            return {centre, steep};
        }
        if (!settled.steep) settled.steep = steep;
        if (on_steep == Steep::stop) break;
        const float drop = std::clamp(centre.y() - approach.lowest, gauge.tie, gauge.stride);
        centre = slide(capsule, centre, upward(-drop)).end;
    }
    return settled;
}

}  // namespace surefoot::character
