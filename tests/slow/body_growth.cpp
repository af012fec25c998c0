// Jobs in which the step of rigid bodies could cost more than in proportion.
#include "slow/growth.hpp"

#include <surefoot/surefoot.hpp>

namespace surefoot::test {
namespace {

constexpr float dt = 1.0F / 60;

// A world with level terrain, 200 m across, which is its first body.
struct Lot {
    static Shape terrain(float height) {
        const std::vector<float> heights(std::size_t{41} * 41, height);
        return Shape::heightfield({41, 41, heights, glm::vec2(5)}).value();
    }

    BodyId add(Vec3 at, float mass = 2) {
        return world
            .add({.shape = crate,
                  .pose = {at},
                  .type = BodyType::dynamic,
                  .dynamics = {.mass = mass}})
            .value();
    }

    // Side by side, near enough to be one island.
    void pave(std::size_t count) {
        for (std::size_t i = 0; i < count; ++i)
            add(Vec3(i % 50, 0, i / 50) * 0.505F + Vec3(0, 0.25F, 0));
    }

    void run(int steps) {
        for (int step = 0; step < steps; ++step)
            world.step(dt);
    }

    World world;
    BodyId ground = world.add({.shape = terrain(0), .pose = {{-100, 0, -100}}}).value();
    Shape crate = Shape::box(Vec3(0.25F)).value();
};

Work spawn_on_one_spot(std::size_t size) {
    return [size, lot = std::make_shared<Lot>()] {
        for (std::size_t i = 0; i < size; ++i)
            lot->add({0, 1, 0});
        lot->run(30);
    };
}

// Each sees all the others at first, so a tick costs as the square. The size is that of the square.
Work crowd_one_spot(std::size_t size) {
    return [size, lot = std::make_shared<Lot>()] {
        std::vector<Character> people(static_cast<std::size_t>(std::sqrt(size)));
        for (Character& who : people)
            lot->world.add(who).value();
        const std::vector<Move> moves(people.size(), {.dt = dt});
        std::vector<MoveReport> reports(people.size());
        for (int tick = 0; tick < 30; ++tick) {
            lot->run(1);
            lot->world.move({people, moves, reports}).value();
        }
    };
}

Work load_an_island(std::size_t size) {
    const auto lot = std::make_shared<Lot>();
    lot->pave(size);
    lot->add({0, 0.75F, 0}, 1000);
    return [lot] { lot->run(5); };
}

Work hang_a_bridge(std::size_t size) {
    const auto lot = std::make_shared<Lot>();
    BodyId last = BodyId::none;
    for (std::size_t i = 0; i < size; ++i) {
        const Vec3 pivot(0.6F * static_cast<float>(i), 9, 0);
        const BodyId plank = lot->add(pivot + Vec3(0.3F, 0, 0));
        lot->world.add_hinge({plank, last, pivot, {0, 0, 1}}).value();
        last = plank;
    }
    return [lot] { lot->run(5); };
}

Work push_through_a_pause(std::size_t size) {
    const auto lot = std::make_shared<Lot>();
    MoveReport report;
    report.pushes.push_back({lot->add({0, 0.25F, 0}), {0, 0.25F, 0}, {1, 0, 0}, 1, 1});
    return [size, lot, report] {
        const Character pusher;
        for (std::size_t tick = 0; tick < size; ++tick) {
            lot->world.commit(pusher, report).value();
            lot->world.step(0);
        }
        lot->run(1);
    };
}

Work raise_the_ground(std::size_t size) {
    const auto lot = std::make_shared<Lot>();
    lot->pave(size);
    lot->run(1);
    return [lot, raised = Lot::terrain(2)] { lot->world.set_shape(lot->ground, raised).value(); };
}

}  // namespace

std::span<const Job> body_jobs() {
    static constexpr std::array jobs{
        Job{"bodies spawned on one spot", 300, spawn_on_one_spot},
        Job{"pairs of characters spawned on one spot", 9000, crowd_one_spot},
        Job{"bodies in an island under a load", 200, load_an_island},
        Job{"planks of a bridge", 130, hang_a_bridge},
        Job{"ticks of a pause, with pushes", 10000, push_through_a_pause},
        Job{"bodies on ground that is raised", 500, raise_the_ground}};
    return jobs;
}

}  // namespace surefoot::test
