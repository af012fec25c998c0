#include "support/host.hpp"

#include <surefoot/world.hpp>

#include <algorithm>

namespace surefoot::test {
namespace {

class WorldHost final : public Host {
public:
    WorldHost() { world_.set_params({.gravity = {0, -10, 0}}).value(); }

    BodyId add(const io::SceneBody& body) override {
        const bool is_round = body.shape.kind == io::SceneShapeKind::sphere;
        const Result<Shape> shape =
            is_round ? Shape::sphere(body.shape.radius) : Shape::box(body.shape.half_extents);
        return world_
            .add({.shape = shape.value(),
                  .pose = body.pose,
                  .surface = body.surface,
                  .type = body.dynamics.mass ? BodyType::dynamic : BodyType::static_body,
                  .velocity = body.velocity,
                  .spin = body.spin,
                  .dynamics = body.dynamics})
            .value();
    }
    void add(Character& who) override { world_.add(who).value(); }
    void step(float dt) override { world_.step(dt); }
    MoveReport move(Character& who, const Move& move) override { return world_.move(who, move); }
    BodyMotion motion(BodyId body) override { return world_.motion(body).value(); }

    BodyId add_deck(float top, Vec3 velocity) override {
        return world_
            .add({.shape = Shape::box({30, 0.5F, 30}).value(),
                  .pose = {{0, top - 0.5F, 0}},
                  .type = BodyType::kinematic,
                  .velocity = velocity})
            .value();
    }
    void hang(BodyId body, Vec3 pivot) override {
        world_.add_hinge({.a = body, .pivot = pivot}).value();
    }
    ColliderId carry(BodyId character, const ColliderParams& params) override {
        return world_.add(character, params).value();
    }
    void set_collider(ColliderId collider, const ColliderParams& params) override {
        world_.set_collider(collider, params).value();
    }
    std::pair<ColliderId, float> ray_down(Vec3 from) override {
        const Hit hit = world_.cast(Ray{from, {0, -1, 0}}).value();
        return {hit.target.collider, hit.distance};
    }
    bool senses(ColliderId sensor, BodyId visitor) override {
        return std::ranges::any_of(
            world_.trigger_events({.stays = true}), [&](const TriggerEvent& it) {
                return it.phase != Phase::exit && it.trigger.collider == sensor &&
                       it.visitor.body == visitor;
            });
    }
    std::vector<CollisionEvent> contacts(BodyId character) override {
        return world_.collision_events({character, true, true});
    }
    std::function<void()> save() override {
        return [this, saved = world_.save()] { world_.restore(saved).value(); };
    }

private:
    World world_;
};

}  // namespace

int host_count() {
    return 1;
}

std::unique_ptr<Host> make_host(int /*index*/) {
    return std::make_unique<WorldHost>();
}

}  // namespace surefoot::test
