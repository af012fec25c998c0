// What the adapters for Jolt and for Bullet have in common. See docs/engines.md.
#pragma once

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
struct AdapterState;
}

/// How an adapter learns that a static body came, went or changed. Neither engine tells it.
enum class LevelEdits : std::uint8_t {
    any_time,   ///< It need not: characters read the level again on every move.
    announced,  ///< The game calls `Adapter::level_changed`. Until then, they reuse what they read.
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

    /// Of a body that `add` gave.
    Result<> remove(BodyId body);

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
