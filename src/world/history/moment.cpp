#include "world/history/moment.hpp"

namespace surefoot::detail {

using collision::index_of;

void Likeness::add(const dynamics::Scene& scene, const dynamics::Body& body) {
    bodies.push_back({body.id, body.pose, body.centre, body.velocity, body.spin, body.arrival,
                      body.character.knock, body.character.bearing, body.teleports,
                      body.type == BodyType::character});
    for (const ColliderId id : body.colliders) {
        const collision::Collider& collider = scene.collider(id);
        colliders.push_back({collider, scene.colliders.fat_box(collider),
                             collider.trigger ? scene.trigger_phase.box(index_of(id)) : Aabb{}});
    }
}

void RestingBodies::end_step(const dynamics::Scene& scene) {
    for (const BodyId id : stirred_)
        if (const dynamics::Body* const body = scene.bodies.find(id))
            if (body->place == dynamics::no_index && can_rest(*body)) record(scene, *body);
    stirred_.clear();
    for (const BodyId id : scene.active) {
        forget(id);
        if (can_rest(scene.bodies[id])) stirred_.push_back(id);
    }
}

void RestingBodies::renew(const dynamics::Scene& scene) {
    for (const dynamics::Body& body : scene.bodies) {
        if (body.id == BodyId::none) continue;
        forget(body.id);
        if (can_rest(body) && body.place == dynamics::no_index) record(scene, body);
    }
}

void RestingBodies::forget(BodyId body) {
    const Resting& seen = records_;
    if (index_of(body) < seen.size() && seen[index_of(body)]) records_[index_of(body)].reset();
}

void RestingBodies::record(const dynamics::Scene& scene, const dynamics::Body& body) {
    const auto likeness = std::make_shared<Likeness>();
    likeness->add(scene, body);
    records_.grow(index_of(body.id) + 1);
    records_[index_of(body.id)] = likeness;
}

}  // namespace surefoot::detail
