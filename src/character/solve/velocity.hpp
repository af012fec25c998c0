// A character's velocity in a move's frame, and what collisions do to it. Each is resolved relative
// to the surface that is touched, so a still one never adds speed.
#pragma once

#include "character/query/capsule_query.hpp"

namespace surefoot::character {

struct Velocity {
    /// As in `CharacterState`.
    Float3 own{0.0F};
    Float3 carried{0.0F};

    /// What those two are measured against: the ground's velocity while it stands, else zero.
    Float3 ground{0.0F};

    Float3 belt{0.0F};   ///< The part of that which is a belt's, and not its body's.
    Float3 coast{0.0F};  ///< As `CharacterMemory::coast_velocity`.

    /// The part of the whole that has moved the capsule already in this tick, by a ride or a coast.
    Float3 spent{0.0F};

    /// It keeps to the plane with this normal, unless that is zero.
    Float3 plane_normal{0.0F};

    /// Whether the game set the own velocity in this move. Otherwise that is only momentum.
    bool is_steered = false;

    [[nodiscard]] Float3 in_world() const { return own + carried + ground; }

    /// What is not its own, and still has to move it.
    [[nodiscard]] Float3 drift() const { return carried + ground - spent; }

    /// Its speed along up, without the part that a ride has already moved it by.
    [[nodiscard]] float rise() const { return own.y() + drift().y(); }

    /// Takes away what goes into each surface, as it lies.
    void slide_along(std::span<const Collision> collisions);

    /// Takes away what goes into each surface across up, and leaves the speed along up.
    void stop_at_walls(std::span<const Collision> collisions);

    /// The same of a steered velocity alone, so that it cannot work against a slide down a face. It
    /// may only keep up with a face that the slide is parting from.
    void keep_own_off(std::span<const Collision> faces);

    /// Turns a fall along steep faces. What it gains across up is carried, so input cannot undo it.
    void slide_down(std::span<const Collision> faces);

    /// Slows a rise to the speed along up of what is overhead.
    void end_rise(float ceiling_speed);

    /// Where the own and the carried velocity work against each other, takes as much from both.
    void cancel_opposed();

    void take_off(Inherit inherit);

    /// On ground whose body and belt have these velocities.
    void stand_on(Float3 body, Float3 conveyor) { ground = body + (belt = conveyor); }

    /// Before `stand_on`, it keeps the level velocity in the world, for friction to wear away.
    void slip(Float3 body) { carried -= horizontal(body - (ground - belt)); }

    void land(Float3 body, Float3 conveyor);
};

}  // namespace surefoot::character
