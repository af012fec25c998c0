// Only a collider that moved or changed is looked at, so pairs at rest cost nothing. What it is
// found to be in is compared with the pairs that it has, and each difference is an event.
#include "world/events/triggers.hpp"

#include "base/trigonometry.hpp"
#include "dynamics/contacts/convexes.hpp"
#include "dynamics/stepper.hpp"
#include "dynamics/vectors.hpp"
#include "world/events/crossing.hpp"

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

// A character that the game commits on each tick, and has yet to commit in this one, is left to
// that commit: until then it is a tick behind everything else.
bool is_deferred(const Scene& scene, const Collider& other, Publish when) {
    return when == Publish::now && dynamics::was_committed(scene, scene.bodies[other.body]);
}

bool has_moved(const Scene& scene, const dynamics::Body& body) {
    return !dynamics::same(scene.arrival_of(body).from, body.pose);
}

Vec3 middle_of(const Collider& collider) {
    return (collider.bounds.min + collider.bounds.max) / 2.0F;
}

// Of a collider whose body the step moved. A turn is followed in chords, since one long chord would
// cut across its middle.
ShortList<Vec3, 8> trail_of(const Scene& scene, const dynamics::Body& body,
                            const Collider& collider) {
    constexpr float turn_of_chord = 0.5F;  // In radians.
    const Vec3 turn = body.arrival.spin * scene.step_time;
    const Vec3 back = dynamics::carried(body.centre, body.pose, body.arrival.from) - body.centre;
    const Vec3 arm = middle_of(collider) - body.centre;
    const auto chords = static_cast<int>(std::min(1 + glm::length(turn) / turn_of_chord, 8.0F));
    ShortList<Vec3, 8> offsets;
    for (int left = chords; left > 0; --left) {
        const float share = static_cast<float>(left) / static_cast<float>(chords);
        const Vec3 swing =
            turn == Vec3(0.0F) ? Vec3(0.0F) : base::rotation_by(turn * -share) * arm - arm;
        offsets.push_back(back * share + swing);
    }
    return offsets;
}

Aabb box_round(const Collider& collider, std::span<const Vec3> offsets) {
    Aabb box = collider.bounds;
    for (const Vec3 offset : offsets)
        box = geometry::merged(box, {collider.bounds.min + offset, collider.bounds.max + offset});
    return box;
}

// So that a visitor finds a trigger that has gone right past it.
void cover_trail(Scene& scene, const dynamics::Body& body, const Collider& trigger) {
    const Aabb trail = box_round(trigger, trail_of(scene, body, trigger));
    if (geometry::contains(scene.trigger_phase.box(index_of(trigger.id)), trail)) return;
    scene.trigger_phase.move(index_of(trigger.id),
                             geometry::merged(scene.colliders.fat_box(trigger), trail));
    ++scene.trigger_changes;
}

// The trail is taken as `other` saw it, so what keeps just ahead of a trigger never enters it.
bool crossed(const Scene& scene, const Collider& own, const Trail& trail, const Collider& other) {
    const dynamics::Body& body = scene.bodies[other.body];
    const Pose before = trail.with_step ? scene.arrival_of(body).from : body.pose;
    const Vec3 here = middle_of(own);
    const bool still = dynamics::same(before, body.pose);
    const Vec3 carried = still ? Vec3(0.0F) : dynamics::carried(here, before, body.pose) - here;
    const std::size_t count = std::max<std::size_t>(trail.offsets.size(), still ? 0 : 1);
    const auto offset = [&](std::size_t i) {
        return (i < trail.offsets.size() ? trail.offsets[i] : Vec3(0.0F)) +
               carried * (1 - static_cast<float>(i) / static_cast<float>(count));
    };
    Collider earlier = own;
    bool found = false;
    for (std::size_t i = 0; i < count && !found; ++i) {
        earlier.pose.position = own.pose.position + offset(i);
        const Vec3 motion = offset(i + 1) - offset(i);
        dynamics::each_convex(
            earlier, geometry::swept(other.bounds, -motion, 0), [&](const geometry::Convex& solid) {
                found = found || passes_into(solid, motion, other, still && trail.from_anywhere);
            });
    }
    return found;
}

constexpr auto by_other = [](const auto& a, const auto& b) { return a.other < b.other; };

TriggerEvent event_of(const Scene& scene, Phase phase, ColliderId trigger, ColliderId visitor) {
    return {phase, dynamics::target_of(scene.collider(trigger)),
            dynamics::target_of(scene.collider(visitor))};
}

}  // namespace

void TriggerPairs::begin_step(const Scene& scene) {
    published_.begin();
    for (const auto& entry : published_.entries) {
        if (entry.event.phase != Phase::enter) continue;
        const ColliderId a = entry.event.trigger.collider;
        const ColliderId b = entry.event.visitor.collider;
        if (scene.colliders.find(a) == nullptr || !has(a, b)) continue;
        visit_of(a, b)->entered = visit_of(b, a)->entered = scene.event_list + 1;
    }
    for (const TriggerEvent& event : waiting_) {
        latest_waiting_[index_of(event.visitor.collider)] = 0;
        published_.entries.push_back({event});
    }
    earlier_waiting_.clear();
    waiting_.clear();
}

// A pair is judged by its path before its end, and that by one of its two: by the visitor if it
// moved, and else by the trigger.
void TriggerPairs::end_step(Scene& scene) {
    if (idle(scene)) return;
    const Scene& seen = scene;
    const auto each_moved = [&](bool triggers, const auto& visit) {
        for (const BodyId id : scene.moved)
            if (const dynamics::Body& body = seen.bodies[id]; has_moved(scene, body))
                for (const ColliderId collider : body.colliders)
                    if (seen.collider(collider).trigger == triggers) visit(body, collider);
    };
    const auto first = static_cast<std::ptrdiff_t>(published_.entries.size());
    in_step_ = true;
    each_moved(true, [&](const dynamics::Body& body, ColliderId id) {
        cover_trail(scene, body, seen.collider(id));
    });
    for (const bool triggers : {false, true})
        each_moved(triggers,
                   [&](const dynamics::Body& body, ColliderId id) { sweep(scene, body, id); });

    const auto look_at = [&](const dynamics::Body& body) {
        if (has_moved(scene, body) || dynamics::was_committed(scene, body)) return;
        for (const ColliderId collider : body.colliders)
            update(scene, collider, {}, Publish::now);
    };
    for (const BodyId id : scene.active)
        look_at(seen.bodies[id]);
    // A character that has missed its commit was left out of what the triggers found.
    for (const BodyId id : scene.committed)
        if (const dynamics::Body* const body = seen.bodies.find(id)) look_at(*body);
    in_step_ = false;
    std::stable_sort(published_.entries.begin() + first, published_.entries.end(),
                     [](const auto& a, const auto& b) {
                         return std::pair(a.event.trigger.collider, a.event.visitor.collider) <
                                std::pair(b.event.trigger.collider, b.event.visitor.collider);
                     });
}

void TriggerPairs::sweep(const Scene& scene, const dynamics::Body& body, ColliderId id) {
    const ShortList<Vec3, 8> offsets = trail_of(scene, body, scene.collider(id));
    update(scene, id, {.offsets = offsets, .with_step = true}, Publish::now);
}

void TriggerPairs::update(const Scene& scene, ColliderId id, const Trail& trail, Publish when) {
    const Collider& own = scene.collider(id);
    find(scene, own, trail, when);
    reconcile(scene, own, when);
}

void TriggerPairs::find(const Scene& scene, const Collider& own, const Trail& trail, Publish when) {
    met_.clear();
    const Aabb box = box_round(own, trail.offsets);
    const auto meet = [&](const Collider& other) {
        if (!can_visit(own, other) || is_deferred(scene, other, when)) return;
        const bool is_judged =
            in_step_ && own.trigger && has_moved(scene, scene.bodies[other.body]);
        if (overlap(own, other))
            met_.push_back({other.id, true});
        else if (!is_judged && !has(own.id, other.id) && crossed(scene, own, trail, other))
            met_.push_back({other.id, false});
    };
    const auto walk = [&](const collision::BroadPhase& phase) {
        geometry::walk_overlaps(phase.tree(), box, [&](std::uint32_t leaf) {
            meet(scene.colliders.at(leaf));
            return true;
        });
    };
    if (!own.trigger) {
        walk(scene.trigger_phase);
    } else {
        // At a commit, what flew through a character's sensor in the step has been left to it.
        const float look_back = trail.with_step && !in_step_ ? scene.step_time : 0;
        scene.speeds.each_near(scene.colliders, box, look_back, meet);
        walk(scene.colliders.character_phase());
        if (own.moving) walk(scene.colliders.static_phase());
    }
    std::sort(met_.begin(), met_.end(), by_other);
}

TriggerPairs::Visit* TriggerPairs::visit_of(ColliderId own, ColliderId other) {
    std::vector<Visit>& list = visits_[index_of(own)].list;
    return &*std::lower_bound(list.begin(), list.end(), Visit{other}, by_other);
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
        if (!goes_on && !is_deferred(scene, scene.collider(visit.other), when))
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
        visit_of(from, other)->ended = true;
        ++visits_[index_of(from)].ended;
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
        published_.entries.push_back({event, !in_step_});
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

TriggerPairs::Image TriggerPairs::image(const Scene& scene) const {
    Image image{{}, published_, waiting_};
    for (std::uint32_t index = 0; index < visits_.size(); ++index)
        for (const Visit& visit : visits_[index].list)
            if (!visit.ended && !visit.other_is_trigger)
                image.pairs.push_back({scene.colliders.at(index).id, visit.other, visit.entered});
    return image;
}

bool TriggerPairs::take_on(const Scene& scene, const Image& image) {
    for (const auto& [trigger, visitor, entered] : image.pairs) {
        if (!scene.colliders.find(trigger) || !scene.colliders.find(visitor)) return false;
        visits_.grow(std::max(index_of(trigger), index_of(visitor)) + 1);
        visits_[index_of(trigger)].list.push_back({visitor, entered, false});
        visits_[index_of(visitor)].list.push_back({trigger, entered, true});
    }
    const auto is_repeat = [](const Visit& a, const Visit& b) { return a.other == b.other; };
    for (Visits& visits : visits_) {
        std::vector<Visit>& list = visits.list;
        std::sort(list.begin(), list.end(), by_other);
        if (std::adjacent_find(list.begin(), list.end(), is_repeat) != list.end()) return false;
    }
    count_ = image.pairs.size();
    published_ = image.published;
    for (const TriggerEvent& event : image.waiting)
        tell(event, Publish::next_step);
    return true;
}

void TriggerPairs::read(const Scene& scene, const EventFilter& filter,
                        std::vector<TriggerEvent>& events) const {
    const bool all = filter.body == BodyId::none;
    for (const auto& entry : published_.entries)
        if (all || entry.event.trigger.body == filter.body ||
            entry.event.visitor.body == filter.body)
            events.push_back(entry.read());
    if (!filter.stays) return;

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
}

}  // namespace surefoot::world
