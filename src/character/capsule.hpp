#pragma once

#include "character/workspace.hpp"

#include <cmath>
#include <optional>
#include <span>

namespace surefoot::character {

/// Where a sphere rests on a column's hit.
struct Rest {
    float height;  ///< Of its centre.
    Vec3 point;
    Vec3 normal;
    std::uint32_t primitive;
    bool at_edge;  ///< False inside a face and on a round primitive.
};

/// What a thin probe came down on.
struct Probed {
    Vec3 point;
    Vec3 normal;
    bool at_edge;
    bool walkable;
};

/// Which of the primitives that pass the filter are solid at present.
struct Solidity {
    enum class Bodies : std::uint8_t { all, static_only, only_one };
    Bodies bodies = Bodies::all;
    BodyId body = BodyId::none;

    /// One-way surfaces hold a capsule that is in front of them with its centre here...
    Vec3 centre{0.0F};

    /// ...unless it drops through, or flies along their direction at this velocity.
    bool dropping = false;
    Vec3 air_velocity{0.0F};

    /// A character that stands on this one's head is no obstacle to its walking.
    bool carries_riders = false;
};

/// The capsule, and all that it can ask about the geometry round it. A position is the centre of
/// its lower sphere. An answer is valid until the next question of its kind, and the numbers of
/// primitives until `cover` gathers, which any question but a probe may make it do.
class Capsule {
public:
    Capsule(const Surroundings& world, const Character& who, const Filter& filter,
            detail::Workspace& workspace);

    const CharacterParams& params;
    const Gauge& gauge;
    Viewpoint view;
    detail::Workspace& scratch;
    Solidity solidity;

    /// Between the centres of its two spheres.
    float length = 0;

    /// Slides keep to the plane with this normal, unless it is zero.
    Vec3 plane_normal{0.0F};

    /// Round all that was asked about, in a world with moving bodies.
    Aabb looked_at;

    /// How many touches it has found in all: a measure of work that the cache cannot change.
    std::size_t touches_found = 0;

    /// Takes a frame near these feet, and gives their position in it.
    Vec3 set_frame(glm::dvec3 feet, Vec3 up);

    void set_height(float height) { length = std::max(height - 2 * params.radius, 0.0F); }

    [[nodiscard]] const Neighbourhood& near() const { return scratch.near.neighbourhood; }
    [[nodiscard]] const Primitives& primitives() const { return near().primitives(); }
    void cover(const Aabb& box) { scratch.near.neighbourhood.cover(view, box); }

    [[nodiscard]] Aabb bounds(Vec3 centre, float reach) const {
        const float all_round = gauge.radius + reach;
        return {centre - all_round, centre + all_round + upward(length)};
    }

    /// The primitives within `reach` of the capsule, in no order.
    std::span<geometry::Touch> touches(Vec3 centre, float reach);

    /// The same, of some chosen primitives alone.
    std::span<geometry::Touch> touches(Vec3 centre, float reach,
                                       std::span<const geometry::Lanes> among);

    /// What the lower sphere meets on the upright line through `at`, with its centre from `low` to
    /// `high`, in no order. Hits whose top is above the upper sphere's centre have their bottom.
    std::span<geometry::ColumnHit> column(Vec3 at, float low, float high);

    [[nodiscard]] Rest rest_on(const geometry::ColumnHit& hit, Vec3 at) const;

    /// Lowers a sphere of this radius from `at` down to `low`. If it starts in something, it is
    /// reported as lying on top of that.
    std::optional<Probed> probe(Vec3 at, float radius, float low);

    [[nodiscard]] bool is_walkable(Vec3 normal, const Source& source) const {
        return normal.y >= (source.walkable_y > 0 ? source.walkable_y : gauge.walkable_y);
    }
    [[nodiscard]] bool is_walkable(Vec3 normal, std::uint32_t primitive) const {
        return is_walkable(normal, primitives().source(primitive));
    }

    [[nodiscard]] bool filters() const { return filters_; }

    /// Whether the filter and `solidity.bodies` let it meet this.
    [[nodiscard]] bool may_meet(const Source& source, std::uint32_t part) const;

    [[nodiscard]] Bump bump(const geometry::Touch& touch) const;

private:
    [[nodiscard]] bool is_solid(const Primitives& among, std::uint32_t primitive) const;

    template <class Found>
    std::span<Found> keep_solid(const Neighbourhood& among, std::span<Found> found) const;

    std::span<const geometry::Lanes> select(Patch& patch, const geometry::TouchQuery& query);
    std::span<geometry::ColumnHit> column_in(Patch& patch, const geometry::ColumnQuery& query,
                                             std::vector<geometry::ColumnHit>& hits);

    const Filter& filter_;
    bool filters_;
    bool far_is_fresh_ = false;
};

}  // namespace surefoot::character
