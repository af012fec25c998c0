// The level, the bodies that move in it, and all that can be asked of them.
#pragma once

#include <surefoot/body.hpp>
#include <surefoot/crowd.hpp>
#include <surefoot/events.hpp>
#include <surefoot/hinge.hpp>
#include <surefoot/move.hpp>
#include <surefoot/query.hpp>
#include <surefoot/result.hpp>
#include <surefoot/snapshot.hpp>
#include <surefoot/surroundings.hpp>
#include <surefoot/world_params.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace surefoot {

namespace detail {
struct WorldAccess;
struct WorldState;
}  // namespace detail

/// What a step did.
struct StepReport {
    /// Why it was refused, in which case nothing changed.
    Error error{};

    /// The dynamic bodies that it moved, and the patches of contact that it solved for them.
    std::uint32_t awake_bodies = 0;
    std::uint32_t contacts = 0;

    [[nodiscard]] bool refused() const { return static_cast<bool>(error); }
};

/// Its const functions are safe from many threads at once, while nothing changes it. A stale id is
/// refused, or gives nothing. A world that was moved from may only be assigned to or destroyed.
class World final : public Surroundings {
public:
    World();
    World(World&& other) noexcept;
    World& operator=(World&& other) noexcept;
    ~World() override;

    [[nodiscard]] WorldParams params() const;

    /// A change of `gravity` or `units_per_metre`, or a lower `sleep_speed`, wakes every body.
    Result<> set_params(const WorldParams& params);

    /// Moves the bodies on by `dt` seconds, from 0 to 1, and starts a new list of events. Steps of
    /// one length are steadiest: see `Clock`. Under a microsecond, nothing moves. The result
    /// does not depend on the threads or on the order of the tasks.
    StepReport step(float dt, const ParallelFor& parallel_for = {});

    // Bodies. Any change to a body or its colliders wakes it, and whatever it touches.

    Result<BodyId> add(const BodyParams& params);

    /// With its colliders and hinges.
    Result<> remove(BodyId body);

    /// Puts a body somewhere without moving it there. It keeps its velocity.
    Result<> teleport(BodyId body, const Pose& pose);

    /// Gives a kinematic body the velocity and spin that bring it to this pose in the next step.
    /// There it stops.
    Result<> move_to(BodyId body, const Pose& pose);

    /// For a kinematic or a dynamic body: see `BodyParams`. Either cancels a `move_to`.
    Result<> set_velocity(BodyId body, Vec3 velocity);
    Result<> set_spin(BodyId body, Vec3 spin);

    /// Among static, kinematic and dynamic. It keeps its motion unless it becomes static.
    Result<> set_type(BodyId body, BodyType type);
    Result<> set_dynamics(BodyId body, const DynamicParams& params);

    /// These three do nothing to a body that is not dynamic.
    Result<> apply_force(BodyId body, const Force& force);
    Result<> apply_impulse(BodyId body, const Impulse& impulse);
    Result<> wake(BodyId body);

    [[nodiscard]] std::optional<BodyInfo> body(BodyId body) const;

    /// All of them, in a fixed order.
    [[nodiscard]] std::vector<BodyId> bodies() const;

    /// Those that the last step moved, and the characters committed since, in a fixed order. Any
    /// other body's interpolated pose is its pose. The cost follows their number.
    [[nodiscard]] std::vector<BodyId> moved_bodies() const;

    /// For drawing: from where it was before the last step, at a `blend` of 0, to where it is now,
    /// at 1. A character goes from where it stood at the last step to its last commit. A teleport
    /// is never blended. A `blend` outside that range counts as the nearer end, and NaN as 1.
    [[nodiscard]] std::optional<Pose> interpolated_pose(BodyId body, float blend) const;

    // Colliders. A dynamic body's mass follows every change. A character's body may be given more,
    // which follow it and never block it. Its capsule cannot be changed here.

    Result<ColliderId> add(BodyId body, const ColliderParams& params);
    Result<> remove(ColliderId collider);

    /// Changes anything about a collider. It keeps its id, and the pairs that it still makes.
    Result<> set_collider(ColliderId collider, const ColliderParams& params);

    /// Of all the colliders of a body that is not a character's.
    Result<> set_layers(BodyId body, const Layers& layers);

    /// Of such a body's oldest collider. Static terrain that takes other heights wakes only what is
    /// near those that changed.
    Result<> set_shape(BodyId body, const Shape& shape);

    [[nodiscard]] std::optional<ColliderInfo> collider(ColliderId collider) const;

    /// A body's, oldest first.
    [[nodiscard]] std::vector<ColliderId> colliders(BodyId body) const;

    // Hinges. One acts while at least one of its bodies is dynamic.

    Result<HingeId> add_hinge(const Hinge& hinge);
    Result<> remove(HingeId hinge);
    Result<> set_hinge(HingeId hinge, const HingeParams& params);
    [[nodiscard]] std::optional<HingeInfo> hinge(HingeId hinge) const;

    /// A body's, oldest first.
    [[nodiscard]] std::vector<HingeId> hinges(BodyId body) const;

    // Characters. Each tick, step the world first and move them second.

    /// Gives a character a body, and sets `Character::body`. Rays, bodies, triggers and other
    /// characters meet it. Its pose is at the feet, with y along up. A body that it already had
    /// stays in the world until it is removed.
    Result<BodyId> add(Character& character, std::uint64_t tag = 0);

    /// `character.move(*this, request)`, and then `commit`. It is refused if `Character::body` is
    /// set but stale.
    MoveReport move(Character& character, const Move& request);

    /// Brings the character's body, if it has one, to where it now is, sweeps the report's path for
    /// triggers, notes its contacts, and hands the report's pushes to the next step.
    Result<> commit(const Character& character, const MoveReport& report);

    /// `move_crowd`, and then `commit`. One whose `Character::body` is set but stale does not move.
    Result<> move(const Crowd& crowd, const ParallelFor& parallel_for = {});

    /// Commits each in the crowd's order, and does not read `Crowd::moves`. A commit that is
    /// refused says why in its own report, and the others are made.
    Result<> commit(const Crowd& crowd);

    /// After a `place`, a rollback or a replay: brings the body and its trigger pairs up to date.
    /// A change of place counts as a teleport. It pushes nothing, and is refused without a body.
    Result<> sync(const Character& character);

    /// The triggers that the character's capsule meets anywhere on the report's path, in order of
    /// id. It needs no body, and raises no event.
    [[nodiscard]] Result<std::vector<Target>> triggers_on_path(const Character& character,
                                                               const MoveReport& report) const;

    // Events: those of edits made before the last step, of that step, and of the commits since, in
    // that order. A commit's event that has not been read by the next step leads that step's list.
    // The lists are copies, so the world may be changed while they are read.

    [[nodiscard]] std::vector<TriggerEvent> trigger_events(const EventFilter& filter = {}) const;
    [[nodiscard]] std::vector<CollisionEvent>
    collision_events(const EventFilter& filter = {}) const;
    [[nodiscard]] std::vector<HingeBreak> hinge_breaks(const EventFilter& filter = {}) const;

    // Snapshots.

    /// The cost, with that of the next changes, follows what changed since the last save.
    [[nodiscard]] Snapshot save() const;

    /// Replaces what the snapshot holds.
    void save(Snapshot& into) const;

    /// Makes this world what the saved one was, ids and events included. The same calls then give
    /// the same bits and ids. An id handed out since the save names nothing, until the same call
    /// adds the same thing in the same step. One saved during a rewind holds the present.
    Result<> restore(const Snapshot& snapshot);

    /// For spotting a desync: of the bodies' types, poses, motion and sleep, of their colliders and
    /// of their hinges. Ids, the order of adding and the count of steps are left out, so it can be
    /// compared between worlds that were built in different ways. Compare only hashes from one
    /// release. The cost follows the number of colliders, and a new shape is read once.
    [[nodiscard]] std::uint64_t hash() const;

    /// The same of one body, to find the one that differs.
    [[nodiscard]] std::optional<std::uint64_t> hash(BodyId body) const;

    // Replays of a character, which leave the world alone.

    /// Call it just before the move that may be replayed. Reuses the memory that the moment holds.
    void save(Moment& into) const;

    /// Shows queries and `Character::move` the moving bodies as they were at a moment of this
    /// world. It wakes nothing and raises no event. What was added since stays where it is, and
    /// what was removed stays gone. Until `resume` or `restore`, any other change is refused.
    Result<> rewind(const Moment& moment);

    /// Comes back from any number of rewinds, to the bit. Without one it does nothing.
    void resume();

    // Big worlds.

    /// Makes the point `origin` the new zero, for all in the world and for these characters. It
    /// wakes nothing, raises no event, and changes nothing but by rounding. Any other character
    /// needs `CharacterState::shift_origin`. Moments stay good; a snapshot brings back its origin.
    Result<> shift_origin(Vec3 origin, std::span<Character> characters = {});

    /// Where zero now is, in the coordinates that the world began with: the sum of the shifts.
    [[nodiscard]] glm::dvec3 origin() const;

    // Queries. One that is refused reads as blocked, at distance zero, by no body.

    /// The closest hit. Ties go to `started_inside`, the lower collider id, the lower part.
    Found<Hit> cast(const Cast& cast, const Filter& filter = {}) const;

    /// Whether there is a hit, which is quicker to tell: a line of sight.
    Found<> cast_any(const Cast& cast, const Filter& filter = {}) const;

    /// The closest hits that fit in `buffer`, in order: one for each solid or triangle that is met.
    FoundList<Hit> cast_all(const Cast& cast, std::span<Hit> buffer,
                            const Filter& filter = {}) const;

    /// Each collider that overlaps the volume, once, with its lowest part that does, in order of
    /// id.
    FoundList<Target> overlap(const Volume& volume, std::span<Target> buffer,
                              const Filter& filter = {}) const;
    Found<> overlap_any(const Volume& volume, const Filter& filter = {}) const;

    /// The closest point in the world, on one body, or on one collider. A point inside a solid is
    /// its own closest point, with `started_inside` and the normal of the nearest surface.
    Found<Hit> closest_point(const Nearby& nearby, const Filter& filter = {}) const;
    Found<Hit> closest_point(const Nearby& nearby, BodyId body) const;
    Found<Hit> closest_point(const Nearby& nearby, ColliderId collider) const;

    /// How to take the volume out of a collider. See the free function of this name.
    Found<Penetration> penetration(const Volume& volume, ColliderId collider) const;

    void gather(const Gather& request, Gatherer& out) const override;
    [[nodiscard]] std::optional<BodyMotion> motion(BodyId body) const override;
    [[nodiscard]] SurroundingsStatus status() const override;
    [[nodiscard]] std::optional<PushResponse> response(BodyId body, Vec3 point,
                                                       Vec3 direction) const override;

private:
    friend struct detail::WorldAccess;

    /// Gives a const world a const state.
    struct Owner {
        detail::WorldState& operator*() { return *state; }
        detail::WorldState* operator->() { return state.get(); }
        const detail::WorldState& operator*() const { return *state; }
        const detail::WorldState* operator->() const { return state.get(); }

        std::unique_ptr<detail::WorldState> state;
    };

    Owner state_;
};

}  // namespace surefoot
