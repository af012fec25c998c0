#include "gameplay/locomotion/probes/wall.hpp"

#include "gameplay/locomotion/motion.hpp"
#include "gameplay/scenery.hpp"

namespace surefoot::locomotion {
namespace {

// How far off a wall still counts as touched, in radii.
constexpr float reach_radii = 0.5F;

// The sine of the most that a wall leans: 20 degrees.
constexpr float most_lean = 0.35F;

}  // namespace

std::optional<Wall> find_wall(const SteeringTick& tick, Vec3 direction) {
    if (direction == Vec3(0.0F)) return std::nullopt;
    const Vec3 motion = direction * (reach_radii * tick.who.params.radius);
    const auto hit = tick.who.sweep(gameplay::Scenery(tick.world),
                                    {.motion = motion, .from = tick.feet, .filter = tick.filter});
    if (!hit) return std::nullopt;
    const Contact& contact = hit->contact;
    const Vec3 normal = level_direction(contact.face_normal, tick.up);
    if (std::abs(glm::dot(contact.face_normal, tick.up)) > most_lean ||
        glm::dot(contact.normal, contact.face_normal) < on_face ||
        glm::dot(normal, direction) > -points_at)
        return std::nullopt;
    return Wall{contact.target.body, at_shoulders(tick, contact.point), normal,
                normal * glm::dot(hit->feet - tick.feet, normal)};
}

std::optional<Wall> keep_to_wall(SteeringTick& tick) {
    const std::optional<HeldPoint> grip = tick.held();
    if (!grip) return std::nullopt;
    const std::optional<Wall> wall = find_wall(tick, level_direction(-grip->normal, tick.up));
    if (!wall) return std::nullopt;
    if (tick.is_new()) tick.velocity = tick.velocity_over(*grip);
    tick.hold(wall->body, wall->point, wall->normal);
    return wall;
}

Vec3 at_shoulders(const SteeringTick& tick, Vec3 point) {
    const float height = tick.who.state.height - tick.who.params.radius;
    return point + tick.up * (height - glm::dot(point - tick.feet, tick.up));
}

}  // namespace surefoot::locomotion
