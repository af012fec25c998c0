// A game's loop round another engine, with a floor whose top is at y = 0.
#pragma once

#include "adapters/physics.hpp"
#include "support/catch.hpp"

#if defined(JPH_USE_AVX2) || defined(JPH_OBJECT_STREAM) || defined(JPH_NO_DEBUG)
#error "Linking surefoot::jolt must not bring Jolt's definitions with it"
#endif

// Runs the rest of a test once for each engine.
#define EACH_ENGINE GENERATE(from_range(::surefoot::test::engines()))

namespace surefoot::test {

inline io::SceneBody box_at(Vec3 centre, Vec3 half_extents) {
    return {.shape = {.half_extents = half_extents}, .pose = {centre}};
}

inline io::SceneBody kinematic(io::SceneBody body) {
    body.moves.emplace();
    return body;
}

inline io::SceneBody weighing(float mass, io::SceneBody body) {
    body.dynamics.mass = mass;
    return body;
}

struct Game {
    static constexpr float dt = 1.0F / 60;
    static constexpr float gravity = 10;

    /// From the hero's axis to whatever stops it.
    static constexpr float reach = 0.31F;

    explicit Game(EngineName engine, const PhysicsParams& params = {})
        : physics(make_physics(engine, params)), adapter(physics->adapter()),
          floor(physics->add(box_at({0, -1, 0}, {50, 1, 50}))) {}

    void put(Vec3 feet) {
        REQUIRE(hero.place(adapter, {.feet = feet, .search_distance = 0.1F}).status ==
                PlaceStatus::placed);
        if (hero.body == BodyId::none) adapter.add(hero).value();
        adapter.sync(hero).value();
    }

    void step() {
        physics->step(dt);
        adapter.after_step(dt).value();
    }

    MoveReport tick(Vec3 velocity = Vec3(0.0F)) {
        step();
        return adapter.move(hero, {.dt = dt, .gravity = gravity, .walk = velocity});
    }

    void walk(Vec3 velocity, int ticks) {
        for (int i = 0; i < ticks; ++i)
            tick(velocity);
    }

    [[nodiscard]] Vec3 feet() const { return hero.state.feet; }
    [[nodiscard]] Vec3 position(BodyId body) const {
        return adapter.motion(body).value().pose.position;
    }

    std::unique_ptr<Physics> physics;
    Adapter& adapter;
    BodyId floor;
    Character hero;
};

}  // namespace surefoot::test
