// How a character was moving at its last commit. A world and the adapters each keep one for every
// character's body, and tell the solver and the other characters from it.
#pragma once

#include "base/momentum.hpp"

#include <surefoot/character.hpp>

#include <new>

namespace surefoot::dynamics {

struct Bearing {
    Bearing() = default;

    /// `steps` is the world's count of them.
    Bearing(const Character& who, Vec3 wanted_velocity, std::uint32_t steps)
        : velocity(who.world_velocity()),
          ground_velocity(who.grounded() ? who.state.ground.velocity
                                         : who.state.memory.coast_velocity),
          belt(who.grounded() ? who.state.memory.conveyor : Vec3(0.0F)), wanted(wanted_velocity),
          step(steps), presence(who.params.presence), can_be_stood_on(who.params.can_be_stood_on),
          is_grounded(who.grounded()) {}

    /// For a commit, which uses up the knock.
    void follow(const Character& who, Vec3 wanted_velocity, std::uint32_t steps, Vec3 knock) {
        const Vec3 seen = seen_velocity(steps, knock);
        ::new (this) Bearing(who, wanted_velocity, steps);  // A copy would wait for each field.
        velocity_at_step = seen;
    }

    [[nodiscard]] bool is_stale(std::uint32_t steps) const {
        return steps - step > base::max_steps_behind;
    }
    [[nodiscard]] bool is_movable(std::uint32_t steps) const {
        return presence != Presence::immovable && !is_stale(steps);
    }

    /// With what it has been dealt since.
    [[nodiscard]] Vec3 velocity_at(std::uint32_t steps, Vec3 knock) const {
        return is_stale(steps) ? Vec3(0.0F) : velocity + knock;
    }

    /// Its knock after a shove, which brings it up to the push's speed within the push's impulse.
    [[nodiscard]] Vec3 shoved(const Push& push, float mass, std::uint32_t steps, Vec3 knock) const {
        if (!is_movable(steps)) return knock;
        const float short_by = push.speed - glm::dot(velocity + knock, push.direction);
        return knock + push.direction * std::clamp(short_by, 0.0F, push.max_impulse / mass);
    }

    /// As other characters see it: that of the last step, so two who meet reach the same result
    /// whichever moves first. One that walks against a knock is at most stopped by it.
    [[nodiscard]] Vec3 seen_velocity(std::uint32_t steps, Vec3 knock) const {
        if (steps == step) return velocity_at_step;
        const float against = glm::dot(ground_velocity - velocity, knock);
        if (glm::dot(knock, wanted) < 0 && glm::dot(knock, knock) > 0)
            knock *= std::clamp(against / glm::dot(knock, knock), 0.0F, 1.0F);
        return velocity_at(steps, knock);
    }

    [[nodiscard]] CharacterMotion motion_at(std::uint32_t steps, float step_time) const {
        if (is_stale(steps))
            return {.presence = presence == Presence::soft ? presence : Presence::immovable,
                    .can_be_stood_on = can_be_stood_on};
        const float behind = step_time * static_cast<float>(steps - step);
        return {wanted, (ground_velocity - belt) * behind, presence, can_be_stood_on};
    }

    /// In the world: its own, and that of the ground or of the body that it keeps step with.
    Vec3 velocity{0.0F};
    Vec3 ground_velocity{0.0F};
    Vec3 belt{0.0F};
    Vec3 wanted{0.0F};
    Vec3 velocity_at_step = velocity;

    std::uint32_t step = 0;
    Presence presence = Presence::solid;
    bool can_be_stood_on = true;
    bool is_grounded = false;
};

}  // namespace surefoot::dynamics
