// The checks on what a game hands a character.
#pragma once

#include "base/checks.hpp"
#include "character/query/workspace.hpp"

namespace surefoot::character {

/// Each checks the parameters, unless they are the last that passed in this workspace, and sets the
/// workspace's metrics. Then it checks the state and the request, and keeps the first failure.
base::Checks check(const Character& who, const Move& request, detail::Workspace& workspace);
base::Checks check(const Character& who, const Place& request, detail::Workspace& workspace);
base::Checks check(const Character& who, const Sweep& request, detail::Workspace& workspace);

}  // namespace surefoot::character
