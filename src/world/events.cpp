// Reading events. Enters and exits are lists, and stays are made up from the present pairs.
#include <surefoot/world.hpp>

#include "world/state.hpp"

#include <algorithm>

namespace surefoot {

std::vector<TriggerEvent> World::trigger_events(const EventFilter& filter) const {
    return state_->triggers.events(*state_, filter);
}

std::vector<CollisionEvent> World::collision_events(const EventFilter& filter) const {
    const bool all = filter.body == BodyId::none;
    std::vector<CollisionEvent> events;
    const auto add = [&](const CollisionEvent& event) {
        if (all || event.a.body == filter.body)
            events.push_back(event);
        else if (event.b.body == filter.body)
            events.push_back(dynamics::flipped(event));
    };
    const world::SceneRoster roster(*state_);
    const world::Contacts& contacts = state_->contacts;
    if (filter.contacts) contacts.read(filter.body, false, events);
    for (std::size_t i = 0; i < state_->collision_events.size(); ++i)
        if (!filter.contacts || !state_->repeats[i]) add(state_->collision_events[i]);
    if (filter.contacts) contacts.read(filter.body, true, events);
    if (!filter.stays) return events;

    const auto first_stay = static_cast<std::ptrdiff_t>(events.size());
    if (filter.contacts) contacts.read_stays(roster, filter.body, events);
    const auto add_stay = [&](const dynamics::Pair& pair) {
        if (!pair.touching) return;
        const CollisionEvent stay = dynamics::event_of(*state_, pair, Phase::stay);
        const auto is_new = filter.contacts ? contacts.is_new(roster, stay) : std::nullopt;
        if (!is_new.value_or(pair.entered == state_->event_list)) add(stay);
    };
    if (all)
        for (const dynamics::Pair& pair : state_->pairs)
            add_stay(pair);
    if (const dynamics::Body* const body = state_->bodies.find(filter.body))
        for (const dynamics::Index index : body->contacts)
            add_stay(state_->pairs[index]);
    std::sort(events.begin() + first_stay, events.end(), [](auto& a, auto& b) {
        return std::pair(a.a.collider, a.b.collider) < std::pair(b.a.collider, b.b.collider);
    });
    return events;
}

std::vector<HingeBreak> World::hinge_breaks(const EventFilter& filter) const {
    std::vector<HingeBreak> events;
    for (const HingeBreak& event : state_->hinge_breaks)
        if (filter.body == BodyId::none || event.a == filter.body || event.b == filter.body)
            events.push_back(event);
    return events;
}

}  // namespace surefoot
