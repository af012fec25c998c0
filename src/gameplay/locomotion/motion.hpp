// The arithmetic that every way of moving shares.
#pragma once

#include "base/pose.hpp"

#include <surefoot/character.hpp>

#include <algorithm>
#include <cmath>

namespace surefoot::locomotion {

using base::to_local;
using base::to_world;

/// The cosine of 60 degrees: a stick within that angle of a direction points that way.
inline constexpr float points_at = 0.5F;

/// A contact whose cosine to its face is less than this, at 18 degrees, is on an edge or a corner.
inline constexpr float on_face = 0.95F;

inline void count_down(float& time, float dt) {
    time = std::max(time - dt, 0.0F);
}

/// A timer stops at the most that a state may hold.
inline void count_up(float& time, float dt) {
    constexpr float longest = 1e6F;
    time = std::min(time + dt, longest);
}

/// Without its part along a direction of unit length.
inline Vec3 across(Vec3 vector, Vec3 direction) {
    return vector - direction * glm::dot(vector, direction);
}

inline Vec3 unit_or_zero(Vec3 vector) {
    constexpr float shortest = 1e-12F;  // Under this, its square has lost bits.
    const float length = glm::length(vector);
    return length > shortest ? vector / length : Vec3(0.0F);
}

inline Vec3 no_longer_than(float most, Vec3 vector) {
    const float length = glm::length(vector);
    return length > most ? vector * (most / length) : vector;
}

/// A stick turned level, with a length of `speed` at full tilt.
inline Vec3 level_stick(Vec3 direction, Vec3 up, float speed = 1) {
    constexpr float least_share_across = 1e-3F;  // Under this, the heading is rounding.
    const float tilt = glm::length(direction);
    const Vec3 level = across(direction, up);
    const float length = glm::length(level);
    if (length <= least_share_across * tilt) return Vec3(0.0F);
    return level * (std::min(tilt, 1.0F) * speed / length);
}

/// Of unit length, or zero for a vector along up.
inline Vec3 level_direction(Vec3 vector, Vec3 up) {
    return unit_or_zero(level_stick(vector, up));
}

/// The rise that keeps a level velocity on ground with this normal.
inline float rise_on(Vec3 normal, Vec3 level, Vec3 up) {
    constexpr float steepest = 0.02F;  // The cosine of the most that `max_slope` may be.
    const float cosine = glm::dot(normal, up);
    return cosine < steepest ? 0 : -glm::dot(normal, level) / cosine;
}

inline float take_off_speed(float gravity, float height) {
    return std::sqrt(2 * gravity * height);
}

/// Of what a character stands on or keeps step with. Its own velocity is measured against this.
inline Vec3 frame_velocity(const Character& who) {
    return who.grounded() ? who.state.ground.velocity : who.coast_velocity();
}

/// A velocity through one tick, and the way that it makes.
struct Run {
    Vec3 velocity;
    float time_left;
    Vec3 way{0.0F};

    /// Changes steadily until it gets there or the tick ends.
    void approach(Vec3 target, float rate) {
        const float distance = glm::distance(velocity, target);
        if (distance == 0) return;
        const bool arrives = distance <= rate * time_left;
        const float time = arrives ? distance / rate : time_left;
        const Vec3 end =
            arrives ? target : velocity + (target - velocity) * (rate * time / distance);
        way += (velocity + end) * (time / 2);
        velocity = end;
        time_left -= time;
    }

    /// What a move at the last velocity must add to make the true way.
    [[nodiscard]] Vec3 displacement(float dt) const {
        return way + velocity * time_left - velocity * dt;
    }
};

}  // namespace surefoot::locomotion
