#include "rollback/party.hpp"
#include "support/allocations.hpp"
#include "support/yard.hpp"

using namespace surefoot;
using namespace surefoot::test;

namespace {

// What a game keeps of a tick, from just before its characters move.
struct Kept {
    Moment moment;
    std::vector<Character> people;
    std::vector<Move> moves;
};

// Of one character's move, and of the triggers on its way.
std::uint64_t digest(const World& world, const Character& who, const MoveReport& report) {
    Journal journal;
    journal.note(who, report);
    for (const Target& trigger : world.triggers_on_path(who, report).value())
        journal.hash.add(trigger.collider);
    return journal.hash.value();
}

}  // namespace

TEST_CASE("A whole world that rolls back at random gives the same bits and events again") {
    const std::uint64_t seed = GENERATE(1U, 2U, 3U);
    Random random(seed);
    Party party(10);
    struct Saved {
        Snapshot world;
        std::vector<Character> people;
        std::vector<Locomotion> legs;
        std::uint64_t outcome = 0;
    };
    std::vector<Saved> history;
    std::size_t events = 0;
    for (int tick = 0; tick < 300; ++tick) {
        history.push_back({party.world.save(), party.people, party.legs});
        history.back().outcome = party.tick(tick, seed);
        if (!random.chance(0.1F)) continue;

        const std::size_t from =
            history.size() - 1 - random.below(std::min<std::size_t>(history.size(), 20));
        party.world.restore(history[from].world).value();
        party.people = history[from].people;
        party.legs = history[from].legs;
        for (std::size_t again = from; again < history.size(); ++again) {
            CAPTURE(seed, tick, again);
            REQUIRE(party.tick(static_cast<int>(again), seed) == history[again].outcome);
            events += party.world.trigger_events().size() + party.world.collision_events().size();
        }
    }
    CHECK(events > 50);
}

TEST_CASE("Characters replayed at random past moments give the same bits, and leave no trace") {
    const std::uint64_t seed = GENERATE(1U, 2U, 3U);
    constexpr std::size_t size = 10;
    Random random(seed);
    Party party(size);
    Party undisturbed(size);
    std::vector<Kept> history;
    std::vector<std::array<std::uint64_t, size>> outcomes;
    int carried = 0;
    for (int tick = 0; tick < 400; ++tick) {
        CAPTURE(seed, tick);
        party.prepare(tick, seed);
        for (Move& move : party.moves)
            move.in_crowd = true;
        history.push_back({{}, party.people, party.moves});
        party.world.save(history.back().moment);
        move_crowd(party.world, party.crowd()).value();
        outcomes.emplace_back();
        for (std::size_t i = 0; i < size; ++i)
            outcomes.back().at(i) = digest(party.world, party.people[i], party.reports[i]);
        party.world.commit(party.crowd()).value();

        for (int replay = 0; replay < 2 && random.chance(0.4F); ++replay) {
            const std::size_t who = random.below(size);
            const std::size_t from =
                history.size() - 1 - random.below(std::min<std::size_t>(history.size(), 30));
            Character& hero = party.people[who];
            hero.state = history[from].people[who].state;
            for (std::size_t again = from; again < history.size(); ++again) {
                CAPTURE(who, again);
                party.world.rewind(history[again].moment).value();
                const MoveReport report = hero.move(party.world, history[again].moves[who]);
                REQUIRE(digest(party.world, hero, report) == outcomes[again].at(who));
                carried += report.carried != Vec3(0.0F) ? 1 : 0;
            }
            party.world.resume();
        }
        REQUIRE(party.digest() == undisturbed.tick(tick, seed));
    }
    CHECK(carried > 100);
}

TEST_CASE("A rewind shows a platform's old pose and motion, and wakes nothing that it lands on") {
    Yard yard;
    yard.floor();
    const BodyId platform =
        yard.kinematic({.shape = cube(0.5F), .pose = {{0, 0.5F, 0}}, .velocity = {6, 0, 0}});
    yard.step();
    Moment then;
    yard.world.save(then);
    yard.run(1);
    yard.world.teleport(platform, {{20, 0.5F, 0}}).value();
    yard.world.set_velocity(platform, Vec3(0.0F)).value();
    const BodyId crate = yard.crate({0, 0.5F, 0});
    yard.add({.shape = cube(0.2F), .pose = {{0, 0.5F, 0}}, .trigger = true});
    yard.run(2);
    REQUIRE(yard[crate].asleep);

    World& world = yard.world;
    const std::uint64_t present = world.hash();
    const Ray ray{{5, 0.5F, 0}, {-1, 0, 0}};
    REQUIRE(world.rewind(then));
    CHECK_THAT(world.cast(ray)->point.x, WithinAbs(0.6, 1e-5));
    CHECK(world.motion(platform)->velocity == Vec3(6, 0, 0));
    CHECK(world.motion(platform)->teleports == 0);
    CHECK(world.status().steps == 1);

    world.resume();
    CHECK(world.hash() == present);
    CHECK(world.cast(ray)->target.body == crate);
    CHECK(world.status().steps == 181);
    CHECK(world.step(yard.dt).awake_bodies == 0);
    CHECK(world.trigger_events().empty());
    CHECK(world.collision_events().empty());
}

TEST_CASE("A rewound world refuses every change until it resumes") {
    Party party(1);
    World& world = party.world;
    const BodyId lift = party.lift;
    const BodyId crate = world.add({.shape = cube(1), .type = BodyType::dynamic}).value();
    const HingeId hinge = world.add_hinge({.a = crate}).value();
    const ColliderId collider = world.colliders(lift)[0];
    Character& hero = party.people[0];
    Character stranger;
    Latch latch;
    latch.attach(world, {.a = crate}).value();
    const Snapshot snapshot = world.save();
    Moment moment;
    world.save(moment);
    const std::uint64_t before = party.digest();

    world.rewind(moment).value();
    for (const Error& error : {world.step(fair_dt).error,
                               world.set_params({}).error(),
                               world.add({.shape = cube(1)}).error(),
                               world.remove(lift).error(),
                               world.teleport(lift, {}).error(),
                               world.move_to(lift, {}).error(),
                               world.set_velocity(lift, {1, 0, 0}).error(),
                               world.set_spin(lift, {1, 0, 0}).error(),
                               world.set_type(lift, BodyType::static_body).error(),
                               world.set_dynamics(crate, {}).error(),
                               world.apply_force(crate, {}).error(),
                               world.apply_impulse(crate, {}).error(),
                               world.wake(crate).error(),
                               world.add(lift, {.shape = cube(1)}).error(),
                               world.remove(collider).error(),
                               world.set_collider(collider, {.shape = cube(1)}).error(),
                               world.set_layers(lift, {}).error(),
                               world.set_shape(lift, cube(1)).error(),
                               world.add_hinge({.a = crate}).error(),
                               world.remove(hinge).error(),
                               world.set_hinge(hinge, {}).error(),
                               world.add(stranger).error(),
                               world.move(hero, {.dt = 1}).error,
                               world.commit(hero, {}).error(),
                               world.move(party.crowd()).error(),
                               world.commit(party.crowd()).error(),
                               world.sync(hero).error(),
                               latch.open(world).error(),
                               latch.tear_off(world).error(),
                               latch.repair(world).error(),
                               Projectiles().step(world, 1).error(),
                               Vehicle(crate).drive(world, {.dt = fair_dt}).error(),
                               Dents().update(world).error(),
                               Dents().dent(world, {}).error(),
                               Dents().repair(world).error(),
                               world.shift_origin({1, 0, 0}).error()})
        CHECK(error.field == "World::rewind");
    world.resume();
    CHECK(party.digest() == before);
    CHECK(world.wake(crate));

    world.rewind(moment).value();
    CHECK(world.restore(snapshot));
    CHECK(world.wake(crate));
}

TEST_CASE("A moment is only of its own world, and outlives the bodies in it") {
    Yard yard;
    const BodyId gone = yard.kinematic({.shape = cube(1)});
    const BodyId settled = yard.kinematic({.shape = cube(1), .pose = {{5, 0, 0}}});
    Moment moment;
    CHECK(yard.world.rewind(moment).error().field == "moment");
    yard.world.save(moment);
    World other;
    CHECK(other.rewind(moment).error().field == "moment");
    other.restore(yard.world.save()).value();
    CHECK(other.rewind(Moment(moment)));

    yard.world.remove(gone).value();
    const BodyId newcomer = yard.kinematic({.shape = cube(1), .pose = {{0, 9, 0}}});
    yard.world.set_type(settled, BodyType::static_body).value();
    yard.world.teleport(settled, {{7, 0, 0}}).value();
    REQUIRE(yard.world.rewind(moment));
    CHECK_FALSE(yard.world.overlap_any(Sphere{{0, 0, 0}, 5.5F}));
    CHECK(yard.at(newcomer) == Vec3(0, 9, 0));
    CHECK(yard.at(settled) == Vec3(7, 0, 0));
}

TEST_CASE("A moment leaves alone what a restore put in the place of one of its bodies") {
    Yard yard;
    const Snapshot empty = yard.world.save();
    yard.kinematic({.shape = cube(1), .pose = {{9, 0, 0}}});
    Moment moment;
    yard.world.save(moment);
    yard.world.restore(empty).value();
    const BodyId newcomer = yard.kinematic({.shape = cube(1)});

    REQUIRE(yard.world.rewind(moment));

    CHECK(yard.at(newcomer) == Vec3(0.0F));
    CHECK(yard.world.overlap_any(Sphere{{0, 1, 0}, 0.1F}));
    CHECK_FALSE(yard.world.overlap_any(Sphere{{9, 0, 0}, 0.1F}));
}

TEST_CASE("A rewind shows each body where it was, however it has slept and woken since") {
    Random random(GENERATE(1U, 2U, 3U));
    Yard yard;
    World& world = yard.world;
    yard.floor();
    std::vector<BodyId> bodies;
    bodies.reserve(24);
    for (int i = 0; i < 24; ++i)
        bodies.push_back(yard.add({.shape = cube(0.5F),
                                   .pose = {Vec3(i % 6 * 4, 0.5F, i / 6 * 4)},
                                   .type = i % 4 == 0 ? BodyType::kinematic : BodyType::dynamic}));
    // As the body, and as a query, tell it. The coordinates are those that the world began with.
    const auto places = [&] {
        std::vector<Vec3> all;
        for (const BodyId body : bodies) {
            const Vec3 at = yard.at(body);
            REQUIRE(world.overlap_any(Sphere{at + Vec3(0, 0.3F, 0), 0.01F}));
            all.push_back(at + Vec3(world.origin()));
        }
        return all;
    };
    std::vector<std::pair<Moment, std::vector<Vec3>>> history(400);
    for (std::size_t tick = 0; tick < history.size(); ++tick) {
        yard.step();
        const BodyId body = bodies[random.below(bodies.size())];
        if (random.chance(0.05F)) world.apply_impulse(body, {{900, 2000, 0}}).value();
        if (random.chance(0.05F)) world.teleport(body, {yard.at(body) + Vec3(0, 0, 0.5F)}).value();
        if (random.chance(0.01F)) world.shift_origin({4, 0, 0}).value();
        world.save(history[tick].first);
        history[tick].second = places();

        const std::uint64_t present = world.hash();
        for (int rewinds = 0; rewinds < 2; ++rewinds) {
            auto& [moment, expected] = history[random.below(tick + 1)];
            world.rewind(moment).value();
            const std::vector<Vec3> shown = places();
            for (std::size_t i = 0; i < shown.size(); ++i)
                REQUIRE(glm::distance(shown[i], expected[i]) < 1e-4F);
            if (random.chance(0.2F)) world.save(moment);
        }
        world.resume();
        REQUIRE(world.hash() == present);
    }
}

TEST_CASE("A moment takes no memory for sleepers") {
    const auto bytes_beside = [](int sleepers) {
        Yard yard;
        yard.weightless();
        for (int i = 0; i < sleepers; ++i)
            yard.crate(Vec3(i % 50 * 2, 9, i / 50 * 2));
        yard.kinematic({.shape = cube(1), .velocity = {1, 0, 0}});
        yard.run(1);
        const std::size_t before = bytes_held();
        Moment moment;
        yard.world.save(moment);
        yard.world.rewind(moment).value();
        return bytes_held() - before;
    };
    CHECK(bytes_beside(2000) == bytes_beside(1));
}

TEST_CASE("Saving, rewinding and resuming reuse their memory") {
    Party party(4);
    std::array<Moment, 2> moments;
    std::size_t made = 0;
    for (int tick = 0; tick < 20; ++tick) {
        party.tick(tick);
        const std::size_t before = allocations();
        party.world.save(moments.at(tick % 2 == 0 ? 0 : 1));
        party.world.rewind(moments[0]).value();
        party.world.resume();
        if (tick >= 2) made += allocations() - before;
    }
    CHECK(made == 0);
}
