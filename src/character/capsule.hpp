#pragma once

#include "character/approach.hpp"
#include "character/workspace.hpp"

#include <cmath>
#include <optional>
#include <span>

namespace surefoot::character {

/// What a thin probe came down on.
struct Probed {
    Float3 point;
    Float3 normal;
    bool at_edge;
    bool walkable;
};

/// Which of the primitives that pass the filter are solid at present.
struct Solidity {
    enum class Bodies : std::uint8_t { all, static_only, only_one };
    Bodies bodies = Bodies::all;
    BodyId body = BodyId::none;

    /// One-way surfaces hold a capsule that is in front of them with its centre here...
    Float3 centre{0.0F};

    /// ...unless it drops through, or flies along their direction at this velocity.
    bool dropping = false;
    Float3 air_velocity{0.0F};

    /// A character that stands on this one's head is no obstacle to its walking.
    bool carries_riders = false;
};

inline Layers layers_of(const Character& who, const Filter& filter) {
    return {who.params.layers.group & filter.group, who.params.layers.mask & filter.mask};
}

/// Whether it leaves out more than layers do.
inline bool singles_out(const Filter& filter) {
    return filter.ignore != BodyId::none || !filter.also_ignore.empty() || filter.rule;
}

/// The capsule, and all that it can ask about the geometry round it. A position is the centre of
/// its lower sphere. An answer is valid until the next question of its kind, and the numbers of
/// primitives until `cover` gathers, which any question but a probe may make it do.
class Capsule {
public:
    Capsule(const Surroundings& world, const SurroundingsStatus& status, const Character& who,
            const Filter& filter, detail::Workspace& workspace);

    const CharacterParams& params;
    const Gauge& gauge;
    Viewpoint view;
    detail::Workspace& scratch;
    Solidity solidity;

    /// Between the centres of its two spheres.
    float length = 0;

    /// Slides keep to the plane with this normal, unless it is zero.
    Float3 plane_normal{0.0F};

    /// Round all that was asked about.
    Box3 looked_at{Float3(geometry::far_away), Float3(-geometry::far_away)};

    /// Whether a moving body was gathered for any question.
    bool has_met_moving = false;

    /// How many touches it has found in all: a measure of work that the cache cannot change.
    std::size_t touches_found = 0;

    /// Takes a frame near these feet, and gives their position in it.
    Float3 set_frame(const Double3& feet, const Vec3& up);

    void set_height(float height) { length = std::max(height - 2 * params.radius, 0.0F); }

    [[nodiscard]] const Neighbourhood& near() const { return scratch.near.neighbourhood; }
    [[nodiscard]] const Primitives& primitives() const { return near().primitives(); }
    void cover(const Box3& box) { scratch.near.neighbourhood.cover(view, box); }

    [[nodiscard]] Box3 bounds(Float3 centre, float reach) const {
        const float all_round = gauge.radius + reach;
        return {centre - all_round, centre + all_round + upward(length)};
    }

    /// The primitives within `reach` of the capsule, in no order.
    std::span<geometry::Touch> touches(Float3 centre, float reach);

    /// The same, of some chosen primitives alone.
    std::span<geometry::Touch> touches(Float3 centre, float reach,
                                       std::span<const geometry::Lanes> among);

    /// Whether it is too deep in a moving body. The neighbourhood covers it, and has some.
    bool overlaps_moving(Float3 centre);

    /// What the lower sphere meets on the upright line through `at`, with its centre from `low` to
    /// `high`, in no order. Hits whose top is above the upper sphere's centre have their bottom.
    std::span<geometry::ColumnHit> column(Float3 at, float low, float high);

    /// The same at the end of an approach, down to the highest face that it rests in. If there is
    /// one, it comes first and `ends_at_face` is set.
    std::span<geometry::ColumnHit> footing(Float3 at, const Approach& approach, bool& ends_at_face);

    /// The whole of the last footing's column.
    std::span<geometry::ColumnHit> whole_footing(Float3 at, const Approach& approach);

    [[nodiscard]] Rest rest_on(const geometry::ColumnHit& hit, Float3 at) const;

    /// Lowers a sphere of this radius from `at` down to `low`. If it starts in something, it is
    /// reported as lying on top of that.
    std::optional<Probed> probe(Float3 at, float radius, float low);

    [[nodiscard]] bool is_walkable(Float3 normal, const Source& source) const {
        return character::is_walkable(gauge, normal, source);
    }
    [[nodiscard]] bool is_walkable(Float3 normal, std::uint32_t primitive) const {
        return is_walkable(normal, primitives().source(primitive));
    }

    /// Whether the filter and `solidity.bodies` let it meet this.
    [[nodiscard]] bool may_meet(const Source& source, std::uint32_t part) const;

    /// Whether that is so, and the rest of `solidity` too.
    [[nodiscard]] bool is_solid(const Primitives& among, std::uint32_t primitive) const;

    [[nodiscard]] Bump bump(const geometry::Touch& touch) const;

private:
    [[nodiscard]] bool is_choosy(const Neighbourhood& among) const {
        return filters_ || among.has_conditional() || solidity.bodies != Solidity::Bodies::all;
    }

    template <class Found>
    std::span<Found> keep_solid(const Neighbourhood& among, std::span<Found> found) const;

    template <class Found>
    std::span<Found> without_passable(const Neighbourhood& among, std::span<Found> found) const;

    std::span<const geometry::Lanes> select(Patch& patch, const geometry::TouchQuery& query);
    std::span<geometry::ColumnHit> column_in(Patch& patch, const geometry::ColumnQuery& query,
                                             std::vector<geometry::ColumnHit>& hits);

    const Filter& filter_;
    bool filters_;
    bool far_is_fresh_ = false;
    std::span<const geometry::Lanes> near_footing_;
};

}  // namespace surefoot::character
