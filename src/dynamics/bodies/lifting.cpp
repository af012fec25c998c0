#include "dynamics/bodies/lifting.hpp"

#include "collision/search.hpp"
#include "dynamics/bodies/mass.hpp"
#include "dynamics/contacts/convexes.hpp"
#include "dynamics/vectors.hpp"

#include <map>

namespace surefoot::dynamics {
namespace {

using collision::beyond_everything;
using collision::Collider;
using geometry::Convex;
using geometry::DVec3;
using shapes::Piece;

// Of a triangle: how far it is widened, so that no line slips between two.
constexpr double edge_slack = 1e-6;

// The cosine between up and the normal of the steepest contact that carries a body up with another.
constexpr float least_carrying = 0.5F;

// A half line, with a direction of unit length.
struct Ray {
    Vec3 origin{0.0F};
    Vec3 direction{0.0F};
};

// Calls `visit(distance)` for each triangle that the ray crosses, or where it first meets a solid.
template <class Visit>
void cross(const Piece& piece, const Ray& ray, const Tolerances& tolerances, Visit&& visit) {
    if (!piece.shape->has_triangles()) {
        const geometry::Sweep sweep{ray.direction, beyond_everything, tolerances.close};
        if (const auto hit = cast(Convex::sphere(ray.origin, 0), shapes::convex_of(piece), sweep,
                                  beyond_everything))
            visit(static_cast<float>(hit->distance));
        return;
    }
    const geometry::Frame frame(piece.pose);
    const DVec3 origin = frame.to_local(ray.origin);
    const DVec3 direction = frame.turn_back(ray.direction);
    const Aabb start = geometry::widened({ray.origin, ray.origin}, tolerances.close);
    shapes::each_triangle_nearest(
        piece.shape->triangles, collision::local_probe(piece, start, ray.direction),
        beyond_everything, [&](Vec3 a, Vec3 b, Vec3 c, std::uint32_t) {
            const geometry::Corners at = collision::scaled_corners(piece, a, b, c);
            const DVec3 normal = glm::cross(at[1] - at[0], at[2] - at[0]);
            const double facing = glm::dot(normal, direction);
            if (facing == 0) return;
            for (std::size_t i = 0; i < 3; ++i)
                if (glm::dot(glm::cross(at[i] - origin, at[(i + 1) % 3] - origin), direction) /
                        facing <
                    -edge_slack)
                    return;
            if (const double distance = glm::dot(normal, at[0] - origin) / facing; distance >= 0)
                visit(static_cast<float>(distance));
        });
}

// Calls `visit(piece, distance)`.
template <class Visit>
void cross(const Collider& collider, const Ray& ray, const Tolerances& tolerances, Visit&& visit) {
    const auto probe = [&](const Piece& whole) {
        return collision::local_probe(whole, {ray.origin, ray.origin}, ray.direction);
    };
    collision::each_piece_nearest(
        collider.piece(), probe, beyond_everything, [&](const Piece& piece) {
            cross(piece, ray, tolerances, [&](float distance) { visit(piece, distance); });
        });
}

// The distances to a collider's surfaces along a ray, nearest first.
std::vector<float> layers_of(const Collider& collider, const Ray& ray,
                             const Tolerances& tolerances) {
    std::vector<float> layers;
    cross(collider, ray, tolerances, [&](const Piece&, float at) { layers.push_back(at); });
    std::sort(layers.begin(), layers.end());
    const auto are_one = [&](float a, float b) { return b - a < tolerances.close; };
    layers.erase(std::unique(layers.begin(), layers.end(), are_one), layers.end());
    return layers;
}

// Calls `visit(collider)` for the static and kinematic ones near a ray that `own` collides with.
template <class Visit>
void each_ground(const Scene& scene, const Collider& own, const Ray& ray, float reach,
                 Visit&& visit) {
    const geometry::SweptProbe probe({ray.origin, ray.origin}, ray.direction);
    const auto look = [&](std::uint32_t leaf) {
        const Collider& other = scene.colliders.at(leaf);
        if (!scene.bodies[other.body].is_dynamic() && can_collide(scene, own, other)) visit(other);
    };
    geometry::walk_nearest(scene.colliders.static_phase().tree(), probe, reach, look);
    // A body in a throng would wade through all the others.
    if (!scene.bodies[own.body].dispersing)
        geometry::walk_nearest(scene.colliders.moving_phase().tree(), probe, reach, look);
}

bool has_floor(const Scene& scene, const Collider& own, const Ray& down, float reach,
               ColliderId apart_from = ColliderId::none) {
    bool found = false;
    each_ground(scene, own, down, reach, [&](const Collider& other) {
        if (found || other.id == apart_from) return;
        cross(other, down, scene.tolerances,
              [&](const Piece&, float distance) { found = found || distance < reach; });
    });
    return found;
}

// How far up a body must go to lie on the ground, if it is let down from `most` above its place.
float seat(const Scene& scene, const Body& body, const Collider& ground, Vec3 up, float most) {
    double fall = most;
    const geometry::Sweep sweep{-up, most, scene.tolerances.close};
    for (const ColliderId id : body.colliders) {
        const Collider& own = scene.collider(id);
        if (!can_collide(scene, own, ground)) continue;
        shapes::each_piece(own.piece(), [&](Piece piece) {
            const Aabb way = swept(shapes::bounds_of(piece), up * most, 0);
            piece.pose.position += up * most;
            const Convex lifted = shapes::convex_of(piece);
            each_convex(ground, way, [&](const Convex& solid) {
                if (const auto hit = cast(lifted, solid, sweep, fall))
                    fall = std::min(fall, hit->distance);
            });
        });
    }
    return most - static_cast<float>(fall);
}

void lift(Scene& scene, Body& body, Vec3 shift) {
    shift *= freedom(body.params.locks.move);
    body.centre += shift;
    body.pose.position += shift;
    body.arrival.from.position += shift;
    place_colliders(scene, body, 0);
    disturb(scene, body);
}

// How far the layer of ground that was next beneath a point has risen, but no more than would leave
// `room` between them. The layers are told apart by counting, as a mesh may have several storeys.
float rise_under(const Scene& scene, const Collider& own, const Collider& before,
                 const Collider& after, const Ray& up, float room) {
    const Ray down{up.origin, -up.direction};
    const std::vector<float> was_below = layers_of(before, down, scene.tolerances);
    if (was_below.empty()) return 0;
    const std::vector<float> below = layers_of(after, down, scene.tolerances);
    float height = below.empty() ? -beyond_everything : -below[0];
    if (below.size() < was_below.size()) {
        const std::vector<float> above = layers_of(after, up, scene.tolerances);
        const std::size_t were_above = layers_of(before, up, scene.tolerances).size();
        if (above.size() > were_above) height = above[above.size() - were_above - 1];
    }
    const float rise = height + std::min(was_below[0], room);
    if (rise <= scene.tolerances.close) return 0;
    // A floor that is flush with the old ground, or under it, does not keep a body from rising.
    return has_floor(scene, own, down, was_below[0] - scene.tolerances.touch, after.id) ? 0 : rise;
}

// Gives each body that lies on one of these at least the same lift.
void add_those_on_top(const Scene& scene, Vec3 up, std::map<BodyId, float>& lifts) {
    std::vector<std::pair<BodyId, float>> left(lifts.begin(), lifts.end());
    while (!left.empty()) {
        const std::pair<BodyId, float> lower = left.back();
        left.pop_back();
        for (const Index index : scene.bodies[lower.first].contacts) {
            const Pair& pair = scene.pairs[index];
            const Vec3 outward = pair.b.body == lower.first ? up : -up;
            const auto bears = [&](const Manifold& manifold) {
                return glm::dot(manifold.normal, outward) > least_carrying;
            };
            if (pair.one_sided || std::none_of(pair.manifolds.begin(), pair.manifolds.end(), bears))
                continue;
            const BodyId upper = pair.other_than(lower.first);
            if (lifts[upper] >= lower.second) continue;
            lifts[upper] = lower.second;
            left.emplace_back(upper, lower.second);
        }
    }
}

}  // namespace

void lift_with_ground(Scene& scene, const Collider& before, const Collider& after,
                      std::span<const ColliderId> near) {
    if (before.trigger) return;
    const Vec3 up = up_from(scene.params.gravity);
    std::map<BodyId, float> lifts;
    for (const ColliderId id : near) {
        const Collider& own = scene.collider(id);
        if (!can_collide(scene, own, after)) continue;
        const Body& body = scene.bodies[own.body];
        float most = 0;
        shapes::each_piece(own.piece(), [&](const Piece& piece) {
            const Ray ray{shapes::ball_in(piece).centre, up};
            most = std::max(most, rise_under(scene, own, before, after, ray, 2 * body.radius));
        });
        const float height = most > 0 ? seat(scene, body, after, up, most) : 0;
        if (height > 0) lifts[body.id] = std::max(lifts[body.id], height);
    }
    add_those_on_top(scene, up, lifts);
    for (const auto& [id, height] : lifts)
        lift(scene, scene.bodies[id], up * height);
}

void unbury(Scene& scene, Body& body) {
    const auto is_solid = [&](ColliderId id) { return !scene.collider(id).trigger; };
    const auto solid = std::find_if(body.colliders.begin(), body.colliders.end(), is_solid);
    // What is hinged may be meant to hang under a roof.
    if (solid == body.colliders.end() || !body.joints.empty()) return;
    const Collider& own = scene.collider(*solid);
    const Tolerances& tolerances = scene.tolerances;
    const Vec3 up = up_from(scene.params.gravity);
    const Vec3 middle = (own.bounds.min + own.bounds.max) / 2.0F;
    const float slack = std::min(tolerances.close, body.inner_radius / 4);
    const Ray ray{middle - up * slack, up};

    std::pair nearest(beyond_everything, ColliderId::none);
    each_ground(scene, own, ray, beyond_everything, [&](const Collider& other) {
        if (shapes::data_of(other.shape).solid) return;
        cross(other, ray, tolerances, [&](const Piece& piece, float distance) {
            const bool is_terrain = piece.shape->type == ShapeType::heightfield &&
                                    glm::dot(piece.turned({0, 1, 0}), up) > 0;
            if (is_terrain || distance <= 2 * slack)
                nearest = std::min(nearest, std::pair(distance, other.id));
        });
    });
    if (nearest.second == ColliderId::none) return;
    if (nearest.first > 2 * slack && has_floor(scene, own, {ray.origin, -up}, beyond_everything))
        return;
    const float most = nearest.first + 2 * body.radius;
    lift(scene, body, up * seat(scene, body, scene.collider(nearest.second), up, most));
}

}  // namespace surefoot::dynamics
