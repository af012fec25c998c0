// Random scenes in which several characters shove props and each other.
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
// of its members. Now and then a crate is at just the height to be stepped on, so the worst of the
// scrums is left out.
TEST_CASE("A scrum goes the same way on a deck that moves") {
    std::array<float, 9> apart{};
    for (unsigned seed = 0; seed < apart.size(); ++seed) {
        Scrum still(seed, Vec3(0.0F));
        Scrum moving(seed, Random(seed).direction() * Vec3(12, 0, 12));
        still.run(30);
        moving.run(30);
        for (std::size_t i = 0; i < still.people.size(); ++i)
            apart[seed] += glm::distance(still.on_deck(i), moving.on_deck(i)) / 6;
        CHECK(still.pushes > 10);
    }
    std::sort(apart.begin(), apart.end());
    CHECK(apart[4] < 0.015F);
    CHECK(apart[7] < 0.03F);
}
