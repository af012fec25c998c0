#include "adapters/physics.hpp"
#include "support/host.hpp"

namespace surefoot::test {
namespace {

class EngineHost final : public Host {
public:
    explicit EngineHost(EngineName engine) : physics_(make_physics(engine)) {}

    BodyId add(const io::SceneBody& body) override { return physics_->add(body); }
    void add(Character& who) override { physics_->adapter().add(who).value(); }
    void step(float dt) override {
        physics_->step(dt);
        physics_->adapter().after_step(dt).value();
    }
    MoveReport move(Character& who, const Move& move) override {
        return physics_->adapter().move(who, move);
    }
    BodyMotion motion(BodyId body) override { return physics_->adapter().motion(body).value(); }

private:
    std::unique_ptr<Physics> physics_;
};

}  // namespace

int host_count() {
    return static_cast<int>(engines().size());
}

std::unique_ptr<Host> make_host(int index) {
    return std::make_unique<EngineHost>(engines()[static_cast<std::size_t>(index)]);
}

}  // namespace surefoot::test
