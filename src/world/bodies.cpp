// The world's calls on bodies: each checks its input, and then edits the scene.
#include <surefoot/world.hpp>

#include "base/subnormals.hpp"
#include "base/trigonometry.hpp"
#include "dynamics/bodies/edits.hpp"
#include "dynamics/bodies/mass.hpp"
#include "dynamics/vectors.hpp"
#include "shapes/checks.hpp"
#include "world/checks.hpp"
#include "world/lists.hpp"
#include "world/state.hpp"

namespace surefoot {
namespace {

using base::Checks;
using dynamics::Body;

Result<> set_motion(world::State& state, BodyId id, Vec3 Body::*member, Vec3 value,
                    std::string_view field) {
    Result<> checked = world::check_editable(state, id);
    if (checked) checked = Checks().vector(field, value).result();
    if (!checked) return checked;
    Body& body = state.bodies[id];
    if (body.type == BodyType::static_body)
        return base::coded(ErrorCode::wrong_state,
                           {"body", static_cast<double>(id), "must be kinematic or dynamic"});
    body.target.reset();
    if (body.*member == value) return {};
    body.*member = value;
    dynamics::constrain_velocity(state, body);
    dynamics::activate(state, body);
    dynamics::wake(state, body);
    return {};
}

}  // namespace

Result<BodyId> World::add(const BodyParams& params) {
    Result<> checked = world::check(params);
    if (checked) checked = world::check_room(*state_);
    if (!checked) return checked.error();
    const ColliderParams collider{.shape = params.shape,
                                  .scale = params.scale,
                                  .layers = params.layers,
                                  .surface = params.surface,
                                  .trigger = params.trigger,
                                  .tag = params.tag};
    base::Hash mark = dynamics::mark_of(collider);
    mark.add(params.velocity).add(params.spin).add(params.dynamics.mass.value_or(0));
    Body& body = dynamics::add_body(*state_, params.type, params.pose, params.dynamics, mark);
    dynamics::add_collider(*state_, body, collider);
    body.velocity = params.velocity;
    body.spin = params.spin;
    dynamics::constrain_velocity(*state_, body);
    return body.id;
}

Result<> World::remove(BodyId body) {
    if (Result<> checked = world::check_present(*state_, body); !checked) return checked;
    Body& found = state_->bodies[body];
    for (const ColliderId id : found.colliders)
        state_->triggers.forget(*state_, id);
    state_->resting.forget(body);
    state_->contacts.remove(world::SceneRoster(*state_), body);
    dynamics::remove_body(*state_, found);
    return {};
}

Result<> World::teleport(BodyId body, const Pose& pose) {
    Result<> checked = world::check_editable(*state_, body);
    if (checked) checked = world::check(pose);
    if (checked) dynamics::teleport(*state_, state_->bodies[body], pose);
    return checked;
}

Result<> World::move_to(BodyId body, const Pose& pose) {
    if (Result<> checked = world::check_present(*state_, body); !checked) return checked;
    Body& found = state_->bodies[body];
    if (found.type != BodyType::kinematic)
        return base::coded(ErrorCode::wrong_state,
                           {"body", static_cast<double>(body), "must be kinematic"});
    if (Result<> checked = world::check(pose); !checked) return checked;
    found.target = shapes::normalised(pose);
    dynamics::activate(*state_, found);
    return {};
}

Result<> World::set_velocity(BodyId body, Vec3 velocity) {
    return set_motion(*state_, body, &Body::velocity, velocity, "velocity");
}

Result<> World::set_spin(BodyId body, Vec3 spin) {
    return set_motion(*state_, body, &Body::spin, spin, "spin");
}

Result<> World::set_type(BodyId body, BodyType type) {
    Result<> checked = world::check_editable(*state_, body);
    if (checked) checked = world::check_type(type, "type");
    if (!checked) return checked;
    Body& found = state_->bodies[body];
    for (const ColliderId id : found.colliders)
        if (checked) checked = world::check_holds(type, state_->collider(id).shape, "body");
    if (checked) dynamics::set_type(*state_, found, type);
    return checked;
}

Result<> World::set_dynamics(BodyId body, const DynamicParams& params) {
    Result<> checked = world::check_editable(*state_, body);
    if (checked) checked = world::check(params);
    if (checked) dynamics::set_dynamics(*state_, state_->bodies[body], params);
    return checked;
}

Result<> World::apply_force(BodyId body, const Force& force) {
    const base::KeepSubnormals subnormals;
    if (Result<> checked = world::check_present(*state_, body); !checked) return checked;
    Body& found = state_->bodies[body];
    Checks checks;
    checks.load("Force::force", force.force);
    checks.load("Force::torque", force.torque);
    checks.vector("Force::point", force.point.value_or(Vec3(0.0F)));
    const bool is_nothing = force.force == Vec3(0.0F) && force.torque == Vec3(0.0F);
    if (checks.failed() || !found.is_dynamic() || is_nothing) return checks.result();
    if (found.force == Vec3(0.0F) && found.torque == Vec3(0.0F)) state_->forced.push_back(body);
    found.force += force.force;
    found.torque += force.torque;
    if (force.point) found.torque += glm::cross(*force.point - found.centre, force.force);
    if (force.wake) dynamics::wake(*state_, found);
    return {};
}

Result<> World::apply_impulse(BodyId body, const Impulse& impulse) {
    const base::KeepSubnormals subnormals;
    if (Result<> checked = world::check_present(*state_, body); !checked) return checked;
    Body& found = state_->bodies[body];
    Checks checks;
    checks.load("Impulse::impulse", impulse.impulse);
    checks.load("Impulse::angular_impulse", impulse.angular_impulse);
    checks.vector("Impulse::point", impulse.point.value_or(Vec3(0.0F)));
    const bool is_nothing = impulse.impulse == Vec3(0.0F) && impulse.angular_impulse == Vec3(0.0F);
    if (checks.failed() || !found.is_dynamic() || is_nothing) return checks.result();
    const dynamics::Response response = dynamics::response_of(*state_, found);
    Vec3 twist = impulse.angular_impulse;
    if (impulse.point) twist += glm::cross(*impulse.point - found.centre, impulse.impulse);
    found.velocity += response.inverse_mass * impulse.impulse;
    // In doubles, since the largest twist on the smallest body is beyond a float.
    found.spin +=
        Vec3(glm::clamp(glm::dmat3(response.inverse_inertia) * glm::dvec3(twist), -1e30, 1e30));
    dynamics::constrain_velocity(*state_, found);
    dynamics::wake(*state_, found);
    return {};
}

Result<> World::wake(BodyId body) {
    if (Result<> checked = world::check_present(*state_, body); !checked) return checked;
    dynamics::wake(*state_, state_->bodies[body]);
    return {};
}

std::optional<BodyInfo> World::body(BodyId body) const {
    const Body* const found = state_->bodies.find(body);
    if (found == nullptr) return std::nullopt;
    return BodyInfo{.type = found->type,
                    .pose = found->pose,
                    .centre_of_mass = found->centre,
                    .velocity = found->velocity,
                    .spin = found->spin,
                    .mass = found->mass.amount,
                    .inertia = found->mass.inertia,
                    .asleep = found->asleep,
                    .dynamics = found->params};
}

std::vector<BodyId> World::bodies() const {
    std::vector<BodyId> ids;
    ids.reserve(state_->bodies.size());
    for (const Body& body : state_->bodies)
        if (body.id != BodyId::none) ids.push_back(body.id);
    return ids;
}

void world::list_moved_bodies(const World& world, std::vector<BodyId>& ids) {
    const State& state = detail::WorldAccess::state(world);
    ids.assign(state.moved.begin(), state.moved.end());
    std::erase_if(ids, [&](BodyId id) { return state.bodies.find(id) == nullptr; });
    for (const BodyId id : state.committed)
        if (const Body* const body = state.bodies.find(id))
            if (body->character.committed > state.steps) ids.push_back(id);
}

std::vector<BodyId> World::moved_bodies() const {
    std::vector<BodyId> ids;
    world::list_moved_bodies(*this, ids);
    return ids;
}

// The centre of mass goes straight and the body turns about it, by the way that it really went,
// which for a fast wheel is not the shortest.
std::optional<Pose> World::interpolated_pose(BodyId body, float blend) const {
    const Body* const found = state_->bodies.find(body);
    if (found == nullptr) return std::nullopt;
    const dynamics::Arrival arrival = state_->arrival_of(*found);
    const Pose& from = arrival.from;
    const Pose& to = found->pose;
    if (!(blend < 1) || dynamics::same(from, to)) return to;
    if (blend <= 0) return from;
    const Vec3 turn = arrival.spin != Vec3(0.0F)
                          ? arrival.spin * state_->step_time
                          : base::turn_of(to.rotation * glm::conjugate(from.rotation));
    const Quat rotation = base::rotation_by(turn * blend) * from.rotation;
    const Vec3 start = from.position + from.rotation * found->mass.centre;
    return Pose{start + (found->centre - start) * blend - rotation * found->mass.centre, rotation};
}

}  // namespace surefoot
