// What lies behind the public calls of a character, given the memory to work in.
#pragma once

#include "base/checks.hpp"
#include "character/query/nearby.hpp"

namespace surefoot::character {

/// Each checks the parameters, unless they are the last that passed in this workspace, and sets the
/// workspace's metrics. Then it checks the state and the request, and keeps the first failure.
base::Checks check(const Character& who, const Move& request, Workspace& workspace);
base::Checks check(const Character& who, const Place& request, Workspace& workspace);
base::Checks check(const Character& who, const Sweep& request, Workspace& workspace);

MoveReport move(Character& who, const Surroundings& world, const Move& request,
                Workspace& workspace);

}  // namespace surefoot::character
