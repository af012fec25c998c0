#include "support/yard.hpp"

namespace surefoot::test {
namespace {

template <class Event>
std::string phases(const std::vector<Event>& events) {
    std::string text;
    for (const Event& event : events)
        text += event.phase == Phase::enter ? '+' : event.phase == Phase::exit ? '-' : '=';
    return text;
}

TEST_CASE("A walk through a trigger enters it once, wherever its ticks end") {
    const float speed = GENERATE(1.0F, 2.0F, 3.0F, 6.0F, 60.0F);
    const float middle = GENERATE(1.0F, 2.4F, 3.0F, 4.4F);
    const float dt = GENERATE(1.0F / 50, 1.0F / 60);
    World world;
    world.add({.shape = box({20, 1, 9}), .pose = {{0, -1, 0}}}).value();
    world.add({.shape = box({0.1F, 2, 1}), .pose = {{middle, 2, 0}}, .trigger = true}).value();
    Character hero({}, {0, 0.01F, 0});
    world.add(hero).value();

    std::string seen;
    for (int tick = 0; static_cast<float>(tick) * dt * speed < 6; ++tick) {
        world.step(dt);
        world.move(hero, {.dt = dt, .walk = Vec3(speed, 0, 0)});
        for (const TriggerEvent& event : world.trigger_events())
            seen += event.phase == Phase::enter ? '+' : '-';
    }

    CAPTURE(speed, middle, dt);
    CHECK(seen == "+-");
}

TEST_CASE("A collision tells its points, normal, speed and impulse, from either side") {
    Yard yard;
    yard.weightless();
    const BodyId floor = yard.add({.shape = box({9, 1, 9}),
                                   .pose = {{0, -1, 0}},
                                   .surface = {.friction = 0, .bounce = 0.5F, .material = 3},
                                   .tag = 11});
    const BodyId crate = yard.crate({2, 0.55F, 0});
    yard.world.set_velocity(crate, {0, -6, 1}).value();
    yard.step();

    const CollisionEvent event = yard.world.collision_events({crate}).at(0);
    CHECK(event.phase == Phase::enter);
    CHECK((event.a.body == crate && event.a.collider == yard.collider(crate)));
    CHECK((event.b.body == floor && event.b.tag == 11 && event.b.material == 3));
    CHECK(event.normal == Vec3(0, 1, 0));
    CHECK(event.relative_velocity == Vec3(0, -6, 1));
    CHECK(glm::distance(event.impulse, Vec3(0, 90, 0)) < 0.1F);
    CHECK(event.points.size() == 4);
    for (const Vec3 point : event.points)
        CHECK(glm::distance(glm::abs(point - yard.at(crate)), Vec3(0.5F)) < 0.002F);

    const CollisionEvent other = yard.world.collision_events({floor}).at(0);
    CHECK(other.a.body == floor);
    CHECK(other.normal == -event.normal);
    CHECK(other.impulse == -event.impulse);
    CHECK(other.relative_velocity == -event.relative_velocity);
    yard.step();
    CHECK(phases(yard.world.collision_events({.stays = true})) == "-");
}

TEST_CASE("A sleeper stays, with its weight as the impulse") {
    Yard yard;
    yard.floor();
    yard.add({.shape = cube(2), .trigger = true});
    const BodyId crate = yard.crate({0, 0.5F, 0});
    yard.step();
    CHECK(phases(yard.world.collision_events({.stays = true})) == "+");
    CHECK(phases(yard.world.trigger_events({.stays = true})) == "+");
    yard.run(2, [&] {
        for (const BodyId side : {BodyId::none, crate}) {
            REQUIRE(phases(yard.world.collision_events({side, true})) == "=");
            REQUIRE(phases(yard.world.trigger_events({side, true})) == "=");
        }
        REQUIRE(yard.world.collision_events().empty());
    });
    REQUIRE(yard[crate].asleep);
    CHECK_THAT(yard.world.collision_events({crate, true}).at(0).impulse.y,
               WithinRel(10 * gravity * yard.dt, 0.005F));
}

TEST_CASE("However a pair ends, it has one exit, in the next step") {
    Yard yard;
    World& world = yard.world;
    yard.floor();
    yard.add({.shape = cube(2), .trigger = true});
    const BodyId crate = yard.crate({0, 0.5F, 0});
    yard.run(GENERATE(0.1F, 2.0F));
    SECTION("removed") {
        world.remove(crate).value();
    }
    SECTION("its collider removed") {
        world.remove(yard.collider(crate)).value();
    }
    SECTION("teleported") {
        world.teleport(crate, {{9, 9, 0}}).value();
    }
    SECTION("on other layers") {
        world.set_layers(crate, {.mask = 0}).value();
    }
    SECTION("made static") {
        world.set_type(crate, BodyType::static_body).value();
    }
    CHECK(world.collision_events().empty());
    CHECK(world.trigger_events().empty());
    yard.step();
    CHECK(phases(world.collision_events({crate, true})) == "-");
    CHECK(phases(world.trigger_events({crate, true})) == "-");
    yard.step();
    CHECK(world.collision_events({.stays = true}).empty());
    CHECK(world.trigger_events({.stays = true}).empty());
}

TEST_CASE("A change that leaves a pair together raises nothing") {
    Yard yard;
    yard.floor();
    yard.add({.shape = cube(2), .trigger = true});
    const BodyId crate = yard.crate({0, 0.5F, 0});
    yard.run(1);
    yard.world.set_shape(crate, box({0.4F, 0.5F, 0.3F})).value();
    yard.world.teleport(crate, {{0.5F, 0.5F, 0}}).value();
    yard.world.set_layers(crate, {.group = 3}).value();
    yard.step();
    CHECK(phases(yard.world.collision_events({.stays = true})) == "=");
    CHECK(phases(yard.world.trigger_events({.stays = true})) == "=");
}

TEST_CASE("Each collider of a body has its own surface, layers and trigger flag") {
    Yard yard;
    yard.floor();
    const BodyId pole =
        yard.add({.shape = cube(0.2F), .pose = {{6, 0.5F, 0}}, .layers = {.group = 2}});
    const BodyId cart = yard.dynamic({.shape = cube(0.5F),
                                      .pose = {{0, 0.5F, 0}},
                                      .layers = {.mask = 1},
                                      .surface = {.friction = 0},
                                      .velocity = {4, 0, 0}});
    const ColliderId feeler =
        yard.world
            .add(cart,
                 {.shape = ball(1), .pose = {{2, 0, 0}}, .layers = {.mask = 2}, .trigger = true})
            .value();
    std::vector<float> places;
    yard.run(2, [&] {
        for (const TriggerEvent& event : yard.world.trigger_events()) {
            CHECK((event.trigger.collider == feeler && event.visitor.body == pole));
            places.push_back(yard.at(cart).x);
        }
    });
    REQUIRE(places.size() == 2);
    CHECK_THAT(places[0], WithinAbs(2.8, 4 * yard.dt + 1e-3));
    CHECK_THAT(places[1], WithinAbs(5.2, 4 * yard.dt + 1e-3));
    CHECK_THAT(yard.at(cart).x, WithinAbs(8, 0.01));
}

TEST_CASE("A continuous body that crosses a trigger within a step enters and exits") {
    Yard yard;
    yard.weightless();
    yard.add({.shape = box({0.01F, 1, 1}), .trigger = true});
    yard.dynamic({.shape = ball(0.01F),
                  .pose = {{-2, 0, 0}},
                  .velocity = {300, 0, 0},
                  .dynamics = {.continuous = Continuous::static_bodies}});
    yard.step();
    CHECK(phases(yard.world.trigger_events({.stays = true})) == "+-");
    yard.step();
    CHECK(yard.world.trigger_events().empty());
}

TEST_CASE("Bodies may come and go while events are read") {
    Yard yard;
    yard.add({.shape = cube(30), .trigger = true});
    for (int i = 0; i < 20; ++i)
        yard.crate({static_cast<float>(i), 0, 0});
    yard.step();
    int seen = 0;
    for (const TriggerEvent& event : yard.world.trigger_events()) {
        yard.world.remove(event.visitor.body).value();
        yard.crate({static_cast<float>(seen++), 5, 0});
    }
    CHECK(seen == 20);
    yard.step();
    CHECK(phases(yard.world.trigger_events()) == std::string(20, '-') + std::string(20, '+'));
}

TEST_CASE("A step of no time moves nothing, and does not tell an event twice") {
    Yard yard;
    yard.floor();
    const BodyId crate = yard.crate({0, 0.5F, 0});
    yard.step();
    const Vec3 before = yard.at(crate);
    yard.world.step(0);
    CHECK(yard.at(crate) == before);
    CHECK(phases(yard.world.collision_events({.stays = true})) == "=");
}

}  // namespace
}  // namespace surefoot::test
