// What the adapters for Jolt and for Bullet have in common. See docs/engines.md.
#pragma once

#include <surefoot/body.hpp>
#include <surefoot/character.hpp>
#include <surefoot/crowd.hpp>
#include <surefoot/events.hpp>
#include <surefoot/result.hpp>
#include <surefoot/surroundings.hpp>

#include <cstdint>
#include <memory>
#include <vector>

namespace surefoot {

namespace detail {
struct AdapterRecord;
struct AdapterState;
}  // namespace detail

/// How an adapter learns that a static body came, went or changed. Neither engine tells it.
enum class LevelEdits : std::uint8_t {
    any_time,   ///< It need not: characters look for a change on every move.
    announced,  ///< The game calls `Adapter::level_changed`. Until then, they reuse what they read.
};

/// All that an adapter keeps from tick to tick: its characters' bodies, their knocks, pushes and
/// contacts, and what it knows of the platforms that they ride. An empty one cannot be restored.
class AdapterSnapshot {
    friend class Adapter;
    std::shared_ptr<const detail::AdapterRecord> record_;
};

/// Another engine's world, as characters see it. It reads the engine's bodies in place, and the
/// engine's world must outlive it.
///
/// Its const functions are safe from many threads at once, while nothing changes it or that world.
/// An adapter that was moved from may only be assigned to or destroyed.
class Adapter : public Surroundings {
public:
    /// Takes the characters' bodies out of the engine.
    ~Adapter() override;

    /// Call it just before each step of the engine, with the seconds that it will simulate, from 0
    /// to 1. It finds the bodies that will hit a character in that step, and shares their momentum.
    /// Without it each commit does so, and misses what the game adds or throws after the commit.
    Result<> before_step(float dt);

    /// Call it after each step of the engine, and before the characters move, with the seconds that
    /// the engine simulated, from 0 to 1. It is how a teleport is told from a motion, and how a
    /// fast platform is known to have swept a character. Pass zero for a frame with no substep.
    Result<> after_step(float dt);

    /// With `LevelEdits::announced`, call it after any change to a static body, or to what the
    /// game's rules say of one, and before the next move.
    void level_changed();

    /// Gives a character a kinematic capsule in the engine, and sets `Character::body`. Rays,
    /// sensors, bodies and other characters meet it. Its origin is the capsule's centre.
    Result<BodyId> add(Character& character, std::uint64_t tag = 0);

    /// Of a body that `add` gave, with its colliders.
    Result<> remove(BodyId body);

    /// Gives a character's body a further collider, as `World::add` does: a hit box, a shield, a
    /// sensor. Its pose starts at the feet, with y along up, and it holds no mesh or heightfield.
    /// In the engine it is a kinematic body of its own, which has its tag.
    Result<ColliderId> add(BodyId body, const ColliderParams& params);

    /// These three take a collider that `add` gave. A change of pose alone is cheap.
    Result<> set_collider(ColliderId collider, const ColliderParams& params);
    Result<> remove(ColliderId collider);
    [[nodiscard]] std::optional<ColliderInfo> collider(ColliderId collider) const;

    /// Each of the engine's bodies is one collider. These turn the one id into the other.
    [[nodiscard]] static ColliderId collider_of(BodyId engine_body);
    [[nodiscard]] static BodyId engine_body_of(ColliderId collider);

    /// `character.move(*this, request)`, and then `commit`. If either refuses, nothing changes.
    MoveReport move(Character& character, const Move& request);

    /// Brings the character's body, if it has one, to where it now is, and applies the report's
    /// pushes. It refuses if the game's rule has given a bad `Surface` since the last commit.
    Result<> commit(const Character& character, const MoveReport& report);

    /// `move_crowd`, and then `commit`. One whose `Character::body` is set but stale does not move.
    Result<> move(const Crowd& crowd, const ParallelFor& parallel_for = {});

    /// Commits each in the crowd's order, and does not read `Crowd::moves`. A commit that is
    /// refused says why in its own report, and the others are made. A bad `Surface` is returned as
    /// an error, though the moves, made with a plain one in its place, are committed.
    Result<> commit(const Crowd& crowd);

    /// After a `place` or a rollback: brings the body up to date. A change of place counts as a
    /// teleport. It pushes nothing, and is refused without a body.
    Result<> sync(const Character& character);

    /// The contacts of the characters' moves, as `World::collision_events` lists them, whatever
    /// `EventFilter::contacts` is. `after_step` starts a new list.
    [[nodiscard]] std::vector<CollisionEvent>
    collision_events(const EventFilter& filter = {}) const;

    /// For a rollback. Save it between two ticks, with the engine's state and each character's.
    [[nodiscard]] AdapterSnapshot save() const;

    /// Call it first, then restore the engine, and assign the characters' states with no `sync`.
    /// It is refused unless the adapter has the same characters and colliders as it had then.
    Result<> restore(const AdapterSnapshot& snapshot);

    void gather(const Gather& request, Gatherer& out) const final;
    [[nodiscard]] std::optional<BodyMotion> motion(BodyId body) const final;
    [[nodiscard]] SurroundingsStatus status() const final;
    [[nodiscard]] std::optional<PushResponse> response(BodyId body, Vec3 point,
                                                       Vec3 direction) const final;

protected:
    explicit Adapter(std::unique_ptr<detail::AdapterState> state);
    Adapter(Adapter&& other) noexcept;
    Adapter& operator=(Adapter&& other) noexcept;

    [[nodiscard]] const detail::AdapterState& state() const { return *state_; }

private:
    std::unique_ptr<detail::AdapterState> state_;
};

}  // namespace surefoot
