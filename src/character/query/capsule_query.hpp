// All that a move may ask of the geometry round its capsule: contacts, vertical sweeps, ground
// probes and casts. Everything is in the move's frame, and a capsule's position is the centre of
// its lower sphere.
#pragma once

#include "character/query/nearby.hpp"

namespace surefoot::character {

using geometry::GroundHit, geometry::Lanes, geometry::VerticalHit;

/// A contact that blocked a motion. Unlike a `ContactPlane`, it outlives the next gather.
struct Collision {
    Float3 point;
    Float3 normal;
    Float3 face_normal;
    Float3 velocity;  ///< Of the body, at the point.
    Target target;
    ContactKind kind;
    BodyType type;
    Yield yield;
    float mass;

    /// Sets all but the kind, in place: copying a new one would stall on its narrow stores.
    void set(Float3 at, Float3 away, const CachedSurface& surface, std::uint32_t part) {
        point = at;
        normal = face_normal = away;
        velocity = surface.velocity_at(at);
        target = surface.target(part);
        type = surface.type;
        yield = surface.yield;
        mass = surface.mass;
    }

    [[nodiscard]] bool is_upright() const { return std::abs(normal.y()) < upright_normal_y; }
    [[nodiscard]] bool is_loose() const {
        return type == BodyType::dynamic || type == BodyType::character;
    }

    [[nodiscard]] Contact in_world(const Frame& frame, float impact_speed) const {
        return {kind,
                target,
                frame.point_to_world(point),
                frame.to_world(normal),
                frame.to_world(face_normal),
                impact_speed};
    }
};

/// What a thin sphere that is cast down meets first.
struct CastHit : GroundHit {
    bool walkable;
    bool of_walkable_face;  ///< False for an edge that has only steep faces.
};

/// The hits of a sweep that may reach far from the capsule, and the primitives that they name.
struct FarHits {
    std::span<const VerticalHit> hits;
    const Primitives& among;
};

/// What a ground probe found: see `CapsuleQuery::probe_ground`.
struct ProbeHits {
    std::span<VerticalHit> hits;
    bool stops_at_face;  ///< That face then comes first. Otherwise none is left out.
    geometry::VerticalSweep sweep;
    std::span<const Lanes> selected;
};

/// Which of the primitives that pass the filter are solid to a query.
struct Obstacles {
    /// A one-way surface holds a capsule that is in front of it with its centre here, unless that
    /// drops through it, or is still flying out of it at this velocity.
    Float3 centre{0.0F};
    Float3 air_velocity{0.0F};
    bool drops_through = false;

    /// In flight it must be wholly in front, but for how far the surface came toward it since the
    /// last move: over this time, and relative to this velocity.
    bool in_flight = false;
    float unseen_time = 0;
    Float3 coast{0.0F};

    /// A character that stands on this one's head is no obstacle to its walking. Nor is a body that
    /// it kicks, unless that is its ground.
    bool ignores_riders = false;
    bool kicks = false;
    BodyId ground = BodyId::none;

    bool static_only = false;
    bool ignores_characters = false;
    BodyId only_body = BodyId::none;  ///< If set, no other is solid.
};

/// An answer is valid until the next question of its kind. The numbers of primitives are valid
/// until `cover` gathers, which any question but a cast may make it do.
class CapsuleQuery {
public:
    const CharacterParams& params;
    const Metrics& metrics;
    Workspace& workspace;
    const float length;         ///< Between the centres of the capsule's two spheres.
    const Float3 plane_normal;  ///< Slides keep to the plane with this normal, unless it is zero.

    CapsuleQuery(Nearby& nearby, float height, const Obstacles& obstacles,
                 Float3 plane = Float3(0.0F))
        : params(nearby.params), metrics(nearby.metrics), workspace(nearby.workspace),
          length(std::max(height - 2 * params.radius, 0.0F)), plane_normal(plane), nearby_(nearby),
          obstacles_(obstacles) {}

    [[nodiscard]] const GeometryCache& cache() const { return workspace.near; }
    [[nodiscard]] const Primitives& primitives() const { return cache().primitives(); }
    void cover(const Box3& box) const { workspace.near.cover(nearby_, box); }
    [[nodiscard]] bool is_moving() const { return nearby_.viewer.is_moving; }
    [[nodiscard]] std::size_t contacts_found() const { return nearby_.contacts_found; }

    [[nodiscard]] geometry::ContactQuery capsule(Float3 centre, float reach = 0) const {
        return {centre, length, metrics.radius, reach};
    }
    [[nodiscard]] Box3 bounds(Float3 centre) const { return bounds_of(capsule(centre)); }

    /// The contacts within `reach` of the capsule, in no order; or those of some primitives alone.
    [[nodiscard]] std::span<ContactPlane> contacts(Float3 centre, float reach) const;
    [[nodiscard]] std::span<ContactPlane> contacts(Float3 centre, float reach,
                                                   std::span<const Lanes> among) const;

    /// Those that a straight motion may run into, and those that any slide toward its end may.
    [[nodiscard]] std::span<ContactPlane> contacts_along(Float3 centre, Float3 motion) const;
    [[nodiscard]] std::span<ContactPlane> contacts_toward(Float3 centre, Float3 motion) const;

    /// The nearest of each dynamic body.
    [[nodiscard]] std::span<ContactPlane> dynamic_contacts(Float3 centre, float reach) const;

    /// Whether its centre is inside a box or a hull, where no surface need be near, or it is too
    /// deep in a moving body. A substep would notice neither.
    [[nodiscard]] bool has_hidden_overlap(Float3 centre) const;

    /// What the lower sphere meets on the vertical line through `at`, with its centre from `low` to
    /// `high`, in no order. Hits whose top is above the upper sphere's centre have their bottom.
    [[nodiscard]] std::span<VerticalHit> sweep_vertically(Float3 at, float low, float high) const;

    /// The same for the whole capsule, with its centre from `lowest` to `highest`. It leaves out
    /// what is under the highest face that the capsule rests in, which `complete` adds.
    [[nodiscard]] ProbeHits probe_ground(Float3 at, float lowest, float highest) const;
    void complete(ProbeHits& probe) const;

    /// All that a sphere of this radius meets when it is lowered from `at` down to `low`, or the
    /// first of that. If it starts in something, it is reported as lying on top of that.
    [[nodiscard]] FarHits cast_through(Float3 at, float radius, float low) const;
    [[nodiscard]] std::optional<CastHit> cast_down(Float3 at, float radius, float low) const;

    [[nodiscard]] GroundHit ground_hit(const VerticalHit& hit, Float3 at) const;

    /// The second is for a contact that may be with the inside of a solid.
    [[nodiscard]] Collision collision(const ContactPlane& contact) const;
    [[nodiscard]] Collision collision(const ContactPlane& contact, Source from) const;

    [[nodiscard]] bool is_walkable(Float3 normal, const CachedSurface& surface) const {
        return normal.y() >= (surface.walkable_y > 0 ? surface.walkable_y : metrics.walkable_y);
    }
    [[nodiscard]] bool is_walkable(Float3 normal, std::uint32_t primitive) const {
        return is_walkable(normal, primitives().surface(primitive));
    }

    /// Whether it meets this surface at all. A kind that is solid only at times is decided here.
    [[nodiscard]] bool may_meet(const CachedSurface& surface, std::uint32_t part) const;

    /// Whether that is so, and it does not pass through this one primitive of it.
    [[nodiscard]] bool is_solid(const Primitives& among, std::uint32_t primitive) const;

private:
    [[nodiscard]] bool holds_one_way(const Primitives& among, std::uint32_t primitive) const;
    [[nodiscard]] std::span<const Lanes> select(const geometry::ContactQuery& query) const;
    [[nodiscard]] std::span<ContactPlane> moving_contacts(Float3 centre, float reach) const;

    template <class Found>
    std::span<Found> keep_solid(const Primitives& among, std::span<Found> found) const;

    Nearby& nearby_;
    Obstacles obstacles_;
};

}  // namespace surefoot::character
