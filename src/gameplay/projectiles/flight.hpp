// One tick of one projectile's flight.
#pragma once

#include "gameplay/projectiles/movers.hpp"

#include <surefoot/projectiles.hpp>

namespace surefoot::gameplay {

/// How many chords keep within `tolerance` of a path that bends with this acceleration for `time`.
int chord_count(double acceleration, double time, float tolerance);

/// Where a projectile is at an age.
inline Vec3 position_at(const Projectile& projectile, double age) {
    using glm::dvec3;
    return Vec3(dvec3(projectile.shot.origin) +
                (dvec3(projectile.shot.velocity) + dvec3(projectile.gravity) * (age / 2)) * age);
}

/// Flies projectiles through a world that it only reads.
class Flight {
public:
    enum class Outcome : std::uint8_t { flying, hit, expired };

    Flight(const World& world, const Movers& movers, const ProjectileParams& params, float dt);
    Flight(const Flight&) = delete;
    Flight& operator=(const Flight&) = delete;

    /// Adds the end of each chord to `points`, if there are any.
    Outcome fly(Projectile& projectile, std::vector<Vec3>* points = nullptr);

    /// After a hit: all of it but the impulse, and its point where the body has carried that by
    /// now.
    [[nodiscard]] const ProjectileHit& hit() const { return hit_; }
    [[nodiscard]] Vec3 carried_point() const { return meeting_->hit.point; }

private:
    // A stretch of the path, by its ages and its ends.
    struct Stretch {
        double start = 0;
        double end = 0;
        Vec3 from{0.0F};
        Vec3 to{0.0F};
    };

    // The hit is on the body as it lies now.
    struct Meeting {
        double age = 0;
        Hit hit{};
        const Mover* mover = nullptr;
    };

    void meet_still_bodies(const Stretch& chord);
    void meet(const Mover& mover, const Stretch& chord);
    void offer(const Stretch& chord, const Hit& hit, const Mover* mover);
    void describe_hit();

    [[nodiscard]] Found<Hit> cast(const Stretch& chord, const Filter& filter) const;
    [[nodiscard]] bool is_shooter(BodyId body);
    [[nodiscard]] Pose pose_at(const Mover& mover, double age) const;

    const World& world_;
    const Movers& movers_;
    const ProjectileParams& params_;
    float dt_;

    // The game's filter: as it is, for what stood still and is not the shooter, and for `only_`.
    Filter plain_;
    Filter still_;
    Filter single_;
    BodyId only_ = BodyId::none;

    Projectile* projectile_ = nullptr;
    double first_age_ = 0;
    std::optional<Meeting> meeting_;
    ProjectileHit hit_;

    // The shooter's bodies, found only once something is in the way.
    std::vector<BodyId> shooter_;
};

}  // namespace surefoot::gameplay
