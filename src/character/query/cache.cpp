#include "character/query/collector.hpp"

namespace surefoot::character {
namespace {

// More primitives than this make every query slower, and fewer make gathers needlessly frequent.
constexpr std::uint32_t many_primitives = 192;
constexpr std::uint32_t few_primitives = 48;

constexpr float min_margin = 0.25F;     // In radii.
constexpr float checked_margin = 1.5F;  // The most, where each move checks every collider in it.

// A cache that is shared holds up to this many primitives for each character, and reaches this many
// radii past the one that made it grow.
constexpr float primitives_a_sharer = 80;
constexpr float shared_margin = 1;

// A box higher than this many radii is for a long cast, which the next move will not repeat.
constexpr float max_widened_height = 100;

// Enough for the substeps, steps and snaps of one move.
Float3 room_to_move(float radius, float travel) {
    return Float3(0.12F, 1.3F, 0.12F) * radius + 1.1F * travel;
}

// The direction of travel, shortened for a character that hardly moves.
Float3 heading(const Nearby& nearby) {
    return nearby.travel / std::max(length_of(nearby.travel), nearby.metrics.radius / 20);
}

}  // namespace

SUREFOOT_INLINE void GeometryCache::refresh(const Nearby& nearby) {
    const CacheKey key{
        nearby.frame.origin(), nearby.frame.up(),
        nearby.layers,         nearby.status.stamp,
        nearby.metrics.radius, nearby.status.reads_asker ? nearby.who.body : BodyId::none};
    if (key == key_ && key.stamp != Stamp::none) [[likely]]
        is_steady_ = true;
    else if (std::exchange(key_, key) != key || !fingerprints())
        forget_place();
    else
        unchecked_box_ = std::exchange(level_box_, nowhere());
    refresh_moving(nearby);
}

void GeometryCache::refresh_moving(const Nearby& nearby) {
    if (has_moving()) primitives_.truncate(level_blocks_, level_solids_, level_surfaces_);
    covered_ = moving_box_ = nearby.status.has_moving_bodies ? nowhere() : level_box_;
}

void GeometryCache::collect(const Nearby& nearby, const Box3& box, Gather::Bodies bodies) {
    const bool is_level = bodies == Gather::Bodies::static_bodies;
    const Box3 wanted = box.grown(Float3(nearby.metrics.tolerance));
    const float thickening = is_level ? 0 : nearby.viewer.reach + nearby.viewer.ride_distance;
    Gather request{nearby.frame.box_to_world(wanted.grown(Float3(thickening))), nearby.layers,
                   bodies, 0, nearby.who.body};
    request.fingerprints = is_level && fingerprints();
    if (is_level) fingerprint_ = base::Fingerprint(request);
    Collector collector(primitives_, nearby, wanted, is_level ? &fingerprint_ : nullptr);
    nearby.world.gather(request, collector);
    collector.flush();
    ++gathers_;
}

// It soon holds the level round all who share it, and is then never gathered again. On a level that
// is too dense for that, each gathers for itself.
std::optional<Box3> GeometryCache::shared_box(const Box3& box, const Metrics& metrics) const {
    if (sharers_ < 2 || is_too_dense_ || !at_most(level_box_.min, level_box_.max))
        return std::nullopt;
    const Box3 all = level_box_.with(box.grown(Float3(shared_margin * metrics.radius)));
    const Float3 before = level_box_.max - level_box_.min;
    const Float3 after = all.max - all.min;
    const float expected =
        static_cast<float>(first_moving()) * (after.x() * after.z()) / (before.x() * before.z());
    const bool fits = at_most(after, Float3(1, 2, 1) * metrics.grid) &&
                      expected <= primitives_a_sharer * static_cast<float>(sharers_);
    return fits ? std::optional(all) : std::nullopt;
}

void GeometryCache::gather_level(const Nearby& nearby, const Box3& box) {
    if (const Box3 unchecked = std::exchange(unchecked_box_, nowhere()); unchecked.holds(box)) {
        level_box_ = unchecked;
        is_steady_ = fingerprint_.still_holds(nearby.world);
        if (is_steady_) return;
    }
    if (key_.stamp == Stamp::none) margin_ = std::min(margin_, checked_margin);
    const float radius = nearby.metrics.radius;
    const float margin = margin_ * radius;
    const std::optional<Box3> shared = shared_box(box, nearby.metrics);
    if (shared) {
        level_box_ = *shared;
    } else if (box.max.y() - box.min.y() > max_widened_height * radius) {
        level_box_ = box;
    } else if (is_steady_) {
        level_box_ = box.grown(Float3(0.2F, 0.4F, 0.2F) * margin + upward(radius),
                               heading(nearby) * (1.5F * margin));
    } else {
        level_box_ = box.grown(room_to_move(radius, std::min(length_of(nearby.travel), margin)));
    }
    primitives_.truncate(0, 0, 0);
    collect(nearby, level_box_, Gather::Bodies::static_bodies);
    level_blocks_ = primitives_.block_count();
    level_solids_ = count_of(primitives_.solids);
    level_surfaces_ = count_of(primitives_.surfaces);
    if (shared) {
        const auto size = static_cast<float>(primitives_.size());
        is_too_dense_ = size > 2 * primitives_a_sharer * static_cast<float>(sharers_);
        if (!is_too_dense_) return;
        primitives_ = {};
        return gather_level(nearby, box);
    }
    if (primitives_.size() > many_primitives) margin_ = std::max(margin_ * 0.7F, min_margin);
    if (primitives_.size() < few_primitives) margin_ = std::min(margin_ * 1.3F, max_margin_);
}

// It reaches further ahead than the move does, for the props that are about to be kicked.
void GeometryCache::gather_moving(const Nearby& nearby, const Box3& box) {
    refresh_moving(nearby);
    if (!nearby.status.has_moving_bodies) return;
    const float radius = nearby.metrics.radius;
    const float ahead = std::min(length_of(nearby.travel), 4 * radius);
    moving_box_ = box.grown(room_to_move(radius, ahead), heading(nearby) * ahead);
    covered_ = {max(moving_box_.min, level_box_.min), min(moving_box_.max, level_box_.max)};
    collect(nearby, moving_box_, Gather::Bodies::moving_bodies);
}

}  // namespace surefoot::character
