// A character's velocity in a move's frame, and what collisions do to it. None adds speed.
#pragma once

#include "character/query/capsule_query.hpp"

namespace surefoot::character {

struct Velocity {
    Float3 own{0.0F};
    Float3 carried{0.0F};

    /// What `own` is measured against: the ground's velocity while it stands, else zero.
    Float3 ground{0.0F};

    /// The part that is not its own and still has to move it in this tick: what a ride does not
    /// see to, such as a belt's.
    Float3 drift{0.0F};

    /// It keeps to the plane with this normal, unless that is zero.
    Float3 plane_normal{0.0F};

    [[nodiscard]] Float3 in_world() const { return own + carried + ground; }

    /// Takes away what goes into each surface, as it lies.
    void slide_along(std::span<const Collision> collisions);

    /// Takes away what goes into each surface across up, and leaves the speed along up.
    void stop_at_walls(std::span<const Collision> collisions);

    /// Ends a rise, or turns it along a sloping ceiling.
    void meet_ceiling(const Collision& ceiling);
    void end_rise();

    void take_off(Inherit inherit);
    void land(Float3 ground_velocity);
};

}  // namespace surefoot::character
