// What lies behind a `Moment`. It copies the bodies that were stirring, and shares the records of
// those at rest with the world and with other moments.
#pragma once

#include "dynamics/scene.hpp"

namespace surefoot::detail {

/// All that a query or a move can see of some bodies that are not static.
struct Likeness {
    struct Body {
        BodyId id = BodyId::none;
        Pose pose{};
        Vec3 centre{0.0F};
        Vec3 velocity{0.0F};
        Vec3 spin{0.0F};
        dynamics::Arrival arrival{};
        Vec3 knock{0.0F};
        dynamics::Bearing bearing{};
        std::uint32_t teleports = 0;
        bool of_character = false;
    };

    struct Collider {
        collision::Collider collider{};

        /// Its boxes in the broad phase, and among the triggers if it is one.
        Aabb fat{};
        Aabb trigger_box{};
    };

    void add(const dynamics::Scene& scene, const dynamics::Body& body);

    std::vector<Body> bodies;
    std::vector<Collider> colliders;
};

/// By a body's index: how it has lain since it last stirred, or null. No character has one.
using Resting = base::Paged<std::shared_ptr<const Likeness>>;

/// What a moment holds by itself.
struct Stirring {
    glm::dvec3 origin{0.0};
    std::uint64_t steps = 0;
    float step_time = 0;
    collision::Speeds speeds;
    std::vector<BodyId> moved;
    Likeness likeness;
};

/// Keeps a world's `Resting` up to date. It rests on what a step does too: that a body which is not
/// a character's changes only while it is active.
class RestingBodies {
public:
    /// Before the step's bodies are retired.
    void end_step(const dynamics::Scene& scene);

    /// After a shift of origin.
    void renew(const dynamics::Scene& scene);

    /// Of a body that is about to be removed.
    void forget(BodyId body);

    /// Calls `visit(body)` for each that is not static and whose record may be out of date, once.
    template <class Visit>
    void each_stirring(const dynamics::Scene& scene, const Visit& visit) const {
        for (const BodyId id : scene.active)
            if (can_rest(scene.bodies[id])) visit(scene.bodies[id]);
        for (const BodyId id : stirred_)
            if (const dynamics::Body* const body = scene.bodies.find(id))
                if (body->place == dynamics::no_index && can_rest(*body)) visit(*body);
    }

    [[nodiscard]] const Resting& records() const { return records_; }

private:
    static bool can_rest(const dynamics::Body& body) {
        return body.type == BodyType::dynamic || body.type == BodyType::kinematic;
    }
    void record(const dynamics::Scene& scene, const dynamics::Body& body);

    Resting records_;

    /// Those that the last step looked at. A platform that is told where to go on each tick stays
    /// here, and so is not recorded on each.
    std::vector<BodyId> stirred_;
};

struct MomentRecord {
    Stamp lineage = Stamp::none;
    Resting resting;
    Stirring stirring;
};

}  // namespace surefoot::detail
