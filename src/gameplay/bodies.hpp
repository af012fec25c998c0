// What the gameplay pieces need to know of bodies, worked out from the world's public face.
#pragma once

#include "base/pose.hpp"

#include <surefoot/world.hpp>

#include <vector>

namespace surefoot::gameplay {

using base::to_local;
using base::to_world;

/// A rewound world refuses every change, even this one that changes nothing.
inline Result<> check_not_rewound(World& world) {
    return world.set_params(world.params());
}

/// Of unit length, or zero for a vector too short to have a direction.
inline Vec3 unit_or_zero(Vec3 vector) {
    const glm::dvec3 wide(vector);
    const double length = glm::length(wide);
    return length > 0 ? Vec3(wide / length) : Vec3(0.0F);
}

inline Vec3 velocity_at(const BodyInfo& body, Vec3 point) {
    return body.velocity + glm::cross(body.spin, point - body.centre_of_mass);
}

/// How fast two bodies came together along the normal, in metres a second.
inline float closing_speed(const CollisionEvent& event) {
    return -glm::dot(event.relative_velocity, event.normal);
}

/// How readily a body gives way, in the world's axes. All zero unless it is dynamic.
struct Mobility {
    Mobility() = default;
    explicit Mobility(const BodyInfo& body);

    /// The change of speed along a unit direction, at the end of an arm from the centre of mass,
    /// for an impulse of one newton second there.
    [[nodiscard]] float along(Vec3 direction, Vec3 arm) const {
        const Vec3 twist = glm::cross(arm, direction);
        return glm::dot(direction, inverse_mass * direction) +
               glm::dot(twist, inverse_inertia * twist);
    }

    Vec3 inverse_mass{0.0F};
    glm::mat3 inverse_inertia{0.0F};
};

/// Adds a body to the list, with the dynamic bodies that hang on it by any chain of hinges.
void add_with_parts(const World& world, BodyId body, std::vector<BodyId>& list);

}  // namespace surefoot::gameplay
