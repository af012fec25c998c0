#pragma once

#include "dynamics/scene.hpp"

namespace surefoot::dynamics {

/// Wakes each body whose pushes for this step are not those that it fell asleep under, and drops
/// the pushes on bodies that are gone or no longer dynamic.
void wake_pushed(Scene& scene, float dt);

/// The waiting pushes were made for a tick like the last step. In a far shorter step they would be
/// a huge force, so they are cut down to it.
void fit_pushes(Scene& scene, float dt);

}  // namespace surefoot::dynamics
