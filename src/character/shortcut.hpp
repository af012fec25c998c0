#pragma once

#include "character/workspace.hpp"

namespace surefoot::character {

/// Makes a move whose input has passed its checks: by a shortcut where one holds, else by a `Tick`.
/// The bits are the same either way.
void move_by_shortest_way(const Surroundings& world, Character& who, const Move& request,
                          detail::Workspace& workspace, MoveReport& report);

}  // namespace surefoot::character
