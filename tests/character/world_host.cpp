#include "support/host.hpp"

#include <surefoot/world.hpp>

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
