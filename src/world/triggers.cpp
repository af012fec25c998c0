// Only a collider that moved or changed is looked at, so pairs at rest cost nothing. What it is
// found to be in is compared with the pairs that it has, and each difference is an event.
#include "world/triggers.hpp"

#include "dynamics/convexes.hpp"
#include "dynamics/stepper.hpp"
#include "dynamics/vectors.hpp"
#include "world/crossing.hpp"

#include <algorithm>

namespace surefoot::world {
namespace {

using collision::Collider;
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

TriggerEvent event_of(const Scene& scene, Phase phase, ColliderId trigger, ColliderId visitor) {
    return {phase, dynamics::target_of(scene.collider(trigger)),
            dynamics::target_of(scene.collider(visitor))};
}

}  // namespace

void TriggerPairs::begin_step() {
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
        else if (is_swept && !pairs_.contains({own.id, other.id}) &&
                 crossed(scene, own, trail, other))
            met_.push_back({other.id, false});
        return true;
    };
    if (!own.trigger) {
        geometry::walk_overlaps(scene.trigger_phase.tree(), box, visit);
    } else {
        geometry::walk_overlaps(scene.colliders.moving_phase().tree(), box, visit);
        if (own.moving) geometry::walk_overlaps(scene.colliders.static_phase().tree(), box, visit);
    }
    std::sort(met_.begin(), met_.end(), [](auto& a, auto& b) { return a.other < b.other; });
}

void TriggerPairs::reconcile(const Scene& scene, const Collider& own, Publish when) {
    for (auto it = pairs_.lower_bound({own.id, ColliderId::none});
         it != pairs_.end() && it->first[0] == own.id;) {
        const Key key = it->first;
        const bool same_roles = own.trigger == (it->second.trigger == own.id);
        const bool goes_on = std::binary_search(met_.begin(), met_.end(), Met{key[1]},
                                                [](auto& a, auto& b) { return a.other < b.other; });
        ++it;
        if ((goes_on && same_roles) || is_deferred(scene, scene.collider(key[1]))) continue;
        leave(scene, key, when);
        it = pairs_.upper_bound(key);
    }
    for (const Met& met : met_) {
        if (pairs_.contains({own.id, met.other})) continue;
        enter(scene, own.trigger ? own.id : met.other, own.trigger ? met.other : own.id, when);
        if (!met.inside) leave(scene, {own.id, met.other}, when);
    }
}

void TriggerPairs::enter(const Scene& scene, ColliderId trigger, ColliderId visitor, Publish when) {
    when = tell(event_of(scene, Phase::enter, trigger, visitor), when);
    const Visit visit{when == Publish::now ? scene.event_list : scene.event_list + 1, trigger};
    pairs_[{trigger, visitor}] = visit;
    pairs_[{visitor, trigger}] = visit;
}

void TriggerPairs::leave(const Scene& scene, Key key, Publish when) {
    if (pairs_[key].trigger != key[0]) std::swap(key[0], key[1]);
    tell(event_of(scene, Phase::exit, key[0], key[1]), when);
    pairs_.erase(key);
    pairs_.erase({key[1], key[0]});
}

// An event never overtakes an earlier one of its pair.
Publish TriggerPairs::tell(const TriggerEvent& event, Publish when) {
    const auto is_same_pair = [&](const TriggerEvent& other) {
        return std::minmax(other.trigger.collider, other.visitor.collider) ==
               std::minmax(event.trigger.collider, event.visitor.collider);
    };
    if (when == Publish::now && std::any_of(waiting_.begin(), waiting_.end(), is_same_pair))
        when = Publish::next_step;
    (when == Publish::now ? published_ : waiting_).push_back(event);
    return when;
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

    const auto add_stays = [&](auto it, auto end) {
        for (; it != end; ++it) {
            const auto [first, second] = it->first;
            const bool is_trigger = first == it->second.trigger;
            if (it->second.entered < scene.event_list && (is_trigger || !all))
                events.push_back(event_of(scene, Phase::stay, is_trigger ? first : second,
                                          is_trigger ? second : first));
        }
    };
    if (all) add_stays(pairs_.begin(), pairs_.end());
    if (const dynamics::Body* const body = scene.bodies.find(filter.body))
        for (const ColliderId id : body->colliders)
            add_stays(pairs_.lower_bound({id, ColliderId::none}),
                      pairs_.upper_bound({id, ColliderId{~std::uint64_t{0}}}));
    return events;
}

}  // namespace surefoot::world
