#include "support/yard.hpp"

namespace surefoot::test {
namespace {

struct Stage : Yard {
    Stage() {
        floor();
        world.add(hero, 77).value();
    }

    MoveReport tick(Vec3 walk = Vec3(0.0F)) {
        step();
        const MoveReport report = world.move(hero, {.dt = dt, .walk = walk});
        for (const TriggerEvent& event : world.trigger_events())
            told += event.phase == Phase::enter ? '+' : '-';
        return report;
    }

    void walk(Vec3 velocity, float seconds) {
        for (long left = std::lround(seconds / dt); left > 0; --left)
            tick(velocity);
    }

    void push(const Push& push) {
        MoveReport report;
        report.pushes.push_back(push);
        world.commit(Character(), report).value();
    }

    Character hero{{}, {0, 0.01F, 0}};
    std::string told;
};

TEST_CASE("A ray meets a character's capsule, as it walks, crouches, turns and changes layers") {
    Stage stage;
    Character& hero = stage.hero;
    const auto reach = [&](Vec3 way) {
        const auto hit =
            stage.world.cast(Ray{hero.state.feet + way * 5.0F, -way, 4.9F}, {.mask = 1});
        return hit && hit->target.tag == 77 ? 5 - hit->distance : 0;
    };
    for (int tick = 0; tick < 90; ++tick) {
        stage.tick({5, 0, -3});
        REQUIRE_THAT(reach({0, 1, 0}), WithinAbs(1.8, 1e-4));
    }
    stage.world.move(hero, {.height = 1.0F});
    CHECK_THAT(reach({0, 1, 0}), WithinAbs(1, 1e-4));

    hero.state.feet.y = 20;
    hero.state.up = GENERATE(Vec3(1, 0, 0), Vec3(0, -1, 0), Vec3(0, -0.8F, 0.6F));
    stage.world.sync(hero).value();
    CHECK_THAT(reach(hero.state.up), WithinAbs(1, 1e-4));

    hero.params.layers.group = 2;
    stage.world.sync(hero).value();
    CHECK(reach(hero.state.up) == 0);
}

TEST_CASE("A thin trigger is entered and left once, at any speed") {
    const float speed = GENERATE(2.0F, 60.0F, 300.0F);
    Stage stage;
    stage.add({.shape = box({0.05F, 1, 1}),
               .pose = {{GENERATE(2.0F, 2.4F, 2.5F), 1.1F, 0}},
               .trigger = true});
    stage.walk({speed, 0, 0}, 10 / speed);
    CHECK(stage.told == "+-");
}

TEST_CASE("A trigger that appears around a walking character is entered at its next move") {
    Stage stage;
    const BodyId zone = stage.add({.shape = cube(1), .pose = {{0, 30, 0}}, .trigger = true});
    stage.walk({0.1F, 0, 0}, 0.2F);
    SECTION("added") {
        stage.add({.shape = cube(1), .trigger = true});
    }
    SECTION("teleported") {
        stage.world.teleport(zone, {}).value();
    }
    stage.tick({0.1F, 0, 0});
    CHECK(stage.told == "+");
}

TEST_CASE("A replay learns which triggers it crossed, and leaves the world alone") {
    Stage stage;
    const BodyId gate =
        stage.add({.shape = box({0.05F, 1, 1}), .pose = {{2, 1.1F, 0}}, .trigger = true});
    stage.add({.shape = box({0.05F, 1, 1}), .pose = {{3, 1.1F, 1.35F}}, .trigger = true});
    stage.add({.shape = cube(9), .layers = {.mask = 2}, .trigger = true});
    stage.tick();
    const MoveReport report = stage.hero.move(stage.world, {.dt = 1, .walk = Vec3(5, 0, 0)});
    const std::vector<Target> crossed = stage.world.triggers_on_path(stage.hero, report).value();
    REQUIRE(crossed.size() == 1);
    CHECK(crossed[0].body == gate);

    stage.world.sync(stage.hero).value();
    stage.tick();
    CHECK(stage.told.empty());
}

TEST_CASE("A teleporter may sync a character while its event is read") {
    Stage stage;
    stage.add({.shape = cube(0.5F), .pose = {{2, 1, 0}}, .trigger = true});
    for (int tick = 0; tick < 60; ++tick) {
        stage.tick({3, 0, 0});
        for (const TriggerEvent& event : stage.world.trigger_events()) {
            if (event.phase != Phase::enter) continue;
            stage.hero.place(stage.world, {.feet = {20, 0.01F, 0}});
            stage.world.sync(stage.hero).value();
        }
    }
    CHECK(stage.told == "+-");
}

TEST_CASE("A trigger that keeps pace with a character neither loses nor finds it") {
    const float offset = GENERATE(-0.55F, -0.45F, 0.45F, 0.55F);
    Stage stage;
    stage.kinematic({.shape = cube(0.2F), .pose = {{offset, 1, 0}}, .trigger = true});
    stage.tick();
    stage.world.set_velocity(stage.world.bodies().back(), {20, 0, 0}).value();
    stage.walk({20, 0, 0}, 1);
    CHECK(stage.told == (std::abs(offset) < 0.5F ? "+" : ""));
}

TEST_CASE("A moving trigger finds a character that the game never moves") {
    Stage stage;
    stage.tick();
    stage.kinematic(
        {.shape = cube(0.2F), .pose = {{-2, 1, 0}}, .trigger = true, .velocity = {4, 0, 0}});
    std::size_t events = 0;
    stage.run(1, [&] { events += stage.world.trigger_events({stage.hero.body}).size(); });
    CHECK(events == 2);
}

TEST_CASE("A push drives a body to its speed, with no more than its impulse, and pushes add up") {
    Stage stage;
    stage.weightless();
    const BodyId crate = stage.crate({9, 5, 0});
    const Push push{crate, {8.5F, 5, 0}, {1, 0, 0}, 2, 6};
    stage.push(push);
    stage.push(push);
    const Snapshot queued = stage.world.save();
    stage.step();
    stage.world.restore(queued).value();
    stage.step();
    stage.step();
    CHECK_THAT(stage[crate].velocity.x, WithinRel(1.2F, 1e-4F));
    stage.run(1, [&] { stage.push(push); });
    CHECK_THAT(stage[crate].velocity.x, WithinRel(2.0F, 1e-4F));
}

TEST_CASE("A push that moves nothing lets a body sleep, and a harder one wakes it") {
    Stage stage;
    const BodyId crate = stage.crate({9, 0.5F, 0});
    const auto lean = [&](float force) {
        stage.push({crate, stage.at(crate) - Vec3(0.5F, 0.3F, 0), {1, 0, 0}, 1, force * stage.dt});
    };
    stage.run(2, [&] { lean(40); });
    CHECK(stage[crate].asleep);
    CHECK_THAT(stage.at(crate).x, WithinAbs(9, 0.002));
    stage.run(1, [&] { lean(100); });
    CHECK_THAT(stage[crate].velocity.x, WithinRel(1.0F, 0.03F));
}

TEST_CASE("A seesaw sleeps under a character, and swings back when it is gone") {
    Stage stage;
    const BodyId plank =
        stage.dynamic({.shape = box({2, 0.1F, 0.5F}),
                       .pose = {{9, 1, 0}},
                       .dynamics = {.mass = 40, .centre_of_mass = Vec3(-0.5F, 0, 0)}});
    stage.world.add_hinge({plank, {}, {9, 1, 0}, {0, 0, 1}, {HingeLimits{-0.2F, 0}}}).value();
    stage.hero.place(stage.world, {.feet = {10.5F, 1.11F, 0}});
    stage.walk({}, 4);
    CHECK_THAT(stage.tilt(plank), WithinAbs(0.2, 0.005));
    CHECK(stage[plank].asleep);
    stage.hero.place(stage.world, {.feet = {0, 0.01F, 0}});
    stage.walk({}, 3);
    CHECK_THAT(stage.tilt(plank), WithinAbs(0, 0.005));
}

TEST_CASE("A light crate lies still under a character") {
    const float mass = GENERATE(0.2F, 2.0F, 20.0F);
    Stage stage;
    const BodyId crate =
        stage.dynamic({.shape = cube(0.25F), .pose = {{9, 0.25F, 0}}, .dynamics = {.mass = mass}});
    stage.hero.place(stage.world, {.feet = {9.15F, GENERATE(0.51F, 1.5F), 0.1F}});
    stage.walk({}, 3);
    CHECK(glm::distance(stage.at(crate), Vec3(9, 0.25F, 0)) < 0.005F);
    CHECK_THAT(stage.hero.state.feet.y, WithinAbs(0.51, 0.005));
    CHECK(stage[crate].asleep);
}

TEST_CASE("A character does not stop the dynamic body that it rides") {
    Stage stage;
    const BodyId raft = stage.dynamic({.shape = box({2, 0.2F, 2}),
                                       .pose = {{9, 1, 0}},
                                       .dynamics = {.mass = 1e5F, .gravity_scale = 0}});
    stage.hero.place(stage.world, {.feet = {9, 1.21F, 0}});
    stage.tick();
    stage.world.set_velocity(raft, {0, 4, 0}).value();
    stage.walk({}, 1);
    CHECK_THAT(stage.at(raft).y, WithinAbs(5, 0.02));
    CHECK_THAT(stage.hero.state.feet.y - stage.at(raft).y, WithinAbs(0.21, 0.005));
}

TEST_CASE("A body that hits a character stops, and knocks it by their masses") {
    const float speed = GENERATE(0.8F, 6.0F);
    Stage stage;
    const BodyId stone = stage.dynamic({.shape = ball(0.2F),
                                        .pose = {{-1, 1, 0}},
                                        .velocity = {speed, 0, 0},
                                        .dynamics = {.mass = 20, .gravity_scale = 0}});
    const auto knock = [&] {
        return stage.world.motion(stage.hero.body).value_or(BodyMotion{}).knock;
    };
    std::size_t events = 0;
    stage.run(1, [&] { events += stage.world.collision_events({stage.hero.body}).size(); });
    CHECK(events == 1);
    CHECK_THAT(stage.at(stone).x, WithinAbs(-0.5, 0.002));
    CHECK(glm::distance(knock(), Vec3(speed > 1 ? speed * 20 / 100 : 0, 0, 0)) < 1e-3F);
    CHECK(stage.world.status().has_knocks == (speed > 1));
    Moment knocked;
    stage.world.save(knocked);

    stage.world.sync(stage.hero).value();
    CHECK(knock() == Vec3(0));
    CHECK_FALSE(stage.world.status().has_knocks);
    stage.world.rewind(knocked).value();
    CHECK(stage.world.status().has_knocks == (speed > 1));
    stage.world.resume();
    CHECK_FALSE(stage.world.status().has_knocks);
}

TEST_CASE("What sleeps on a character falls when it leaves, and what it brushes past sleeps on") {
    Stage stage;
    const BodyId hat =
        stage.dynamic({.shape = box({0.2F, 0.02F, 0.2F}),
                       .pose = {{0, 1.84F, 0}},
                       .dynamics = {.mass = 0.1F, .locks = {.turn = {true, true, true}}}});
    const BodyId crate = stage.crate({3, 0.5F, 0.815F});
    stage.walk({}, 2);
    REQUIRE(stage[hat].asleep);
    for (int tick = 0; tick < 120; ++tick) {
        stage.tick({3, 0, 0});
        REQUIRE(stage[crate].asleep);
    }
    CHECK_THAT(stage.at(hat).y, WithinAbs(0.02, 0.002));
}

TEST_CASE("Characters block each other once they have bodies") {
    Stage stage;
    Character other({}, {2, 0.01F, 0});
    stage.world.add(other).value();
    stage.walk({2, 0, 0}, 2);
    CHECK_THAT(stage.hero.state.feet.x, WithinAbs(1.39, 0.011));
}

}  // namespace
}  // namespace surefoot::test
