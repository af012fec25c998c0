#include "adapters/carried.hpp"

#include "adapters/state.hpp"
#include "shapes/checks.hpp"
#include "world/characters/commit.hpp"

namespace surefoot::adapters {
namespace {

Result<> check(const ColliderParams& params) {
    Result<> checked =
        shapes::check_placement(params.shape, params.pose, params.scale,
                                {"ColliderParams::shape", "ColliderParams::pose.position",
                                 "ColliderParams::pose.rotation", "ColliderParams::scale"});
    if (checked) checked = shapes::check_surface(params.surface);
    if (!checked || shapes::data_of(params.shape).solid) return checked;
    return Error{"ColliderParams::shape", static_cast<double>(params.shape.type()),
                 "must hold no mesh or heightfield, for a character in another engine"};
}

Outfit outfit_of(const ColliderParams& params, const Proxy& owner) {
    Outfit outfit{.layers = params.layers,
                  .is_sensor = params.trigger,
                  .meets_as_owner = params.layers.mask == owner.shape.layers.mask,
                  .surface = params.surface,
                  .tag = params.tag};
    for (const shapes::Piece& piece : pieces_of(params, {})) {
        const shapes::ShapeData& shape = *piece.shape;
        const Vec3 size = glm::abs(piece.scale);
        Outfit::Solid solid{shapes::normalised(piece.pose), shape.radius * size.x,
                            shape.half_length * size.x};
        if (shape.type == ShapeType::box) solid.half_extents = shape.bounds.max * size;
        if (shape.type == ShapeType::hull) solid.points = shape.hull.vertices;
        for (Vec3& point : solid.points)
            point *= piece.scale;
        outfit.solids.push_back(std::move(solid));
    }
    return outfit;
}

bool differ_only_in_pose(const ColliderParams& a, const ColliderParams& b) {
    return a.shape == b.shape && a.scale == b.scale && a.layers == b.layers &&
           a.surface == b.surface && a.trigger == b.trigger && a.tag == b.tag;
}

}  // namespace

std::vector<shapes::Piece> pieces_of(const ColliderParams& params, const Pose& pose) {
    const shapes::Piece whole{&shapes::data_of(params.shape), pose, params.scale};
    std::vector<shapes::Piece> pieces(std::max<std::size_t>(whole.shape->children.size(), 1),
                                      whole);
    for (std::size_t i = 0; i < whole.shape->children.size(); ++i)
        pieces[i] = shapes::child_piece(whole, whole.shape->children[i]);
    return pieces;
}

Pose Carried::pose_on(const Proxy& owner) const {
    const Quat upright = world::upright(owner.up);
    return {owner.feet + upright * params.pose.position,
            glm::normalize(upright * params.pose.rotation)};
}

Result<BodyId> CarriedColliders::add(Engine& engine, BodyId owner, const Proxy& proxy,
                                     const ColliderParams& params) {
    if (const Result<> checked = check(params); !checked) return checked.error();
    Carried carried{.params = params};
    Result<BodyId> added = engine.add_proxy(proxy.shape, carried.pose_on(proxy), 0);
    if (!added) return added;
    carried.body = added.value();
    if (const Result<> dressed = engine.dress_proxy(carried.body, owner, outfit_of(params, proxy));
        !dressed) {
        engine.remove_proxy(carried.body);
        return dressed.error();
    }
    by_owner_[owner].push_back(carried);
    owners_[carried.body] = owner;
    return added;
}

Result<> CarriedColliders::set(Engine& engine, BodyId body, const Proxy& proxy,
                               const ColliderParams& params) {
    const BodyId owner = owner_of(body);
    Carried& carried = *std::ranges::find(by_owner_[owner], body, &Carried::body);
    Result<> done = check(params);
    const bool is_alike = differ_only_in_pose(carried.params, params);
    if (done && !is_alike) done = engine.dress_proxy(body, owner, outfit_of(params, proxy));
    if (!done) return done;

    // One that is set to where it is lets what lies on it sleep.
    const Pose before = std::exchange(carried.params, params).pose;
    if (!is_alike || before.position != params.pose.position ||
        before.rotation != params.pose.rotation)
        engine.place_proxy(body, carried.pose_on(proxy), proxy.velocity, proxy.velocity_time);
    return {};
}

void CarriedColliders::remove(Engine& engine, BodyId body) {
    const auto list = by_owner_.find(owner_of(body));
    std::erase_if(list->second, [&](const Carried& carried) { return carried.body == body; });
    if (list->second.empty()) by_owner_.erase(list);
    owners_.erase(body);
    engine.remove_proxy(body);
}

// The game may have taken one out of the engine.
void CarriedColliders::place(Engine& engine, BodyId owner, const Proxy& proxy) const {
    for (const Carried& carried : of(owner))
        if (engine.has(carried.body))
            engine.place_proxy(carried.body, carried.pose_on(proxy), proxy.velocity,
                               proxy.velocity_time);
}

std::span<const Carried> CarriedColliders::of(BodyId owner) const {
    const auto found = by_owner_.find(owner);
    return found == by_owner_.end() ? std::span<const Carried>() : found->second;
}

BodyId CarriedColliders::owner_of(BodyId body) const {
    const auto found = owners_.find(body);
    return found == owners_.end() ? BodyId::none : found->second;
}

const Carried* CarriedColliders::find(BodyId body) const {
    const std::span<const Carried> all = of(owner_of(body));
    return all.empty() ? nullptr : &*std::ranges::find(all, body, &Carried::body);
}

}  // namespace surefoot::adapters
