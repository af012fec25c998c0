#include "bench/walk.hpp"

#include "support/random.hpp"

#include <surefoot/character.hpp>

namespace surefoot::bench {
namespace {

constexpr std::size_t walk_count = 40;
constexpr std::size_t ticks_per_walk = 600;

const World& walked_world() {
    static const World world = world_of(standard_level());
    return world;
}

class Walker {
public:
    void start(Vec3 feet) { hero_.state = {.feet = feet}; }

    void tick(const Stick& stick) {
        Move move{.dt = walk_dt, .gravity = walk_gravity, .walk = stick.velocity};
        if (stick.jump > 0 && hero_.grounded()) {
            move.velocity = Vec3(0, stick.jump, 0);
            move.leave_ground = true;
        }
        benchmark::DoNotOptimize(hero_.move(world_, move));
    }

    [[nodiscard]] Vec3 feet() const { return hero_.state.feet; }

private:
    const World& world_ = walked_world();
    Character hero_;
};

// A new heading every second or so, at 1.5 to 7 m/s, and one time in five with a jump.
Walk random_walk(test::Random& random) {
    const Vec3 spot = random.point(standard_level().reach / 2);
    const auto top = walked_world().cast(ShapeCast{Sphere{{spot.x, 50, spot.z}, 0.4F}, {0, -1, 0}});
    Walk walk{{spot.x, 50 - top.value().distance, spot.z}};
    while (walk.ticks.size() < ticks_per_walk) {
        const Vec3 way = random.direction();
        const Vec3 velocity = glm::normalize(Vec3(way.x, 0, way.z)) * random.between(1.5F, 7);
        walk.ticks.push_back({velocity, random.chance(0.2F) ? random.between(5, 7) : 0});
        walk.ticks.insert(walk.ticks.end(), 24 + random.below(96), {velocity});
    }
    walk.ticks.resize(ticks_per_walk);
    return walk;
}

void walk(benchmark::State& state) {
    Walker walker;
    time_walks(state, walker);
}

BENCHMARK(walk)->Name("walk/surefoot");

}  // namespace

const std::vector<Walk>& walks() {
    static const std::vector<Walk> all = [] {
        test::Random random(4);
        std::vector<Walk> made(walk_count);
        for (Walk& one : made)
            one = random_walk(random);
        return made;
    }();
    return all;
}

double expected_metres_per_tick() {
    static const double metres = [] {
        Walker walker;
        return walk_all(walker) / static_cast<double>(walk_count * ticks_per_walk);
    }();
    return metres;
}

}  // namespace surefoot::bench
