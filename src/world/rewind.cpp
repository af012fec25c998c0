// A rewind overwrites what queries and moves read, and nothing that a step keeps: pairs, sleep and
// events are not touched. The present is itself saved as a moment, so the way back is exact.
#include <surefoot/world.hpp>

#include "world/state.hpp"

namespace surefoot {
namespace {

using detail::MomentRecord;

void note_collider(const world::State& state, const collision::Collider& collider,
                   MomentRecord& moment) {
    moment.colliders.push_back(
        {collider, state.colliders.fat_box(collider),
         collider.trigger ? state.trigger_phase.box(collision::index_of(collider.id)) : Aabb{}});
}

void note_body(const dynamics::Body& body, MomentRecord& moment) {
    moment.bodies.push_back({body.id, body.pose, body.centre, body.velocity, body.spin,
                             body.arrival, body.character.knock, body.teleports,
                             body.type == BodyType::character});
}

void record(const world::State& state, MomentRecord& moment) {
    moment.lineage = state.lineage;
    moment.origin = state.origin;
    moment.steps = state.steps;
    moment.step_time = state.step_time;
    moment.top_speed = state.top_speed;
    moment.bodies.clear();
    moment.colliders.clear();
    for (const dynamics::Body& body : state.bodies) {
        if (body.type == BodyType::static_body) continue;
        note_body(body, moment);
        for (const ColliderId collider : body.colliders)
            note_collider(state, state.collider(collider), moment);
    }
    moment.moved.reserve(moment.bodies.size());
    moment.moved = state.moved;
}

// `shift` is how far the origin has moved since.
void show(world::State& state, const MomentRecord::Body& then, Vec3 shift) {
    dynamics::Body* const body = state.bodies.find(then.id);
    if (body == nullptr || body->type == BodyType::static_body) return;
    // After a restore, an id may have been handed out again, to another kind of body.
    if ((body->type == BodyType::character) != then.of_character) return;
    body->pose = {then.pose.position - shift, then.pose.rotation};
    body->centre = then.centre - shift;
    body->velocity = then.velocity;
    body->spin = then.spin;
    body->arrival = then.arrival;
    body->arrival.from.position -= shift;
    dynamics::set_knock(state, *body, then.knock);
    body->teleports = then.teleports;
}

void show(world::State& state, const MomentRecord::Collider& then, Vec3 shift) {
    const collision::Collider* const now = state.colliders.find(then.collider.id);
    if (now == nullptr || !now->moving || now->body != then.collider.body ||
        now->trigger != then.collider.trigger || now->of_character != then.collider.of_character)
        return;
    state.colliders.put_back(then.collider, then.fat);
    Aabb trigger_box = then.trigger_box;
    if (shift != Vec3(0.0F)) {
        state.colliders.move(now->id, {now->pose.position - shift, now->pose.rotation});
        trigger_box = now->bounds;
    }
    if (now->trigger) state.trigger_phase.move(collision::index_of(now->id), trigger_box);
}

void show(world::State& state, const MomentRecord& moment) {
    // Adding zero leaves no negative zero, whose subtraction would change a bit.
    const Vec3 shift = Vec3(state.origin - moment.origin) + 0.0F;
    state.steps = moment.steps;
    state.step_time = moment.step_time;
    state.top_speed = moment.top_speed;
    state.moved = moment.moved;
    for (const MomentRecord::Body& body : moment.bodies)
        show(state, body, shift);
    for (const MomentRecord::Collider& collider : moment.colliders)
        show(state, collider, shift);
}

}  // namespace

void World::save(Moment& into) const {
    if (!into.record_) into.record_ = std::make_unique<MomentRecord>();
    record(*state_, *into.record_);
}

Result<> World::rewind(const Moment& moment) {
    world::State& state = *state_;
    if (!moment.record_ || moment.record_->lineage != state.lineage)
        return Error{"moment", 0, "must be one that World::save made of this world"};
    const MomentRecord& then = *moment.record_;
    // What this moment lacks must not stay as the last one showed it.
    if (state.rewound)
        show(state, state.present);
    else
        record(state, state.present);
    state.rewound = true;
    show(state, then);
    return {};
}

void World::resume() {
    if (!state_->rewound) return;
    show(*state_, state_->present);
    state_->rewound = false;

    // The memory stays, but not the hold on the shapes.
    state_->present.bodies.clear();
    state_->present.colliders.clear();
}

}  // namespace surefoot
