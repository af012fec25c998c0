// What lies behind a `Moment`.
#pragma once

#include "dynamics/scene.hpp"

namespace surefoot::detail {

/// All that a query or a move can see of the bodies that are not static. A plain value.
struct MomentRecord {
    struct Body {
        BodyId id = BodyId::none;
        Pose pose{};
        Vec3 centre{0.0F};
        Vec3 velocity{0.0F};
        Vec3 spin{0.0F};
        dynamics::Arrival arrival{};
        Vec3 knock{0.0F};
        std::uint32_t teleports = 0;
        bool of_character = false;
    };

    struct Collider {
        collision::Collider collider{};

        /// Its boxes in the broad phase, and among the triggers if it is one.
        Aabb fat{};
        Aabb trigger_box{};
    };

    Stamp lineage = Stamp::none;
    glm::dvec3 origin{0.0};
    std::uint64_t steps = 0;
    float step_time = 0;
    float top_speed = 0;

    std::vector<Body> bodies;
    std::vector<Collider> colliders;
    std::vector<BodyId> moved;
};

}  // namespace surefoot::detail
