// Things that have no order but that of their ids are hashed one by one, and the hashes are added.
#include <surefoot/world.hpp>

#include "base/hash.hpp"
#include "shapes/hash.hpp"
#include "world/state.hpp"

namespace surefoot {
namespace {

using base::Hash;

std::uint64_t hash_of(const dynamics::Scene& scene, const collision::Collider& collider) {
    Hash hash;
    hash.add(shapes::hash_of(shapes::data_of(collider.shape))).add(collider.scale);
    hash.add(scene.mounts[collision::index_of(collider.id)].pose);
    hash.add(collider.layers.group.bits()).add(collider.layers.mask.bits()).add(collider.trigger);
    return hash.add(base::hash_of(collider.surface)).value();
}

std::uint64_t hash_of(const dynamics::Joint& joint, BodyId seen_from) {
    const HingeParams& params = joint.params;
    const HingeLimits limits = params.limits.value_or(HingeLimits{1, -1});
    Hash hash;
    hash.add(joint.a.body == seen_from).add(joint.angle).add(joint.force);
    hash.add(joint.a.pivot).add(joint.a.axis).add(joint.b.pivot).add(joint.b.axis);
    hash.add(limits.min).add(limits.max).add(params.motor.speed).add(params.motor.max_torque);
    hash.add(params.friction).add(params.break_force.value_or(0)).add(params.collide);
    return hash.value();
}

std::uint64_t hash_of(const dynamics::Scene& scene, const dynamics::Body& body) {
    std::uint64_t parts = 0;
    for (const ColliderId id : body.colliders)
        parts += hash_of(scene, scene.collider(id));
    for (const HingeId id : body.joints)
        parts += hash_of(scene.joints[id], body.id);
    Hash hash;
    hash.add(parts).add(body.type).add(body.pose);
    if (body.type == BodyType::static_body) return hash.value();
    hash.add(body.velocity).add(body.spin).add(body.asleep).add(body.mass.amount);
    hash.add(body.force).add(body.torque).add(body.character.knock);
    if (body.type == BodyType::character) hash.add(scene.velocity_of(body.character));
    if (body.target) hash.add(*body.target);
    return hash.value();
}

}  // namespace

std::uint64_t World::hash() const {
    std::uint64_t sum = Hash().add(state_->params.gravity).value();
    for (const dynamics::Body& body : state_->bodies)
        if (body.id != BodyId::none) sum += hash_of(*state_, body);
    return sum;
}

std::optional<std::uint64_t> World::hash(BodyId body) const {
    const dynamics::Body* const found = state_->bodies.find(body);
    if (found == nullptr) return std::nullopt;
    return hash_of(*state_, *found);
}

}  // namespace surefoot
