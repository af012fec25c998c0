// Random scenes in which several characters shove props and each other.
#include "dynamics/bodies/bearing.hpp"
#include "support/catch.hpp"
#include "support/identical.hpp"
#include "support/random.hpp"

#include <surefoot/surefoot.hpp>

using namespace surefoot;
using namespace surefoot::test;

namespace {

constexpr float dt = 1.0F / 60;

// Six who walk at a spot among crates, on a deck with a velocity of its own.
struct Scrum {
    Scrum(std::uint64_t seed, Vec3 drift) {
        Random random(seed);
        deck = world
                   .add({.shape = Shape::box({30, 1, 30}).value(),
                         .pose = {{0, -1, 0}},
                         .type = BodyType::kinematic,
                         .velocity = drift})
                   .value();
        for (int i = 0; i < 4; ++i) {
            const float size = random.between(0.1F, 0.4F);
            world
                .add({.shape = Shape::box(Vec3(size)).value(),
                      .pose = {Vec3(i % 2, size, i / 2) - Vec3(0.5F, 0, 0.5F)},
                      .type = BodyType::dynamic,
                      .velocity = drift,
                      .dynamics = {.mass = 200 * size * size}})
                .value();
        }
        world.step(dt);
        const Vec3 middle = drift * dt + Vec3(0, 0.01F, 0);
        for (int i = 0; i < 6; ++i) {
            const Vec3 way(std::cos(i), 0, std::sin(i));
            Character& who = people.emplace_back(CharacterParams{.mass = random.between(40, 160)});
            who.place(world, {.feet = middle + way * 1.65F});
            world.add(who).value();
            moves.push_back({.dt = dt, .walk = way * -random.between(1, 3)});
        }
        reports.resize(people.size());
    }

    void run(int ticks) {
        for (; ticks > 0; --ticks) {
            world.step(dt);
            world.move({people, moves, reports}).value();
            for (const MoveReport& report : reports)
                pushes += report.pushes.size();
        }
    }

    [[nodiscard]] Vec3 on_deck(std::size_t i) const {
        return people[i].state.feet - world.motion(deck).value().pose.position;
    }

    World world;
    BodyId deck;
    std::vector<Character> people;
    std::vector<Move> moves;
    std::vector<MoveReport> reports;
    std::size_t pushes = 0;
};

}  // namespace

TEST_CASE("A scrum is replayed from a snapshot to the same bits") {
    Scrum scrum(GENERATE(range(0U, 6U)), Vec3(0.0F));
    scrum.run(40);
    const Snapshot saved = scrum.world.save();
    const std::vector<Character> before = scrum.people;
    scrum.run(60);
    const std::vector<Character> after = scrum.people;
    const std::uint64_t hash = scrum.world.hash();

    scrum.world.restore(saved).value();
    scrum.people = before;
    scrum.run(60);

    CHECK(scrum.pushes > 100);
    CHECK(scrum.world.hash() == hash);
    for (std::size_t i = 0; i < after.size(); ++i)
        CHECK(identical(scrum.people[i].state, after[i].state));
}

TEST_CASE("Those who first meet a crate push it the same way on a deck that moves") {
    const unsigned seed = GENERATE(range(0U, 9U));
    CAPTURE(seed);
    Scrum still(seed, Vec3(0.0F));
    Scrum moving(seed, Random(seed).direction() * Vec3(12, 0, 12));
    still.run(14);
    moving.run(14);
    for (std::size_t i = 0; i < still.people.size(); ++i)
        CHECK(glm::distance(still.on_deck(i), moving.on_deck(i)) < 0.001F);
}

// Once crates meet crates, a scrum is chaotic, so it is compared for a short time, and by the mean
// of its members. Most scrums have by then made little of their rounding.
TEST_CASE("A scrum goes the same way on a deck that moves") {
    std::array<float, 9> apart{};
    for (unsigned seed = 0; seed < apart.size(); ++seed) {
        CAPTURE(seed);
        Scrum still(seed, Vec3(0.0F));
        Scrum moving(seed, Random(seed).direction() * Vec3(12, 0, 12));
        still.run(30);
        moving.run(30);
        for (std::size_t i = 0; i < still.people.size(); ++i)
            apart[seed] += glm::distance(still.on_deck(i), moving.on_deck(i)) / 6;
        CHECK(still.pushes > 10);
        CHECK(apart[seed] < 0.03F);
    }
    std::sort(apart.begin(), apart.end());
    CHECK(apart[4] < 0.0005F);
}

TEST_CASE("Feet that push back along the middle of a drifting raft do not turn it") {
    const Vec3 drift(0, 0, 10);
    World world;
    const auto add = [&](Vec3 centre, Vec3 half, BodyType type) {
        return world
            .add({.shape = Shape::box(half).value(),
                  .pose = {centre},
                  .surface = {.friction = 0},
                  .type = type,
                  .velocity = drift,
                  .dynamics = {.mass = 400}})
            .value();
    };
    add({0, -1, 0}, {30, 1, 30}, BodyType::kinematic);
    const BodyId raft = add({0, 0.1F, 0}, {1, 0.1F, 1}, BodyType::dynamic);
    add({1.6F, 0.5F, 0}, Vec3(0.5F), BodyType::dynamic);
    Character hero;
    hero.place(world, {.feet = {0.7F, 0.21F, 0}});
    world.add(hero).value();

    for (int tick = 0; tick < 20; ++tick) {
        world.step(dt);
        world.move(hero, {.dt = dt, .walk = Vec3(1, 0, 0)});
    }

    CHECK(world.motion(raft)->velocity.x < -0.1F);
    CHECK_THAT(world.motion(raft)->spin.y, WithinAbs(0, 0.005));
}

TEST_CASE("One who walks against a knock is seen to be stopped on its deck, and no more") {
    dynamics::Bearing walker;
    walker.ground_velocity = {GENERATE(-9.0F, 0.0F, 9.0F), 0, 3};
    walker.wanted = {2, 0, 0};
    walker.velocity = walker.ground_velocity + walker.wanted;

    CHECK(glm::distance(walker.seen_velocity(1, {-5, 0, 0}), walker.ground_velocity) < 1e-5F);
}
