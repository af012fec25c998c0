// Only a collider that moved or changed is looked at, so pairs at rest cost nothing. What it is
// found to be in is compared with the pairs that it has, and each difference is an event.
#include "world/triggers.hpp"

#include "dynamics/contacts/convexes.hpp"
#include "dynamics/stepper.hpp"
#include "dynamics/vectors.hpp"
#include "world/crossing.hpp"

#include <algorithm>

namespace surefoot::world {
namespace {

using collision::Collider;
using collision::index_of;
using dynamics::Scene;

bool can_visit(const Collider& a, const Collider& b) {
    return a.trigger != b.trigger && (a.moving || b.moving) && a.body != b.body &&
           meet(a.layers, b.layers);
}

// The trail is taken as `other` saw it, so what keeps just ahead of a trigger never enters it.
bool crossed(const Scene& scene, const Collider& own, const Trail& trail, const Collider& other) {
    const dynamics::Body& body = scene.bodies[other.body];
    const Pose before = trail.with_step ? scene.arrival_of(body).from : body.pose;
    const Vec3 here = (own.bounds.min + own.bounds.max) / 2.0F;
    const bool still = dynamics::same(before, body.pose);
    const Vec3 carried = still ? Vec3(0.0F) : dynamics::carried(here, before, body.pose) - here;
    const auto offset = [&](std::size_t i) {
        const auto count = static_cast<float>(trail.offsets.size());
        if (i == trail.offsets.size()) return Vec3(0.0F);
        return trail.offsets[i] + carried * (1 - static_cast<float>(i) / count);
    };
    bool found = false;
    shapes::each_piece(own.piece(), [&](shapes::Piece piece) {
        const Vec3 position = piece.pose.position;
        for (std::size_t i = 0; i < trail.offsets.size() && !found; ++i) {
            piece.pose.position = position + offset(i);
            found = passes_into(convex_of(piece), offset(i + 1) - offset(i), other,
                                still && trail.from_anywhere);
        }
    });
    return found;
}

constexpr auto by_other = [](const auto& a, const auto& b) { return a.other < b.other; };

TriggerEvent event_of(const Scene& scene, Phase phase, ColliderId trigger, ColliderId visitor) {
    return {phase, dynamics::target_of(scene.collider(trigger)),
            dynamics::target_of(scene.collider(visitor))};
}

}  // namespace

void TriggerPairs::begin_step() {
    for (const TriggerEvent& event : waiting_)
        latest_waiting_[index_of(event.visitor.collider)] = 0;
    earlier_waiting_.clear();
    std::swap(published_, waiting_);
    waiting_.clear();
}

void TriggerPairs::end_step(const Scene& scene) {
    if (idle(scene)) return;
    const auto first = static_cast<std::ptrdiff_t>(published_.size());
    in_step_ = true;
    // Those that are swept go first, so that a pair is judged by its path before its end.
    for (const bool swept : {true, false}) {
        for (const BodyId id : scene.active) {
            const dynamics::Body& body = scene.bodies[id];
            if (body.is_continuous() != swept || dynamics::was_committed(scene, body)) continue;
            const Vec3 back = -body.arrival.velocity * scene.step_time;
            const Trail trail{.offsets = {&back, swept ? 1U : 0U}, .with_step = true};
            for (const ColliderId collider : body.colliders)
                update(scene, collider, trail, Publish::now);
        }
    }
    // A character that has missed its commit was left out of what the triggers found.
    for (const BodyId id : scene.committed)
        if (const dynamics::Body* const body = scene.bodies.find(id))
            if (!dynamics::was_committed(scene, *body))
                update(scene, body->character.collider, {.with_step = true}, Publish::now);
    in_step_ = false;
    std::stable_sort(published_.begin() + first, published_.end(), [](auto& a, auto& b) {
        return std::pair(a.trigger.collider, a.visitor.collider) <
               std::pair(b.trigger.collider, b.visitor.collider);
    });
}

void TriggerPairs::update(const Scene& scene, ColliderId id, const Trail& trail, Publish when) {
    const Collider& own = scene.collider(id);
    find(scene, own, trail);
    reconcile(scene, own, when);
}

bool TriggerPairs::is_deferred(const Scene& scene, const Collider& other) const {
    return in_step_ && dynamics::was_committed(scene, scene.bodies[other.body]);
}

void TriggerPairs::find(const Scene& scene, const Collider& own, const Trail& trail) {
    met_.clear();
    Aabb box = own.bounds;
    for (const Vec3 offset : trail.offsets)
        box = geometry::merged(box, {own.bounds.min + offset, own.bounds.max + offset});
    const auto visit = [&](std::uint32_t leaf) {
        const Collider& other = scene.colliders.at(leaf);
        if (!can_visit(own, other) || is_deferred(scene, other)) return true;
        // Two that are both swept are left to the one with the lower id.
        const bool is_swept =
            !trail.offsets.empty() && geometry::overlaps(box, other.bounds) &&
            !(in_step_ && other.id < own.id && scene.bodies[other.body].is_continuous() &&
              scene.bodies[other.body].place != dynamics::no_index);
        if (overlap(own, other))
            met_.push_back({other.id, true});
        else if (is_swept && !has(own.id, other.id) && crossed(scene, own, trail, other))
            met_.push_back({other.id, false});
        return true;
    };
    if (!own.trigger) {
        geometry::walk_overlaps(scene.trigger_phase.tree(), box, visit);
    } else {
        geometry::walk_overlaps(scene.colliders.moving_phase().tree(), box, visit);
        geometry::walk_overlaps(scene.colliders.character_phase().tree(), box, visit);
        if (own.moving) geometry::walk_overlaps(scene.colliders.static_phase().tree(), box, visit);
    }
    std::sort(met_.begin(), met_.end(), by_other);
}

std::span<const TriggerPairs::Visit> TriggerPairs::visits_of(ColliderId id) const {
    if (index_of(id) >= visits_.size()) return {};
    return visits_[index_of(id)].list;
}

bool TriggerPairs::has(ColliderId own, ColliderId other) const {
    const std::span<const Visit> visits = visits_of(own);
    const auto found = std::lower_bound(visits.begin(), visits.end(), Visit{other}, by_other);
    return found != visits.end() && found->other == other && !found->ended;
}

void TriggerPairs::reconcile(const Scene& scene, const Collider& own, Publish when) {
    for (std::size_t i = visits_of(own.id).size(); i-- > 0;) {
        const Visit visit = visits_of(own.id)[i];
        if (visit.ended) continue;
        const bool goes_on = visit.other_is_trigger != own.trigger &&
                             std::binary_search(met_.begin(), met_.end(), visit, by_other);
        if (!goes_on && !is_deferred(scene, scene.collider(visit.other)))
            leave(scene, own.id, visit, when);
    }
    for (const Met& met : met_) {
        if (has(own.id, met.other)) continue;
        enter(scene, own.trigger ? own.id : met.other, own.trigger ? met.other : own.id, when);
        if (!met.inside) leave(scene, own.id, {met.other, 0, !own.trigger}, when);
    }
    tidy(own.id);
}

void TriggerPairs::tidy(ColliderId id) {
    if (index_of(id) >= visits_.size()) return;
    const Visits& seen = std::as_const(visits_)[index_of(id)];
    if (2 * seen.ended <= seen.list.size()) return;
    Visits& visits = visits_[index_of(id)];
    std::erase_if(visits.list, [](const Visit& visit) { return visit.ended; });
    visits.ended = 0;
}

void TriggerPairs::enter(const Scene& scene, ColliderId trigger, ColliderId visitor, Publish when) {
    when = tell(event_of(scene, Phase::enter, trigger, visitor), when);
    const std::uint64_t list = when == Publish::now ? scene.event_list : scene.event_list + 1;
    const auto add = [&](ColliderId own, const Visit& visit) {
        visits_.grow(index_of(own) + 1);
        Visits& visits = visits_[index_of(own)];
        const auto place =
            std::lower_bound(visits.list.begin(), visits.list.end(), visit, by_other);
        if (place == visits.list.end() || !place->ended) {
            visits.list.insert(place, visit);
        } else {
            *place = visit;
            --visits.ended;
        }
    };
    add(trigger, {visitor, list, false});
    add(visitor, {trigger, list, true});
    ++count_;
}

void TriggerPairs::leave(const Scene& scene, ColliderId own, Visit visit, Publish when) {
    tell(visit.other_is_trigger ? event_of(scene, Phase::exit, visit.other, own)
                                : event_of(scene, Phase::exit, own, visit.other),
         when);
    const auto drop = [&](ColliderId from, ColliderId other) {
        Visits& visits = visits_[index_of(from)];
        std::lower_bound(visits.list.begin(), visits.list.end(), Visit{other}, by_other)->ended =
            true;
        ++visits.ended;
    };
    drop(own, visit.other);
    drop(visit.other, own);
    tidy(visit.other);
    --count_;
}

bool TriggerPairs::is_waiting(ColliderId trigger, ColliderId visitor) const {
    if (index_of(visitor) >= latest_waiting_.size()) return false;
    for (std::size_t at = latest_waiting_[index_of(visitor)]; at != 0;
         at = earlier_waiting_[at - 1]) {
        const TriggerEvent& event = waiting_[at - 1];
        if (event.trigger.collider == trigger && event.visitor.collider == visitor) return true;
    }
    return false;
}

// An event never overtakes an earlier one of its pair, in which the two may have had other roles.
Publish TriggerPairs::tell(const TriggerEvent& event, Publish when) {
    const ColliderId a = event.trigger.collider;
    const ColliderId b = event.visitor.collider;
    if (when == Publish::now && !is_waiting(a, b) && !is_waiting(b, a)) {
        published_.push_back(event);
        return Publish::now;
    }
    latest_waiting_.grow(index_of(b) + 1);
    waiting_.push_back(event);
    earlier_waiting_.push_back(latest_waiting_[index_of(b)]);
    latest_waiting_[index_of(b)] = waiting_.size();
    return Publish::next_step;
}

void TriggerPairs::forget(const Scene& scene, ColliderId id) {
    met_.clear();
    reconcile(scene, scene.collider(id), Publish::next_step);
}

std::vector<TriggerEvent> TriggerPairs::events(const Scene& scene,
                                               const EventFilter& filter) const {
    const bool all = filter.body == BodyId::none;
    std::vector<TriggerEvent> events;
    for (const TriggerEvent& event : published_)
        if (all || event.trigger.body == filter.body || event.visitor.body == filter.body)
            events.push_back(event);
    if (!filter.stays) return events;

    const auto add_stays = [&](ColliderId own) {
        for (const Visit& visit : visits_of(own)) {
            if (visit.ended || visit.entered >= scene.event_list) continue;
            if (!visit.other_is_trigger)
                events.push_back(event_of(scene, Phase::stay, own, visit.other));
            else if (!all)
                events.push_back(event_of(scene, Phase::stay, visit.other, own));
        }
    };
    for (std::uint32_t index = 0; all && index < visits_.size(); ++index)
        if (!visits_[index].list.empty()) add_stays(scene.colliders.at(index).id);
    if (const dynamics::Body* const body = scene.bodies.find(filter.body))
        std::for_each(body->colliders.begin(), body->colliders.end(), add_stays);
    return events;
}

}  // namespace surefoot::world
