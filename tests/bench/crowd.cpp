#include "bench/crowd.hpp"

#include "crowd/thread_pool.hpp"
#include "support/random.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace surefoot::bench {
namespace {

constexpr std::size_t warm_ticks = 30;
constexpr std::size_t timed_ticks = 60;
constexpr float spacing = 1.85F;

class Engine final : public CrowdEngine {
public:
    Engine(World& world, const Throng& throng)
        : world_(world), throng_(throng), reports_(throng.starts().size()),
          moves_(reports_.size(), {.dt = crowd_dt, .gravity = crowd_gravity, .in_crowd = true}) {
        people_.reserve(reports_.size());
        for (const Vec3 feet : throng.starts())
            world.add(people_.emplace_back(CharacterParams{}, feet)).value();
    }

    void step() override { world_.step(crowd_dt); }

    void move(std::size_t tick, const ParallelFor& parallel_for) override {
        for (std::size_t i = 0; i < people_.size(); ++i)
            moves_[i].walk = throng_.velocity(i, tick, people_[i].state.feet);
        move_crowd(world_, {people_, moves_, reports_}, parallel_for).value();
    }

    void commit() override { world_.commit({people_, moves_, reports_}).value(); }

    [[nodiscard]] Vec3 feet(std::size_t person) const override {
        return people_[person].state.feet;
    }

private:
    World& world_;
    const Throng& throng_;
    std::vector<Character> people_;
    std::vector<MoveReport> reports_;
    std::vector<Move> moves_;
};

template <class Work>
double seconds_of(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

// The pairs whose axes are nearer than this, for each person.
double pairs_within(std::vector<Vec3> feet, float distance) {
    std::sort(feet.begin(), feet.end(), [](Vec3 a, Vec3 b) { return a.x < b.x; });
    double pairs = 0;
    for (auto a = feet.begin(); a != feet.end(); ++a)
        for (auto b = a + 1; b != feet.end() && b->x - a->x < distance; ++b)
            if (std::abs(b->y - a->y) < 1 && std::hypot(b->x - a->x, b->z - a->z) < distance)
                ++pairs;
    return pairs / static_cast<double>(feet.size());
}

// People who did not block each other would be 0.1 pairs each within a radius and a half.
void judge(benchmark::State& state, const std::vector<Vec3>& feet, double speed) {
    const float radius = CharacterParams{}.radius;
    state.counters["speed"] = speed;
    state.counters["touching"] = 2 * pairs_within(feet, 2.2F * radius);
    if (pairs_within(feet, 1.5F * radius) > 0.005) fail(state, "they walked into each other");
    if (speed < 1.5 || speed > 2.5) fail(state, "they did not cover the ground");
}

void crowd(benchmark::State& state) {
    const Throng throng(static_cast<std::size_t>(state.range(0)));
    World world = world_of(standard_level());
    const std::size_t heap_before = heap_bytes();
    Engine engine(world, throng);
    time_crowd(state, throng, engine, heap_before);
}

// A character's memory grows to suit the most cluttered spot that it has been in.
void crowd_memory(benchmark::State& state) {
    const Throng throng(1000);
    World world = world_of(standard_level());
    const std::size_t heap_before = heap_bytes();
    Engine engine(world, throng);
    std::size_t tick = 0;
    while (state.KeepRunning()) {
        engine.step();
        engine.move(tick++, {});
        engine.commit();
    }
    state.counters["bytes"] = static_cast<double>(heap_bytes() - heap_before) / 1000;
}

BENCHMARK(crowd)->Name("crowd/surefoot")->Apply(crowd_cases);
BENCHMARK(crowd_memory)
    ->Name("crowd_memory/surefoot")
    ->Iterations(3600)
    ->Unit(benchmark::kMillisecond);

}  // namespace

Throng::Throng(std::size_t size) : headings_(1024) {
    static const World world = world_of(standard_level());
    const auto side = static_cast<std::size_t>(std::ceil(std::sqrt(static_cast<double>(size))));
    reach_ = static_cast<float>(side) * spacing / 2;
    test::Random random(8);
    for (std::size_t i = 0; i < size; ++i) {
        const Vec3 spot =
            (Vec3(i % side, 0, i / side) + 0.5F) * spacing - reach_ + random.point(0.5F);
        const auto top = world.cast(ShapeCast{Sphere{{spot.x, 50, spot.z}, 0.45F}, {0, -1, 0}});
        starts_.emplace_back(spot.x, 50 - 0.4F - top.value().distance, spot.z);
    }
    for (Vec3& heading : headings_) {
        const Vec3 way = random.direction();
        heading = glm::normalize(Vec3(way.x, 0, way.z)) * random.between(1, 4);
    }
}

Vec3 Throng::velocity(std::size_t person, std::size_t tick, Vec3 feet) const {
    Vec3 heading = headings_[(person * 37 + (tick + person) / 90) % 1024];
    for (const int axis : {0, 2})
        if (std::abs(feet[axis]) > reach_)
            heading[axis] = std::copysign(heading[axis], -feet[axis]);
    return heading;
}

std::size_t heap_bytes() {
#if defined(__GLIBC__) && __GLIBC__ * 100 + __GLIBC_MINOR__ >= 233
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
#else
    return 0;
#endif
}

void time_crowd(benchmark::State& state, const Throng& throng, CrowdEngine& engine,
                std::size_t heap_before) {
    demo::ThreadPool pool(static_cast<unsigned>(state.range(1)));
    const ParallelFor parallel_for = std::ref(pool);
    std::vector<Vec3> feet = throng.starts();
    std::size_t tick = 0;
    double metres = 0;

    // The seconds of the step, the moves and the commits.
    const auto run_tick = [&] {
        const glm::dvec3 seconds{seconds_of([&] { engine.step(); }),
                                 seconds_of([&] { engine.move(tick++, parallel_for); }),
                                 seconds_of([&] { engine.commit(); })};
        for (std::size_t i = 0; i < feet.size(); ++i) {
            const Vec3 now = engine.feet(i);
            metres += std::hypot(now.x - feet[i].x, now.z - feet[i].z);
            feet[i] = now;
        }
        return seconds;
    };
    while (tick < warm_ticks)
        run_tick();
    glm::dvec3 total(0);
    while (state.KeepRunning()) {
        const glm::dvec3 seconds = run_tick();
        state.SetIterationTime(seconds.x + seconds.y + seconds.z);
        total += seconds;
    }

    const auto people = static_cast<double>(feet.size());
    const glm::dvec3 mean = total * 1e3 / static_cast<double>(state.iterations());
    state.counters["step_ms"] = mean.x;
    state.counters["moves_ms"] = mean.y;
    state.counters["commits_ms"] = mean.z;
    state.counters["bytes"] = static_cast<double>(heap_bytes() - heap_before) / people;
    judge(state, feet, metres / (people * static_cast<double>(tick) * crowd_dt));
}

void crowd_cases(benchmark::internal::Benchmark* benchmark) {
    benchmark->ArgsProduct({{1000, 10000}, {1, 2}})
        ->ArgNames({"people", "threads"})
        ->Iterations(timed_ticks)
        ->UseManualTime()
        ->Unit(benchmark::kMillisecond);
}

}  // namespace surefoot::bench
