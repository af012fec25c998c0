#include "crowd/thread_pool.hpp"
#include "support/yard.hpp"

namespace surefoot::test {
namespace {

void backward(std::size_t count, const Task& task) {
    while (count > 0)
        task(--count);
}

// Heaps of every solid on hills, some bouncy and some under a heavy lid, each with a flap on a
// hinge; a plough that goes through a row of them; and crates that sleep until it comes.
void furnish(Yard& yard) {
    Random random(1);
    yard.add({.shape = terrain(40, 1, [](float x, float z) { return 0.1F * std::sin(x + z); })});
    for (int heap = 0; heap < 36; ++heap) {
        const Vec3 foot = Vec3(glm::ivec3(heap % 6, 0, heap / 6)) * 5.0F - Vec3(13, 0, 13);
        for (std::size_t i = 0; i < 8; ++i) {
            const Vec3 at = foot + Vec3(0, 0.6F + 0.8F * static_cast<float>(i), 0);
            yard.dynamic({.shape = solid(random.below(solid_kinds), 0.2F, random),
                          .pose = {at + random.point(0.05F), random.rotation()},
                          .surface = {.bounce = heap % 4 == 0 ? 0.5F : 0},
                          .dynamics = {.mass = i == 7 && heap % 3 == 0 ? 200.0F : 5}});
        }
        const BodyId flap =
            yard.dynamic({.shape = box({0.5F, 0.05F, 0.3F}), .pose = {foot + Vec3(1.5F, 1.5F, 0)}});
        yard.world.add_hinge({flap, BodyId::none, foot + Vec3(1, 1.5F, 0), {0, 0, 1}}).value();
    }
    yard.add({.shape = box({20, 1, 2}), .pose = {{0, -1, 23}}});
    for (int i = 0; i < 10; ++i)
        yard.crate({static_cast<float>(i) - 4, 0.5F, 23});
    for (const float z : {-13.0F, 23.0F})
        yard.kinematic(
            {.shape = box({0.2F, 1, 1.5F}), .pose = {{-15, 0.9F, z}}, .velocity = {8, 0, 0}});
}

}  // namespace

TEST_CASE("A step's result depends on neither the threads nor the order of the tasks") {
    demo::ThreadPool three(3);
    std::size_t most_tasks = 0;
    const auto counting = [&](std::size_t count, const Task& task) {
        most_tasks = std::max(most_tasks, count);
        backward(count, task);
    };
    const std::array<ParallelFor, 2> ways{counting, std::ref(three)};
    Yard plain;
    furnish(plain);
    std::array<Yard, 2> others;
    for (Yard& other : others)
        furnish(other);

    for (int tick = 0; tick < 120; ++tick) {
        const StepReport expected = plain.world.step(plain.dt);
        for (std::size_t way = 0; way < ways.size(); ++way) {
            CAPTURE(tick, way);
            World& world = others.at(way).world;
            // A snapshot shares its pages with the world until they are written to.
            const Snapshot kept = world.save();
            const StepReport report = world.step(plain.dt, ways.at(way));
            REQUIRE(world.hash() == plain.world.hash());
            REQUIRE(report.contacts == expected.contacts);
            REQUIRE(report.awake_bodies == expected.awake_bodies);
            REQUIRE(world.collision_events().size() == plain.world.collision_events().size());
        }
    }
    CHECK(most_tasks >= 8);
}

}  // namespace surefoot::test
