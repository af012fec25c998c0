// Each question makes the cache cover it, selects the primitives whose bounds it reaches, runs one
// vector kernel on those, and drops the answers that are not solid.
#include "character/query/capsule_query.hpp"

namespace surefoot::character {
namespace {

using geometry::block_width;
using geometry::ContactQuery;
using geometry::VerticalSweep;

// A one-way surface goes on holding a capsule that has sunk this many radii past its plane: enough
// to roll over an edge or a ridge of 45 degrees.
constexpr float one_way_radii = 0.3F;

// Grows a list that is only ever written from its start.
template <class Item>
Item* room_for(std::vector<Item>& items, std::size_t count) {
    constexpr std::size_t spare_items = 32;
    if (items.size() < count) [[unlikely]]
        items.resize(count + count / 4 + spare_items);
    return items.data();
}

VerticalSweep sweep_of(const CapsuleQuery& query, Float3 at, float low, float high) {
    return {at.x(), at.z(), query.metrics.radius - query.metrics.sweep_shrink,
            low,    high,   std::min(at.y() + query.length, high)};
}

// The kernel lets a sphere graze an edge that is a hair too far, so its reach has that hair too.
ContactQuery reach_of(const VerticalSweep& sweep, const Metrics& metrics) {
    return {{sweep.x, sweep.low, sweep.z}, sweep.high - sweep.low, sweep.radius, metrics.epsilon};
}

Box3 bounds_of(const ContactQuery& query) {
    const float all_round = query.radius + query.reach;
    return {query.centre - all_round, query.centre + all_round + upward(query.length)};
}

GroundHit hit_of_sphere(const Primitives& among, const VerticalHit& hit, Float3 at, float radius) {
    Float3 centre = at;
    centre.set_y(hit.top);
    if (hit.feature == geometry::face_feature) {
        const Float3 normal = among.normal(hit.primitive);
        return {centre - normal * radius, normal, hit.top, hit.primitive, false};
    }
    const Float3 from = among.corner(hit.primitive, hit.feature);
    const Float3 edge = among.corner(hit.primitive, (hit.feature + 1) % 3) - from;
    const float length2 = dot(edge, edge);
    const float along = length2 > 0 ? dot(centre - from, edge) / length2 : 0;
    const Float3 nearest = from + edge * std::clamp(along, 0.0F, 1.0F);
    const Float3 normal = normalize(centre - nearest);
    const float round = among.radius(hit.primitive);
    return {nearest + normal * round, normal, hit.top, hit.primitive, round == 0};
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
    const Float3 front = face == Float3(0.0F) ? way : dot(face, way) < 0 ? -face : face;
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
    if (obstacles_.air_velocity != Float3(0.0F) && dot(obstacles_.air_velocity - velocity, way) > 0)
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
    if (surface.is_one_way && !holds_one_way(among, primitive)) return false;
    return may_meet(surface, among.surface_part(primitive).part);
}

template <class Found>
inline std::span<Found> CapsuleQuery::keep_solid(const GeometryCache& among,
                                                 std::span<Found> found) const {
    if (all_is_solid(among)) return found;
    const auto passes = [&](const Found& one) {
        return !is_solid(among.primitives(), one.primitive);
    };
    return {found.begin(), std::remove_if(found.begin(), found.end(), passes)};
}

inline std::span<const Lanes> CapsuleQuery::select(GeometryCache& among, const ContactQuery& query,
                                                   std::vector<Lanes>& out) const {
    among.cover(nearby_, bounds_of(query));
    return select_cached(among, query, out);
}

inline std::span<const Lanes> CapsuleQuery::select_cached(const GeometryCache& among,
                                                          const ContactQuery& query,
                                                          std::vector<Lanes>& out) const {
    Lanes* const first = room_for(out, among.primitives().block_count() + 1);
    return {first, nearby_.kernels.select(among.primitives().blocks(), query, first)};
}

std::span<VerticalHit> CapsuleQuery::sweep_among(const GeometryCache& among,
                                                 std::span<const Lanes> selected,
                                                 const VerticalSweep& sweep,
                                                 std::vector<VerticalHit>& out) const {
    VerticalHit* const first = room_for(out, selected.size() * block_width);
    const std::size_t count =
        nearby_.kernels.sweep_vertically(among.primitives().blocks(), selected, sweep, first);
    return keep_solid(among, std::span(first, count));
}

std::span<ContactPlane> CapsuleQuery::contacts(Float3 centre, float reach) const {
    const ContactQuery query{centre, length, metrics.radius, reach};
    return contacts(centre, reach, select(workspace.near, query, workspace.selected));
}

std::span<ContactPlane> CapsuleQuery::contacts(Float3 centre, float reach,
                                               std::span<const Lanes> among) const {
    if (among.empty()) return {};
    ContactPlane* const first = room_for(workspace.contacts, among.size() * block_width);
    const std::size_t count = nearby_.kernels.contacts(
        primitives().blocks(), among, {centre, length, metrics.radius, reach}, first);
    nearby_.contacts_found += count;
    return keep_solid(cache(), std::span(first, count));
}

std::span<ContactPlane> CapsuleQuery::contacts_along(Float3 centre, Float3 motion) const {
    const ContactQuery swept{centre + horizontal(motion) / 2 + upward(std::min(motion.y(), 0.0F)),
                             length + std::abs(motion.y()), metrics.radius,
                             horizontal_length(motion) / 2 + metrics.epsilon};
    return contacts(centre, length_of(motion), select(workspace.near, swept, workspace.selected));
}

// A slide ends at a projection of its target, and so in the ball that has the motion as a diameter.
std::span<ContactPlane> CapsuleQuery::contacts_toward(Float3 centre, Float3 motion) const {
    const float distance = length_of(motion);
    const ContactQuery ball{centre + motion / 2, length, metrics.radius,
                            distance / 2 + metrics.epsilon};
    return contacts(centre, distance + metrics.epsilon,
                    select(workspace.near, ball, workspace.selected));
}

std::span<ContactPlane> CapsuleQuery::moving_contacts(Float3 centre, float reach) const {
    const std::span<const Lanes> all =
        select_cached(cache(), {centre, length, metrics.radius, reach}, workspace.selected);
    const auto first = std::ranges::find_if(
        all, [&](const Lanes& lanes) { return lanes.block >= cache().first_moving_block(); });
    return contacts(centre, reach, {first, all.end()});
}

std::span<ContactPlane> CapsuleQuery::dynamic_contacts(Float3 centre, float reach) const {
    workspace.near.cover_moving(nearby_, bounds_of({centre, length, metrics.radius, reach}));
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
        else if (is_nearer(contact, *known, primitives()))
            *known = contact;
    }
    return {all.begin(), end};
}

bool CapsuleQuery::has_hidden_overlap(Float3 centre) const {
    cover(bounds(centre));
    const Primitives& among = primitives();
    for (const Solid& solid : among.solids) {
        if (solid.bounds.meets({centre, centre}) &&
            among.shape_of(solid).is_pierced(centre, length) &&
            may_meet(among.surfaces[solid.surface_part.surface], solid.surface_part.part))
            return true;
    }

    // What stands upright beside it is ruled out from above, which spares a crowd the kernels.
    const std::uint32_t first_moving = cache().first_moving_block();
    bool is_in_doubt = false;
    for (std::uint32_t i = first_moving * block_width; !is_in_doubt && among.has(i); ++i) {
        is_in_doubt =
            !among.is_upright_line(i) || horizontal_length(centre - among.corner(i, 0)) <
                                             metrics.radius + among.radius(i) - metrics.epsilon;
    }
    return is_in_doubt &&
           std::ranges::any_of(moving_contacts(centre, 0), [&](const ContactPlane& contact) {
               return contact.gap < -metrics.overlap_slack;
           });
}

std::span<VerticalHit> CapsuleQuery::sweep_vertically(Float3 at, float low, float high) const {
    const VerticalSweep sweep = sweep_of(*this, at, low, high);
    return sweep_among(cache(),
                       select(workspace.near, reach_of(sweep, metrics), workspace.selected), sweep,
                       workspace.hits);
}

ProbeHits CapsuleQuery::probe_ground(Float3 at, float lowest, float highest) const {
    const geometry::GroundProbe query{
        sweep_of(*this, at, lowest - metrics.tolerance, highest + length), highest,
        metrics.epsilon / 2};
    const std::span<const Lanes> selected =
        select(workspace.near, reach_of(query.sweep, metrics), workspace.selected);
    VerticalHit* const first = room_for(workspace.hits, selected.size() * block_width + 1);
    const std::size_t count =
        nearby_.kernels.probe_ground(primitives().blocks(), selected, query, first);
    ProbeHits probe{{}, true, query.sweep, selected};
    if (count > 0 && (all_is_solid(cache()) || is_solid(primitives(), first->primitive)))
        probe.hits = keep_solid(cache(), std::span(first, count));
    else
        complete(probe);
    return probe;
}

void CapsuleQuery::complete(ProbeHits& probe) const {
    probe.hits = sweep_among(cache(), probe.selected, probe.sweep, workspace.hits);
    probe.end_at_face = false;
}

FarHits CapsuleQuery::cast_through(Float3 at, float radius, float low) const {
    const VerticalSweep sweep{at.x(), at.z(), radius, low, at.y(), at.y()};
    const ContactQuery reach = reach_of(sweep, metrics);
    GeometryCache& holder = nearby_.cache_for(bounds_of(reach));
    const std::span<const Lanes> selected = select(holder, reach, workspace.cast_selected);
    return {sweep_among(holder, selected, sweep, workspace.cast_hits), holder.primitives()};
}

std::optional<CastHit> CapsuleQuery::cast_down(Float3 at, float radius, float low) const {
    const FarHits found = cast_through(at, radius, low);
    if (found.hits.empty()) return std::nullopt;
    const Primitives& among = found.among;
    const VerticalHit& top =
        *std::ranges::max_element(found.hits, [&](const auto& a, const auto& b) {
            return a.top != b.top ? a.top < b.top : among.precedes(b.primitive, a.primitive);
        });
    const GroundHit hit = hit_of_sphere(among, top, at, radius);
    const auto is_walkable_face = [&](const VerticalHit& other) {
        return other.top > top.top - metrics.rounding &&
               is_walkable(among.normal(other.primitive), among.surface(other.primitive));
    };
    return CastHit{hit.point, hit.normal, hit.at_edge,
                   is_walkable(hit.normal, among.surface(top.primitive)),
                   !hit.at_edge || std::ranges::any_of(found.hits, is_walkable_face)};
}

// It gives back the height that the sweep's smaller sphere lost, but not without bound by a wall.
GroundHit CapsuleQuery::ground_hit(const VerticalHit& hit, Float3 at) const {
    constexpr float min_normal_y = 0.25F;
    GroundHit ground = hit_of_sphere(primitives(), hit, at, metrics.radius - metrics.sweep_shrink);
    ground.height += metrics.sweep_shrink / std::max(ground.normal.y(), min_normal_y);
    return ground;
}

Collision CapsuleQuery::collision(const ContactPlane& contact, SurfacePart from) const {
    const CachedSurface& surface = primitives().surfaces[from.surface];
    const ContactKind kind = is_walkable(contact.normal, surface)    ? ContactKind::floor
                             : contact.normal.y() < ceiling_normal_y ? ContactKind::ceiling
                                                                     : ContactKind::wall;
    return {contact.point,
            contact.normal,
            contact.normal,
            surface.velocity_at(contact.point),
            surface.target(from.part),
            kind,
            surface.type,
            surface.yield,
            surface.mass};
}

Collision CapsuleQuery::collision(const ContactPlane& contact) const {
    Collision made = collision(contact, primitives().surface_part(contact.primitive));
    const Float3 face = primitives().normal(contact.primitive);
    const float facing = dot(face, contact.normal);
    if (facing != 0) made.face_normal = facing < 0 ? -face : face;

    // An upright face touches the capsule along a line. Where on that a body is pushed decides its
    // effective mass and whether it tips, so it is the lowest point, and not one that rounding
    // picks. As the face leans, by up to this many radians, the point rises to the one that
    // touches.
    constexpr float lean = 0.05F;
    if (made.type != BodyType::dynamic || std::abs(contact.normal.y()) >= upright_normal_y)
        return made;
    float lowest = made.point.y();
    for (const Solid& solid : primitives().solids)
        if (contact.primitive >= solid.first_primitive && contact.primitive < solid.end_primitive)
            for (const Float3 vertex : primitives().shape_of(solid).vertices)
                lowest = std::min(lowest,
                                  vertex.y() +
                                      std::abs(dot(contact.point - vertex, contact.normal)) / lean);
    made.point.set_y(std::min(made.point.y(), std::max(lowest, obstacles_.centre.y())));
    return made;
}

}  // namespace surefoot::character
