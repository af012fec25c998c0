// What lies behind a `World`.
#pragma once

#include "dynamics/stepper.hpp"
#include "world/moment.hpp"
#include "world/triggers.hpp"

namespace surefoot::detail {

/// All that a snapshot holds. A plain value.
struct WorldRecord : dynamics::Scene {
    world::TriggerPairs triggers;

    /// What the last step published.
    std::vector<CollisionEvent> collision_events;
    std::vector<HingeBreak> hinge_breaks;

    /// Shared by all the worlds in which an id names the same thing.
    Stamp lineage = new_stamp();

    /// While it is rewound: what to come back to.
    MomentRecord present;
};

/// The record, and working memory that changes no result.
struct WorldState : WorldRecord {
    struct Capsule {
        float radius = 0;
        float height = 0;
        Shape shape{};
    };

    dynamics::Stepper stepper;

    /// Those that characters were given lately, the latest first.
    std::array<Capsule, 4> capsules{};
};

}  // namespace surefoot::detail

namespace surefoot::world {

using Record = detail::WorldRecord;
using State = detail::WorldState;

}  // namespace surefoot::world
