// A world of static bodies. Each has one collider, and shares its id.
#include <surefoot/world.hpp>

#include "collision/gather.hpp"
#include "shapes/checks.hpp"
#include "world/state.hpp"

namespace surefoot {
namespace {

using collision::Collider;

constexpr shapes::PlacementFields body_fields{"BodyParams::shape", "BodyParams::pose.position",
                                              "BodyParams::pose.rotation", "BodyParams::scale"};

ColliderId collider_of(BodyId body) {
    return ColliderId{static_cast<std::uint64_t>(body)};
}

Error stale(BodyId body) {
    return {"body", static_cast<double>(body), "must be a body of this world"};
}

template <class Edit>
Result<> edit(collision::Colliders& colliders, BodyId body, Edit change) {
    const Collider* const found = colliders.find(collider_of(body));
    if (found == nullptr) return stale(body);
    Collider collider = *found;
    change(collider);
    const Result<> checked =
        shapes::check_placement(collider.shape, collider.pose, collider.scale, body_fields);
    if (!checked) return checked;
    collider.pose = shapes::normalised(collider.pose);
    colliders.replace(collider.id, collider);
    return {};
}

}  // namespace

World::World() : state_(std::make_unique<world::State>()) {}
World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

Result<BodyId> World::add(const BodyParams& params) {
    Result<> checked =
        shapes::check_placement(params.shape, params.pose, params.scale, body_fields);
    if (checked) checked = shapes::check_surface(params.surface);
    if (!checked) return checked.error();
    Collider collider{.shape = params.shape,
                      .pose = shapes::normalised(params.pose),
                      .scale = params.scale,
                      .layers = params.layers,
                      .trigger = params.trigger,
                      .tag = params.tag,
                      .surface = params.surface};
    const ColliderId id = state_->colliders.add(collider);
    collider.body = BodyId{static_cast<std::uint64_t>(id)};
    state_->colliders.replace(id, collider);
    state_->teleports.resize(state_->colliders.capacity());
    return collider.body;
}

Result<> World::remove(BodyId body) {
    if (state_->colliders.find(collider_of(body)) == nullptr) return stale(body);
    state_->colliders.remove(collider_of(body));
    return {};
}

Result<> World::teleport(BodyId body, const Pose& pose) {
    const Result<> moved = edit(state_->colliders, body, [&](Collider& it) { it.pose = pose; });
    if (moved) ++state_->teleports[collision::index_of(collider_of(body))];
    return moved;
}

Result<> World::set_layers(BodyId body, const Layers& layers) {
    return edit(state_->colliders, body, [&](Collider& it) { it.layers = layers; });
}

Result<> World::set_shape(BodyId body, const Shape& shape) {
    return edit(state_->colliders, body, [&](Collider& it) { it.shape = shape; });
}

std::vector<ColliderId> World::colliders(BodyId body) const {
    if (state_->colliders.find(collider_of(body)) == nullptr) return {};
    return {collider_of(body)};
}

void World::gather(const Gather& request, Gatherer& out) const {
    if (request.bodies == Gather::Bodies::static_bodies)
        collision::gather_static(state_->colliders, request, out);
}

std::optional<BodyMotion> World::motion(BodyId body) const {
    const Collider* const collider = state_->colliders.find(collider_of(body));
    if (collider == nullptr) return std::nullopt;
    return BodyMotion{.pose = collider->pose,
                      .teleports = state_->teleports[collision::index_of(collider->id)]};
}

SurroundingsStatus World::status() const {
    return {.stamp = state_->colliders.stamp(), .has_moving_bodies = false};
}

}  // namespace surefoot
