// Bullets, shells and grenades that are cast along their path, and so pass through nothing.
#pragma once

#include <surefoot/short_list.hpp>
#include <surefoot/world.hpp>

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace surefoot {

enum class ProjectileId : std::uint64_t { none = 0 };

/// One kind of projectile. The defaults describe a rifle bullet.
struct ProjectileParams {
    /// In metres, from 0 to 1e6. Zero casts a line, which is quickest.
    float radius = 0;

    /// In kilograms, from 0 to 1e6. It pushes a dynamic body as if it stuck. Zero pushes nothing.
    float mass = 0.01F;

    /// Multiplies the world's gravity as it is when a shot is fired, from -1,000 to 1,000.
    float gravity_scale = 1;

    /// It expires after this many seconds, from above 0 to 3,600.
    float lifetime = 10;

    /// Or after this many metres along its path, above zero.
    float max_distance = unlimited;

    /// What it can hit.
    Filter filter{};

    /// How far `ProjectileHit::effect_point` stands off the surface, in metres, from 0 to 1e6.
    float effect_offset = 0.02F;

    /// How far a cast may stray from the arc, in metres, from 1e-6 to 1e6. A quarter of it takes
    /// twice the casts, up to 1,024 a tick.
    float tolerance = 0.0005F;
};

struct Shot {
    /// The muzzle, in the world, and the velocity there in metres a second.
    Vec3 origin{0.0F};
    Vec3 velocity{0.0F};

    /// Never hit: neither its colliders, nor the dynamic bodies that are hinged to it.
    BodyId shooter = BodyId::none;

    /// More bodies to pass through, such as the shooter's vehicle: at least three fit. They count
    /// as it does.
    ShortList<BodyId, 3> also_ignore{};

    /// The game's own number, handed back in the hit.
    std::uint64_t tag = 0;
};

/// One in flight.
struct Projectile {
    ProjectileId id = ProjectileId::none;
    Shot shot{};

    /// In metres a second squared.
    Vec3 gravity{0.0F};

    /// Where it is, for drawing, and its velocity in metres a second. Both follow from `age`.
    Vec3 position{0.0F};
    Vec3 velocity{0.0F};

    /// Since it was fired, in seconds and in metres along its path, each zero or more.
    double age = 0;
    double distance = 0;
};

struct ProjectileHit {
    /// At the moment of the hit. A sphere's `position` is its centre.
    Projectile projectile{};

    Target target{};

    /// On the surface, where that was at the moment of the hit, and the unit normal out of it.
    Vec3 point{0.0F};
    Vec3 normal{0.0F};

    /// Where to put sparks or a decal: in front of that spot, where the body has carried it by now.
    Vec3 effect_point{0.0F};

    /// Since the start of the tick, in seconds.
    float time = 0;

    /// What it gave a dynamic body, in newton seconds.
    Vec3 impulse{0.0F};
};

/// The projectiles that ended in one tick, in the order that they were fired. Each ends once.
struct ProjectileReport {
    std::vector<ProjectileHit> hits{};
    std::vector<Projectile> expired{};
};

/// Where a shot would go.
struct Trajectory {
    /// From the muzzle to the end, with a point for each cast.
    std::vector<Vec3> points{};

    /// Nothing if it would expire. Its `projectile.age` is the time of flight.
    std::optional<ProjectileHit> hit{};
};

/// Copy it to save, and assign it to roll back, together with the world.
struct ProjectilesState {
    /// Oldest first. Erase one to take it out of the game.
    std::vector<Projectile> in_flight{};

    /// How many were ever fired, which gives the next its id.
    std::uint64_t fired = 0;
};

/// All the projectiles of one kind.
class Projectiles {
public:
    ProjectileParams params;
    ProjectilesState state;

    explicit Projectiles(ProjectileParams parameters = {}) : params(std::move(parameters)) {}

    /// It leaves the muzzle at the start of the next `step`.
    Result<ProjectileId> fire(const World& world, const Shot& shot);

    /// Flies them on by `dt` seconds, from 0 to 1. Call it once a tick, after the world's step and
    /// the characters' moves: bodies are met on the way that they came in that tick.
    Result<ProjectileReport> step(World& world, float dt);

    /// The very path that ticks of `dt` seconds, from 0.001 to 1, would give a shot if nothing
    /// moved: an aiming arc. It is refused if the lifetime could take over a million casts.
    [[nodiscard]] Result<Trajectory> predict(const World& world, const Shot& shot, float dt) const;

    /// Follows `World::shift_origin`, with those in flight.
    Result<> shift_origin(Vec3 origin);
};

}  // namespace surefoot
