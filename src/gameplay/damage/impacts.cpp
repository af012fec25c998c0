#include "gameplay/damage/impacts.hpp"

#include "gameplay/bodies.hpp"

#include <algorithm>

namespace surefoot {

using base::Checks;

namespace gameplay {
namespace {

Vec3 middle_of(const CollisionEvent& event) {
    Vec3 sum(0.0F);
    for (const Vec3 point : event.points)
        sum += point - event.points[0];
    return event.points[0] + sum / static_cast<float>(event.points.size());
}

float damped_speed(const CollisionEvent& event, Vec3 up, const DentParams& params) {
    const Vec3 velocity = event.relative_velocity;
    return glm::length(velocity - up * (glm::dot(velocity, up) * (1 - params.vertical_share)));
}

float strength_of(float speed, Vec3 normal, Vec3 to_centre, const DentParams& params) {
    if (speed < params.min_speed) return 0;
    const float cosine = glm::dot(normal, unit_or_zero(to_centre));
    return std::clamp(speed * cosine / params.full_damage_speed, 0.0F, 1.0F);
}

// Between two dynamic bodies the points go with either, which may have flown off within the step.
Vec3 point_of(const World& world, const CollisionEvent& event) {
    const Vec3 middle = middle_of(event);
    const std::optional<BodyInfo> other = world.body(event.b.body);
    if (!other || other->type != BodyType::dynamic) return middle;
    const float astray = glm::length(event.relative_velocity) * world.status().step_time;
    const Found<Hit> surface =
        world.closest_point({middle - event.normal * astray}, event.a.collider);
    return surface && !surface.refused() ? surface->point : middle;
}

}  // namespace

Checks check(const DentParams& params) {
    Checks checks;
    checks.positive_amount("DentParams::full_damage_speed", params.full_damage_speed);
    checks.amount("DentParams::min_speed", params.min_speed);
    checks.positive_amount("DentParams::range", params.range);
    checks.amount("DentParams::max_move", params.max_move);
    checks.amount("DentParams::max_total", params.max_total);
    checks.amount("DentParams::standoff", params.standoff);
    checks.share("DentParams::vertical_share", params.vertical_share)
        .share("DentParams::toward_centre", params.toward_centre)
        .that(params.hull_vertices >= 4 && params.hull_vertices <= 4096,
              "DentParams::hull_vertices", params.hull_vertices, "must be from 4 to 4,096");
    if (params.up) checks.direction("DentParams::up", *params.up);
    return checks;
}

Vec3 up_of(const World& world, const DentParams& params) {
    return unit_or_zero(params.up.value_or(-world.params().gravity));
}

Dent blow_of(const World& world, const CollisionEvent& event, const DentParams& params) {
    const Vec3 point = point_of(world, event);
    const Vec3 centre = world.body(event.a.body)->centre_of_mass;
    const float speed = damped_speed(event, up_of(world, params), params);
    return {point, strength_of(speed, event.normal, centre - point, params), event.normal, centre};
}

}  // namespace gameplay

Result<float> impact_strength(const World& world, const CollisionEvent& impact,
                              const DentParams& params) {
    using namespace gameplay;
    Checks checks = check(params);
    checks.vector("CollisionEvent::normal", impact.normal)
        .vector("CollisionEvent::relative_velocity", impact.relative_velocity);
    for (const Vec3 point : impact.points)
        checks.vector("CollisionEvent::points", point);
    if (checks.failed()) return checks.error();
    if (impact.points.empty()) return 0.0F;
    const std::optional<BodyInfo> body = world.body(impact.a.body);
    if (!body) return base::stale(impact.a.body, "CollisionEvent::a");
    return strength_of(damped_speed(impact, up_of(world, params), params),
                       unit_or_zero(impact.normal), body->centre_of_mass - middle_of(impact),
                       params);
}

}  // namespace surefoot
