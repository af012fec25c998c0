// The character, and what can be asked of it besides a move.
#pragma once

#include <surefoot/character_params.hpp>
#include <surefoot/character_state.hpp>
#include <surefoot/move.hpp>
#include <surefoot/surroundings.hpp>

#include <memory>
#include <optional>

namespace surefoot {

/// A spot for a character's capsule.
struct Place {
    /// In the world.
    Vec3 feet{0.0F};

    /// How far from `feet` it may end up, in metres, from 0, for that very spot, to 100 radii.
    float search_distance = 0;

    /// In metres, from 0 to 100 radii, and counting as two at least. Without it, as it is now.
    std::optional<float> height{};

    /// Of any length but zero. Without it, as it is now.
    std::optional<Vec3> up{};

    /// As for `Move::filter`.
    Filter filter{};
};

enum class PlaceStatus : std::uint8_t {
    placed,
    refused,  ///< Bad input, named in `PlaceReport::error`. Nothing changed.
    no_room,  ///< No free spot was found within the distance. Nothing changed.
};

struct PlaceReport {
    PlaceStatus status = PlaceStatus::placed;

    /// Why it was refused.
    Error error{};

    /// From the spot asked for to the one taken, in metres.
    Vec3 offset{0.0F};

    [[nodiscard]] bool refused() const { return static_cast<bool>(error); }
};

/// A straight motion of a character's capsule, to be tried but not made.
struct Sweep {
    /// In metres, and no longer than 100,000 radii.
    Vec3 motion{0.0F};

    /// The feet at the start, in the world, and the capsule's height, as for `Place::height`.
    /// Without these, as they are now.
    std::optional<Vec3> from{};
    std::optional<float> height{};

    /// As for `Move::filter`.
    Filter filter{};
};

struct SweepHit {
    /// How far it gets, in metres, and where its feet are then: one skin short of the surface.
    float distance = 0;
    Vec3 feet{0.0F};

    Contact contact{};
};

/// What the world has done since a character's last move, and its next move begins with.
struct CatchUp {
    /// How far bodies have gone on meanwhile, in seconds.
    float time = 0;

    /// How what it rides, or jumped from, carries its feet, in metres, and turns it. The level may
    /// block that.
    Vec3 shift{0.0F};
    Quat turn = glm::identity<Quat>();

    /// What impacts and shoves will add to its velocity, in metres a second.
    Vec3 knock{0.0F};
};

namespace detail {
struct Workspace;
class CrowdCells;
}  // namespace detail

/// Memory that `Character::fits` and `Character::sweep` reuse, so that they allocate only when it
/// must grow. It serves any character and world, one call at a time, and never changes a result. A
/// copy starts empty.
class QueryCache {
public:
    QueryCache() noexcept;
    QueryCache(const QueryCache& other) noexcept;
    QueryCache(QueryCache&& other) noexcept;
    QueryCache& operator=(const QueryCache& other) noexcept;
    QueryCache& operator=(QueryCache&& other) noexcept;
    ~QueryCache();

private:
    friend class Character;
    friend class detail::CrowdCells;

    detail::Workspace& workspace();

    // The geometry gathered near a character, and that of a whole crowd, which any one member
    // keeps.
    std::unique_ptr<detail::Workspace> workspace_;
    std::shared_ptr<detail::CrowdCells> crowd_cells_;
};

/// A capsule that walks. It is a plain value: no world keeps a pointer to it. Different characters
/// may move on different threads at once.
class Character {
public:
    /// May change between any two moves.
    CharacterParams params;
    CharacterState state;

    /// Its body in a world, which `World::add` sets. A copy shares it, and the game removes it.
    BodyId body = BodyId::none;

    /// Stands at full height, at rest. Bad values are refused by the first move.
    explicit Character(const CharacterParams& parameters = {}, Vec3 feet = Vec3(0.0F));

    /// Makes one tick. It reads the world and writes only this character, and the same state,
    /// request and world always give the same bits.
    MoveReport move(const Surroundings& world, const Move& request);

    /// Spawns or teleports to the nearest free spot, at rest, forgetting the ground that it stood
    /// on. If it is put on ground, it stands there at once.
    PlaceReport place(const Surroundings& world, const Place& request);

    /// Whether `place` would find room: false if refused. Without a cache, this and `sweep`
    /// allocate on each call.
    [[nodiscard]] Found<> fits(const Surroundings& world, const Place& request) const;
    [[nodiscard]] Found<> fits(const Surroundings& world, const Place& request,
                               QueryCache& cache) const;

    /// The first thing in the way. A surface that it starts on or in counts only if the motion goes
    /// further into it. A refused sweep is blocked where the character stands.
    [[nodiscard]] Found<SweepHit> sweep(const Surroundings& world, const Sweep& request) const;
    [[nodiscard]] Found<SweepHit> sweep(const Surroundings& world, const Sweep& request,
                                        QueryCache& cache) const;

    /// For steering between the world's step and a move that is to take `dt` seconds.
    [[nodiscard]] CatchUp catch_up(const Surroundings& world, float dt) const;

    /// Whether it stands, and so can jump.
    [[nodiscard]] bool grounded() const { return state.ground.footing == Footing::stable; }

    /// The body that its next move follows: a ground that is not static, or its `Move::ride`.
    [[nodiscard]] BodyId ridden() const { return state.memory.ride_body; }

    /// How fast the feet move through the world, in metres a second: the own and the carried
    /// velocity, and while it stands, the ground's and the rise of its slope. Steps are left out.
    [[nodiscard]] Vec3 world_velocity() const;

    /// In the air: the part of the carried velocity that keeps it in step with the body that it
    /// rides or last touched, in metres a second. The rest is from blows, belts and steep faces.
    [[nodiscard]] Vec3 coast_velocity() const { return state.memory.coast_velocity; }

    /// Whether it is still falling through a one-way surface, after `Move::drop_through`.
    [[nodiscard]] bool is_dropping_through() const { return state.memory.dropping > 0; }

private:
    friend class detail::CrowdCells;
    QueryCache cache_;
};

}  // namespace surefoot
