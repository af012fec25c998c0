#include "dynamics/bodies/edits.hpp"

#include "dynamics/bodies/lifting.hpp"
#include "dynamics/bodies/mass.hpp"
#include "dynamics/vectors.hpp"
#include "shapes/checks.hpp"
#include "shapes/hash.hpp"

#include <algorithm>

namespace surefoot::dynamics {
namespace {

using collision::Collider;

// `id` is `none` for a new one. A character's first is its capsule.
Collider collider_on(const Body& body, ColliderId id, const ColliderParams& params) {
    return {.layers = params.layers,
            .body = body.id,
            .trigger = params.trigger,
            .moving = body.type != BodyType::static_body,
            .of_character = body.type == BodyType::character && id == body.character.collider,
            .shape = params.shape,
            .pose = placed(body.pose, shapes::normalised(params.pose)),
            .scale = params.scale,
            .tag = params.tag,
            .surface = params.surface};
}

void mount(Scene& scene, ColliderId id, const ColliderParams& params) {
    scene.mounts.grow(index_of(id) + 1);
    scene.mounts[index_of(id)] = {shapes::normalised(params.pose), true};
    const Collider& collider = scene.collider(id);
    if (!collider.trigger) return;
    scene.trigger_phase.insert(index_of(id), collider.bounds);
    ++scene.trigger_changes;
}

void unmount(Scene& scene, ColliderId id) {
    if (scene.collider(id).trigger) scene.trigger_phase.remove(index_of(id));
}

void replace(Scene& scene, const Body& body, ColliderId id, const ColliderParams& params) {
    unmount(scene, id);
    scene.colliders.replace(id, collider_on(body, id, params));
    mount(scene, id, params);
}

// Only a dynamic body is gone over in full, so that building a level of many colliders stays quick.
void after_collider_change(Scene& scene, Body& body, ColliderId id) {
    if (body.is_dynamic()) {
        weigh(scene, body);
        constrain_velocity(scene, body);
        disturb(scene, body);
    } else if (id != ColliderId::none) {
        include_in_radii(scene, body, id);
        disturb(scene, body, id);
    }
}

// Ends the pairs of a collider, or with `none` of all a body's, and wakes what rested on them.
void let_go(Scene& scene, Body& body, ColliderId collider) {
    for (std::size_t i = body.contacts.size(); i-- > 0;) {
        const Pair& pair = scene.pairs[body.contacts[i]];
        if (collider != ColliderId::none && pair.a.collider != collider &&
            pair.b.collider != collider)
            continue;
        if (!pair.manifolds.empty()) wake(scene, scene.bodies[pair.other_than(body.id)]);
        remove_pair(scene, body.contacts[i]);
    }
}

// In all but shape, pose and tag.
bool is_alike(const Collider& a, const Collider& b) {
    return a.scale == b.scale && a.layers == b.layers && a.trigger == b.trigger &&
           a.surface == b.surface;
}

// By value, since a world that was decoded has other copies than the game.
bool is_alike(const Shape& a, const Shape& b) {
    return a == b || shapes::hash_of(shapes::data_of(a)) == shapes::hash_of(shapes::data_of(b));
}

// A game does this to a character's hit boxes on every tick, so they stay in their trees.
void move_on_body(Scene& scene, Body& body, ColliderId id, const Shape& shape, const Pose& pose) {
    if (scene.collider(id).shape != shape) {
        Collider renewed = scene.collider(id);
        renewed.shape = shape;
        scene.colliders.put_back(renewed, scene.colliders.fat_box(renewed));
    }
    Pose& mounted = scene.mounts[index_of(id)].pose;
    if (same(mounted, pose)) return;
    mounted = pose;
    place_carried(scene, body, id, Vec3(0.0F));
    activate(scene, body);
    for (const Index index : body.contacts) {
        Pair& pair = scene.pairs[index];
        if (pair.b.collider != id) continue;
        pair.stale = true;
        if (!pair.manifolds.empty()) wake(scene, scene.bodies[pair.a.body]);
    }
}

// Whether the only change is that a static heightfield takes other heights.
bool is_terrain_edit(const Collider& before, const Collider& after) {
    const shapes::TriangleSet& field = shapes::data_of(before.shape).triangles;
    const shapes::TriangleSet& next = shapes::data_of(after.shape).triangles;
    const auto grid_of = [](const shapes::TriangleSet::Layout& it) {
        return std::tie(it.columns, it.rows, it.spacing, it.holes, it.surfaces, it.surface_indices);
    };
    return !before.moving && !before.trigger && field.is_heightfield() && next.is_heightfield() &&
           (field.layout == next.layout || grid_of(*field.layout) == grid_of(*next.layout)) &&
           same(before.pose, after.pose) && is_alike(before, after);
}

// In order of id.
std::vector<ColliderId> moving_in(const Scene& scene, std::span<const Aabb> boxes) {
    std::vector<ColliderId> found;
    for (const Aabb& box : boxes) {
        geometry::walk_overlaps(scene.colliders.moving_phase().tree(), box,
                                [&](std::uint32_t leaf) {
                                    found.push_back(scene.colliders.at(leaf).id);
                                    return true;
                                });
    }
    std::sort(found.begin(), found.end());
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

// The terrain's own body is left alone, since its list of pairs holds all that lies on it.
void disturb_near_edit(Scene& scene, const Collider& before, const Collider& after) {
    std::vector<Aabb> boxes = shapes::changed_boxes(shapes::data_of(before.shape).triangles,
                                                    shapes::data_of(after.shape).triangles);
    for (Aabb& box : boxes)
        box = geometry::widened(geometry::to_world(box, after.pose, after.scale),
                                scene.tolerances.margin);
    const std::vector<ColliderId> near = moving_in(scene, boxes);
    lift_with_ground(scene, before, after, near);
    for (const ColliderId id : near) {
        if (!meet(scene.collider(id).layers, after.layers)) continue;
        Body& body = scene.bodies[scene.collider(id).body];
        if (body.is_dynamic())
            disturb(scene, body, id);
        else if (scene.collider(id).trigger)
            activate(scene, body);
    }
}

// What a world is first built of can never be undone, so its ids depend on their order alone.
std::uint64_t finished(const Scene& scene, base::Hash mark) {
    return scene.steps > 0 || scene.was_saved.get() ? mark.add(scene.steps).value() : 0;
}

Pose pose_of(const Scene& scene, BodyId body) {
    return body == BodyId::none ? Pose{} : scene.bodies[body].pose;
}

// Counts the angle afresh: of those a whole turn apart, the one nearest to the limits.
void recount_angle(const Scene& scene, Joint& joint) {
    const HingeLimits limits = joint.params.limits.value_or(HingeLimits{});
    joint.angle = std::clamp(joint.angle, limits.min, limits.max);
    const float near_last = angle_of(scene, joint);
    joint.angle = (limits.min + limits.max) / 2;
    const bool is_within = near_last >= limits.min && near_last <= limits.max;
    joint.angle = is_within ? near_last : angle_of(scene, joint);
}

// Only dynamic bodies are disturbed, since each pair between the two has one.
void disturb_ends(Scene& scene, BodyId a, BodyId b) {
    for (const BodyId id : {a, b})
        if (id != BodyId::none && scene.bodies[id].is_dynamic()) disturb(scene, scene.bodies[id]);
}

}  // namespace

base::Hash mark_of(const ColliderParams& params) {
    const Aabb bounds = params.shape.bounds();
    base::Hash mark;
    mark.add(params.shape.type()).add(bounds.min).add(bounds.max).add(params.pose);
    mark.add(params.scale).add(params.layers.group.bits()).add(params.layers.mask.bits());
    return mark.add(params.surface.material).add(params.trigger).add(params.tag);
}

Body& add_body(Scene& scene, BodyType type, const Pose& pose, const DynamicParams& params,
               base::Hash mark) {
    Body& body = scene.bodies.add(finished(scene, mark.add(type).add(pose)));
    body.type = type;
    body.pose = shapes::normalised(pose);
    body.centre = pose.position;
    body.params = params;
    body.arrival = {scene.steps, body.pose};
    return body;
}

void remove_body(Scene& scene, Body& body) {
    while (!body.joints.empty())
        remove_joint(scene, body.joints.back());
    let_go(scene, body, ColliderId::none);
    for (const ColliderId id : body.colliders) {
        unmount(scene, id);
        scene.colliders.remove(id);
    }
    deactivate(scene, body);
    set_knock(scene, body, Vec3(0.0F));
    scene.bodies.remove(body.id);
}

void teleport(Scene& scene, Body& body, const Pose& pose) {
    body.pose = shapes::normalised(pose);
    body.centre = body.pose.position + body.pose.rotation * body.mass.centre;
    body.arrival = {scene.steps, body.pose};
    if (body.target) body.velocity = body.spin = Vec3(0.0F);
    body.target.reset();
    body.remainder = Vec3(0.0F);
    body.placed = true;
    ++body.teleports;
    std::erase_if(scene.pushes, [&](const Push& push) { return push.body == body.id; });
    for (const HingeId id : body.joints)
        recount_angle(scene, scene.joints[id]);
    place_colliders(scene, body, 0);
    disturb(scene, body);
}

void set_type(Scene& scene, Body& body, BodyType type) {
    if (type == body.type) return;
    const bool changes_tree = type == BodyType::static_body || body.type == BodyType::static_body;
    body.type = type;
    body.asleep = false;
    body.target.reset();
    body.pushed = {};
    body.remainder = Vec3(0.0F);
    body.placed = true;
    body.dispersing = false;
    if (type == BodyType::static_body) {
        body.velocity = body.spin = Vec3(0.0F);
        body.arrival = {scene.steps, body.pose};
    }
    if (changes_tree)
        for (const ColliderId id : body.colliders)
            replace(scene, body, id, params_of(scene, id));
    set_dynamics(scene, body, DynamicParams(body.params));
}

void set_dynamics(Scene& scene, Body& body, const DynamicParams& params) {
    body.params = params;
    weigh(scene, body);
    constrain_velocity(scene, body);
    disturb(scene, body);
}

void constrain_velocity(const Scene& scene, Body& body) {
    if (!body.is_dynamic()) return;
    body.velocity = capped(body.velocity * freedom(body.params.locks.move), scene.params.max_speed);
    body.spin = capped(body.spin * freedom(body.params.locks.turn), scene.params.max_spin);
}

ColliderId add_collider(Scene& scene, Body& body, const ColliderParams& params) {
    const ColliderId id = scene.colliders.add(collider_on(body, ColliderId::none, params),
                                              finished(scene, mark_of(params).add(body.id)));
    mount(scene, id, params);
    body.colliders.push_back(id);
    body.character.carries = body.character.collider != ColliderId::none;
    if (body.is_dynamic()) {
        after_collider_change(scene, body, id);
    } else {
        // It has no pairs yet, so the body's need no search.
        include_in_radii(scene, body, id);
        activate(scene, body);
    }
    return id;
}

void remove_collider(Scene& scene, ColliderId id) {
    Body& body = scene.bodies[scene.collider(id).body];
    let_go(scene, body, id);
    unmount(scene, id);
    scene.colliders.remove(id);
    body.colliders.erase(id);
    after_collider_change(scene, body, ColliderId::none);
}

void set_collider(Scene& scene, ColliderId id, const ColliderParams& params) {
    Body& body = scene.bodies[scene.collider(id).body];
    const Collider before = scene.collider(id);
    if (body.character.carries && is_alike(params.shape, before.shape) &&
        params.tag == before.tag && is_alike(before, collider_on(body, id, params)))
        return move_on_body(scene, body, id, params.shape, shapes::normalised(params.pose));
    const bool was_unpaired = scene.mounts[index_of(id)].unpaired;
    replace(scene, body, id, params);
    const Collider& after = scene.collider(id);
    if (!is_terrain_edit(before, after)) {
        const Aabb both = geometry::merged(before.bounds, after.bounds);
        if (!shapes::data_of(after.shape).solid)
            lift_with_ground(scene, before, after, moving_in(scene, {&both, 1}));
        return after_collider_change(scene, body, id);
    }
    scene.mounts[index_of(id)].unpaired = was_unpaired;
    include_in_radii(scene, body, id);
    disturb_near_edit(scene, before, after);
}

void set_layers(Scene& scene, Body& body, const Layers& layers) {
    for (const ColliderId id : body.colliders) {
        ColliderParams params = params_of(scene, id);
        params.layers = layers;
        replace(scene, body, id, params);
    }
    disturb(scene, body);
}

void resize_collider(Scene& scene, ColliderId id, const ColliderParams& params) {
    Body& body = scene.bodies[scene.collider(id).body];
    replace(scene, body, id, params);
    weigh(scene, body);
    activate(scene, body);
    for (const Index index : body.contacts)
        scene.pairs[index].stale = true;
}

ColliderParams params_of(const Scene& scene, ColliderId id) {
    const Collider& collider = scene.collider(id);
    return {.shape = collider.shape,
            .pose = scene.mounts[index_of(id)].pose,
            .scale = collider.scale,
            .layers = collider.layers,
            .surface = collider.surface,
            .trigger = collider.trigger,
            .tag = collider.tag};
}

HingeId add_joint(Scene& scene, const Hinge& hinge) {
    base::Hash mark;
    mark.add(hinge.a).add(hinge.b).add(hinge.pivot).add(hinge.axis);
    Joint& joint = scene.joints.add(finished(scene, mark));
    const Vec3 axis = glm::normalize(hinge.axis);
    const auto end_on = [&](BodyId body) {
        if (body != BodyId::none) scene.bodies[body].joints.push_back(joint.id);
        const Pose pose = pose_of(scene, body);
        const Quat back = glm::conjugate(pose.rotation);
        return JointEnd{body, back * (hinge.pivot - pose.position), back * axis,
                        back * perpendicular(axis)};
    };
    joint.a = end_on(hinge.a);
    joint.b = end_on(hinge.b);
    joint.params = hinge.params;
    disturb_ends(scene, hinge.a, hinge.b);
    return joint.id;
}

void remove_joint(Scene& scene, HingeId id) {
    const BodyId a = scene.joints[id].a.body;
    const BodyId b = scene.joints[id].b.body;
    for (const BodyId body : {a, b})
        if (body != BodyId::none) scene.bodies[body].joints.erase(id);
    scene.joints.remove(id);
    disturb_ends(scene, a, b);
}

void set_joint(Scene& scene, Joint& joint, const HingeParams& params) {
    joint.angle = angle_of(scene, joint);
    joint.params = params;
    if (!params.limits) joint.load.lower = joint.load.upper = 0;
    recount_angle(scene, joint);
    disturb_ends(scene, joint.a.body, joint.b.body);
}

float angle_of(const Scene& scene, const Joint& joint) {
    return joint_angle(joint, pose_of(scene, joint.a.body).rotation,
                       pose_of(scene, joint.b.body).rotation,
                       joint.params.limits ? joint.angle : 0);
}

}  // namespace surefoot::dynamics
