#include "world/checks.hpp"

#include "base/trigonometry.hpp"
#include "dynamics/bodies/mass.hpp"
#include "shapes/checks.hpp"

namespace surefoot::world {
namespace {

using base::Checks;

void check_inertia(Checks& checks, const glm::mat3& inertia) {
    constexpr std::string_view field = "DynamicParams::inertia";
    constexpr float rounding = 1e-4F;
    const float trace = inertia[0][0] + inertia[1][1] + inertia[2][2];
    for (int i = 0; i < 3; ++i)
        for (int j = 0; j < 3; ++j)
            checks.that(std::abs(inertia[i][j]) <= 1e30F, field, inertia[i][j],
                        "must be finite and within 1e30");
    for (int i = 0; i < 3; ++i) {
        const int j = (i + 1) % 3;
        checks.that(inertia[i][i] > 0, field, inertia[i][i], "must have a diagonal above zero")
            .that(std::abs(inertia[i][j] - inertia[j][i]) <= rounding * std::abs(trace), field,
                  inertia[i][j], "must be symmetric");
    }
    const glm::dmat3 wide(inertia);
    const double minor = wide[0][0] * wide[1][1] - wide[0][1] * wide[1][0];
    const double least = std::min(minor, glm::determinant(wide));
    checks.that(least > 0, field, least, "must be positive definite");
}

}  // namespace

Error stale(ColliderId collider) {
    return base::coded(ErrorCode::stale_id, {"collider", static_cast<double>(collider),
                                             "must be a collider of this world"});
}

Error stale(HingeId hinge) {
    return base::coded(ErrorCode::stale_id,
                       {"hinge", static_cast<double>(hinge), "must be a hinge of this world"});
}

Error rewound() {
    return base::coded(
        ErrorCode::wrong_state,
        {"World::rewind", 1, "must be ended by World::resume before the world is changed"});
}

Result<> check_present(const dynamics::Scene& scene, BodyId body, std::string_view field) {
    if (scene.rewound) return rewound();
    if (scene.bodies.find(body) == nullptr) return stale(body, field);
    return {};
}

Result<> check_editable(const dynamics::Scene& scene, BodyId body, std::string_view field) {
    if (Result<> checked = check_present(scene, body, field); !checked) return checked;
    if (scene.bodies[body].type != BodyType::character) return {};
    return base::coded(ErrorCode::wrong_state,
                       {field, static_cast<double>(body),
                        "must not be a character's: change the Character, and call World::sync"});
}

Result<> check(const WorldParams& params) {
    return Checks()
        .vector("WorldParams::gravity", params.gravity)
        .within("WorldParams::substep_rate", params.substep_rate, 30, 1e4F,
                "must be from 30 to 10,000")
        .not_negative("WorldParams::sleep_speed", params.sleep_speed)
        .positive("WorldParams::sleep_time", params.sleep_time)
        .not_negative("WorldParams::bounce_speed", params.bounce_speed)
        .positive_amount("WorldParams::max_speed", params.max_speed)
        .that(params.max_spin > 0 && params.max_spin <= 1e4F, "WorldParams::max_spin",
              params.max_spin, "must be above zero, and at most 10,000")
        .within("WorldParams::units_per_metre", params.units_per_metre, 1e-3F, 1e3F,
                "must be from 0.001 to 1,000")
        .result();
}

Result<> check(const DynamicParams& params) {
    Checks checks;
    checks
        .within("DynamicParams::mass", params.mass.value_or(1.0F), dynamics::least_mass,
                dynamics::most_mass, "must be from 1e-6 to 1e12")
        .positive("DynamicParams::density", params.density)
        .vector("DynamicParams::centre_of_mass", params.centre_of_mass.value_or(Vec3(0.0F)))
        .within("DynamicParams::gravity_scale", params.gravity_scale, -1e3F, 1e3F,
                "must be from -1,000 to 1,000")
        .not_negative("DynamicParams::damping", params.damping)
        .not_negative("DynamicParams::spin_damping", params.spin_damping)
        .that(params.continuous <= Continuous::all, "DynamicParams::continuous",
              static_cast<double>(params.continuous), "must be off, static_bodies or all");
    if (params.inertia) check_inertia(checks, *params.inertia);
    return checks.result();
}

Result<> check_type(BodyType type, std::string_view field) {
    if (type <= BodyType::dynamic) return {};
    return Error{field, static_cast<double>(type),
                 "must be static_body, kinematic or dynamic: World::add gives a Character a body"};
}

Result<> check_holds(BodyType type, const Shape& shape, std::string_view field) {
    if (type != BodyType::dynamic || shapes::data_of(shape).solid) return {};
    return Error{field, static_cast<double>(shape.type()),
                 "a dynamic body cannot hold a mesh or a heightfield: use Shape::hull, a "
                 "Shape::compound of convex shapes, or a kinematic body"};
}

Result<> check(const BodyParams& params) {
    Result<> checked = shapes::check_placement(params.shape, params.pose, params.scale,
                                               {"BodyParams::shape", "BodyParams::pose.position",
                                                "BodyParams::pose.rotation", "BodyParams::scale"});
    if (checked) checked = shapes::check_surface(params.surface);
    if (checked) checked = check_type(params.type, "BodyParams::type");
    if (checked) checked = check_holds(params.type, params.shape, "BodyParams::shape");
    if (checked) checked = check(params.dynamics);
    if (!checked) return checked;
    const bool moves = params.type != BodyType::static_body;
    constexpr std::string_view still = "must be zero for a static body: set BodyParams::type";
    return Checks()
        .vector("BodyParams::velocity", params.velocity)
        .vector("BodyParams::spin", params.spin)
        .that(moves || params.velocity == Vec3(0.0F), "BodyParams::velocity",
              glm::length(params.velocity), still)
        .that(moves || params.spin == Vec3(0.0F), "BodyParams::spin", glm::length(params.spin),
              still)
        .result();
}

Result<> check(const ColliderParams& params, BodyType type) {
    Result<> checked =
        shapes::check_placement(params.shape, params.pose, params.scale,
                                {"ColliderParams::shape", "ColliderParams::pose.position",
                                 "ColliderParams::pose.rotation", "ColliderParams::scale"});
    if (checked) checked = shapes::check_surface(params.surface);
    return checked ? check_holds(type, params.shape, "ColliderParams::shape") : checked;
}

Result<> check(const Pose& pose) {
    return Checks()
        .vector("pose.position", pose.position)
        .rotation("pose.rotation", pose.rotation)
        .result();
}

Result<> check(const HingeParams& params) {
    constexpr float turn = 2 * base::pi * 1.000001F;
    const HingeLimits limits = params.limits.value_or(HingeLimits{});
    return Checks()
        .within("HingeLimits::min", limits.min, -turn, turn, "must be from -2 pi to 2 pi")
        .within("HingeLimits::max", limits.max, limits.min, turn, "must be from min to 2 pi")
        .within("HingeMotor::speed", params.motor.speed, -1e4F, 1e4F,
                "must be from -10,000 to 10,000")
        .not_negative("HingeMotor::max_torque", params.motor.max_torque)
        .not_negative("HingeParams::friction", params.friction)
        .positive("HingeParams::break_force", params.break_force.value_or(1.0F))
        .result();
}

Result<> check_room(const dynamics::Scene& scene) {
    if (scene.rewound) return rewound();
    const std::size_t count = std::max(scene.colliders.size(), scene.bodies.size());
    if (count < collision::Colliders::max_count) return {};
    return base::coded(ErrorCode::past_limit,
                       {"World", static_cast<double>(count),
                        "holds at most 16,777,216 bodies, and as many colliders"});
}

}  // namespace surefoot::world
