// Whether what stops the character would let a slightly better one pass.
#pragma once

#include "audit/pilot.hpp"

namespace surefoot::audit {

struct NearMiss {
    Limit limit = Limit::none;

    /// As `Finding::miss`.
    float miss = 0;

    /// In front of the obstacle, and where the better character got to.
    Vec3 feet{0.0F};
    Vec3 beyond{0.0F};

    /// Toward the obstacle.
    Flat way{0.0F};
};

/// Walks from these feet along `way` until something is in the way, and examines that. A jump is
/// tried only if there is a ledge overhead. The pilot is left anywhere, with the game's limits.
std::optional<NearMiss> find_near_miss(const Setting& setting, Pilot& pilot, Vec3 feet, Flat way,
                                       bool under_ledge);

}  // namespace surefoot::audit
