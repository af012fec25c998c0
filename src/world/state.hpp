// What lies behind a `World`.
#pragma once

#include "collision/colliders.hpp"

namespace surefoot::world {

struct State {
    collision::Colliders colliders;

    /// By the index of the body, which is that of its one collider.
    std::vector<std::uint32_t> teleports;
};

}  // namespace surefoot::world
