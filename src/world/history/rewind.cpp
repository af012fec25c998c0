// A rewind overwrites what queries and moves read, and nothing that a step keeps: pairs, sleep and
// events are not touched. What it overwrites is first noted, so the way back is exact. A body that
// has lain still from the moment until now is not looked at.
#include <surefoot/world.hpp>

#include "world/state.hpp"

namespace surefoot {
namespace {

using detail::Likeness;
using detail::MomentRecord;
using detail::Stirring;

// With no bodies yet.
void begin_record(const world::State& state, Stirring& record) {
    record.origin = state.origin;
    record.steps = state.steps;
    record.step_time = state.step_time;
    record.speeds = state.speeds;
    record.moved = state.moved;
    record.likeness.bodies.clear();
    record.likeness.colliders.clear();
}

// `shift` is how far the origin has moved since.
void show(world::State& state, const Likeness::Body& then, Vec3 shift) {
    dynamics::Body* const body = state.bodies.find(then.id);
    if (body == nullptr || body->type == BodyType::static_body) return;
    // Two ids that a restore parted may, rarely, have the same mark.
    if ((body->type == BodyType::character) != then.of_character) return;
    body->pose = {then.pose.position - shift, then.pose.rotation};
    body->centre = then.centre - shift;
    body->velocity = then.velocity;
    body->spin = then.spin;
    body->arrival = then.arrival;
    body->arrival.from.position -= shift;
    dynamics::set_knock(state, *body, then.knock);
    body->character.bearing = then.bearing;
    body->teleports = then.teleports;
}

void show(world::State& state, const Likeness::Collider& then, Vec3 shift) {
    if (state.colliders.find(then.collider.id) == nullptr) return;
    const collision::Collider* const now = &state.collider(then.collider.id);
    if (!now->moving || now->body != then.collider.body || now->trigger != then.collider.trigger ||
        now->of_character != then.collider.of_character)
        return;
    state.colliders.put_back(then.collider, then.fat);
    Aabb trigger_box = then.trigger_box;
    if (shift != Vec3(0.0F)) {
        state.colliders.move(now->id, {now->pose.position - shift, now->pose.rotation});
        trigger_box = now->bounds;
    }
    if (now->trigger) state.trigger_phase.move(collision::index_of(now->id), trigger_box);
}

void show(world::State& state, const Likeness& then, Vec3 shift) {
    for (const Likeness::Body& body : then.bodies)
        show(state, body, shift);
    for (const Likeness::Collider& collider : then.colliders)
        show(state, collider, shift);
}

Vec3 shift_since(const world::State& state, const Stirring& then) {
    // Adding zero leaves no negative zero, whose subtraction would change a bit.
    return Vec3(state.origin - then.origin) + 0.0F;
}

void show(world::State& state, const Stirring& then) {
    state.steps = then.steps;
    state.step_time = then.step_time;
    state.speeds = then.speeds;
    state.speeds.shift_origin(shift_since(state, then));
    state.moved = then.moved;
    show(state, then.likeness, shift_since(state, then));
}

void note_present(const world::State& state, const Likeness& to_show, Likeness& present) {
    for (const Likeness::Body& then : to_show.bodies)
        if (const dynamics::Body* const body = state.bodies.find(then.id))
            if (body->type != BodyType::static_body) present.add(state, *body);
}

// Calls `visit(likeness)` for each record of the moment that may not be how its body lies now.
template <class Visit>
void each_since_woken(const world::State& state, const MomentRecord& then, const Visit& visit) {
    const auto offer = [&](const std::shared_ptr<const Likeness>& likeness) {
        if (likeness) visit(*likeness);
    };
    then.resting.each_unlike(state.resting.records(), offer);
    state.resting.each_stirring(state, [&](const dynamics::Body& body) {
        if (const auto* const likeness = then.resting.look_up(collision::index_of(body.id)))
            offer(*likeness);
    });
}

}  // namespace

void World::save(Moment& into) const {
    const world::State& state = *state_;
    if (into.record_) {
        into.record_->lineage = state.lineage;
        into.record_->resting = state.resting.records();
    } else {
        // NOLINTNEXTLINE(modernize-make-unique): clang 14 cannot do that for an aggregate.
        into.record_.reset(new MomentRecord{state.lineage, state.resting.records(), {}});
    }
    begin_record(state, into.record_->stirring);
    Likeness& likeness = into.record_->stirring.likeness;
    const auto note = [&](const dynamics::Body& body) { likeness.add(state, body); };
    state.resting.each_stirring(state, note);
    world::each_character(state, note);
    if (state.rewound) note_present(state, state.present.likeness, likeness);
    into.record_->stirring.moved.reserve(likeness.bodies.size());
}

Result<> World::rewind(const Moment& moment) {
    world::State& state = *state_;
    if (!moment.record_ || moment.record_->lineage != state.lineage)
        return Error{"moment", 0, "must be one that World::save made of this world"};
    const MomentRecord& then = *moment.record_;
    resume();
    begin_record(state, state.present);
    const auto note = [&](const Likeness& past) {
        note_present(state, past, state.present.likeness);
    };
    each_since_woken(state, then, note);
    note(then.stirring.likeness);
    state.present.moved.reserve(state.present.likeness.bodies.size());

    state.rewound = true;
    const Vec3 shift = shift_since(state, then.stirring);
    each_since_woken(state, then, [&](const Likeness& past) { show(state, past, shift); });
    show(state, then.stirring);
    return {};
}

void World::resume() {
    if (!state_->rewound) return;
    show(*state_, state_->present);
    state_->rewound = false;

    // The memory stays, but not the hold on the shapes.
    state_->present.likeness.bodies.clear();
    state_->present.likeness.colliders.clear();
}

}  // namespace surefoot
