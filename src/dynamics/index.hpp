// Places in a scene's lists.
#pragma once

#include "collision/pool.hpp"

#include <cstdint>

namespace surefoot::dynamics {

using collision::index_of;

using Index = std::uint32_t;
inline constexpr Index no_index = 0xFFFFFFFF;

}  // namespace surefoot::dynamics
