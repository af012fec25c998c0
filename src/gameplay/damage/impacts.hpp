// What blow a collision deals.
#pragma once

#include "base/checks.hpp"

#include <surefoot/dents.hpp>

namespace surefoot::gameplay {

base::Checks check(const DentParams& params);

/// Of unit length, or zero with no gravity and no `DentParams::up`.
Vec3 up_of(const World& world, const DentParams& params);

/// On the body `event.a`, which is in the world. The event has at least one point.
Dent blow_of(const World& world, const CollisionEvent& event, const DentParams& params);

}  // namespace surefoot::gameplay
