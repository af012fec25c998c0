// Which bodies a step must look at. A step's cost follows this list, not the size of the world.
#include "dynamics/scene.hpp"
#include "dynamics/vectors.hpp"

namespace surefoot::dynamics {
namespace {

Room room_for(const Scene& scene, const Body& body, float dt) {
    Vec3 velocity = body.velocity;
    if (body.is_awake()) {
        const Vec3 acceleration =
            scene.params.gravity * body.params.gravity_scale + body.force / body.mass.amount;
        velocity = capped(velocity + acceleration * dt, scene.params.max_speed);
    }
    const float turn = std::min(glm::length(body.spin) * dt, 2.0F);
    return {velocity * dt, scene.tolerances.margin + turn * body.core_radius};
}

}  // namespace

void place_collider(Scene& scene, ColliderId id, const Pose& pose, const Room& room) {
    if (!scene.colliders.move(id, pose, room.travel, room.margin, room.slack)) return;
    scene.mounts[index_of(id)].unpaired = true;
    const collision::Collider& collider = scene.collider(id);
    if (!collider.trigger) return;
    scene.trigger_phase.move(index_of(id), scene.colliders.fat_box(collider));
    ++scene.trigger_changes;
}

void activate(Scene& scene, Body& body) {
    if (body.place != no_index) return;
    body.place = static_cast<Index>(scene.active.size());
    scene.active.push_back(body.id);
}

void deactivate(Scene& scene, Body& body) {
    if (body.place == no_index) return;
    scene.active[body.place] = scene.active.back();
    scene.bodies[scene.active.back()].place = body.place;
    scene.active.pop_back();
    body.place = no_index;
}

void wake(Scene& scene, Body& body) {
    if (!body.is_dynamic()) return;
    body.asleep = false;
    body.rest = {body.centre, body.pose.rotation};
    body.rest_time = 0;
    activate(scene, body);
}

void disturb(Scene& scene, Body& body, ColliderId collider) {
    activate(scene, body);
    wake(scene, body);
    const bool whole = collider == ColliderId::none;
    for (const ColliderId id : whole ? body.colliders : std::span<const ColliderId>(&collider, 1))
        scene.mounts[index_of(id)].unpaired = true;

    // Backward, since a removal moves the last into its place.
    for (std::size_t i = body.contacts.size(); i-- > 0;) {
        const Index index = body.contacts[i];
        Pair& pair = scene.pairs[index];
        if (!whole && pair.a.collider != collider && pair.b.collider != collider) continue;
        if (!pair.manifolds.empty()) wake(scene, scene.bodies[pair.other_than(body.id)]);
        pair.stale = true;
        if (can_pair(scene, scene.collider(pair.a.collider), scene.collider(pair.b.collider)))
            orient(scene, pair);
        else
            remove_pair(scene, index);
    }
    if (!whole) return;
    for (const HingeId id : body.joints) {
        const Joint& joint = scene.joints[id];
        for (const BodyId end : {joint.a.body, joint.b.body})
            if (end != BodyId::none) wake(scene, scene.bodies[end]);
    }
}

void place_colliders(Scene& scene, const Body& body, float dt) {
    const Room room = room_for(scene, body, dt);
    for (const ColliderId id : body.colliders)
        place_collider(scene, id, placed(body.pose, scene.mounts[index_of(id)].pose), room);
}

void make_room(Scene& scene, const Body& body, float dt) {
    const Room room = room_for(scene, body, dt);
    for (const ColliderId id : body.colliders) {
        const collision::Collider& collider = scene.collider(id);
        if (!geometry::contains(scene.colliders.fat_box(collider),
                                swept(collider.bounds, room.travel, room.margin)))
            place_collider(scene, id, Pose(collider.pose), room);
    }
}

void place_carried(Scene& scene, Body& body, ColliderId id, Vec3 motion) {
    // Room for a few more such moves, and to be turned a little, spares the broad phase most ticks.
    constexpr float moves_ahead = 4;
    const float radius = body.character.radius;
    const Mount& mount = scene.mounts[index_of(id)];
    const Room room{.margin = scene.tolerances.margin,
                    .slack = std::clamp(moves_ahead * glm::length(motion), radius / 2, 2 * radius)};
    place_collider(scene, id, placed(body.pose, mount.pose), room);
    if (mount.unpaired) activate(scene, body);
}

void carry_colliders(Scene& scene, Body& body, Vec3 motion) {
    for (const ColliderId id : body.colliders)
        if (id != body.character.collider) place_carried(scene, body, id, motion);
}

void note_speeds(Scene& scene) {
    // In metres a second. Slower bodies widen a search by under half a metre at 60 steps a second.
    constexpr float fast = 30;
    const Scene& seen = scene;
    scene.speeds.begin(scene.step_time, fast * scene.tolerances.unit);
    for (const BodyId id : scene.moved) {
        const Body& body = seen.bodies[id];
        const float arm = body.radius + glm::length(body.mass.centre);
        const collision::Pace pace{body.arrival.velocity, glm::length(body.arrival.spin) * arm,
                                   body.type == BodyType::kinematic};
        for (const ColliderId collider : body.colliders)
            scene.speeds.add(seen.collider(collider), pace);
    }
    scene.speeds.end();
}

}  // namespace surefoot::dynamics
