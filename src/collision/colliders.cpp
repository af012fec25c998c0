#include "collision/colliders.hpp"

namespace surefoot::collision {

ColliderId Colliders::add(const Collider& collider, std::uint64_t hash) {
    Collider& stored = pool_.add(hash);
    const ColliderId id = stored.id;
    stored = collider;
    stored.id = id;
    enter(stored);
    return id;
}

void Colliders::remove(ColliderId id) {
    leave(pool_[id]);
    pool_.remove(id);
}

void Colliders::replace(ColliderId id, const Collider& collider) {
    Collider& stored = pool_[id];
    leave(stored);
    stored = collider;
    stored.id = id;
    enter(stored);
}

bool Colliders::move(ColliderId id, const Pose& pose, Vec3 travel, float margin, float slack) {
    Collider& collider = pool_[id];
    collider.pose = pose;
    collider.bounds = shapes::bounds_of(collider.piece());
    const Aabb& bounds = collider.bounds;
    if (!collider.moving) {
        note_change(collider);
        static_.move(index_of(id), bounds);
        return true;
    }
    const Aabb needed = geometry::swept(bounds, travel, margin);
    // Room to move in before the tree must hear of it: a share of its size, and of its travel.
    // More makes many more pairs in a pile, each of which a step must look at.
    const float room = slack + 0.05F * geometry::smallest_part(bounds.max - bounds.min) +
                       0.5F * geometry::magnitude(travel);
    const Aabb fat = fat_box(collider);
    if (geometry::contains(fat, needed) &&
        geometry::contains(geometry::widened(needed, 4 * room), fat))
        return false;
    phase_of(collider).move(index_of(id), geometry::widened(needed, room));
    return true;
}

void Colliders::put_back(const Collider& collider, const Aabb& fat) {
    const std::uint32_t index = index_of(collider.id);
    pool_[collider.id] = collider;
    const Aabb now = fat_box(collider);
    if (now.min != fat.min || now.max != fat.max) phase_of(collider).move(index, fat);
}

// Rounding keeps the order of numbers, so fat boxes that overlapped still do.
void Colliders::shift_origin(Vec3 origin, const std::function<Vec3(const Collider&)>& position_of) {
    for (Collider& collider : pool_) {
        if (collider.id == ColliderId::none) continue;
        collider.pose.position = position_of(collider);
        collider.bounds = shapes::bounds_of(collider.piece());
    }
    static_.refit([&](std::uint32_t leaf, const Aabb&) { return at(leaf).bounds; });
    for (BroadPhase* phase : {&moving_, &characters_})
        phase->refit([&](std::uint32_t leaf, const Aabb& fat) {
            return geometry::merged({fat.min - origin, fat.max - origin}, at(leaf).bounds);
        });
    stamp_ = new_stamp();
}

void Colliders::enter(Collider& collider) {
    collider.bounds = shapes::bounds_of(collider.piece());
    phase_of(collider).insert(index_of(collider.id), collider.bounds);
    note_change(collider);
}

void Colliders::leave(const Collider& collider) {
    phase_of(collider).remove(index_of(collider.id));
    note_change(collider);
}

void Colliders::note_change(const Collider& collider) {
    if (!collider.moving && !collider.trigger) stamp_ = new_stamp();
}

}  // namespace surefoot::collision
