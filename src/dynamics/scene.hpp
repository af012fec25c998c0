// Everything about a world's bodies that lasts from one step to the next. It has no pointers into
// itself, so a copy is a snapshot. Whatever grows with the world, and not with what happens in it,
// is a `base::Paged`, which a copy shares. It trusts its input.
#pragma once

#include "base/relaxed.hpp"
#include "collision/speeds.hpp"
#include "dynamics/bodies/body.hpp"
#include "dynamics/bodies/joint.hpp"
#include "dynamics/contacts/pair.hpp"
#include "dynamics/tolerances.hpp"

#include <surefoot/events.hpp>
#include <surefoot/move.hpp>
#include <surefoot/world_params.hpp>

namespace surefoot::dynamics {

/// How a collider sits on its body.
struct Mount {
    Pose pose{};

    /// Its box in the broad phase has changed since its pairs were looked for.
    bool unpaired = false;
};

struct Scene {
    [[nodiscard]] const collision::Collider& collider(ColliderId id) const {
        return colliders.at(index_of(id));
    }
    [[nodiscard]] const collision::Collider& collider(ColliderId id) { return colliders.watch(id); }

    /// What is left of how a body last moved.
    [[nodiscard]] Arrival arrival_of(const Body& body) const {
        return body.arrival.step == steps ? body.arrival : Arrival{steps, body.pose};
    }

    /// `steps`, as characters count them.
    [[nodiscard]] std::uint32_t step_count() const { return static_cast<std::uint32_t>(steps); }

    /// Of a character's body, which the step does not move.
    [[nodiscard]] Vec3 velocity_of(const CharacterLink& character) const {
        return character.bearing.velocity_at(step_count(), character.knock);
    }

    WorldParams params{};
    Tolerances tolerances{};

    /// The sum of the shifts of origin.
    glm::dvec3 origin{0.0};

    /// The moving bodies are shown as they once were, and nothing may change.
    bool rewound = false;

    /// Whether a snapshot has been made of it, and so whether a restore may undo what is added.
    base::Relaxed<bool> was_saved{};

    /// Of the steps in which time passed.
    std::uint64_t steps = 0;
    float step_time = 0;

    /// Of the last step.
    collision::Speeds speeds;

    collision::Colliders colliders;

    /// By the collider's index.
    base::Paged<Mount> mounts;

    /// The triggers once more, by themselves, so that being far from any costs next to nothing.
    collision::BroadPhase trigger_phase;

    /// Goes up whenever a box comes into that tree, or moves in it.
    std::uint64_t trigger_changes = 1;

    collision::Pool<Body> bodies;
    collision::Pool<Joint> joints;
    base::Paged<Pair> pairs;
    base::Paged<Index> free_pairs;

    /// All that a step looks at: bodies that are awake or driven, and those changed since the last.
    std::vector<BodyId> active;

    /// The characters that were committed since the step before the last. Some may be gone. One
    /// is also active only while it has pairs or must look for them, so a crowd costs a step
    /// little.
    std::vector<BodyId> committed;

    /// How many characters have a knock.
    std::size_t knocked = 0;

    /// Those that the last step moved. Some may be gone.
    std::vector<BodyId> moved;

    /// Those that have a force for the next step, sleepers included.
    std::vector<BodyId> forced;

    /// For the next step, and the bodies that the last one pushed.
    std::vector<Push> pushes;
    std::vector<BodyId> pushed;

    /// Counts the lists of events, of which even a step of no time starts one.
    std::uint64_t event_list = 0;

    /// The enters and exits that no step has published yet.
    std::vector<CollisionEvent> collisions;
};

inline void set_knock(Scene& scene, Body& body, Vec3 knock) {
    if (body.character.knock != Vec3(0.0F)) --scene.knocked;
    body.character.knock = knock;
    if (knock != Vec3(0.0F)) ++scene.knocked;
}

// Defined in activity.cpp.

/// Has the next step look at a body.
void activate(Scene& scene, Body& body);
void deactivate(Scene& scene, Body& body);

/// Starts a dynamic body's wait for sleep afresh. The step wakes the rest of its island.
void wake(Scene& scene, Body& body);

/// After a change to a collider, or with `none` to all of a body's: wakes the body and what the
/// collider touches, ends the pairs that no longer hold, and has the rest looked at again.
void disturb(Scene& scene, Body& body, ColliderId collider = ColliderId::none);

/// All that a collider may cover beyond its bounds.
struct Room {
    Vec3 travel{0.0F};
    float margin = 0;

    /// It need not cover this now, but is given it on every side whenever it needs a new box.
    float slack = 0;
};

void place_collider(Scene& scene, ColliderId id, const Pose& pose, const Room& room);

/// Brings a body's colliders to its pose, with room in the broad phase for a step of `dt`.
void place_colliders(Scene& scene, const Body& body, float dt);

/// The same, where only the body's velocity may have changed.
void make_room(Scene& scene, const Body& body, float dt);

/// Brings a collider that a character carries, or all of them, to its body's pose. `motion` is that
/// of its last move.
void place_carried(Scene& scene, Body& body, ColliderId id, Vec3 motion);
void carry_colliders(Scene& scene, Body& body, Vec3 motion);

/// After a step: makes `Scene::speeds` from the bodies that it moved.
void note_speeds(Scene& scene);

// Defined in pairs.cpp.

/// Adds the pairs of the active bodies' unpaired colliders, in order of id. `found` is memory.
void find_pairs(Scene& scene, std::vector<std::array<ColliderId, 2>>& found);

/// Whether the two are solid to each other, and whether they may make a pair at present.
bool can_collide(const Scene& scene, const collision::Collider& a, const collision::Collider& b);
bool can_pair(const Scene& scene, const collision::Collider& a, const collision::Collider& b);

/// Sets which end is `a`, after a change of type.
void orient(const Scene& scene, Pair& pair);

/// With an exit, if it is touching. The last of each body's pairs takes its place in their lists.
void remove_pair(Scene& scene, Index index);

/// With the lower collider id as `a`.
CollisionEvent event_of(const Scene& scene, const Pair& pair, Phase phase);

/// The same event from the other side.
CollisionEvent flipped(CollisionEvent event);

inline Target target_of(const collision::Collider& collider) {
    return {.body = collider.body, .collider = collider.id, .tag = collider.tag};
}

}  // namespace surefoot::dynamics
