// Each question makes the cache cover it, selects the primitives whose bounds it reaches, runs one
// vector kernel on those, and drops the answers that are not solid.
#include "character/query/capsule_query.hpp"

namespace surefoot::character {
namespace {

using geometry::ContactQuery, geometry::VerticalSweep;

// A one-way surface goes on holding a capsule that has sunk this many radii past its plane: enough
// to roll over an edge or a ridge of 45 degrees.
constexpr float one_way_radii = 0.3F;

VerticalSweep sweep_of(const CapsuleQuery& query, Float3 at, float low, float high) {
    return {at.x(), at.z(), query.metrics.radius - query.metrics.sweep_shrink,
            low,    high,   std::min(at.y() + query.length, high)};
}

}  // namespace

bool CapsuleQuery::may_meet(const CachedSurface& surface, std::uint32_t part) const {
    if (obstacles_.static_only && surface.type != BodyType::static_body) return false;
    if (obstacles_.only_body != BodyId::none && surface.body != obstacles_.only_body) return false;
    if (obstacles_.kicks && surface.yield == Yield::kicked && surface.body != obstacles_.ground)
        return false;
    return nearby_.passes_filter(surface, part);
}

bool CapsuleQuery::holds_one_way(const Primitives& among, std::uint32_t primitive) const {
    const CachedSurface& surface = among.surface(primitive);
    const Float3 way = surface.one_way;
    const Float3 velocity = surface.velocity_at(obstacles_.centre);
    if (obstacles_.drops_through) return false;
    const Float3 face = among.normal(primitive);
    const Float3 front = is_zero(face) ? way : dot(face, way) < 0 ? -face : face;
    constexpr float min_facing = 0.05F;  // The sides of a platform are not one-way floors.
    if (dot(front, way) < min_facing) return false;
    const Float3 nearest_end = obstacles_.centre + upward(front.y() < 0 ? length : 0);
    const float distance = dot(nearest_end - among.corner(primitive, 0), front);
    float sink = one_way_radii * metrics.radius;
    if (obstacles_.in_flight) {
        const float came = dot(velocity - obstacles_.coast, way) * obstacles_.unseen_time;
        sink = std::min(sink, params.skin + metrics.tolerance + std::max(came, 0.0F));
    }

    // One that is flying out of it is let go until it is clear. A slide along it is clear already.
    if (!is_zero(obstacles_.air_velocity) && dot(obstacles_.air_velocity - velocity, way) > 0)
        sink = std::min(sink, metrics.tolerance);
    return distance - among.radius(primitive) >= metrics.radius - sink;
}

bool CapsuleQuery::is_solid(const Primitives& among, std::uint32_t primitive) const {
    const CachedSurface& surface = among.surface(primitive);
    const bool is_character = surface.type == BodyType::character;
    if (is_character && (surface.yield == Yield::passed || obstacles_.ignores_characters))
        return false;
    if (is_character && obstacles_.ignores_riders) {
        const float base = std::min(among.corner(primitive, 0).y(), among.corner(primitive, 1).y());
        const float above_head = base - (obstacles_.centre.y() + length);
        if (above_head > (metrics.radius + among.radius(primitive)) / 2) return false;
    }
    if (!is_zero(surface.one_way) && !holds_one_way(among, primitive)) return false;
    return may_meet(surface, among.source(primitive).part);
}

template <class Found>
inline std::span<Found> CapsuleQuery::keep_solid(const Primitives& among,
                                                 std::span<Found> found) const {
    if (!nearby_.is_filtered && among.plain_surfaces == among.surfaces.size() &&
        !obstacles_.static_only && obstacles_.only_body == BodyId::none) [[likely]]
        return found;
    const auto passes = [&](Found& one) { return !is_solid(among, one.primitive); };
    return {found.begin(), std::remove_if(found.begin(), found.end(), passes)};
}

inline std::span<const Lanes> CapsuleQuery::select(const ContactQuery& query) const {
    cover(bounds_of(query));
    return workspace.search.select(primitives(), query);
}

std::span<ContactPlane> CapsuleQuery::contacts(Float3 centre, float reach) const {
    return contacts(centre, reach, select(capsule(centre, reach)));
}

std::span<ContactPlane> CapsuleQuery::contacts(Float3 centre, float reach,
                                               std::span<const Lanes> among) const {
    const auto found = workspace.search.contacts(primitives(), among, capsule(centre, reach));
    nearby_.contacts_found += found.size();
    return keep_solid(primitives(), found);
}

std::span<ContactPlane> CapsuleQuery::contacts_along(Float3 centre, Float3 motion) const {
    const ContactQuery swept{centre + horizontal(motion) / 2 + upward(std::min(motion.y(), 0.0F)),
                             length + std::abs(motion.y()), metrics.radius,
                             horizontal_length(motion) / 2 + metrics.epsilon};
    return contacts(centre, length_of(motion), select(swept));
}

// A slide ends at a projection of its target, and so in the ball that has the motion as a diameter.
std::span<ContactPlane> CapsuleQuery::contacts_toward(Float3 centre, Float3 motion) const {
    const float distance = length_of(motion);
    const ContactQuery ball = capsule(centre + motion / 2, distance / 2 + metrics.epsilon);
    return contacts(centre, distance + metrics.epsilon, select(ball));
}

// The cache covers them already.
std::span<ContactPlane> CapsuleQuery::moving_contacts(Float3 centre, float reach) const {
    const std::uint32_t first = cache().first_moving();
    return contacts(centre, reach,
                    workspace.search.select(primitives(), capsule(centre, reach), first));
}

std::span<ContactPlane> CapsuleQuery::dynamic_contacts(Float3 centre, float reach) const {
    workspace.near.cover_moving(nearby_, bounds_of(capsule(centre, reach)));
    if (!cache().has(BodyType::dynamic)) return {};
    const std::span<ContactPlane> all = moving_contacts(centre, reach);
    auto end = all.begin();
    for (const ContactPlane& contact : all) {
        const CachedSurface& surface = primitives().surface(contact.primitive);
        if (surface.type != BodyType::dynamic) continue;
        const auto known = std::find_if(all.begin(), end, [&](const ContactPlane& other) {
            return primitives().surface(other.primitive).body == surface.body;
        });
        if (known == end)
            *end++ = contact;
        else if (primitives().nearer()(contact, *known))
            *known = contact;
    }
    return {all.begin(), end};
}

bool CapsuleQuery::has_hidden_overlap(Float3 centre) const {
    cover(bounds(centre));
    const Primitives& among = primitives();
    for (const Solid& solid : among.solids)
        if (solid.bounds.meets({centre, centre}) &&
            among.solids.shape_of(solid).is_pierced(centre, length) &&
            may_meet(among.surfaces[solid.source.surface], solid.source.part))
            return true;

    // What stands upright beside it is ruled out from above, which spares a crowd the kernels.
    const auto is_deep = [&](ContactPlane& one) { return one.gap < -metrics.overlap_slack; };
    for (std::uint32_t i = cache().first_moving(); among.has(i); ++i)
        if (!among.is_upright_line(i) || horizontal_length(centre - among.corner(i, 0)) <
                                             metrics.radius + among.radius(i) - metrics.epsilon)
            return std::ranges::any_of(moving_contacts(centre, 0), is_deep);
    return false;
}

std::span<VerticalHit> CapsuleQuery::sweep_vertically(Float3 at, float low, float high) const {
    const VerticalSweep sweep = sweep_of(*this, at, low, high);
    const std::span<const Lanes> selected = select(reach_of(sweep, metrics.epsilon));
    return keep_solid(primitives(),
                      workspace.search.sweep_vertically(primitives(), selected, sweep));
}

SUREFOOT_INLINE ProbeHits CapsuleQuery::probe_ground(Float3 at, float lowest, float highest) const {
    const VerticalSweep sweep = sweep_of(*this, at, lowest - metrics.tolerance, highest + length);
    const std::span<const Lanes> selected = select(reach_of(sweep, metrics.epsilon));
    const std::span<VerticalHit> hits = workspace.search.probe_ground(
        primitives(), selected, {sweep, highest, metrics.epsilon / 2});
    const std::uint32_t face = hits.empty() ? no_primitive : hits[0].primitive;
    ProbeHits probe{keep_solid(primitives(), hits), true, sweep, selected};
    if (probe.hits.empty() || probe.hits[0].primitive != face) complete(probe);
    return probe;
}

void CapsuleQuery::complete(ProbeHits& probe) const {
    const auto all = workspace.search.sweep_vertically(primitives(), probe.selected, probe.sweep);
    probe.hits = keep_solid(primitives(), all);
    probe.stops_at_face = false;
}

FarHits CapsuleQuery::cast_through(Float3 at, float radius, float low) const {
    const VerticalSweep sweep{at.x(), at.z(), radius, low, at.y(), at.y()};
    const ContactQuery reach = reach_of(sweep, metrics.epsilon);
    const Primitives& among = nearby_.primitives_in(bounds_of(reach));
    geometry::Search& search = workspace.cast_search;
    const auto hits = search.sweep_vertically(among, search.select(among, reach), sweep);
    return {keep_solid(among, hits), among};
}

std::optional<CastHit> CapsuleQuery::cast_down(Float3 at, float radius, float low) const {
    const FarHits found = cast_through(at, radius, low);
    if (found.hits.empty()) return std::nullopt;
    const Primitives& among = found.among;
    const VerticalHit& top =
        *std::ranges::max_element(found.hits, [&](const auto& a, const auto& b) {
            return a.top != b.top ? a.top < b.top : among.precedes(b.primitive, a.primitive);
        });
    const GroundHit hit = among.resting_place(top, at, radius);
    const auto is_walkable_face = [&](const VerticalHit& other) {
        return other.top > top.top - metrics.rounding &&
               is_walkable(among.normal(other.primitive), among.surface(other.primitive));
    };
    return CastHit{hit, is_walkable(hit.normal, among.surface(top.primitive)),
                   !hit.at_edge || std::ranges::any_of(found.hits, is_walkable_face)};
}

// It gives back the height that the sweep's smaller sphere lost, but not without bound by a wall.
SUREFOOT_INLINE GroundHit CapsuleQuery::ground_hit(const VerticalHit& hit, Float3 at) const {
    constexpr float min_normal_y = 0.25F;
    GroundHit ground = primitives().resting_place(hit, at, metrics.radius - metrics.sweep_shrink);
    ground.height += metrics.sweep_shrink / std::max(ground.normal.y(), min_normal_y);
    return ground;
}

Collision CapsuleQuery::collision(const ContactPlane& contact, Source from) const {
    const CachedSurface& surface = primitives().surfaces[from.surface];
    Collision made;
    made.set(contact.point, contact.normal, surface, from.part);
    made.kind = is_walkable(contact.normal, surface)    ? ContactKind::floor
                : contact.normal.y() < ceiling_normal_y ? ContactKind::ceiling
                                                        : ContactKind::wall;
    return made;
}

SUREFOOT_INLINE Collision CapsuleQuery::collision(const ContactPlane& contact) const {
    Collision made = collision(contact, primitives().source(contact.primitive));
    const Float3 face = primitives().normal(contact.primitive);
    const float facing = dot(face, contact.normal);
    if (facing != 0) made.face_normal = facing < 0 ? -face : face;

    // An upright face touches the capsule along a line. Where on that a body is pushed decides its
    // effective mass and whether it tips, so it is the lowest point, not one that rounding picks.
    constexpr float max_lean = 0.05F;
    if (made.type != BodyType::dynamic || !made.is_upright()) return made;
    for (const Solid& solid : primitives().solids) {
        if (!solid.owns(contact.primitive)) continue;
        const float foot = primitives().solids.shape_of(solid).foot_of(contact, max_lean);
        made.point.set_y(std::min(made.point.y(), std::max(foot, obstacles_.centre.y())));
    }
    return made;
}

}  // namespace surefoot::character
