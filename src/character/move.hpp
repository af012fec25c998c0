#pragma once

#include "character/query/workspace.hpp"

namespace surefoot::character {

/// `Character::move`, given the memory to make it in.
MoveReport move(Character& who, const Surroundings& world, const Move& request,
                detail::Workspace& workspace);

}  // namespace surefoot::character
