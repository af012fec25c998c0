#include "gameplay/locomotion/probes/wall.hpp"

#include "gameplay/locomotion/motion.hpp"
#include "gameplay/scenery.hpp"

namespace surefoot::locomotion {
namespace {

// How far off a wall still counts as touched, in radii.
constexpr float reach_radii = 0.5F;

// The sine of the most that a wall leans: 20 degrees.
constexpr float most_lean = 0.35F;

// Nothing on a corner, where the wall has ended. On a seam, or on an edge that is met squarely, the
// contact may name the face that lies at right angles to the wall.
std::optional<Vec3> face_of(const Contact& contact) {
    constexpr float right_angle = 0.005F;  // A cosine, which allows for rounding.
    const float cosine = glm::dot(contact.normal, contact.face_normal);
    if (cosine > on_face) return contact.face_normal;
    if (std::abs(cosine) < right_angle) return contact.normal;
    return std::nullopt;
}

std::optional<Wall> wall_from(const SteeringTick& tick, Vec3 feet, Vec3 direction) {
    if (direction == Vec3(0.0F)) return std::nullopt;
    const Vec3 motion = direction * (reach_radii * tick.who.params.radius);
    const auto hit =
        tick.who.sweep(gameplay::Scenery(tick.world),
                       {.motion = motion, .from = feet, .filter = tick.filter}, tick.cache);
    if (!hit) return std::nullopt;
    const Contact& contact = hit->contact;
    const std::optional<Vec3> face = face_of(contact);
    if (!face || std::abs(glm::dot(*face, tick.up)) > most_lean) return std::nullopt;
    const Vec3 normal = level_direction(*face, tick.up);
    if (glm::dot(normal, direction) > -points_at) return std::nullopt;
    return Wall{contact.target.body, at_shoulders(tick, contact.point), normal,
                normal * glm::dot(hit->feet - feet, normal)};
}

// The capsule's normal turns smoothly round a sharp corner too. A little further on, that has
// turned much more than a curved wall would.
bool is_at_end(const SteeringTick& tick, Vec3 held, Vec3 found) {
    constexpr float least_turn = 1e-3F;  // A sine. Under this, it is rounding.
    const Vec3 turn = across(found, held);
    if (glm::length(turn) < least_turn) return false;
    const Vec3 further = tick.feet + unit_or_zero(turn) * (tick.who.params.radius / 2);
    const std::optional<Wall> next = wall_from(tick, further, -held);
    return !next || glm::dot(next->normal, held) < on_face;
}

}  // namespace

std::optional<Wall> find_wall(const SteeringTick& tick, Vec3 direction) {
    return wall_from(tick, tick.feet, direction);
}

std::optional<Wall> keep_to_wall(SteeringTick& tick) {
    const std::optional<HeldPoint> grip = tick.held();
    if (!grip) return std::nullopt;
    const Vec3 held = level_direction(grip->normal, tick.up);
    const std::optional<Wall> wall = find_wall(tick, -held);
    if (!wall || is_at_end(tick, held, wall->normal)) return std::nullopt;
    if (tick.is_new()) tick.velocity = tick.velocity_over(*grip);
    tick.hold(wall->body, wall->point, wall->normal);
    return wall;
}

Vec3 at_shoulders(const SteeringTick& tick, Vec3 point) {
    const float height = tick.who.state.height - tick.who.params.radius;
    return point + tick.up * (height - glm::dot(point - tick.feet, tick.up));
}

}  // namespace surefoot::locomotion
