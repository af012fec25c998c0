// A character among dynamic bodies. These tests run in a `World`, and again in each engine.
#include "support/random.hpp"
#include "support/street.hpp"

using namespace surefoot;
using namespace surefoot::test;
using Catch::Matchers::WithinAbs;

TEST_CASE("A car goes on through a pedestrian, who leaves at their common speed") {
    const float speed = GENERATE(5.0F, 20.0F);
    Street street(EACH_HOST, 0.5F, GENERATE(30.0F, 120.0F));
    const BodyId car =
        street.box({-2.4F - speed / 5, 0, 0}, {2, 0.7F, 0.9F}, 1520, {speed, 0, 0}, 0);
    const Person& walker = street.person({0, 0, 0});

    float knocked = 0;
    street.run(0.4F, [&] { knocked = std::max(knocked, walker.report.knock.x); });

    // For 0.2 s the soles drag on both with 400 N.
    const float common = speed * 1520 / 1600 - 0.2F * 400 / 1600;
    CHECK_THAT(street.velocity(car).x, WithinAbs(common, 0.03F * speed));
    CHECK_THAT(walker.who.world_velocity().x, WithinAbs(common, 0.05F * speed));
    CHECK(knocked > 0.5F * speed);
    CHECK(walker.feet().x > street.at(car).x + 2.25F);
}

TEST_CASE("A car that pins a character to a wall crushes it, and not through the wall") {
    Street street(EACH_HOST);
    const BodyId wall = street.wall({0.6F, 0, -5}, {0.7F, 3, 5});
    const BodyId car = street.box({-3, 0, 0}, {2, 0.7F, 2}, 1500, {5, 0, 0}, 0);
    const Person& walker = street.person({0, 0, 0});

    std::optional<Crush> crush;
    street.run(0.5F, [&] {
        if (!crush) crush = walker.report.crush;
        CHECK(walker.feet().x < 0.301F);
    });

    REQUIRE(crush);
    CHECK(crush->by.body == car);
    CHECK(crush->against.body == wall);
}

TEST_CASE("A car whose front leans a little does not squeeze a character up the wall") {
    Street street(EACH_HOST);
    street.wall({0.6F, 0, -5}, {0.7F, 3, 5});
    const Quat lean = glm::angleAxis(GENERATE(0.005F, 0.03F), Vec3(0, 0, 1));
    street.host->add({.shape = {.half_extents = {2, 0.7F, 2}},
                      .pose = {{-2.4F, 0.9F, 0}, lean},
                      .dynamics = {.mass = 1500},
                      .velocity = {5, 0, 0}});
    const Person& walker = street.person({0.28F, 0, 0});

    bool was_crushed = false;
    street.run(0.125F, [&] {
        was_crushed = was_crushed || walker.report.crush;
        CHECK(walker.feet().y < 0.2F);
    });

    CHECK(was_crushed);
}

TEST_CASE("A blow outlives a walk, and friction ends it") {
    const float friction = GENERATE(0.25F, 0.5F);
    Street street(EACH_HOST, friction);
    street.box({-1.2F, 0, 0}, Vec3(0.5F), 80, {8, 0, 0}, 0);
    const Person& walker = street.person({0, 0, 0});

    street.run(4);

    // The two set off at 4 m/s, and only the character's half of their weight rubs.
    CHECK_THAT(walker.feet().x, WithinAbs(16 / (friction * 10), 0.12F * 16 / (friction * 10)));
}

TEST_CASE("An immovable character stops a car") {
    Street street(EACH_HOST);
    const BodyId car = street.box({-3, 0, 0}, {2, 0.7F, 0.9F}, 1500, {3, 0, 0}, 0);
    const Person& guard = street.person({0, 0, 0}, {}, {.presence = Presence::immovable});

    street.run(1);

    CHECK(std::abs(guard.feet().x) < 0.06F);
    CHECK(street.at(car).x < -2.2F);
}

TEST_CASE("A cart that catches up with a runner gives it only their closing speed") {
    Street street(EACH_HOST);
    const BodyId cart = street.box({-2, 0, 0}, {1, 0.7F, 0.9F}, 320, {7, 0, 0}, 0);
    const Person& runner = street.person({0, 0, 0}, {6, 0, 0});

    float fastest = 0;
    street.run(2, [&] { fastest = std::max(fastest, runner.who.world_velocity().x); });

    CHECK_THAT(fastest, WithinAbs((320 * 7 + 80 * 6) / 400.0, 0.25));
    CHECK(street.velocity(cart).x > 5.5F);
}

TEST_CASE("A crate is pushed in one steady contact, if friction allows") {
    const float mass = GENERATE(10.0F, 100.0F, 400.0F);
    Street street(EACH_HOST, 0.5F, GENERATE(30.0F, 120.0F));
    CAPTURE(mass, street.dt);
    const BodyId crate = street.box({1.5F, 0, 0}, {1, 0.4F, 2}, mass);
    const Person& hero = street.person({0, 0, 0}, {1.5F, 0, 0});
    street.run(2);

    const float speed = 0.5F * mass * 10 < 800 ? 1.5F : 0;
    const float before = hero.feet().x;
    street.run(0.5F, [&] {
        CHECK(hero.touches(crate));
        CHECK_THAT(hero.who.world_velocity().x, WithinAbs(speed, 0.2));
    });
    CHECK_THAT(hero.feet().x - before, WithinAbs(speed / 2, 0.05));
}

TEST_CASE("Legs speed up a crate on ice by their force, over both masses") {
    Street street(EACH_HOST, 0);
    const BodyId crate = street.box({1.31F, 0, 0}, {1, 0.4F, 2}, 720);
    Person& hero = street.person({0, 0, 0});
    street.run(0.2F);

    hero.walk = {4, 0, 0};
    street.run(2);

    CHECK_THAT(street.velocity(crate).x, WithinAbs(2 * 800 / 800.0, 0.3));
}

TEST_CASE("A light box that cannot get away stops a character, and its velocity says so") {
    Street street(EACH_HOST);
    street.wall({2, 0, -5}, {3, 3, 5});
    street.box({1.5F, 0, 0}, {0.5F, 0.5F, 1}, 2);
    const Person& hero = street.person({0, 0, 0}, {4, 0, 0});

    street.run(1);

    CHECK_THAT(hero.feet().x, WithinAbs(0.69, 0.04));
    CHECK(level_speed(hero.who.world_velocity()) < 0.3F);
}

TEST_CASE("A football is kicked ahead, and not felt") {
    Street street(EACH_HOST);
    const BodyId ball = street.ball({2, 0, 0}, 0.11F, 0.45F);
    const Person& hero = street.person({0, 0, 0}, {4, 0, 0});

    float fastest = 0;
    street.run(1, [&] {
        fastest = std::max(fastest, street.velocity(ball).x);
        CHECK(hero.feet().y < 0.02F);
    });

    CHECK_THAT(hero.feet().x, WithinAbs(4, 0.02));
    CHECK(fastest > 4);
    CHECK(fastest < 2 * 4);  // What a perfect bounce would give.
}

TEST_CASE("A run through a room of 200 props loses little, and is never thrown") {
    Street street(EACH_HOST);
    Random random(GENERATE(1U, 2U));
    for (int i = 0; i < 200; ++i) {
        const Vec3 spot =
            Vec3(2 + i / 10, 0, i % 10 - 4.5) * 0.7F + random.point(0.1F) * Vec3(1, 0, 1);
        if (random.chance(0.15F))
            street.box(spot, {0.22F, 0.45F, 0.22F}, 4);
        else
            street.box(spot, {0.04F, random.between(0.06F, 0.15F), 0.04F}, 0.4F);
    }
    const Person& hero = street.person({0, 0, 0.3F}, {5, 0, 0});

    street.run(3, [&] { CHECK(level_speed(hero.who.world_velocity()) < 5.5F); });

    CHECK(hero.feet().x > 0.85F * 15);
}

TEST_CASE("The feet push a raft back as hard as the hands push a crate along it") {
    Street street(EACH_HOST, 0);
    const BodyId raft = street.box({0, 0, 0}, {6, 0.1F, 3}, 400);
    const BodyId crate = street.box({1.31F, 0.2F, 0}, {1, 0.4F, 2}, 100);
    Person& hero = street.person({0, 0.2F, 0});
    street.run(0.3F);

    hero.walk = {1, 0, 0};
    street.run(2);

    // With no reaction, the crate's friction of 500 N would take the raft to 2.5 m/s.
    CHECK(street.at(crate).x - street.at(raft).x > 2.5F);
    CHECK_THAT(400 * street.velocity(raft).x + 100 * street.velocity(crate).x, WithinAbs(0, 100));
}

TEST_CASE("Bodies that are thrown at characters on ice keep their momentum") {
    Street street(EACH_HOST, 0);
    Random random(GENERATE(range(0U, 6U)));
    std::vector<std::pair<BodyId, float>> bodies;
    Vec3 given(0.0F);
    float fastest = 0;
    for (int i = 0; i < 3; ++i) {
        const Vec3 feet(0, 0, 6 * i);
        street.person(feet, {}, {.mass = random.between(40, 160)});
        const float mass = random.between(20, 400);
        const Vec3 velocity(random.between(2, 10), 0, 0);
        const Vec3 base = feet + Vec3(-2, 0, random.between(-0.4F, 0.4F));
        bodies.emplace_back(street.box(base, Vec3(0.6F), mass, velocity, 0), mass);
        given += velocity * mass;
        fastest = std::max(fastest, velocity.x);
    }

    street.run(1);

    Vec3 momentum(0.0F);
    for (const auto& [body, mass] : bodies)
        momentum += street.velocity(body) * mass;
    for (const Person& one : street.people) {
        momentum += one.who.world_velocity() * one.who.params.mass;
        CHECK(one.who.world_velocity().x > 0.1F);
        CHECK(level_speed(one.who.world_velocity()) < 1.05F * fastest);
    }
    CHECK(level_speed(momentum - given) < 0.05F * given.x);
}
