// Reading events. Enters and exits are lists, and stays are made up from the present pairs.
#include <surefoot/world.hpp>

#include "world/lists.hpp"
#include "world/state.hpp"

#include <algorithm>

namespace surefoot {

void world::list_events(const World& world, const EventFilter& filter,
                        std::vector<TriggerEvent>& events) {
    const State& state = detail::WorldAccess::state(world);
    events.clear();
    state.triggers.read(state, filter, events);
}

void world::list_events(const World& world, const EventFilter& filter,
                        std::vector<CollisionEvent>& events) {
    const State& state = detail::WorldAccess::state(world);
    const bool all = filter.body == BodyId::none;
    events.clear();
    const auto add = [&](const CollisionEvent& event) {
        if (all || event.a.body == filter.body)
            events.push_back(event);
        else if (event.b.body == filter.body)
            events.push_back(dynamics::flipped(event));
    };
    const SceneRoster roster(state);
    const Contacts& contacts = state.contacts;
    if (filter.contacts) contacts.read(filter.body, false, events);
    for (std::size_t i = 0; i < state.collision_events.size(); ++i)
        if (!filter.contacts || !state.repeats[i]) add(state.collision_events[i]);
    if (filter.contacts) contacts.read(filter.body, true, events);
    if (!filter.stays) return;

    const auto first_stay = static_cast<std::ptrdiff_t>(events.size());
    if (filter.contacts) contacts.read_stays(roster, filter.body, events);
    const auto add_stay = [&](const dynamics::Pair& pair) {
        if (!pair.touching) return;
        const CollisionEvent stay = dynamics::event_of(state, pair, Phase::stay);
        const auto is_new = filter.contacts ? contacts.is_new(roster, stay) : std::nullopt;
        if (!is_new.value_or(pair.entered == state.event_list)) add(stay);
    };
    if (all)
        for (const dynamics::Pair& pair : state.pairs)
            add_stay(pair);
    if (const dynamics::Body* const body = state.bodies.find(filter.body))
        for (const dynamics::Index index : body->contacts)
            add_stay(state.pairs[index]);
    std::sort(events.begin() + first_stay, events.end(), [](auto& a, auto& b) {
        return std::pair(a.a.collider, a.b.collider) < std::pair(b.a.collider, b.b.collider);
    });
}

void world::list_events(const World& world, const EventFilter& filter,
                        std::vector<HingeBreak>& events) {
    const State& state = detail::WorldAccess::state(world);
    events.clear();
    for (const HingeBreak& event : state.hinge_breaks)
        if (filter.body == BodyId::none || event.a == filter.body || event.b == filter.body)
            events.push_back(event);
}

std::vector<TriggerEvent> World::trigger_events(const EventFilter& filter) const {
    std::vector<TriggerEvent> events;
    world::list_events(*this, filter, events);
    return events;
}

std::vector<CollisionEvent> World::collision_events(const EventFilter& filter) const {
    std::vector<CollisionEvent> events;
    world::list_events(*this, filter, events);
    return events;
}

std::vector<HingeBreak> World::hinge_breaks(const EventFilter& filter) const {
    std::vector<HingeBreak> events;
    world::list_events(*this, filter, events);
    return events;
}

}  // namespace surefoot
