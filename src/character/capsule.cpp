#include "character/capsule.hpp"

#include <algorithm>

namespace surefoot::character {
namespace {

using geometry::ColumnHit;
using geometry::ColumnQuery;
using geometry::Lanes;
using geometry::Touch;
using geometry::TouchQuery;

// A one-way surface holds a capsule whose centre is this many radii in front of it: enough to roll
// over an edge or a ridge of 45 degrees.
constexpr float one_way_radii = 0.7F;

template <class Item>
Item* room_for(std::vector<Item>& items, std::size_t count) {
    if (items.size() < count) items.resize(count + count / 2);
    return items.data();
}

// The kernel lets a sphere graze an edge that is a hair too far, so its reach has that hair too.
TouchQuery reach_of(const ColumnQuery& query, const Gauge& gauge) {
    return {{query.x, query.low, query.z}, query.high - query.low, query.radius, gauge.epsilon};
}

Aabb bounds_of(const TouchQuery& query) {
    const float all_round = query.radius + query.reach;
    return {query.centre - all_round, query.centre + all_round + upward(query.length)};
}

Rest rest_of_sphere(const Primitives& primitives, const ColumnHit& hit, Vec3 at, float radius) {
    const Vec3 centre(at.x, hit.top, at.z);
    if (hit.feature == geometry::face_feature) {
        const Vec3 normal = primitives.normal(hit.primitive);
        return {hit.top, centre - normal * radius, normal, hit.primitive, false};
    }
    const Vec3 from = primitives.corner(hit.primitive, hit.feature);
    const Vec3 edge = primitives.corner(hit.primitive, (hit.feature + 1) % 3) - from;
    const float length2 = glm::dot(edge, edge);
    const float along = length2 > 0 ? glm::dot(centre - from, edge) / length2 : 0;
    const Vec3 nearest = from + edge * std::clamp(along, 0.0F, 1.0F);
    const Vec3 normal = glm::normalize(centre - nearest);
    const float round = primitives.radius(hit.primitive);
    return {hit.top, nearest + normal * round, normal, hit.primitive, round == 0};
}

}  // namespace

Capsule::Capsule(const Surroundings& world, const Character& who, const Filter& filter,
                 detail::Workspace& workspace)
    : params(who.params), gauge(workspace.gauge), view{world,
                                                       world.status(),
                                                       workspace.gauge,
                                                       *workspace.kernels,
                                                       {who.params.layers.group & filter.group,
                                                        who.params.layers.mask & filter.mask},
                                                       who.body,
                                                       workspace.frame},
      scratch(workspace), filter_(filter),
      filters_(filter.ignore != BodyId::none || !filter.also_ignore.empty() || filter.rule) {}

Vec3 Capsule::set_frame(glm::dvec3 feet, Vec3 up) {
    const Vec3 origin = Frame::origin_near(feet, gauge.grid);
    if (origin != scratch.frame.origin() || up != scratch.frame.up()) {
        scratch.frame = Frame(origin, up);
        ++scratch.epoch;
    }
    const Stamp stamp = view.status.stamp;
    if (stamp == Stamp::none || stamp != scratch.stamp || view.layers != scratch.layers) {
        scratch.stamp = stamp;
        scratch.layers = view.layers;
        ++scratch.epoch;
    }
    view.epoch = scratch.epoch;
    scratch.near.neighbourhood.refresh(view);
    far_is_fresh_ = false;
    solidity.centre = view.frame.point_to_local(feet) + upward(params.radius);
    view.crowding.centre = solidity.centre;
    return solidity.centre;
}

bool Capsule::may_meet(const Source& source, std::uint32_t part) const {
    using Bodies = Solidity::Bodies;
    if (solidity.bodies == Bodies::static_only && source.type != BodyType::static_body)
        return false;
    if (solidity.bodies == Bodies::only_one && source.body != solidity.body) return false;
    if (!filters_) return true;
    if (source.body != BodyId::none) {
        if (source.body == filter_.ignore) return false;
        for (const BodyId ignored : filter_.also_ignore)
            if (source.body == ignored) return false;
    }
    return !filter_.rule || filter_.rule(source.target(part));
}

bool Capsule::is_solid(const Primitives& among, std::uint32_t primitive) const {
    const Source& source = among.source(primitive);
    if (source.type == BodyType::character && solidity.carries_riders) {
        const float base = std::min(among.corner(primitive, 0).y, among.corner(primitive, 1).y);
        const float above_head = base - (solidity.centre.y + length);
        if (above_head > (gauge.radius + among.radius(primitive)) / 2) return false;
    }
    if (source.is_one_way) {
        const Vec3 way = source.one_way;
        const Vec3 closing = solidity.air_velocity - source.velocity_at(solidity.centre);
        const bool flies = solidity.air_velocity != Vec3(0.0F);
        if (solidity.dropping || (flies && glm::dot(closing, way) > 0)) return false;
        const Vec3 face = among.normal(primitive);
        const Vec3 front = face == Vec3(0.0F) ? way : glm::dot(face, way) < 0 ? -face : face;
        constexpr float least_facing = 0.05F;  // The sides of a platform are not one-way floors.
        if (glm::dot(front, way) < least_facing) return false;
        const Vec3 nearest_end = solidity.centre + upward(front.y < 0 ? length : 0);
        const float distance = glm::dot(nearest_end - among.corner(primitive, 0), front);
        if (distance - among.radius(primitive) < one_way_radii * gauge.radius) return false;
    }
    return may_meet(source, among.provenance(primitive).part);
}

template <class Found>
std::span<Found> Capsule::keep_solid(const Neighbourhood& among, std::span<Found> found) const {
    if (!filters_ && !among.has_conditional() && solidity.bodies == Solidity::Bodies::all)
        return found;
    const auto passed = [&](const Found& one) {
        return !is_solid(among.primitives(), one.primitive);
    };
    return {found.begin(), std::remove_if(found.begin(), found.end(), passed)};
}

std::span<const Lanes> Capsule::select(Patch& patch, const TouchQuery& query) {
    const Aabb box = bounds_of(query);
    if (view.status.has_moving_bodies)
        looked_at = {glm::min(looked_at.min, box.min), glm::max(looked_at.max, box.max)};
    patch.neighbourhood.cover(view, box);
    const Primitives& among = patch.neighbourhood.primitives();
    Lanes* const out = room_for(patch.selected, among.block_count());
    return {out, view.kernels.select(among.groups(), among.bounds(), query, out)};
}

std::span<Touch> Capsule::touches(Vec3 centre, float reach) {
    return touches(centre, reach, select(scratch.near, {centre, length, gauge.radius, reach}));
}

std::span<Touch> Capsule::touches(Vec3 centre, float reach, std::span<const Lanes> among) {
    if (among.empty()) return {};
    Touch* const out = room_for(scratch.touches, among.size() * geometry::block_width);
    const std::size_t count = view.kernels.touches(primitives().blocks(), among,
                                                   {centre, length, gauge.radius, reach}, out);
    touches_found += count;
    return keep_solid(near(), std::span(out, count));
}

std::span<ColumnHit> Capsule::column_in(Patch& patch, const ColumnQuery& query,
                                        std::vector<ColumnHit>& hits) {
    const std::span<const Lanes> selected = select(patch, reach_of(query, gauge));
    ColumnHit* const out = room_for(hits, selected.size() * geometry::block_width);
    const std::size_t count =
        view.kernels.column(patch.neighbourhood.primitives().blocks(), selected, query, out);
    return keep_solid(patch.neighbourhood, std::span(out, count));
}

std::span<ColumnHit> Capsule::column(Vec3 at, float low, float high) {
    const float radius = gauge.radius - gauge.column_shrink;
    return column_in(scratch.near, {at.x, at.z, radius, low, high, std::min(at.y + length, high)},
                     scratch.hits);
}

Rest Capsule::rest_on(const ColumnHit& hit, Vec3 at) const {
    // Gives back the height that the smaller sphere lost, but not without bound beside a wall.
    constexpr float least_normal_y = 0.25F;
    Rest rest = rest_of_sphere(primitives(), hit, at, gauge.radius - gauge.column_shrink);
    rest.height += gauge.column_shrink / std::max(rest.normal.y, least_normal_y);
    return rest;
}

std::optional<Probed> Capsule::probe(Vec3 at, float radius, float low) {
    const ColumnQuery query{at.x, at.z, radius, low, at.y, at.y};
    const bool is_near = near().covers(bounds_of(reach_of(query, gauge)));
    if (!is_near && !far_is_fresh_) scratch.far.neighbourhood.refresh(view);
    far_is_fresh_ = far_is_fresh_ || !is_near;
    Patch& patch = is_near ? scratch.near : scratch.far;
    const std::span<const ColumnHit> hits = column_in(patch, query, scratch.probe_hits);
    if (hits.empty()) return std::nullopt;

    const Primitives& among = patch.neighbourhood.primitives();
    const ColumnHit& top = *std::ranges::max_element(hits, [&](const auto& a, const auto& b) {
        return a.top != b.top ? a.top < b.top : among.precedes(b.primitive, a.primitive);
    });
    const Rest rest = rest_of_sphere(among, top, at, radius);
    const Source& source = among.source(top.primitive);
    return Probed{rest.point, rest.normal, rest.at_edge, is_walkable(rest.normal, source)};
}

Bump Capsule::bump(const Touch& touch) const {
    const Source& source = primitives().source(touch.primitive);
    const Vec3 face = primitives().normal(touch.primitive);
    const float facing = glm::dot(face, touch.normal);
    const ContactKind kind = is_walkable(touch.normal, source)   ? ContactKind::floor
                             : touch.normal.y < ceiling_normal_y ? ContactKind::ceiling
                                                                 : ContactKind::wall;
    const Vec3 face_normal = facing == 0 ? touch.normal : facing < 0 ? -face : face;
    return {{kind, primitives().target(touch.primitive), touch.point, touch.normal, face_normal},
            source.type,
            source.velocity_at(touch.point)};
}

}  // namespace surefoot::character
