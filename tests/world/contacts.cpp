#include "support/allocations.hpp"
#include "support/yard.hpp"

#include <set>

namespace surefoot::test {
namespace {

struct Street : Yard {
    Street() { world.add(hero, 77).value(); }

    /// Gives the phases of the hero's events with a body.
    std::string walk(Vec3 velocity, int ticks, BodyId with) {
        std::string told;
        for (int tick = 0; tick < ticks; ++tick) {
            step();
            world.move(hero, {.dt = dt, .walk = velocity});
            for (const CollisionEvent& event : world.collision_events({hero.body, true, true})) {
                if (event.b.body != with) continue;
                const char phase = "+=-"[static_cast<int>(event.phase)];
                if (phase != '=' || !told.ends_with('=')) told += phase;
                if (event.phase == Phase::enter) entered = event;
            }
        }
        return told;
    }

    BodyId ground = floor();
    Character hero{{}, {0, 0.01F, 0}};
    CollisionEvent entered{};
};

TEST_CASE("A character enters a wall, stays while it leans or stands there, and exits as it goes") {
    Street street;
    const BodyId wall = street.add({.shape = cube(1),
                                    .pose = {{3, 1, 0}},
                                    .surface = {.material = 5},
                                    .tag = 9,
                                    .type = GENERATE(BodyType::static_body, BodyType::kinematic)});

    CHECK(street.walk({4, 0, 0}, 40, wall) == "+=");
    const CollisionEvent& hit = street.entered;
    CHECK((hit.a.tag == 77 && hit.b.tag == 9 && hit.b.material == 5));
    CHECK(glm::distance(hit.normal, Vec3(-1, 0, 0)) < 1e-4F);
    CHECK(glm::distance(hit.relative_velocity, Vec3(4, 0, 0)) < 1e-3F);
    CHECK_THAT(hit.impulse.x, WithinRel(-4 * street.hero.params.mass, 1e-3F));
    CHECK_THAT(hit.points[0].x, WithinAbs(2, 1e-3));
    CHECK(street.world.collision_events({wall, true, true}).at(0).normal == -hit.normal);
    CHECK(street.world.collision_events({.stays = true}).empty());
    CHECK(street.walk({}, 40, wall) == "=");

    Vec3 velocity(0.0F);
    SECTION("it walks away") {
        velocity.x = -2;
    }
    SECTION("the wall is removed") {
        street.world.remove(wall).value();
    }
    SECTION("the wall is moved") {
        street.world.teleport(wall, {{9, 1, 0}}).value();
    }
    SECTION("the wall changes layers") {
        street.world.set_layers(wall, {.mask = 0}).value();
    }
    CHECK(street.walk(velocity, 9, wall) == "-");
}

TEST_CASE("A jump exits the ground, and the landing enters it at the speed of the fall") {
    Street street;
    CHECK(street.walk({}, 5, street.ground) == "+=");
    street.hero.state.feet.y = 2.01F;
    street.world.sync(street.hero).value();
    CHECK(street.walk({}, 60, street.ground) == "-+=");
    CHECK_THAT(street.entered.relative_velocity.y, WithinRel(-std::sqrt(4 * gravity), 0.03F));
}

TEST_CASE("A crate that both the move and the step find is told of once") {
    Street street;
    const BodyId crate =
        street.dynamic({.shape = cube(0.5F), .pose = {{2, 0.5F, 0}}, .dynamics = {.mass = 5000}});
    CHECK(street.walk({2, 0, 0}, 90, crate) == "+=");
    CHECK(street.world.collision_events({street.hero.body, true, true}).size() == 2);
    CHECK(street.walk({-2, 0, 0}, 30, crate).ends_with('-'));
}

TEST_CASE("A character that is bumped into hears of it, without being moved") {
    Street street;
    Character guard({}, {2, 0.01F, 0});
    street.world.add(guard).value();
    CHECK(street.walk({2, 0, 0}, 60, guard.body) == "+=");
    const std::vector<CollisionEvent> heard =
        street.world.collision_events({guard.body, true, true});
    REQUIRE(heard.size() == 1);
    CHECK((heard[0].a.body == guard.body && heard[0].b.tag == 77 && heard[0].normal.x > 0.99F));
    street.world.remove(guard.body).value();
    CHECK(street.walk({}, 3, guard.body) == "-");
}

TEST_CASE("In a scrum with props, each pair enters, stays and exits by the rules, and again after "
          "a restore") {
    struct Scrum {
        Random random;
        std::vector<Character> people{};
        std::set<std::pair<ColliderId, ColliderId>> open{};
        std::vector<ColliderId> journal{};
    };
    Scrum scrum{Random(GENERATE(1U, 2U, 3U))};
    const bool moves_first = GENERATE(false, true);
    Yard yard;
    World& world = yard.world;
    yard.floor();
    yard.add({.shape = cube(0.5F), .pose = {{0, 0.5F, 0}}});
    const auto spot = [&] { return scrum.random.point(3) * Vec3(1, 0, 1) + Vec3(0, 1.5F, 0); };
    const auto arrive = [&](Character& who) {
        who = Character({}, spot());
        world.add(who).value();
        world.add(who.body, {.shape = ball(0.1F), .pose = {{0.4F, 1, 0}}}).value();
    };
    scrum.people.resize(8);
    for (Character& who : scrum.people) {
        arrive(who);
        yard.crate(spot() + Vec3(0, 2, 0));
    }
    const auto read = [&] {
        std::set<std::pair<ColliderId, ColliderId>> together;
        for (const CollisionEvent& event : world.collision_events({{}, true, true})) {
            const std::pair<ColliderId, ColliderId> pair =
                std::minmax(event.a.collider, event.b.collider);
            if (event.phase == Phase::enter) REQUIRE(scrum.open.insert(pair).second);
            if (event.phase == Phase::exit)
                REQUIRE(scrum.open.erase(pair) + together.erase(pair) > 0);
            if (event.phase != Phase::exit) REQUIRE(together.insert(pair).second);
            scrum.journal.push_back(pair.first);
        }
        REQUIRE(together == scrum.open);
    };
    const auto play = [&] {
        for (int tick = 0; tick < 40; ++tick) {
            if (scrum.random.chance(0.05F)) {
                Character& who = scrum.people[scrum.random.below(8)];
                world.remove(who.body).value();
                arrive(who);
            }
            if (!moves_first) yard.step();
            for (Character& who : scrum.people)
                if (scrum.random.chance(0.9F))
                    world.move(who, {.dt = yard.dt, .walk = spot() - who.state.feet});
            if (moves_first) yard.step();
            read();
        }
    };
    for (int round = 0; round < 6; ++round) {
        const Snapshot snapshot = world.save();
        const Scrum saved = scrum;
        play();
        const std::vector<ColliderId> first = scrum.journal;
        world.restore(snapshot).value();
        scrum = saved;
        play();
        REQUIRE(scrum.journal == first);
    }
    CHECK(scrum.open.size() > 12);
}

TEST_CASE("Contacts do not pile up in a world that is never stepped") {
    Street street;
    const auto hop = [&](int times) {
        for (int i = 0; i < times; ++i)
            street.world.move(street.hero, {.dt = 0.1F,
                                            .velocity = Vec3(0, i % 2 == 0 ? 3 : -9, 0),
                                            .leave_ground = i % 2 == 0});
        return bytes_held();
    };
    const std::size_t early = hop(4000);
    CHECK(hop(12000) == early);
}

}  // namespace
}  // namespace surefoot::test
