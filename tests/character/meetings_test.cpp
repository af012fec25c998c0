// Doors, moving decks, contact events and rollback, among characters and props. These tests run in
// a `World`, and again in each engine.
#include "support/identical.hpp"
#include "support/random.hpp"
#include "support/street.hpp"

using namespace surefoot;
using namespace surefoot::test;
using Catch::Matchers::WithinAbs;
using Catch::Matchers::WithinRel;

namespace {

// A move of no time finds the deck, so that it is carried from the next step on.
Person& board(Street& street, Person& one) {
    street.host->move(one.who, {.dt = 0});
    return one;
}

// Six who walk at a spot among crates, on a deck with a velocity of its own.
struct Scrum : Street {
    static constexpr float top = 2;

    Scrum(int index, std::uint64_t seed, Vec3 drift)
        : Street(index), deck(host->add_deck(top, drift)) {
        Random random(seed);
        for (int i = 0; i < 4; ++i) {
            const float size = random.between(0.1F, 0.4F);
            props.push_back(box(Vec3(i % 2, top, i / 2) - Vec3(0.5F, 0, 0.5F), Vec3(size),
                                200 * size * size, drift));
        }
        run(dt);
        for (int i = 0; i < 6; ++i) {
            const Vec3 way(std::cos(i), 0, std::sin(i));
            const float mass = random.between(40, 160);
            board(*this, person(drift * dt + Vec3(0, top, 0) + way * 1.65F,
                                way * -random.between(1, 3), {.mass = mass}));
        }
    }

    void play(float seconds) {
        run(seconds, [&] {
            for (const Person& one : people)
                pushes += one.report.pushes.size();
        });
    }

    BodyId deck;
    std::vector<BodyId> props;
    std::size_t pushes = 0;
};

// The phases of one character's events with a body, with each run of stays as one.
std::string told_of(Street& street, const Person& one, BodyId other, float seconds) {
    std::string told;
    street.run(seconds, [&] {
        for (const CollisionEvent& event : street.host->contacts(one.who.body)) {
            const char phase = "+=-"[static_cast<int>(event.phase)];
            if (event.b.body == other && (phase != '=' || !told.ends_with('='))) told += phase;
        }
    });
    return told;
}

}  // namespace

TEST_CASE("A scrum on a deck is rolled back, and plays again to the same bits") {
    Scrum scrum(EACH_HOST, GENERATE(range(0U, 3U)), Vec3(3, 0, 1));
    const ColliderParams shield{.shape = Shape::box({0.05F, 0.5F, 0.4F}).value(),
                                .pose = {{-0.4F, 0.7F, 0}}};
    const ColliderId carried = scrum.host->carry(scrum.people[0].who.body, shield);
    scrum.play(0.6F);
    const std::function<void()> restore = scrum.host->save();
    const std::deque<Person> before = scrum.people;
    const auto outcome = [&] {
        Bits bits;
        scrum.run(1, [&] {
            for (const Person& one : scrum.people)
                bits.add_all(one.who.state, one.report, scrum.host->contacts(one.who.body).size());
            for (const BodyId prop : scrum.props)
                bits.add_all(scrum.at(prop));
        });
        return bits;
    };
    const Bits first = outcome();
    scrum.host->set_collider(carried, {.shape = Shape::sphere(1).value()});

    restore();
    scrum.people = before;

    CHECK(scrum.pushes > 20);
    CHECK((outcome() == first));
}

// A scrum is chaotic, so it is compared for a short time, and by the mean of its members. Now and
// then a crate is at just the height to be stepped on, so the worst two scrums are left out.
TEST_CASE("A scrum that moves one by one goes the same way on a deck that moves") {
    const int host = EACH_HOST;
    std::array<float, 9> apart{};
    for (unsigned seed = 0; seed < apart.size(); ++seed) {
        Scrum still(host, seed, Vec3(0.0F));
        Scrum moving(host, seed, Random(seed).direction() * Vec3(12, 0, 12));
        still.play(0.5F);
        moving.play(0.5F);
        for (std::size_t i = 0; i < still.people.size(); ++i)
            apart[seed] += glm::distance(still.people[i].feet() - still.at(still.deck),
                                         moving.people[i].feet() - moving.at(moving.deck)) /
                           6;
        CHECK(still.pushes > 10);
    }
    std::sort(apart.begin(), apart.end());
    CAPTURE(host, apart);
    CHECK(apart[4] < 0.015F);
    CHECK(apart[6] < 0.03F);
}

TEST_CASE("Riders and a crate that touch on a fast deck stay where they are") {
    Street street(EACH_HOST);
    const Vec3 drift(GENERATE(-20.0F, 20.0F), GENERATE(0.0F, 2.0F), 0);
    const BodyId deck = street.host->add_deck(2, drift);
    const BodyId crate = street.box({0.615F, 2, 0}, Vec3(0.3F), 20, drift);
    street.run(street.dt);
    const Vec3 start = street.at(deck);
    const Person& one = board(street, street.person(drift * street.dt + Vec3(0, 2, 0)));
    const Person& other = board(street, street.person(drift * street.dt + Vec3(-0.615F, 2, 0)));

    street.run(2);

    const Vec3 carried = street.at(deck) - start + drift * street.dt;
    CHECK_THAT(one.feet().x - carried.x, WithinAbs(0, 0.02));
    CHECK_THAT(other.feet().x - carried.x, WithinAbs(-0.615, 0.02));
    CHECK_THAT(street.at(crate).x - carried.x, WithinAbs(0.615, 0.02));
}

TEST_CASE("A door swings open at a walk") {
    Street street(EACH_HOST, 0.5F, GENERATE(30.0F, 120.0F));
    const BodyId door = street.box({1, 0.05F, 0}, {0.025F, 1, 0.5F}, 20);
    street.host->hang(door, {1, 1, -0.5F});
    const Person& hero = street.person({0, 0, GENERATE(0.0F, 0.2F)}, {1.5F, 0, 0});

    street.run(2, [&] { CHECK(level_speed(hero.who.world_velocity()) < 1.55F); });

    CHECK(hero.feet().x > 0.9F * 3);
    CHECK_THAT(glm::distance(street.at(door), Vec3(1, 1.05F, -0.5F)), WithinAbs(0.5, 0.02));
}

TEST_CASE("A character that slides into the end of a beam meets its effective mass there") {
    const float arm = GENERATE(0.0F, 1.8F);
    Street street(EACH_HOST, 0);
    const BodyId beam = street.box({1, 0, 0}, {0.3F, 0.31F, 2}, 160, {}, 0);
    Person& hero = street.person({0, 0, arm}, {4, 0, 0}, {.step_height = 0, .push_force = 0});

    float kept = 0;
    street.run(0.2F, [&] {
        if (kept == 0 && hero.touches(beam)) kept = hero.who.world_velocity().x;
    });

    // About its centre, it has a third of its mass times the squares of its half extents.
    const float effective = 160 / (1 + 3 * arm * arm / (0.3F * 0.3F + 2 * 2));
    CHECK_THAT(kept, WithinRel(4 * 80 / (80 + effective), 0.02F));
}

TEST_CASE("A character enters, stays at and exits a wall, a crate and another character") {
    Street street(EACH_HOST);
    const int kind = GENERATE(0, 1, 2);
    const BodyId other =
        kind == 0   ? street.wall({1, 0, -1}, {2, 2, 1})
        : kind == 1 ? street.box({1.5F, 0, 0}, Vec3(0.5F), 5000)
                    : street.person({1.3F, 0, 0}, {}, {.presence = Presence::immovable}).who.body;
    Person& hero = street.person({0, 0, 0}, {2, 0, 0});

    CHECK(told_of(street, hero, other, 1) == "+=");
    if (kind == 2) CHECK(told_of(street, street.people[0], hero.who.body, 0.1F) == "=");
    hero.walk = {};
    CHECK(told_of(street, hero, other, 1) == "=");
    hero.walk = {-2, 0, 0};
    CHECK(told_of(street, hero, other, 0.5F).ends_with('-'));
}
