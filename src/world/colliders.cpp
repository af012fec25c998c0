// The world's calls on colliders.
#include <surefoot/world.hpp>

#include "dynamics/bodies/edits.hpp"
#include "world/checks.hpp"
#include "world/state.hpp"

namespace surefoot {
namespace {

Result<> check_editable(const world::State& state, ColliderId id) {
    const collision::Collider* const found = state.colliders.find(id);
    if (found == nullptr) return world::stale(id);
    if (state.rewound) return world::rewound();
    if (!found->of_character) return {};
    return base::coded(
        ErrorCode::wrong_state,
        {"collider", static_cast<double>(id),
         "must not be a character's capsule: change the Character, and call World::sync"});
}

}  // namespace

Result<ColliderId> World::add(BodyId body, const ColliderParams& params) {
    Result<> checked = world::check_present(*state_, body);
    if (checked) checked = world::check(params, state_->bodies[body].type);
    if (checked) checked = world::check_room(*state_);
    if (!checked) return checked.error();
    return dynamics::add_collider(*state_, state_->bodies[body], params);
}

Result<> World::remove(ColliderId collider) {
    if (Result<> checked = check_editable(*state_, collider); !checked) return checked;
    state_->triggers.forget(*state_, collider);
    dynamics::remove_collider(*state_, collider);
    return {};
}

Result<> World::set_collider(ColliderId collider, const ColliderParams& params) {
    Result<> checked = check_editable(*state_, collider);
    if (checked)
        checked = world::check(params, state_->bodies[state_->collider(collider).body].type);
    if (checked) dynamics::set_collider(*state_, collider, params);
    return checked;
}

Result<> World::set_layers(BodyId body, const Layers& layers) {
    const Result<> checked = world::check_editable(*state_, body);
    if (checked) dynamics::set_layers(*state_, state_->bodies[body], layers);
    return checked;
}

Result<> World::set_shape(BodyId body, const Shape& shape) {
    if (Result<> checked = world::check_editable(*state_, body); !checked) return checked;
    const std::span<const ColliderId> ids = state_->bodies[body].colliders;
    if (ids.empty())
        return base::coded(ErrorCode::wrong_state,
                           {"body", static_cast<double>(body), "must have a collider"});
    ColliderParams params = dynamics::params_of(*state_, ids.front());
    params.shape = shape;
    return set_collider(ids.front(), params);
}

std::optional<ColliderInfo> World::collider(ColliderId collider) const {
    const collision::Collider* const found = state_->colliders.find(collider);
    if (found == nullptr) return std::nullopt;
    return ColliderInfo{found->body, dynamics::params_of(*state_, collider), found->pose,
                        found->bounds};
}

std::vector<ColliderId> World::colliders(BodyId body) const {
    const dynamics::Body* const found = state_->bodies.find(body);
    if (found == nullptr) return {};
    return {found->colliders.begin(), found->colliders.end()};
}

}  // namespace surefoot
