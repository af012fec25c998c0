// Contacts and their forces are kept relative to their bodies, so a shift of origin changes only
// positions. No body is put on the active list, so none wakes and no pair is looked at again.
#include <surefoot/world.hpp>

#include "dynamics/vectors.hpp"
#include "world/checks.hpp"
#include "world/state.hpp"

namespace surefoot {
namespace {

Result<> check_shift(const world::State& state, Vec3 origin, std::span<Character> characters) {
    if (state.rewound) return world::rewound();
    base::Checks checks;
    checks.vector("origin", origin);
    for (const dynamics::Body& body : state.bodies) {
        if (body.id == BodyId::none) continue;
        checks.vector("a body's position, once shifted", body.pose.position - origin);
        if (body.target)
            checks.vector("a move_to's position, once shifted", body.target->position - origin);
    }
    if (checks.failed()) return checks.error();
    for (std::size_t i = 0; i < characters.size(); ++i) {
        CharacterState trial = characters[i].state;
        if (const Result<> shifted = trial.shift_origin(origin); !shifted)
            return base::at_index(shifted.error(), i);
    }
    return {};
}

void shift_body(dynamics::Body& body, Vec3 origin) {
    body.pose.position -= origin;
    body.centre -= origin;
    body.rest.position -= origin;
    body.arrival.from.position -= origin;
    if (body.target) body.target->position -= origin;
    body.character.room = geometry::empty_box();
}

// From the body, since a collider's own position was rounded as coarsely as its old place needed.
void shift_colliders(world::State& state, Vec3 origin) {
    state.colliders.shift_origin(origin, [&](const collision::Collider& collider) {
        const Pose& mount = state.mounts[collision::index_of(collider.id)].pose;
        return dynamics::placed(state.bodies[collider.body].pose, mount).position;
    });
    state.trigger_phase.refit([&](std::uint32_t leaf, const Aabb&) {
        return state.colliders.fat_box(state.colliders.at(leaf));
    });
}

void shift_events(world::State& state, Vec3 origin) {
    for (std::vector<CollisionEvent>* events : {&state.collisions, &state.collision_events})
        for (CollisionEvent& event : *events)
            for (Vec3& point : event.points)
                point -= origin;
    for (HingeBreak& event : state.hinge_breaks)
        event.pivot -= origin;
    state.contacts.shift_origin(origin);
}

}  // namespace

Result<> World::shift_origin(Vec3 origin, std::span<Character> characters) {
    world::State& state = *state_;
    if (Result<> checked = check_shift(state, origin, characters); !checked) return checked;
    if (origin == Vec3(0.0F)) return {};

    state.origin += glm::dvec3(origin);
    for (dynamics::Body& body : state.bodies)
        if (body.id != BodyId::none) shift_body(body, origin);
    shift_colliders(state, origin);
    for (dynamics::Joint& joint : state.joints)
        if (joint.id != HingeId::none && joint.b.body == BodyId::none) joint.b.pivot -= origin;
    for (Push& push : state.pushes) {
        push.point -= origin;
        if (push.brace.body != BodyId::none) push.brace.point -= origin;
    }
    shift_events(state, origin);
    state.speeds.shift_origin(origin);
    state.resting.renew(state);
    for (Character& character : characters)
        character.state.shift_origin(origin).value();
    return {};
}

glm::dvec3 World::origin() const {
    return state_->origin;
}

}  // namespace surefoot
