// What lies behind a `World`.
#pragma once

#include "dynamics/stepper.hpp"
#include "world/triggers.hpp"

namespace surefoot::world {

/// All that a snapshot holds. A plain value.
struct Record : dynamics::Scene {
    TriggerPairs triggers;

    /// What the last step published.
    std::vector<CollisionEvent> collision_events;
    std::vector<HingeBreak> hinge_breaks;
};

/// The record, and working memory that changes no result.
struct State : Record {
    dynamics::Stepper stepper;
};

}  // namespace surefoot::world
