// The world as one call of the public API sees it: through a frame, a filter and a cache.
#pragma once

#include "character/query/workspace.hpp"

namespace surefoot::character {

class Nearby : public GatherContext {
public:
    Workspace& workspace;

    /// How many contacts were found in all: a measure of work that the cache cannot change.
    std::size_t contacts_found = 0;

    /// The character's parameters have passed their checks in this workspace.
    Nearby(const Surroundings& surroundings, const Character& who, const Filter& filter,
           Workspace& memory)
        : GatherContext{surroundings,
                        surroundings.status(),
                        who.params,
                        memory.metrics,
                        memory.search.kernels(),
                        {who.params.layers.group & filter.group,
                         who.params.layers.mask & filter.mask},
                        who.body,
                        memory.frame},
          workspace(memory), filter_(filter),
          is_filtered_(filter.ignore != BodyId::none || !filter.also_ignore.empty() ||
                       filter.rule) {}

    /// Takes a frame near these feet, and gives the centre of the capsule's base in it.
    Float3 set_frame(const Double3& feet, const Vec3& up) {
        const Float3 origin = Frame::origin_near(feet, metrics.grid);
        if (!frame.is(origin, Float3(up))) [[unlikely]]
            workspace.frame = Frame(Vec3(origin), up);
        workspace.near.refresh(*this);
        far_is_fresh_ = false;
        return viewer.centre = frame.point_to_local(feet) + upward(params.radius);
    }

    /// Has other characters seen anew, from this centre.
    void view_from(Float3 centre) {
        viewer.centre = centre;
        workspace.near.refresh_moving(*this);
        far_is_fresh_ = false;
    }

    /// The near cache if it holds this box, and otherwise the far one.
    const GeometryCache& cache_covering(const Box3& box) {
        if (workspace.near.covers(box)) return workspace.near;
        if (!std::exchange(far_is_fresh_, true)) workspace.far.refresh(*this);
        workspace.far.cover(*this, box);
        return workspace.far;
    }

    /// Whether the filter leaves out more than its layers do.
    [[nodiscard]] bool is_filtered() const { return is_filtered_; }

    [[nodiscard]] bool passes_filter(const CachedSurface& surface, std::uint32_t part) const {
        if (!is_filtered_) return true;
        const std::span<const BodyId> others = filter_.also_ignore;
        if (surface.body != BodyId::none &&
            (surface.body == filter_.ignore ||
             std::ranges::find(others, surface.body) != others.end()))
            return false;
        return !filter_.rule || filter_.rule(surface.target(part));
    }

private:
    const Filter& filter_;
    bool is_filtered_;
    bool far_is_fresh_ = false;
};

}  // namespace surefoot::character
