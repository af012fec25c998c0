#include "dynamics/stepper.hpp"

#include "base/trigonometry.hpp"
#include "dynamics/bodies/edits.hpp"
#include "dynamics/bodies/lifting.hpp"
#include "dynamics/bodies/mass.hpp"
#include "dynamics/contacts/continuous.hpp"
#include "dynamics/solver/characters.hpp"
#include "dynamics/solver/pushes.hpp"
#include "dynamics/vectors.hpp"

#include <algorithm>
#include <utility>

namespace surefoot::dynamics {
namespace {

// Masses and sizes at opposite ends of their ranges can overflow. The body then stops where it is.
void forget_forces(Scene& scene, const Body& body) {
    for (const Index index : body.contacts) {
        scene.pairs[index].manifolds.clear();
        scene.pairs[index].stale = true;
    }
    for (const HingeId id : body.joints) {
        Joint& joint = scene.joints[id];
        joint.load = {};
        joint.force = Vec3(0.0F);
        joint.broken = false;
        joint.angle = 0;
    }
}

// How far a small turn moves the end of an arm, without the rounding of a difference.
Vec3 swing_of(Vec3 arm, Quat turn) {
    const Vec3 axis(turn.x, turn.y, turn.z);
    const Vec3 across = glm::cross(axis, arm);
    return (across * turn.w + glm::cross(axis, across)) * 2.0F;
}

void advance(Body& body, const Movement& movement, float dt) {
    const Quat turn = base::rotation_by(movement.turn);
    const Vec3 swing = swing_of(body.pose.rotation * body.mass.centre, turn);
    if (movement.turn != Vec3(0.0F)) body.pose.rotation = glm::normalize(turn * body.pose.rotation);
    const glm::dvec3 centre =
        glm::clamp(glm::dvec3(body.centre) + glm::dvec3(body.remainder + movement.shift),
                   -double{max_coordinate}, double{max_coordinate});
    body.centre = Vec3(centre);
    body.remainder = Vec3(centre - glm::dvec3(body.centre));
    body.pose.position = body.centre - body.pose.rotation * body.mass.centre;
    body.velocity = movement.velocity;
    body.spin = movement.spin;
    body.arrival.velocity = body.is_dynamic() ? (movement.shift - swing) / dt : movement.velocity;
    body.arrival.spin = body.is_dynamic() ? movement.turn / dt : movement.spin;
}

void drive(Body& body, float dt) {
    advance(body, {body.velocity, body.spin, body.velocity * dt, body.spin * dt}, dt);
    if (!body.target) return;
    body.pose = *body.target;
    body.centre = body.pose.position;
    body.velocity = body.spin = body.remainder = Vec3(0.0F);
    body.target.reset();
}

// A body's bounds come from its collider, its shape and its vertices, each found through the one
// before. This loads one link for each of the bodies that are coming.
void prefetch_shapes(const Scene& scene, std::span<const BodyId> coming) {
    const auto collider_of = [&](std::size_t ahead) -> const collision::Collider* {
        if (ahead >= coming.size()) return nullptr;
        const Body& body = scene.bodies[coming[ahead]];
        return body.colliders.empty() ? nullptr : &scene.collider(body.colliders[0]);
    };
    if (const auto* const collider = collider_of(3)) base::prefetch(base::start_of(*collider));
    if (const auto* const collider = collider_of(2))
        base::prefetch(base::start_of(shapes::data_of(collider->shape), 2 * base::cache_line));
    if (const auto* const collider = collider_of(1)) {
        const std::span<const Vec3> vertices = shapes::data_of(collider->shape).hull.vertices;
        base::prefetch(std::as_bytes(vertices.first(std::min<std::size_t>(vertices.size(), 32))));
    }
}

void end_forces(Scene& scene) {
    for (const BodyId id : scene.forced)
        if (Body* const body = scene.bodies.find(id)) body->force = body->torque = Vec3(0.0F);
    scene.forced.clear();
}

}  // namespace

void Stepper::step(Scene& scene, float dt, const ParallelFor& parallel_for) {
    scene_ = &scene;
    dt_ = dt;
    ++scene.steps;
    shove_characters(scene);
    fit_pushes(scene, dt);
    scene.step_time = dt;

    wake_pushed(scene, dt);
    dispersal_.begin_step(scene, dt);
    prepare_bodies();
    find_pairs(scene, found_);
    narrow_phase_.run(scene, dt, parallel_for);
    for (const BodyId id : scene.active)
        if (const Body& body = scene.bodies[id]; body.is_continuous())
            drop_shielded(scene, body, dt);
    islands_.find(scene, narrow_phase_.near_pairs());

    batches_.solve(scene, islands_, narrow_phase_.near_pairs(), parallel_for);
    awake_bodies = batches_.body_count();
    manifolds = batches_.manifold_count();
    end_forces(scene);

    move_bodies();
    dispersal_.end_step(scene);
    each_pair(narrow_phase_.near_pairs(), [&](Pair& pair) { update_touching(pair); });
    islands_.settle(scene, dt);
    break_joints();
    push_back_on_ground();
    scene.pushes.clear();

    // Now, while the bodies that have just stopped are still on the list.
    find_pairs(scene, found_);
}

void Stepper::prepare_bodies() {
    // The list grows if a body that is lifted wakes another.
    for (std::size_t i = 0; i < scene_->active.size(); ++i) {  // NOLINT(modernize-loop-convert)
        Body& body = scene_->bodies[scene_->active[i]];
        if (body.is_dynamic() && std::exchange(body.placed, false)) unbury(*scene_, body);
        if (body.target) {
            body.velocity = (body.target->position - body.pose.position) / dt_;
            body.spin =
                body.target->rotation == body.pose.rotation
                    ? Vec3(0.0F)
                    : base::turn_of(body.target->rotation * glm::conjugate(body.pose.rotation)) /
                          dt_;
            // One that is told to stay where it is lets what lies on it sleep.
            if (same(*body.target, body.pose)) body.target.reset();
        }
        if (body.is_dynamic() || body.is_driven()) make_room(*scene_, body, dt_);
    }
}

void Stepper::move_bodies() {
    Scene& scene = *scene_;
    headings_.resize(scene.active.size());
    for (const BodyId id : scene.active) {
        Body& body = scene.bodies[id];
        if (!body.is_dynamic() && !body.is_driven()) continue;
        body.arrival = {scene.steps, body.pose};
        headings_[body.place] = body.velocity * dt_;
        if (body.is_driven()) {
            drive(body, dt_);
        } else if (const Movement& movement = batches_.outcome(body).movement;
                   is_finite(movement)) {
            advance(body, movement, dt_);
            constrain_velocity(scene, body);
        } else {
            advance(body, {}, dt_);
            forget_forces(scene, body);
        }
    }
    for (const BodyId id : scene.active)
        if (Body& body = scene.bodies[id]; body.is_continuous())
            hold_back(scene, body, headings_[body.place], batches_.outcome(body).depth);

    scene.moved.clear();
    for (const BodyId id : scene.active)
        if (scene.bodies[id].arrival.step == scene.steps) scene.moved.push_back(id);
    for (std::size_t i = 0; i < scene.moved.size(); ++i) {
        prefetch_shapes(scene, std::span(scene.moved).subspan(i));
        place_colliders(scene, scene.bodies[scene.moved[i]], dt_);
    }
}

void Stepper::update_touching(Pair& pair) {
    const Tolerances& tolerances = scene_->tolerances;
    const Body& b = scene_->bodies[pair.b.body];
    // A character never comes nearer than its skin.
    const float skin = std::min(b.character.skin, tolerances.margin - tolerances.touch);
    const float limit = skin + (pair.touching ? tolerances.release : tolerances.touch);
    bool touching = false;
    for (Manifold& manifold : pair.manifolds) {
        if (b.character.ground == pair.a.body) manifold.unload();
        touching = touching || manifold.impulse != Vec3(0.0F) || manifold.end_gap <= limit;
        if (pair.touching) continue;
        for (const ManifoldPoint& point : manifold.points())
            touching = touching || point.gap <= limit;
    }
    if (b.type == BodyType::character && is_solved(*scene_, pair)) knock_character(*scene_, pair);
    if (touching == pair.touching) return;
    pair.touching = touching;
    if (touching) pair.entered = scene_->event_list;
    scene_->collisions.push_back(event_of(*scene_, pair, touching ? Phase::enter : Phase::exit));
}

// In the next step, since this one has solved the ground already.
void Stepper::push_back_on_ground() {
    Scene& scene = *scene_;
    for (std::size_t i = 0; i < scene.pushes.size(); ++i) {
        const Push& push = scene.pushes[i];
        Body* const ground = scene.bodies.find(push.brace.body);
        const float impulse = std::min(batches_.given(i), push.brace.max_impulse);
        if (ground == nullptr || !ground->is_dynamic() || !(impulse > 0)) continue;
        if (ground->force == Vec3(0.0F) && ground->torque == Vec3(0.0F))
            scene.forced.push_back(ground->id);
        const Vec3 force = push.direction * (-impulse / dt_);
        ground->force += force;
        const Vec3 point = carried(push.brace.point, scene.arrival_of(*ground).from, ground->pose);
        ground->torque += glm::cross(point - ground->centre, force);
        wake(scene, *ground);
    }
}

void Stepper::break_joints() {
    breaks.clear();
    for (const HingeId id : islands_.joints()) {
        Joint& joint = scene_->joints[id];

        // A load can run away to infinity while the limits on speed keep the bodies finite.
        if (!(squared(joint.force) <= std::numeric_limits<float>::max())) {
            joint.load = {};
            joint.force = Vec3(0.0F);
        }
        if (!joint.broken) continue;
        const Pose pose = scene_->arrival_of(scene_->bodies[joint.a.body]).from;
        breaks.push_back({id, joint.a.body, joint.b.body,
                          pose.position + pose.rotation * joint.a.pivot, joint.force});
    }
    std::sort(breaks.begin(), breaks.end(), [](auto& a, auto& b) { return a.hinge < b.hinge; });
    for (const HingeBreak& broken : breaks)
        remove_joint(*scene_, broken.hinge);
}

void pause(Scene& scene) {
    end_forces(scene);
    scene.pushes.clear();
}

void retire(Scene& scene) {
    Index kept = 0;
    for (const BodyId id : scene.active) {
        Body& body = scene.bodies[id];
        const bool stays = body.is_awake() || body.is_driven();
        body.place = stays ? kept : no_index;
        if (stays) scene.active[kept++] = id;
    }
    scene.active.resize(kept);

    std::erase_if(scene.committed, [&](BodyId id) {
        Body* const body = scene.bodies.find(id);
        if (body != nullptr && was_committed(scene, *body)) return false;
        if (body != nullptr) body->character.committed = 0;
        return true;
    });
}

}  // namespace surefoot::dynamics
