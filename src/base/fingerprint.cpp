#include "base/fingerprint.hpp"

#include "base/body_finder.hpp"
#include "base/hash.hpp"

namespace surefoot::base {

// It is taken of each collider near a character on every move. So floats are hashed two at a time,
// in two chains that run side by side, and a plain surface by its friction alone.
std::uint64_t Fingerprint::hash_of(const GatheredCollider& collider) {
    const auto& [position, rotation] = collider.pose;
    const Vec3& scale = collider.scale;
    const Surface& surface = collider.surface;
    Hash place;
    place.add(position.x, position.y).add(position.z, scale.x).add(scale.y, scale.z);
    place.add(rotation.x, rotation.y).add(rotation.z, rotation.w);
    Hash rest;
    rest.add(collider.fingerprint).add(collider.body).add(collider.collider).add(collider.tag);
    rest.add(surface.friction, collider.is_terrain ? 1 : 0);
    if (surface != Surface{.friction = surface.friction}) rest.add(base::hash_of(surface));
    return rest.add(place.value()).value();
}

bool Fingerprint::still_holds(const Surroundings& world) const {
    if (!is_known_) return false;
    Fingerprint now(request_);
    BodyFinder finder([&](const GatheredCollider& collider) { now.add(collider); });
    world.gather(request_, finder);
    return now.is_known_ && now.sum_ == sum_;
}

}  // namespace surefoot::base
