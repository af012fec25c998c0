#include "dynamics/bodies/mass.hpp"

#include "dynamics/vectors.hpp"
#include "shapes/mass.hpp"
#include "shapes/visit.hpp"

namespace surefoot::dynamics {
namespace {

using geometry::DMat3;
using shapes::MassProperties;

// No axis has less than this share of the inertia of all three. A needle's own is so small that
// any graze would set it spinning beyond what a step can follow.
constexpr double least_inertia_share = 1e-5;

// In kilogram square metres: what is left when a tiny shape's inertia would have no inverse.
constexpr double least_inertia = 1e-18;

shapes::Piece piece_on_body(const Scene& scene, ColliderId id) {
    shapes::Piece piece = scene.collider(id).piece();
    piece.pose = scene.mounts[index_of(id)].pose;
    return piece;
}

// At a density of 1. A body without colliders is a ball a metre across.
MassProperties volume_of(const Scene& scene, const Body& body) {
    for (const bool triggers : {false, true}) {
        MassProperties sum;
        for (const ColliderId id : body.colliders) {
            if (scene.collider(id).trigger != triggers) continue;
            shapes::each_piece(piece_on_body(scene, id), [&](const shapes::Piece& piece) {
                const MassProperties part = shapes::mass_properties(piece);
                sum = sum.mass > 0 ? shapes::combined(sum, part) : part;
            });
        }
        if (sum.mass > 0) return sum;
    }
    const double across = scene.tolerances.unit;
    const double volume = 0.5235987755982988 * across * across * across;
    return {.mass = volume, .inertia = DMat3(volume * across * across / 10)};
}

Mass mass_of(const Scene& scene, const Body& body) {
    const DynamicParams& params = body.params;
    const MassProperties volume = volume_of(scene, body);
    const double unit = scene.tolerances.unit;
    const double density =
        params.density == water_density ? 1000 / (unit * unit * unit) : params.density;
    const double amount = params.mass
                              ? *params.mass
                              : std::clamp<double>(density * volume.mass, least_mass, most_mass);
    DMat3 inertia =
        params.inertia ? DMat3(*params.inertia) : volume.inertia * (amount / volume.mass);
    const double least = std::max(
        least_inertia_share * (inertia[0][0] + inertia[1][1] + inertia[2][2]), least_inertia);
    const glm::mat3 told(inertia);
    DMat3 inverse = glm::inverse(inertia);
    const double trace = inverse[0][0] + inverse[1][1] + inverse[2][2];
    if (!(trace > 0 && trace * least < 1)) inverse = glm::inverse(inertia + DMat3(least));
    return {.amount = static_cast<float>(amount),
            .centre = params.centre_of_mass.value_or(Vec3(volume.centre)),
            .inertia = told,
            .inverse_inertia = glm::mat3(inverse)};
}

// Holds one world axis still: the inverse of the inertia that is left, by its Schur complement.
void lock_turn(glm::mat3& inverse, int axis) {
    const Vec3 column = inverse[axis];
    if (column[axis] > 0) inverse -= glm::outerProduct(column, column / column[axis]);
    for (int other = 0; other < 3; ++other)
        inverse[axis][other] = inverse[other][axis] = 0;
}

}  // namespace

void include_in_radii(const Scene& scene, Body& body, ColliderId collider) {
    shapes::each_piece(piece_on_body(scene, collider), [&](const shapes::Piece& piece) {
        const shapes::ShapeData& shape = *piece.shape;
        const Vec3 centre =
            glm::conjugate(piece.pose.rotation) * (body.mass.centre - piece.pose.position);
        const float size = std::abs(piece.scale.x);
        float core = 0;
        if (shape.is_round()) {
            const float along = std::abs(centre.y) + shape.half_length * size;
            core = glm::length(Vec3(centre.x, along, centre.z));
        } else if (shape.type == ShapeType::hull) {
            for (const Vec3 vertex : shape.hull.vertices)
                core = std::max(core, glm::distance(vertex * piece.scale, centre));
        } else {
            core = glm::length(glm::max(glm::abs(shape.bounds.max * piece.scale - centre),
                                        glm::abs(centre - shape.bounds.min * piece.scale)));
        }
        body.core_radius = std::max(body.core_radius, core);
        body.radius = std::max(body.radius, core + shape.radius * size);
        if (body.is_dynamic() && !scene.collider(collider).trigger)
            body.inner_radius = std::min(body.inner_radius, shapes::ball_in(piece).radius);
    });
}

void weigh(const Scene& scene, Body& body) {
    const Vec3 before = body.mass.centre;
    body.mass = body.is_dynamic() ? mass_of(scene, body) : Mass{};
    if (body.mass.centre != before) {
        body.velocity += glm::cross(body.spin, body.pose.rotation * (body.mass.centre - before));
        body.centre = body.pose.position + body.pose.rotation * body.mass.centre;
    }
    body.radius = 0;
    body.core_radius = 0;
    body.inner_radius = max_coordinate;
    for (const ColliderId id : body.colliders)
        include_in_radii(scene, body, id);
}

float inverse_mass_at(const Scene& scene, const Body& body, Vec3 point, Vec3 direction) {
    const Response free = response_of(scene, body);
    const Vec3 torque = glm::cross(point - body.centre, direction);
    float least = glm::dot(direction, free.inverse_mass * direction) +
                  glm::dot(torque, free.inverse_inertia * torque);
    const Quat back = glm::conjugate(body.pose.rotation);
    for (const HingeId id : body.joints) {
        const Joint& joint = scene.joints[id];
        const bool is_a = joint.a.body == body.id;
        const Body* const other = scene.bodies.find(is_a ? joint.b.body : joint.a.body);
        const float others_mass = other != nullptr ? other->mass.amount : 0;
        if (others_mass > 0 && others_mass < body.mass.amount) continue;
        const JointEnd& end = is_a ? joint.a : joint.b;
        const Vec3 arm = back * (point - body.pose.position) - end.pivot;
        const float lever = glm::dot(end.axis, glm::cross(arm, back * direction));
        const float inertia =
            glm::dot(end.axis, body.mass.inertia * end.axis) +
            body.mass.amount * squared(glm::cross(end.axis, body.mass.centre - end.pivot));
        least = std::min(least, lever * lever / inertia + (others_mass > 0 ? 1 / others_mass : 0));
    }
    return least;
}

Response response_of(const Scene& scene, const Body& body) {
    const DynamicParams& params = body.params;
    const glm::mat3 axes = glm::mat3_cast(body.pose.rotation);
    glm::mat3 inverse = axes * body.mass.inverse_inertia * glm::transpose(axes);
    if (params.locks.turn.x) lock_turn(inverse, 0);
    if (params.locks.turn.y) lock_turn(inverse, 1);
    if (params.locks.turn.z) lock_turn(inverse, 2);
    const Vec3 inverse_mass = freedom(params.locks.move) / body.mass.amount;
    return {.inverse_mass = inverse_mass,
            .inverse_inertia = inverse,
            .acceleration = gravity_on(scene, body) + inverse_mass * body.force,
            .spin_acceleration = inverse * body.torque,
            .damping = params.damping,
            .spin_damping = params.spin_damping,
            .dynamic = true};
}

}  // namespace surefoot::dynamics
