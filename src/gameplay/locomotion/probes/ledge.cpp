// Sweeps trace the climb before it is made: to the wall, up it, over the edge and down onto the
// top. They go over at one height after another, which finds a window as well as a roof, and only
// just past the edge, which finds the top of the thinnest wall.
#include "gameplay/locomotion/probes/ledge.hpp"

#include "gameplay/locomotion/motion.hpp"
#include "gameplay/scenery.hpp"

namespace surefoot::locomotion {
namespace {

// In radii: between two heights that are tried, and the clearance from the wall and past the edge.
constexpr float rung_radii = 2.0F / 3;
constexpr float margin_radii = 0.1F;

// The capsule is stretched up to the highest ledge, so that a slab overhead is a wall too.
std::optional<SweepHit> find_face(const SteeringTick& tick, const LedgeSearch& search) {
    const Character& who = tick.who;
    float stretch = std::max(search.highest + who.params.radius - who.state.height, 0.0F);
    if (stretch > 0)
        if (const auto roof = tick.sweep(search.from, tick.up * stretch)) stretch = roof->distance;
    const gameplay::Scenery scenery(tick.world, {.has_props = search.on_props});
    return who.sweep(
        scenery,
        {search.direction * search.reach, search.from, who.state.height + stretch, tick.filter},
        tick.cache);
}

Ledge ledge_at(const SweepHit& top, Vec3 beside, Vec3 normal, float to_edge, Vec3 up,
               float margin) {
    const Vec3 under_edge = beside - normal * to_edge;
    const Contact& contact = top.contact;
    const float height =
        glm::dot(contact.point - under_edge, contact.normal) / glm::dot(up, contact.normal);
    return {.body = contact.target.body,
            .edge = under_edge + up * height,
            .normal = normal,
            .beside = beside,
            .raised = beside + up * (glm::dot(top.feet - beside, up) + margin),
            .on_top = top.feet,
            .height = height};
}

}  // namespace

std::optional<Ledge> find_ledge(const SteeringTick& tick, const LedgeSearch& search) {
    if (search.direction == Vec3(0.0F) || search.lowest > search.highest) return std::nullopt;
    const Vec3 up = tick.up;
    const std::optional<SweepHit> face = find_face(tick, search);
    if (!face) return std::nullopt;
    const Vec3 normal = level_direction(face->contact.normal, up);
    const bool is_slope = face->contact.kind == ContactKind::floor &&
                          glm::dot(face->contact.normal, face->contact.face_normal) > on_face;
    if (is_slope || glm::dot(normal, search.direction) > -points_at) return std::nullopt;

    const float rung = rung_radii * tick.who.params.radius;
    const float margin = margin_radii * tick.who.params.radius;
    const float crouched = crouch_height(tick);
    const Vec3 beside = face->feet + normal * margin;
    float ceiling = search.highest + rung;
    if (const auto roof = tick.sweep(beside, up * ceiling, crouched)) ceiling = roof->distance;

    float to_edge = glm::dot(beside - face->contact.point, normal);
    for (int i = 1; search.lowest + rung * static_cast<float>(i - 1) < ceiling; ++i) {
        const float lift = std::min(search.lowest + rung * static_cast<float>(i), ceiling);
        const Vec3 start = beside + up * lift;
        const Vec3 over = -normal * (to_edge + margin);
        if (const auto wall = tick.sweep(start, over, crouched)) {
            // A wall that leans away has its edge further off than its foot.
            if (wall->contact.kind == ContactKind::wall)
                to_edge = glm::dot(beside - wall->contact.point, normal);
            continue;
        }
        const auto top = tick.sweep(start + over, up * (search.lowest - lift), crouched);
        if (!top || top->contact.kind != ContactKind::floor) continue;
        const Ledge ledge = ledge_at(*top, beside, normal, to_edge, up, margin);
        return ledge.height <= search.highest ? std::optional(ledge) : std::nullopt;
    }
    return std::nullopt;
}

float crouch_height(const SteeringTick& tick) {
    const CharacterParams& body = tick.who.params;
    return std::max(body.height * tick.params.crouch_share, 2 * body.radius);
}

bool must_crouch(const SteeringTick& tick, Vec3 feet) {
    const float crouched = crouch_height(tick);
    return tick.sweep(feet, tick.up * (tick.who.params.height - crouched), crouched).has_value();
}

}  // namespace surefoot::locomotion
