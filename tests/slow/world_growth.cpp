// Jobs that are the same work whatever the size of the world round them.
#include "slow/growth.hpp"

#include <surefoot/surefoot.hpp>

namespace surefoot::test {
namespace {

constexpr float dt = 1.0F / 60;

Vec3 spot(std::size_t i) {
    return Vec3(i % 300, 0.25F, i / 300) * 2.0F;
}

// Ten walkers and twenty crates that never sleep, beside bodies that are static or asleep.
struct Town {
    Town(std::size_t size, BodyType type) {
        world.add({.shape = Shape::box({900, 1, 900}).value(), .pose = {{0, -1, 0}}}).value();
        for (std::size_t i = 0; i < size; ++i)
            props.push_back(world.add({.shape = crate, .pose = {spot(i)}, .type = type}).value());
        for (std::size_t i = 0; i < 20; ++i)
            world
                .add({.shape = crate,
                      .pose = {spot(i) - Vec3(0, 0, 9)},
                      .type = BodyType::dynamic,
                      .dynamics = {.can_sleep = false}})
                .value();
        for (std::size_t i = 0; i < walkers.size(); ++i) {
            walkers[i].state.feet = spot(i) - Vec3(0, 0.49F, 4);
            world.add(walkers[i]).value();
        }
        for (int i = 0; i < 40; ++i)
            tick();
    }

    void tick() {
        world.step(dt);
        for (Character& walker : walkers)
            world.move(walker, {.dt = dt, .walk = Vec3(0.5F, 0, 0)});
    }

    Shape crate = Shape::box(Vec3(0.5F)).value();
    World world;
    std::vector<BodyId> props;
    std::array<Character, 10> walkers;
};

Work walk_with_lost_body(std::size_t size) {
    const auto town = std::make_shared<Town>(size, BodyType::dynamic);
    town->world
        .add({.shape = town->crate,
              .pose = {{0, -1e5F, 0}},
              .type = BodyType::dynamic,
              .velocity = {0, -1e4F, 0}})
        .value();
    return [town] {
        for (int i = 0; i < 300; ++i)
            town->tick();
    };
}

template <BodyType Type, bool Removed>
Work roll_back(std::size_t size) {
    const auto town = std::make_shared<Town>(size, Type);
    for (const BodyId prop : town->props)
        if (Removed) town->world.remove(prop).value();
    town->tick();
    town->tick();
    return [town] {
        std::array<Snapshot, 10> ring;
        for (int round = 0; round < 20; ++round) {
            for (Snapshot& snapshot : ring) {
                town->world.step(dt);
                town->world.save(snapshot);
            }
            town->world.restore(ring[0]).value();
        }
    };
}

Work replay_among_sleepers(std::size_t size) {
    return [town = std::make_shared<Town>(size, BodyType::dynamic)] {
        std::array<Moment, 10> ring;
        for (int round = 0; round < 20; ++round) {
            for (Moment& moment : ring) {
                town->tick();
                town->world.save(moment);
            }
            for (const Moment& moment : ring) {
                town->world.rewind(moment).value();
                town->walkers[0].move(town->world, {.dt = dt});
            }
            town->world.resume();
        }
    };
}

// The oldest bodies go and as many come further on, until the whole level has been replaced.
Work stream_bodies(std::size_t size) {
    return
        [size, next = size, town = std::make_shared<Town>(size, BodyType::static_body)]() mutable {
            for (int i = 0; i < 50; ++i, ++next) {
                BodyId& prop = town->props[next % size];
                town->world.remove(prop).value();
                prop = town->world.add({.shape = town->crate, .pose = {spot(next)}}).value();
            }
            town->tick();
        };
}

// With a sleeper to each hundred samples.
Work dig_in_heightfield(std::size_t size) {
    const auto world = std::make_shared<World>();
    const std::vector<float> heights(size);
    const auto rows = static_cast<std::uint32_t>(size / 600);
    Shape terrain = Shape::heightfield({600, rows, heights}).value();
    const BodyId ground = world->add({.shape = terrain}).value();
    const Shape crate = Shape::box(Vec3(0.5F)).value();
    for (std::size_t i = 0; i < size / 100; ++i) {
        const Vec3 at(i % 60 * 10 + 5, 0.5F, i / 60 * 10 + 5);
        world->add({.shape = crate, .pose = {at}, .type = BodyType::dynamic}).value();
    }
    for (int i = 0; i < 40; ++i)
        world->step(dt);
    return [=]() mutable {
        const std::array depth{-1.0F};
        for (std::uint32_t i = 0; i < 500; ++i) {
            terrain = terrain.edit({.column = i, .row = 20, .heights = depth}).value();
            world->set_shape(ground, terrain).value();
            world->step(dt);
        }
    };
}

constexpr std::array<Job, 7> jobs{{
    {"walk beside sleepers, with a lost body", 2000, walk_with_lost_body, true},
    {"roll back beside static bodies", 10'000, roll_back<BodyType::static_body, false>, true},
    {"roll back beside removed bodies", 10'000, roll_back<BodyType::static_body, true>, true},
    {"roll back beside sleepers", 2000, roll_back<BodyType::dynamic, false>, true},
    {"replay beside sleepers", 2000, replay_among_sleepers, true},
    {"worst tick of streaming among bodies", 10'000, stream_bodies, true, 2500},
    {"dig in a heightfield of samples", 120'000, dig_in_heightfield, true},
}};

}  // namespace

std::span<const Job> world_jobs() {
    return jobs;
}

}  // namespace surefoot::test
