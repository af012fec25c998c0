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

Rest rest_of_sphere(const Primitives& primitives, const ColumnHit& hit, Float3 at, float radius) {
    const Float3 centre(at.x(), hit.top, at.z());
    if (hit.feature == geometry::face_feature) {
        const Float3 normal = primitives.normal(hit.primitive);
        return {centre - normal * radius, normal, hit.top, hit.primitive, false};
    }
    const Float3 from = primitives.corner(hit.primitive, hit.feature);
    const Float3 edge = primitives.corner(hit.primitive, (hit.feature + 1) % 3) - from;
    const float length2 = dot(edge, edge);
    const float along = length2 > 0 ? dot(centre - from, edge) / length2 : 0;
    const Float3 nearest = from + edge * std::clamp(along, 0.0F, 1.0F);
    const Float3 normal = normalize(centre - nearest);
    const float round = primitives.radius(hit.primitive);
    return {nearest + normal * round, normal, hit.top, hit.primitive, round == 0};
}

}  // namespace

Capsule::Capsule(const Surroundings& world, const SurroundingsStatus& status, const Character& who,
                 const Filter& filter, detail::Workspace& workspace)
    : params(who.params), gauge(workspace.gauge),
      view{world,    status,         workspace.gauge, *workspace.kernels, layers_of(who, filter),
           who.body, workspace.frame},
      scratch(workspace), filter_(filter), filters_(singles_out(filter)) {}

Float3 Capsule::set_frame(const Double3& feet, const Vec3& up) {
    const Vec3 origin = Frame::origin_near(feet, gauge.grid);
    if (!scratch.frame.is(origin, up)) {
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
        const float base = std::min(among.corner(primitive, 0).y(), among.corner(primitive, 1).y());
        const float above_head = base - (solidity.centre.y() + length);
        if (above_head > (gauge.radius + among.radius(primitive)) / 2) return false;
    }
    if (source.is_one_way) {
        const Float3 way = source.one_way;
        const Float3 closing = solidity.air_velocity - source.velocity_at(solidity.centre);
        const bool flies = solidity.air_velocity != Float3(0.0F);
        if (solidity.dropping || (flies && dot(closing, way) > 0)) return false;
        const Float3 face = among.normal(primitive);
        const Float3 front = face == Float3(0.0F) ? way : dot(face, way) < 0 ? -face : face;
        constexpr float least_facing = 0.05F;  // The sides of a platform are not one-way floors.
        if (dot(front, way) < least_facing) return false;
        const Float3 nearest_end = solidity.centre + upward(front.y() < 0 ? length : 0);
        const float distance = dot(nearest_end - among.corner(primitive, 0), front);
        if (distance - among.radius(primitive) < one_way_radii * gauge.radius) return false;
    }
    return may_meet(source, among.provenance(primitive).part);
}

template <class Found>
inline std::span<Found> Capsule::keep_solid(const Neighbourhood& among,
                                            std::span<Found> found) const {
    return is_choosy(among) ? without_passable(among, found) : found;
}

template <class Found>
std::span<Found> Capsule::without_passable(const Neighbourhood& among,
                                           std::span<Found> found) const {
    const auto passed = [&](const Found& one) {
        return !is_solid(among.primitives(), one.primitive);
    };
    return {found.begin(), std::remove_if(found.begin(), found.end(), passed)};
}

inline std::span<const Lanes> Capsule::select(Patch& patch, const TouchQuery& query) {
    const Box3 box = bounds_of(query);
    looked_at = looked_at.with(box);
    patch.neighbourhood.cover(view, box);
    scratch.upcoming.step();
    has_met_moving = has_met_moving || patch.neighbourhood.has_moving();
    const Primitives& among = patch.neighbourhood.primitives();
    Lanes* const out = room_for(patch.selected, among.block_count() + 1);
    return {out, view.kernels.select(among.blocks(), query, out)};
}

std::span<Touch> Capsule::touches(Float3 centre, float reach) {
    return touches(centre, reach, select(scratch.near, {centre, length, gauge.radius, reach}));
}

std::span<Touch> Capsule::touches(Float3 centre, float reach, std::span<const Lanes> among) {
    if (among.empty()) return {};
    Touch* const out = room_for(scratch.touches, among.size() * geometry::block_width);
    const std::size_t count = view.kernels.touches(primitives().blocks(), among,
                                                   {centre, length, gauge.radius, reach}, out);
    touches_found += count;
    return keep_solid(near(), std::span(out, count));
}

bool Capsule::overlaps_moving(Float3 centre) {
    // What stands upright beside it is ruled out from above, which spares a crowd the kernels.
    const Primitives& among = primitives();
    bool is_in_doubt = false;
    for (std::uint32_t i = near().first_moving_block() * geometry::block_width;
         !is_in_doubt && i < among.size() && among.radius(i) >= 0; ++i) {
        is_in_doubt =
            !among.is_upright_line(i) ||
            run(centre - among.corner(i, 0)) < gauge.radius + among.radius(i) - gauge.epsilon;
    }
    has_met_moving = true;
    if (!is_in_doubt) return false;

    const std::span<const Lanes> all = select(scratch.near, {centre, length, gauge.radius, 0});
    const auto moving = std::ranges::find_if(
        all, [this](const Lanes& lanes) { return lanes.block >= near().first_moving_block(); });
    return std::ranges::any_of(touches(centre, 0, {moving, all.end()}), [this](const Touch& touch) {
        return touch.gap < -gauge.overlap_slack;
    });
}

std::span<ColumnHit> Capsule::column_in(Patch& patch, const ColumnQuery& query,
                                        std::vector<ColumnHit>& hits) {
    const std::span<const Lanes> selected = select(patch, reach_of(query, gauge));
    ColumnHit* const out = room_for(hits, selected.size() * geometry::block_width);
    const std::size_t count =
        view.kernels.column(patch.neighbourhood.primitives().blocks(), selected, query, out);
    return keep_solid(patch.neighbourhood, std::span(out, count));
}

std::span<ColumnHit> Capsule::column(Float3 at, float low, float high) {
    return column_in(scratch.near, column_at(gauge, length, at, low, high), scratch.hits);
}

std::span<ColumnHit> Capsule::footing(Float3 at, const Approach& approach, bool& ends_at_face) {
    const geometry::FootingQuery query = footing_at(gauge, length, at, approach);
    near_footing_ = select(scratch.near, reach_of(query.column, gauge));
    ColumnHit* const out = room_for(scratch.hits, near_footing_.size() * geometry::block_width + 1);
    const std::size_t count =
        view.kernels.footing(primitives().blocks(), near_footing_, query, out);
    ends_at_face = count > 0 && (!is_choosy(near()) || is_solid(primitives(), out->primitive));
    return ends_at_face ? keep_solid(near(), std::span(out, count)) : whole_footing(at, approach);
}

std::span<ColumnHit> Capsule::whole_footing(Float3 at, const Approach& approach) {
    const ColumnQuery query = footing_at(gauge, length, at, approach).column;
    ColumnHit* const out = scratch.hits.data();
    return keep_solid(near(), std::span(out, view.kernels.column(primitives().blocks(),
                                                                 near_footing_, query, out)));
}

Rest Capsule::rest_on(const ColumnHit& hit, Float3 at) const {
    Rest rest = rest_of_sphere(primitives(), hit, at, gauge.radius - gauge.column_shrink);
    rest.height = unshrunk(gauge, rest.height, rest.normal);
    return rest;
}

std::optional<Probed> Capsule::probe(Float3 at, float radius, float low) {
    const ColumnQuery query{at.x(), at.z(), radius, low, at.y(), at.y()};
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
    const Float3 face = primitives().normal(touch.primitive);
    const float facing = dot(face, touch.normal);
    const ContactKind kind = is_walkable(touch.normal, source)     ? ContactKind::floor
                             : touch.normal.y() < ceiling_normal_y ? ContactKind::ceiling
                                                                   : ContactKind::wall;
    const Float3 face_normal = facing == 0 ? touch.normal : facing < 0 ? -face : face;
    return {touch.point,
            touch.normal,
            face_normal,
            source.velocity_at(touch.point),
            primitives().target(touch.primitive),
            kind,
            source.type};
}

}  // namespace surefoot::character
