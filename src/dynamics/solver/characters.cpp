#include "dynamics/solver/characters.hpp"

namespace surefoot::dynamics {
namespace {

// A contact whose normal points further down than this is under the round base.
constexpr float underfoot = -0.3F;

const Manifold& nearest_of(const Pair& pair) {
    return *std::ranges::min_element(pair.manifolds, {},
                                     [](const Manifold& it) { return it.slots[0].gap; });
}

}  // namespace

void shove_characters(Scene& scene) {
    for (const Push& push : scene.pushes) {
        Body* const body = scene.bodies.find(push.body);
        if (body == nullptr || body->type != BodyType::character) continue;
        const CharacterLink& link = body->character;
        set_knock(scene, *body,
                  link.bearing.shoved(push, link.mass, scene.step_count(), link.knock));
    }
}

std::optional<Slot> add_character(const Scene& scene, const Pair& pair, SolverBodies& bodies) {
    const CharacterLink& link = scene.bodies[pair.b.body].character;
    const Bearing& bearing = link.bearing;
    const Manifold& manifold = nearest_of(pair);
    const Vec3 normal = manifold.normal;
    Vec3 velocity = scene.velocity_of(link);

    // The base would stamp on a light body that it has walked over. And from the second step after
    // a commit on, the capsule is behind where the character has got to.
    const bool is_trodden = bearing.is_grounded && glm::dot(normal, link.up) < underfoot &&
                            base::is_light(scene.bodies[pair.a.body].mass.amount, link.mass);
    const bool is_behind = scene.step_count() - bearing.step > 1 &&
                           glm::dot(velocity, normal) * scene.step_time < -scene.tolerances.close;
    if ((is_trodden || is_behind) && manifold.slots[0].gap < 0) return std::nullopt;

    // What the character runs into is for its move to push, with the force that its legs have.
    if (!bearing.is_stale(scene.step_count()))
        velocity -= normal * std::max(glm::dot(velocity - bearing.ground_velocity, normal), 0.0F);
    const float response =
        bearing.is_movable(scene.step_count())
            ? base::response_along(-normal, link.mass, link.up, bearing.is_grounded)
            : 0;
    return bodies.add(velocity, Vec3(0.0F), {.inverse_mass = Vec3(response)});
}

void knock_character(Scene& scene, const Pair& pair) {
    Body& body = scene.bodies[pair.b.body];
    const CharacterLink& link = body.character;
    if (!link.bearing.is_movable(scene.step_count())) return;
    Vec3 impulse(0.0F);
    for (const Manifold& manifold : pair.manifolds)
        impulse += manifold.impulse;
    if (const Vec3 knock = link.knock - impulse / link.mass; glm::length(knock) <= max_coordinate)
        set_knock(scene, body, knock);
}

}  // namespace surefoot::dynamics
