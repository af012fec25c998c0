#include <surefoot/world.hpp>

#include "collision/queries.hpp"
#include "world/checks.hpp"
#include "world/state.hpp"

namespace surefoot {
namespace {

Error bad_triggers(const Filter& filter) {
    return {"Filter::triggers", static_cast<double>(filter.triggers),
            "must be skip, include or only"};
}

}  // namespace

Found<Hit> World::cast(const Cast& cast, const Filter& filter) const {
    if (filter.triggers > Triggers::only) return bad_triggers(filter);
    return collision::cast(state_->colliders, cast, filter);
}

Found<> World::cast_any(const Cast& cast, const Filter& filter) const {
    if (filter.triggers > Triggers::only) return Found<>(true, bad_triggers(filter));
    return collision::cast_any(state_->colliders, cast, filter);
}

FoundList<Hit> World::cast_all(const Cast& cast, std::span<Hit> buffer,
                               const Filter& filter) const {
    if (filter.triggers > Triggers::only) return {bad_triggers(filter), buffer};
    return collision::cast_all(state_->colliders, cast, buffer, filter);
}

FoundList<Target> World::overlap(const Volume& volume, std::span<Target> buffer,
                                 const Filter& filter) const {
    if (filter.triggers > Triggers::only) return {bad_triggers(filter), buffer};
    return collision::overlap(state_->colliders, volume, buffer, filter);
}

Found<> World::overlap_any(const Volume& volume, const Filter& filter) const {
    if (filter.triggers > Triggers::only) return Found<>(true, bad_triggers(filter));
    return collision::overlap_any(state_->colliders, volume, filter);
}

Found<Hit> World::closest_point(const Nearby& nearby, const Filter& filter) const {
    if (filter.triggers > Triggers::only) return bad_triggers(filter);
    return collision::closest_point(state_->colliders, nearby, filter);
}

Found<Hit> World::closest_point(const Nearby& nearby, BodyId body) const {
    const dynamics::Body* const found = state_->bodies.find(body);
    if (found == nullptr) return world::stale(body);
    return collision::closest_point(state_->colliders, nearby, found->colliders);
}

Found<Hit> World::closest_point(const Nearby& nearby, ColliderId collider) const {
    if (state_->colliders.find(collider) == nullptr) return world::stale(collider);
    return collision::closest_point(state_->colliders, nearby, std::span(&collider, 1));
}

Found<Penetration> World::penetration(const Volume& volume, ColliderId collider) const {
    const collision::Collider* const found = state_->colliders.find(collider);
    if (found == nullptr) return world::stale(collider);
    return collision::penetration(volume, found->piece());
}

}  // namespace surefoot
