// The world as one call of the public API sees it: through a frame, a filter and a cache.
#pragma once

#include "base/filter.hpp"
#include "base/inlining.hpp"
#include "character/query/workspace.hpp"

namespace surefoot::character {

/// The character that is making a move.
struct Viewer {
    bool is_moving = false;  ///< False for a `place` or a `fits`, which see the others as they are.
    bool in_crowd = false;   ///< The others are moving at once, so each takes only half of a gap.
    BodyId ridden = BodyId::none;

    /// Its capsule, once its ground has carried it.
    Float3 centre{0.0F};
    float length = 0;

    /// About as far as it will move, which is all the thickening that can matter.
    float reach = 0;

    /// How far its ground has carried it. Those beside it that have yet to move are that far back.
    float ride_distance = 0;

    /// The velocity that is asked of it, and for how long.
    Float3 wanted{0.0F};
    float dt = 0;
};

/// The character's parameters have passed their checks in the workspace.
struct Nearby {
    const Surroundings& world;
    const Character& who;
    const Filter& filter;
    Workspace& workspace;

    const SurroundingsStatus status = world.status();
    const CharacterParams& params = who.params;
    const Metrics& metrics = workspace.metrics;
    const Frame& frame = workspace.frame;
    const Layers layers = {params.layers.group & filter.group, params.layers.mask& filter.mask};

    /// Whether the filter leaves out more than its layers do.
    const bool is_filtered =
        filter.ignore != BodyId::none || !filter.also_ignore.empty() || filter.rule;

    Viewer viewer{};
    Float3 travel{0.0F};  ///< Roughly how far it will move. It only shapes what is cached.
    std::size_t contacts_found = 0;  ///< In all: a measure of work that the cache cannot change.
    bool uses_far_cache = false;

    /// Takes a frame near these feet, and gives the centre of the capsule's base in it.
    SUREFOOT_INLINE Float3 set_frame(const Double3& feet, const Vec3& up) {
        const Float3 origin = Frame::origin_near(feet, metrics.grid);
        if (!frame.is(origin, Float3(up))) [[unlikely]]
            workspace.frame = Frame(Vec3(origin), up);
        workspace.near.refresh(*this);
        uses_far_cache = false;
        return viewer.centre = frame.point_to_local(feet) + upward(params.radius);
    }

    /// Has other characters seen anew, from this centre.
    void view_from(Float3 centre) {
        viewer.centre = centre;
        workspace.near.refresh_moving(*this);
        uses_far_cache = false;
    }

    /// Those of the near cache if it holds this box, and otherwise of the far one.
    const Primitives& primitives_in(const Box3& box) {
        if (workspace.near.covers(box)) return workspace.near.primitives();
        if (!std::exchange(uses_far_cache, true)) workspace.far.refresh(*this);
        workspace.far.cover(*this, box);
        return workspace.far.primitives();
    }

    [[nodiscard]] bool passes_filter(const CachedSurface& surface, std::uint32_t part) const {
        return !is_filtered || (!base::ignores(filter, surface.body) &&
                                (!filter.rule || filter.rule(surface.target(part))));
    }
};

}  // namespace surefoot::character
