// Finds the ground among the hits of a vertical sweep, from the highest down, and snaps onto it.
#include "character/solve/ground.hpp"

namespace surefoot::character {
namespace {

// A seam that the capsule rests on, within the tolerance of a face, leans 6 degrees from it at
// most.
constexpr float seam_cosine = 0.995F;

// How often a snap may slide down a steep face on its way to the ground, and how many radii
// across up each time. It goes straight, so a longer slide would stray from a round surface.
constexpr int max_snap_slides = 6;
constexpr float slide_radii = 0.25F;

SUREFOOT_INLINE void fill_support(Support& support, const CapsuleQuery& query, const GroundHit& hit,
                                  const Floor& floor) {
    const Source from = query.primitives().source(hit.primitive);
    const CachedSurface& surface = query.primitives().surfaces[from.surface];
    support.set(hit.point, hit.normal, surface, from.part);
    support.kind = ContactKind::floor;
    if (hit.at_edge) support.face_normal = floor.normal;
    support.floor = floor;
    support.conveyor = surface.conveyor;
    support.height = hit.height;
    support.friction = surface.friction;
    support.at_edge = hit.at_edge;
    support.wedged = false;
    support.slips = surface.type == BodyType::dynamic && slips_on(surface.mass, query.params);
}

// The highest hit up to a height, or null. Of those that are as high, a face comes before an edge:
// at a seam, the face is the truth.
VerticalHit* highest_of(const CapsuleQuery& query, std::span<VerticalHit> hits, float up_to) {
    VerticalHit* best = nullptr;
    float best_rank = -std::numeric_limits<float>::max();
    for (VerticalHit& hit : hits) {
        const float bias = hit.feature == geometry::face_feature ? query.metrics.epsilon : 0;
        if (hit.top + bias < best_rank || hit.top > up_to) continue;
        if (hit.top + bias > best_rank ||
            query.primitives().precedes(hit.primitive, best->primitive)) {
            best = &hit;
            best_rank = hit.top + bias;
        }
    }
    return best;
}

// A seam in a face that is too steep leans less than the face, but is no more ground than it is.
bool lies_in_face(const CapsuleQuery& query, const GroundHit& edge,
                  std::span<const VerticalHit> refused) {
    const Primitives& primitives = query.primitives();
    return std::ranges::any_of(refused, [&](const VerticalHit& hit) {
        const Float3 face = primitives.normal(hit.primitive);
        const Float3 offset = edge.point - primitives.corner(hit.primitive, 0);
        return hit.feature == geometry::face_feature &&
               std::abs(dot(offset, face)) < query.metrics.epsilon &&
               std::max(dot(edge.normal, face), dot(primitives.normal(edge.primitive), face)) >
                   seam_cosine;
    });
}

// Each triangle round an edge or a corner gives the same hit, which need be tested only once.
bool repeats(const CapsuleQuery& query, const GroundHit& edge, const GroundHit& last) {
    const CachedSurface& a = query.primitives().surface(edge.primitive);
    const CachedSurface& b = query.primitives().surface(last.primitive);
    return last.at_edge && a.steppable == b.steppable && a.walkable_y == b.walkable_y &&
           distance_between(edge.point, last.point) < query.metrics.rounding;
}

// Stands on the edge of a walkable face as a cylinder would, where there is room in the range.
void flatten_base(const CapsuleQuery& query, Support& ground, Float3 at,
                  const GroundSearch& search) {
    const float radius = query.metrics.radius;
    const Floor& top = ground.floor;
    const float on_plane = top.rise(at - ground.point) + radius / top.normal.y();
    const float flat = ground.point.y() + std::min(on_plane, radius);
    if (flat <= ground.height || flat > search.highest + query.metrics.tolerance) return;
    ground.height = flat;
    ground.normal = top.normal;
}

// Makes one of the hits the ground, if it can be stood on.
bool stand_on(const CapsuleQuery& query, const GroundHit& hit, std::span<const VerticalHit> hits,
              Float3 at, const GroundSearch& search, std::optional<Support>& ground) {
    const std::optional<Floor> floor = step_onto(query, hit, hits, at, search);
    if (!floor) return false;
    fill_support(ground.emplace(), query, hit, *floor);
    if (query.params.flat_base && hit.at_edge) flatten_base(query, *ground, at, search);
    return true;
}

// Picks the highest of the hits that counts as ground, and reorders them.
bool pick_ground(const CapsuleQuery& query, std::span<VerticalHit> hits, Float3 at,
                 const GroundSearch& search, std::optional<Support>& ground,
                 std::optional<GroundHit> refused = {}) {
    const auto end = std::partition(hits.begin(), hits.end(), [&](const VerticalHit& hit) {
        return hit.top >= search.lowest - 2 * query.metrics.sweep_shrink &&
               hit.top <= search.highest;
    });
    for (auto next = hits.begin(); next != end; ++next) {
        std::swap(*highest_of(query, {next, end}, search.highest), *next);
        const GroundHit hit = query.ground_hit(*next, at);
        if (hit.at_edge && refused && repeats(query, hit, *refused)) continue;
        if (hit.at_edge && lies_in_face(query, hit, {hits.begin(), next})) continue;
        if (stand_on(query, hit, hits, at, search, ground)) return true;
        refused = hit;
    }
    ground.reset();
    return false;
}

}  // namespace

SUREFOOT_INLINE bool find_ground(const CapsuleQuery& query, ProbeHits& probe, Float3 at,
                                 const GroundSearch& search, std::optional<Support>& ground) {
    std::optional<GroundHit> tried;
    if (probe.stops_at_face) {
        // Most often the floor just leads onto that face, and nothing else is in reach.
        const VerticalHit& face = probe.hits.front();
        const GroundHit hit = query.ground_hit(face, at);
        const auto is_overhead = [&](const VerticalHit& other) {
            return other.top > search.highest;
        };
        const bool is_floor = query.is_walkable(hit.normal, hit.primitive);
        if (is_floor && face.top >= search.lowest && follows_slope(query.metrics, search, hit) &&
            std::ranges::all_of(probe.hits.subspan(1), is_overhead)) [[likely]] {
            fill_support(ground.emplace(), query, hit, {hit.point, hit.normal});
            return true;
        }

        // Nor does what lies under that face matter to ground that is well above it.
        const VerticalHit& top = *highest_of(query, probe.hits, search.highest);
        const bool is_clear = &top == &face || top.top > face.top + 2 * query.metrics.tolerance;
        if (is_clear && top.top >= search.lowest) tried = query.ground_hit(top, at);
        if (tried && stand_on(query, *tried, probe.hits, at, search, ground)) return true;
        if (!is_floor) tried.reset();  // There may be a floor under it to step down to.
        query.complete(probe);
    }
    return pick_ground(query, probe.hits, at, search, ground, tried);
}

Snap snap_down(const CapsuleQuery& query, Float3 centre, const GroundSearch& search,
               Steep on_steep) {
    const Metrics& metrics = query.metrics;
    const CharacterParams& params = query.params;
    const float lowest = search.lowest - 2 * metrics.sweep_shrink;

    // An edge that holds a flat base is lower to a sphere, and a landing looks for ground below.
    const float overhang = params.flat_base ? metrics.radius : 0;
    const float below = search.floor ? 0 : std::max(params.step_height, params.snap_distance);
    Snap snap{centre};
    for (int slides = 0; slides <= max_snap_slides && centre.y() >= search.lowest; ++slides) {
        auto hits = query.sweep_vertically(centre, lowest - overhang - below, centre.y());

        // What it touches above its middle is no support, however it may overlap.
        const auto is_under = [&](const VerticalHit& hit) {
            return hit.top <= centre.y() || query.ground_hit(hit, centre).point.y() < centre.y();
        };
        hits = {hits.begin(), std::partition(hits.begin(), hits.end(), is_under)};
        if (hits.empty()) break;
        const VerticalHit top = *highest_of(query, hits, std::numeric_limits<float>::max());
        if (top.top < lowest - overhang) break;

        const float met = std::min(top.top, centre.y());
        GroundSearch here = search;
        here.lowest = met - metrics.tolerance;
        here.highest = std::max(top.top, centre.y()) + metrics.epsilon;
        std::optional<Support> ground;
        if (pick_ground(query, hits, centre, here, ground) && ground->height >= lowest) {
            ground->height = std::clamp(ground->height, met, centre.y());
            centre.set_y(ground->height);
            return {centre, ground, snap.steep, snap.slid_on};
        }
        if (top.top < lowest) break;

        const GroundHit hit = query.ground_hit(top, centre);
        centre.set_y(std::min(centre.y(), hit.height));
        Support steep;
        fill_support(steep, query, hit, {centre - upward(metrics.radius)});
        steep.height = centre.y();
        steep.face_normal = hit.normal;
        Collision face = query.collision({hit.normal, hit.point, 0, hit.primitive, {}});
        face.kind = ContactKind::wall;  // It was refused as ground, however little it leans.
        const std::optional<Float3> way = way_down(query, centre);
        if (!way) {
            steep.wedged = true;
            return {centre, steep, snap.steep, snap.slid_on};
        }
        if (!snap.steep) snap.steep = steep;
        if (on_steep == Steep::stop || way->y() > -upright_normal_y) break;

        // It stops at the first thing in its way, so it does not run on along the foot of the face.
        const Float3 along = normalize(*way);
        const float length = 1 / std::max(horizontal_length(along) / (slide_radii * metrics.radius),
                                          along.y() / (lowest - centre.y()));
        centre += along * sweep(query, centre, along, length).distance;
        snap.slid_on = face;
        if (horizontal_length(search.motion + centre - snap.centre) > search.farthest) break;
    }
    return snap;
}

Snap find_first_ground(const CapsuleQuery& query, Float3 centre) {
    const float lowest = centre.y() - query.metrics.radius / 10;
    return snap_down(query, centre, {nullptr, centre.y(), Float3(0.0F), lowest, centre.y()},
                     Steep::stop);
}

}  // namespace surefoot::character
