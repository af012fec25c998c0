// What `World` gives as new lists, written into the caller's own, whose memory is then reused.
#pragma once

#include <surefoot/world.hpp>

#include <vector>

namespace surefoot::world {

void list_events(const World& world, const EventFilter& filter, std::vector<TriggerEvent>& events);
void list_events(const World& world, const EventFilter& filter,
                 std::vector<CollisionEvent>& events);
void list_events(const World& world, const EventFilter& filter, std::vector<HingeBreak>& events);
void list_moved_bodies(const World& world, std::vector<BodyId>& ids);

}  // namespace surefoot::world
