// A body as it is kept from step to step.
#pragma once

#include "base/shared_list.hpp"
#include "dynamics/bodies/bearing.hpp"
#include "dynamics/index.hpp"

#include <surefoot/body.hpp>
#include <surefoot/hinge.hpp>

namespace surefoot::dynamics {

/// Of a dynamic body, in its own coordinates. All zero for any other.
struct Mass {
    float amount = 0;
    Vec3 centre{0.0F};
    glm::mat3 inertia{0.0F};
    glm::mat3 inverse_inertia{0.0F};
};

/// How a body got to its pose. It holds only while `step` is the scene's count of steps.
struct Arrival {
    std::uint64_t step = 0;
    Pose from{};

    /// Of the body's origin.
    Vec3 velocity{0.0F};
    Vec3 spin{0.0F};
};

/// The sum of a step's pushes on a body, to tell a steady push from one that changes.
struct PushSum {
    Vec3 force{0.0F};
    Vec3 torque{0.0F};

    /// Each push's force times its speed.
    float power = 0;
};

/// What a character's body knows of its character.
struct CharacterLink {
    Vec3 knock{0.0F};
    float mass = 0;
    Bearing bearing{};
    float skin = 0;

    Vec3 up{0.0F};
    float height = 0;
    float radius = 0;

    /// Whether the body has been given colliders other than its capsule.
    bool carries = false;

    ColliderId collider = ColliderId::none;
    BodyId ground = BodyId::none;

    /// From the feet to the capsule's centre, and from there to the corner of its bounds.
    Vec3 middle{0.0F};
    Vec3 half{0.0F};

    /// While the feet stay in here, the broad phase need not hear of them.
    Aabb room{};

    /// The `Scene::trigger_changes` at which no trigger was near that room, if there was one.
    std::uint64_t clear_at = 0;

    /// While it is in `Scene::committed`, one more than the count of steps at its last commit or
    /// sync. Otherwise zero.
    std::uint64_t committed = 0;
};

/// What a gather reads comes first, and then what a commit does.
struct alignas(64) Body {
    [[nodiscard]] bool is_dynamic() const { return type == BodyType::dynamic; }
    [[nodiscard]] bool is_awake() const { return is_dynamic() && !asleep; }
    [[nodiscard]] bool is_continuous() const {
        return is_dynamic() && params.continuous != Continuous::off;
    }

    /// Whether the game moves it in this step.
    [[nodiscard]] bool is_driven() const {
        return type == BodyType::kinematic &&
               (velocity != Vec3(0.0F) || spin != Vec3(0.0F) || target.has_value());
    }

    BodyId id = BodyId::none;
    BodyType type = BodyType::static_body;
    bool asleep = false;

    /// Its place in `Scene::active`, if it has one.
    Index place = no_index;

    Pose pose{};
    std::uint32_t teleports = 0;
    Arrival arrival{};
    CharacterLink character{};

    /// It holds in itself as many as a body in a pile has.
    base::SharedList<Index, 19> contacts;

    /// Of mass, in the world. The pose of a dynamic body is worked out from it.
    Vec3 centre{0.0F};
    Vec3 velocity{0.0F};
    Vec3 spin{0.0F};

    /// What rounding has left out of `centre`. Far from the origin it may be all of a slow step.
    Vec3 remainder{0.0F};

    /// From the centre of mass: to its furthest point, and to the furthest that turning moves,
    /// which leaves out the radius of round shapes.
    float radius = 0;
    float core_radius = 0;

    /// Of the largest ball that fits in each of its solid pieces, while it is dynamic.
    float inner_radius = 0;

    /// The game has put it where it is, and no step has yet had it as a dynamic body.
    bool placed = true;

    /// It was put inside many others, and is making its way out: see `Dispersal`.
    bool dispersing = false;
    std::uint16_t dispersal_turns = 0;
    float dispersal_time = 0;

    /// The force and the amount of mass share a cache line with the radii: a pair reads them all.
    Vec3 force{0.0F};
    Vec3 torque{0.0F};
    Mass mass{};

    base::SharedList<ColliderId, 1> colliders;
    base::SharedList<HingeId, 1> joints;

    /// Where it came to rest, and how long it has stayed near there.
    Pose rest{};
    float rest_time = 0;

    std::optional<Pose> target;
    DynamicParams params{};

    /// The pushes that it was last awake under.
    PushSum pushed{};
};

}  // namespace surefoot::dynamics
