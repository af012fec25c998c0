#include "adapters/physics.hpp"
#include "support/host.hpp"

namespace surefoot::test {
namespace {

class EngineHost final : public Host {
public:
    EngineHost(EngineName engine, bool announces)
        : physics_(make_physics(engine)), announces_(announces) {}

    BodyId add(const io::SceneBody& body) override { return physics_->add(body); }
    void add(Character& who) override { physics_->adapter().add(who).value(); }
    void step(float dt) override {
        for (const auto& [deck, velocity] : decks_)
            physics_->move_to(deck, {motion(deck).pose.position + velocity * dt}, dt);
        if (announces_) physics_->adapter().before_step(dt).value();
        physics_->step(dt);
        physics_->adapter().after_step(dt).value();
    }
    MoveReport move(Character& who, const Move& move) override {
        return physics_->adapter().move(who, move);
    }
    BodyMotion motion(BodyId body) override { return physics_->adapter().motion(body).value(); }

    BodyId add_deck(float top, Vec3 velocity) override {
        io::SceneBody deck{.shape = {.half_extents = {30, 0.5F, 30}}, .pose = {{0, top - 0.5F, 0}}};
        deck.moves.emplace();
        return decks_.emplace_back(physics_->add(deck), velocity).first;
    }
    void hang(BodyId body, Vec3 pivot) override { physics_->hang(body, pivot); }
    ColliderId carry(BodyId character, const ColliderParams& params) override {
        return physics_->adapter().add(character, params).value();
    }
    void set_collider(ColliderId collider, const ColliderParams& params) override {
        physics_->adapter().set_collider(collider, params).value();
    }
    std::pair<ColliderId, float> ray_down(Vec3 from) override {
        const auto [body, distance] = physics_->ray(from, from - Vec3(0, 4, 0)).value();
        return {Adapter::collider_of(body), distance};
    }
    bool senses(ColliderId sensor, BodyId visitor) override {
        return physics_->touches(Adapter::engine_body_of(sensor), visitor);
    }
    std::vector<CollisionEvent> contacts(BodyId character) override {
        return physics_->adapter().collision_events({character, true});
    }
    std::function<void()> save() override {
        return [this, saved = physics_->adapter().save(), restore_engine = physics_->save()] {
            physics_->adapter().restore(saved).value();
            restore_engine();
        };
    }

private:
    std::unique_ptr<Physics> physics_;
    bool announces_;
    std::vector<std::pair<BodyId, Vec3>> decks_;
};

}  // namespace

// Each engine twice: without `before_step`, and with it.
int host_count() {
    return 2 * static_cast<int>(engines().size());
}

std::unique_ptr<Host> make_host(int index) {
    return std::make_unique<EngineHost>(engines()[static_cast<std::size_t>(index / 2)],
                                        index % 2 == 1);
}

}  // namespace surefoot::test
