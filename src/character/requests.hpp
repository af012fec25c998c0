// What `Character`'s functions do, given the memory to do it in.
#pragma once

#include "character/workspace.hpp"

namespace surefoot::character {

/// With a satchel, the workspace may be shared with other characters.
MoveReport move(Character& who, const Surroundings& world, const Move& request,
                detail::Workspace& workspace, detail::Satchel* satchel);

PlaceReport place(Character& who, const Surroundings& world, const Place& request,
                  detail::Workspace& workspace);

Found<> fits(const Character& who, const Surroundings& world, const Place& request,
             detail::Workspace& workspace);

Found<SweepHit> sweep(const Character& who, const Surroundings& world, const Sweep& request,
                      detail::Workspace& workspace);

}  // namespace surefoot::character
