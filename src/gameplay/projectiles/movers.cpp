// The tree lasts one tick, so it is the quickest to build: halves along the longest side.
#include "gameplay/projectiles/movers.hpp"

#include "base/trigonometry.hpp"
#include "geometry/bounds.hpp"

#include <algorithm>
#include <numeric>

namespace surefoot::gameplay {
namespace {

using geometry::largest_part;
using geometry::merged;

// Of the coordinates: wider than their rounding, and than what a cast takes for a touch.
constexpr float slack_share = 4e-6F;

std::optional<Mover> mover_of(const World& world, BodyId body) {
    const BodyMotion now = *world.motion(body);
    const Pose before = *world.interpolated_pose(body, 0);
    const bool turned = before.rotation != now.pose.rotation;
    if (!turned && before.position == now.pose.position) return std::nullopt;

    Mover mover{body, now.pose, geometry::empty_box()};
    const std::vector<ColliderId> colliders = world.colliders(body);
    if (colliders.empty()) return std::nullopt;
    for (const ColliderId collider : colliders)
        mover.bounds = merged(mover.bounds, world.collider(collider)->bounds);
    mover.travel = now.pose.position - before.position;
    mover.reach = glm::length(
        glm::max(mover.bounds.max - now.pose.position, now.pose.position - mover.bounds.min));
    if (turned) {
        // A rotor may have gone the long way round, and a character has no spin to tell.
        const Vec3 shortest = base::turn_of(now.pose.rotation * glm::conjugate(before.rotation));
        mover.turn =
            std::max(glm::length(shortest), glm::length(now.spin) * world.status().step_time);
    }

    // It turned about its centre of mass, from which a corner may be twice its reach away.
    const float swing = 2 * mover.reach * std::min(mover.turn, 2.0F);
    mover.swept = geometry::swept(mover.bounds, -mover.travel, swing);
    return mover;
}

}  // namespace

Chord::Chord(Vec3 from, Vec3 to, float radius)
    : middle_((from + to) * 0.5F), half_((to - from) * 0.5F), extent_(glm::abs(half_)),
      radius_(radius + slack_share * (1 + largest_part(glm::abs(middle_) + extent_))) {}

Movers::Movers(const World& world, const Aabb& box) {
    for (const BodyId body : world.moved_bodies()) {
        const std::optional<Mover> mover = mover_of(world, body);
        if (mover && geometry::overlaps(mover->swept, box)) movers_.push_back(*mover);
    }
    if (movers_.empty()) return;
    std::sort(movers_.begin(), movers_.end(), [](auto& a, auto& b) { return a.body < b.body; });
    std::vector<std::uint32_t> places(movers_.size());
    std::iota(places.begin(), places.end(), 0U);
    nodes_.reserve(2 * places.size());
    build(places);
}

const Mover* Movers::find(BodyId body) const {
    const auto found =
        std::lower_bound(movers_.begin(), movers_.end(), body,
                         [](const Mover& mover, BodyId id) { return mover.body < id; });
    return found != movers_.end() && found->body == body ? &*found : nullptr;
}

void Movers::build(std::span<std::uint32_t> places) {
    Aabb box = movers_[places[0]].swept;
    for (const std::uint32_t place : places)
        box = merged(box, movers_[place].swept);
    const std::size_t index = nodes_.size();
    nodes_.push_back({.box = box, .mover = places[0]});
    if (places.size() > 1) {
        const Vec3 size = box.max - box.min;
        const int axis = size.x == largest_part(size) ? 0 : size.y == largest_part(size) ? 1 : 2;
        const auto key = [&](std::uint32_t place) {
            const Aabb& swept = movers_[place].swept;
            return std::pair(swept.min[axis] + swept.max[axis], place);
        };
        const std::size_t half = places.size() / 2;
        std::nth_element(places.begin(), places.begin() + static_cast<std::ptrdiff_t>(half),
                         places.end(), [&](auto a, auto b) { return key(a) < key(b); });
        build(places.first(half));
        build(places.subspan(half));
    }
    nodes_[index].after = static_cast<std::uint32_t>(nodes_.size());
}

}  // namespace surefoot::gameplay
