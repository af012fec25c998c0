// How a walking capsule comes to a spot, and the simplest ground that it can find there.
#pragma once

#include "character/gauge.hpp"
#include "character/outcomes.hpp"
#include "character/primitives.hpp"

namespace surefoot::character {

/// Steeper slopes than this gradient are followed only with the help of a step or a snap.
inline constexpr float steepest_followed = 8;

/// How the capsule comes to a spot, which decides what counts as ground there.
struct Approach {
    /// The face that it walks from. Null when it comes from the air.
    const Floor* floor;

    /// The height of its centre before, and its motion across up.
    float height;
    Float3 motion;

    /// The range in which its centre may end.
    float lowest;
    float highest;
};

/// Where a sphere rests on a column's hit.
struct Rest {
    Float3 point;
    Float3 normal;
    float height;  ///< Of its centre.
    std::uint32_t primitive;
    bool at_edge;  ///< False inside a face and on a round primitive.
};

/// The highest that steps may take a capsule which sets out from `centre` on this motion.
inline float highest_step(const CharacterParams& params, const Gauge& gauge, Float3 centre,
                          Float3 motion) {
    return centre.y() + params.step_height + run(motion) * gauge.max_gradient;
}

/// The motion across up that covers this one's length over the floor.
inline Float3 along_surface(Float3 motion, const Floor& floor) {
    if (motion == Float3(0.0F)) return motion;
    return motion * (run(motion) / length_of(motion + upward(floor.rise(motion))));
}

inline Approach approach_for(const CharacterParams& params, const Gauge& gauge,
                             const Stance& stance, Float3 motion) {
    const Float3 floor = stance.floor.normal;
    const float steepest = floor.y() >= gauge.walkable_y ? gauge.max_gradient : gradient(floor);
    const float by_slope = run(motion) * std::min(steepest, steepest_followed) + gauge.tie;
    const float overhang = params.flat_base ? gauge.radius : 0;
    const float y = stance.centre.y();
    return {&stance.floor, y, motion, y - params.snap_distance - by_slope - overhang,
            std::min(std::max(stance.highest, y + by_slope), y + by_slope + params.step_height)};
}

/// The most that the height can change on the floor and on another of this gradient.
inline float rise_by_slope(const Gauge& gauge, const Approach& approach, float slope) {
    return run(approach.motion) * std::max(slope, gradient(approach.floor->normal)) + gauge.tie;
}

/// Whether a walkable rest is reached with no step or snap.
inline bool follows_slope(const Gauge& gauge, const Approach& approach, const Rest& rest) {
    const float rise = std::abs(rest.height - approach.height);
    return rise <= gauge.tie || rise <= rise_by_slope(gauge, approach, gradient(rest.normal));
}

inline bool is_walkable(const Gauge& gauge, Float3 normal, const Source& source) {
    return normal.y() >= (source.walkable_y > 0 ? source.walkable_y : gauge.walkable_y);
}

/// The column of a capsule whose spheres are `length` apart.
inline geometry::ColumnQuery column_at(const Gauge& gauge, float length, Float3 at, float low,
                                       float high) {
    return {at.x(), at.z(), gauge.radius - gauge.column_shrink,
            low,    high,   std::min(at.y() + length, high)};
}

/// The column that shows the ground at the end of an approach, and all that is in the way there.
inline geometry::FootingQuery footing_at(const Gauge& gauge, float length, Float3 at,
                                         const Approach& approach) {
    return {column_at(gauge, length, at, approach.lowest - gauge.tie, approach.highest + length),
            approach.highest, gauge.epsilon / 2};
}

/// The kernel lets a sphere graze an edge that is a hair too far, so its reach has that hair too.
inline geometry::TouchQuery reach_of(const geometry::ColumnQuery& query, const Gauge& gauge) {
    return {{query.x, query.low, query.z}, query.high - query.low, query.radius, gauge.epsilon};
}

inline Box3 bounds_of(const geometry::TouchQuery& query) {
    const float all_round = query.radius + query.reach;
    return {query.centre - all_round, query.centre + all_round + upward(query.length)};
}

/// Gives back the height that the column's smaller sphere lost, but not without bound by a wall.
inline float unshrunk(const Gauge& gauge, float height, Float3 normal) {
    constexpr float least_normal_y = 0.25F;
    return height + gauge.column_shrink / std::max(normal.y(), least_normal_y);
}

/// Whether the first of a footing's hits is a walkable face that the floor leads onto. If so, gives
/// the rest on it.
inline bool rests_plainly(const Gauge& gauge, const Primitives& primitives,
                          const geometry::ColumnHit& face, Float3 at, const Approach& approach,
                          Rest& rest) {
    rest.normal = primitives.normal(face.primitive);
    at.set_y(face.top);
    rest.point = at - rest.normal * (gauge.radius - gauge.column_shrink);
    rest.height = unshrunk(gauge, face.top, rest.normal);
    rest.primitive = face.primitive;
    rest.at_edge = false;
    return face.top >= approach.lowest &&
           is_walkable(gauge, rest.normal, primitives.source(face.primitive)) &&
           follows_slope(gauge, approach, rest);
}

inline void describe(Support& support, const Primitives& primitives, const Rest& rest,
                     const Floor& floor) {
    const Source& source = primitives.source(rest.primitive);
    support.point = rest.point;
    support.normal = rest.normal;
    support.face_normal = rest.at_edge ? floor.normal : rest.normal;
    support.floor = floor;
    support.velocity = source.velocity_at(rest.point);
    support.conveyor = source.conveyor;
    source.name(support.target, primitives.provenance(rest.primitive).part);
    support.height = rest.height;
    support.friction = source.friction;
    support.type = source.type;
    support.at_edge = rest.at_edge;
    support.wedged = false;
}

}  // namespace surefoot::character
