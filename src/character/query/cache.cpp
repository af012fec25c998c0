#include "character/query/cache.hpp"

namespace surefoot::character {
namespace {

// More primitives than this make every query slower, and fewer make gathers needlessly frequent.
constexpr std::uint32_t many_primitives = 192;
constexpr std::uint32_t few_primitives = 48;

// The least margin, in radii.
constexpr float min_margin = 0.25F;

// A cache that is shared holds up to this many primitives for each character, and reaches this many
// radii past the one that made it grow.
constexpr float primitives_a_sharer = 80;
constexpr float shared_margin = 1;

// A box higher than this many radii is for a long cast, which the next move will not repeat.
constexpr float max_widened_height = 100;

// The direction of travel, shortened for a character that hardly moves.
Float3 heading(const GatherContext& context) {
    return context.travel / std::max(length_of(context.travel), context.metrics.radius / 20);
}

}  // namespace

void GeometryCache::collect(const GatherContext& context, const Box3& box, Gather::Bodies bodies) {
    const Box3 wanted = box.grown(Float3(context.metrics.tolerance));
    Collector collector(primitives_, context, wanted);
    const Viewer& viewer = context.viewer;
    const float thickening =
        bodies == Gather::Bodies::moving_bodies ? viewer.reach + viewer.ride_distance : 0;
    const Aabb asked = context.frame.box_to_world(wanted.grown(Float3(thickening)));
    context.world.gather(
        {.box = asked, .layers = context.layers, .bodies = bodies, .asker = context.own_body},
        collector);
    collector.flush();
}

// It soon holds the level round all who share it, and is then never gathered again. On a level that
// is too dense for that, each gathers for itself.
std::optional<Box3> GeometryCache::shared_box(const Box3& box, const Metrics& metrics) const {
    if (sharers_ < 2 || is_too_dense_ || !at_most(level_.box.min, level_.box.max))
        return std::nullopt;
    const Box3 all = level_.box.with(box.grown(Float3(shared_margin * metrics.radius)));
    const Float3 before = level_.box.max - level_.box.min;
    const Float3 after = all.max - all.min;
    const float expected =
        static_cast<float>(first_moving()) * (after.x() * after.z()) / (before.x() * before.z());
    const bool fits = at_most(after, Float3(1, 2, 1) * metrics.grid) &&
                      expected <= primitives_a_sharer * static_cast<float>(sharers_);
    return fits ? std::optional(all) : std::nullopt;
}

void GeometryCache::gather_level(const GatherContext& context, const Box3& box) {
    const float radius = context.metrics.radius;
    const float margin = level_.margin * radius;
    const std::optional<Box3> shared = shared_box(box, context.metrics);
    if (shared) {
        level_.box = *shared;
    } else if (box.max.y() - box.min.y() > max_widened_height * radius) {
        level_.box = box;
    } else if (is_steady_) {
        level_.box = box.grown(Float3(0.2F, 0.4F, 0.2F) * margin + upward(radius),
                               heading(context) * (1.5F * margin));
    } else {
        // Enough for the substeps, steps and snaps of this move alone.
        const float travel = std::min(length_of(context.travel), margin);
        level_.box = box.grown(Float3(0.12F, 1.3F, 0.12F) * radius + 1.1F * travel);
    }
    primitives_.truncate(0, 0);
    primitives_.surfaces.clear();
    collect(context, level_.box, Gather::Bodies::static_bodies);
    level_.blocks = primitives_.block_count();
    level_.solids = geometry::count_of(primitives_.solids);
    level_.surfaces = geometry::count_of(primitives_.surfaces);
    level_.has_conditional =
        std::ranges::any_of(primitives_.surfaces, &CachedSurface::is_conditional);
    if (shared) {
        const auto size = static_cast<float>(primitives_.size());
        is_too_dense_ = size > 2 * primitives_a_sharer * static_cast<float>(sharers_);
        if (!is_too_dense_) return;
        primitives_ = {};
        return gather_level(context, box);
    }
    if (primitives_.size() > many_primitives)
        level_.margin = std::max(level_.margin * 0.7F, min_margin);
    if (primitives_.size() < few_primitives)
        level_.margin = std::min(level_.margin * 1.3F, max_margin_);
}

// It reaches further ahead than the move does, for the props that are about to be kicked.
void GeometryCache::gather_moving(const GatherContext& context, const Box3& box) {
    covered_ = level_.box;
    if (primitives_.surfaces.size() > level_.surfaces) {
        primitives_.truncate(level_.blocks, level_.solids);
        primitives_.surfaces.resize(level_.surfaces);
    }
    if (context.status.has_moving_bodies) {
        const float radius = context.metrics.radius;
        const float ahead = std::min(length_of(context.travel), 4 * radius);
        moving_box_ =
            box.grown(Float3(0.12F, 1.3F, 0.12F) * radius + 1.1F * ahead, heading(context) * ahead);
        covered_ = {max(moving_box_.min, level_.box.min), min(moving_box_.max, level_.box.max)};
        collect(context, moving_box_, Gather::Bodies::moving_bodies);
    }
    const auto moving = std::span(primitives_.surfaces).subspan(level_.surfaces);
    has_conditional_ =
        level_.has_conditional || std::ranges::any_of(moving, &CachedSurface::is_conditional);
}

}  // namespace surefoot::character
