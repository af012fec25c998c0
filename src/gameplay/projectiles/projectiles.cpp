#include <surefoot/projectiles.hpp>

#include "base/checks.hpp"
#include "base/subnormals.hpp"
#include "gameplay/bodies.hpp"
#include "gameplay/projectiles/flight.hpp"
#include "geometry/bounds.hpp"

#include <algorithm>
#include <limits>

namespace surefoot {
namespace {

using base::Checks;
using gameplay::Flight;

constexpr double most_predicted_casts = 1e6;

Checks check(const ProjectileParams& params) {
    Checks checks;
    checks.amount("ProjectileParams::radius", params.radius)
        .amount("ProjectileParams::mass", params.mass)
        .within("ProjectileParams::gravity_scale", params.gravity_scale, -1000, 1000,
                "must be from -1,000 to 1,000")
        .that(params.lifetime > 0 && params.lifetime <= 3600, "ProjectileParams::lifetime",
              params.lifetime, "must be above 0 and at most 3,600 seconds")
        .that(params.filter.triggers <= Triggers::only, "ProjectileParams::filter.triggers",
              static_cast<double>(params.filter.triggers), "must be skip, include or only")
        .that(params.max_distance > 0, "ProjectileParams::max_distance", params.max_distance,
              "must be above zero")
        .amount("ProjectileParams::effect_offset", params.effect_offset)
        .within("ProjectileParams::tolerance", params.tolerance, 1e-6F, 1e6F,
                "must be from 1e-6 to 1e6");
    return checks;
}

Checks& check(Checks& checks, const Shot& shot) {
    return checks.vector("Shot::origin", shot.origin).vector("Shot::velocity", shot.velocity);
}

Result<Projectile> launch(const World& world, const ProjectileParams& params, const Shot& shot) {
    const Vec3 gravity = world.params().gravity * params.gravity_scale;
    Checks checks = check(params);
    check(checks, shot).vector("Projectile::gravity", gravity);
    if (checks.failed()) return checks.error();
    return Projectile{
        .shot = shot, .gravity = gravity, .position = shot.origin, .velocity = shot.velocity};
}

bool is_tally(double value) {
    return value >= 0 && value <= std::numeric_limits<double>::max();
}

// The state is the game's to edit, so it is checked. Gives a box around all of the tick's paths.
Result<Aabb> check_and_bound(const Projectiles& projectiles, float dt) {
    Aabb box = geometry::empty_box();
    float pull = 0;
    std::size_t index = 0;
    for (const Projectile& one : projectiles.state.in_flight) {
        // One sum clears nearly all, and only the rest are gone through by name.
        const Vec3 size = glm::abs(one.shot.origin) + glm::abs(one.shot.velocity) +
                          glm::abs(one.gravity) + glm::abs(one.position);
        if (!(size.x + size.y + size.z < max_coordinate && is_tally(one.age) &&
              is_tally(one.distance))) {
            constexpr std::string_view rule = "must be finite, and zero or more";
            Checks checks;
            check(checks, one.shot)
                .vector("Projectile::gravity", one.gravity)
                .vector("Projectile::position", one.position)
                .that(is_tally(one.age), "Projectile::age", one.age, rule)
                .that(is_tally(one.distance), "Projectile::distance", one.distance, rule);
            if (checks.failed()) return base::at_index(checks.error(), index);
        }
        const Vec3 end =
            gameplay::position_at(one, std::min<double>(one.age + dt, projectiles.params.lifetime));
        box = geometry::merged(geometry::merged(box, one.position), end);
        pull = std::max(pull, glm::dot(one.gravity, one.gravity));
        ++index;
    }
    const ProjectileParams& params = projectiles.params;
    const float margin = params.radius + params.tolerance + std::sqrt(pull) * dt * dt / 8;
    return geometry::widened(box, margin);
}

// The two end at one speed along their closing direction, so a light body never outruns the shot.
void push(World& world, ProjectileHit& hit, Vec3 point, float mass) {
    const std::optional<BodyInfo> body = world.body(hit.target.body);
    if (body->type != BodyType::dynamic || world.collider(hit.target.collider)->params.trigger)
        return;
    const Vec3 closing = hit.projectile.velocity - gameplay::velocity_at(*body, point);
    const float give = gameplay::Mobility(*body).along(gameplay::unit_or_zero(closing),
                                                       point - body->centre_of_mass);
    const Vec3 impulse = closing * (mass / (1 + mass * give));
    if (world.apply_impulse(hit.target.body, {impulse, point})) hit.impulse = impulse;
}

}  // namespace

Result<ProjectileId> Projectiles::fire(const World& world, const Shot& shot) {
    Result<Projectile> projectile = launch(world, params, shot);
    if (!projectile) return projectile.error();
    projectile.value().id = ProjectileId{++state.fired};
    state.in_flight.push_back(projectile.value());
    return projectile.value().id;
}

Result<ProjectileReport> Projectiles::step(World& world, float dt) {
    const base::KeepSubnormals subnormals;
    Checks checks = check(params);
    if (checks.within("dt", dt, 0, 1, "must be from 0 to 1 second").failed()) return checks.error();
    if (const Result<> checked = gameplay::check_not_rewound(world); !checked)
        return checked.error();
    const Result<Aabb> box = check_and_bound(*this, dt);
    if (!box) return box.error();
    ProjectileReport report;
    if (dt == 0 || state.in_flight.empty()) return report;

    const gameplay::Movers movers(world, box.value());
    Flight flight(world, movers, params, dt);
    std::vector<Vec3> points;
    auto kept = state.in_flight.begin();
    for (Projectile& projectile : state.in_flight) {
        const Flight::Outcome outcome = flight.fly(projectile);
        if (outcome == Flight::Outcome::hit) {
            report.hits.push_back(flight.hit());
            points.push_back(flight.carried_point());
        } else if (outcome == Flight::Outcome::expired) {
            report.expired.push_back(projectile);
        } else {
            if (&*kept != &projectile) *kept = projectile;
            ++kept;
        }
    }
    state.in_flight.erase(kept, state.in_flight.end());

    if (params.mass > 0)
        for (std::size_t index = 0; index < points.size(); ++index)
            push(world, report.hits[index], points[index], params.mass);
    return report;
}

Result<Trajectory> Projectiles::predict(const World& world, const Shot& shot, float dt) const {
    Result<Projectile> launched = launch(world, params, shot);
    if (!launched) return launched.error();
    if (!(dt >= 0.001F && dt <= 1)) return Error{"dt", dt, "must be from 0.001 to 1 second"};
    Projectile& projectile = launched.value();
    const double casts =
        gameplay::chord_count(glm::length(projectile.gravity), dt, params.tolerance) *
        static_cast<double>(params.lifetime / dt);
    if (casts > most_predicted_casts)
        return base::coded(ErrorCode::past_limit, {"ProjectileParams::lifetime", params.lifetime,
                                                   "must take at most a million casts to predict"});

    const gameplay::Movers none;
    Flight flight(world, none, params, dt);
    Trajectory trajectory{.points = {shot.origin}};
    Flight::Outcome outcome = Flight::Outcome::flying;
    while (outcome == Flight::Outcome::flying)
        outcome = flight.fly(projectile, &trajectory.points);
    if (outcome == Flight::Outcome::hit) trajectory.hit = flight.hit();
    return trajectory;
}

}  // namespace surefoot
