// Other players and named bodies as a client shows them, and shots at what it showed.
#include "network/client/remote_bodies.hpp"
#include "network/match.hpp"
#include "support/catch.hpp"

#include <string>

using namespace surefoot;
using namespace surefoot::test;

namespace {

constexpr float dt = 1.0F / 60;

Controls second_runs(Seat& seat) {
    return {.direction = {seat.index, 0, 0}, .aim = {0, 0, 1}};
}

// It swings along x, at up to 3 m/s.
void swing(World& world, std::span<const NamedBody> named, std::uint32_t tick, bool serves) {
    if (serves || named[0].scripted)
        world.move_to(named[0].body, {{3 * std::sin(static_cast<float>(tick) * dt), -1, 0}})
            .value();
}

std::vector<NamedBody> deck_and_shore(World& world, bool scripted) {
    add_box(world, {0, -1, 30}, {9, 1, 9});
    return {{add_box(world, {0, -1, 0}, {9, 1, 9}, BodyType::kinematic), "deck", scripted}};
}

}  // namespace

TEST_CASE("Another player is shown where the server had them a moment ago, and moves evenly") {
    Match match({.play = second_runs, .starts = {{0, 0.01F, 0}, {0, 0.01F, 5}}, .down = lossy});
    match.run(2);
    std::optional<float> last;
    match.params.watch = [&](Seat& seat, const MoveReport&) {
        if (seat.index != 0) return;
        const RemotePlayer other = seat.client.others()[0];
        const float ahead =
            static_cast<float>(seat.client.next_tick() - match.server.next_tick()) * dt;
        const float age = seat.client.stats().lag - ahead;
        REQUIRE(age < 0.3F);
        REQUIRE_THAT(other.feet.x, WithinAbs(match.truth(1).state.feet.x - 5 * age, 0.02));
        if (last) REQUIRE_THAT(other.feet.x - *last, WithinRel(5 * dt, 0.12F));
        last = other.feet.x;
    };
    match.run(10);
    const RemotePlayer other = match.client().others()[0];
    CHECK(other.player == match.seats[1].player);
    CHECK(other.grounded);
    CHECK(other.aim == Vec3(0, 0, 1));
    CHECK_THAT(other.velocity.x, WithinAbs(5, 0.05));
}

TEST_CASE("A player on a deck does not swim on it, whoever else rides it") {
    const bool scripted = GENERATE(false, true);
    const float watcher = GENERATE(5.0F, 30.0F);
    Match match({.build = [&](World& world) { return deck_and_shore(world, scripted); },
                 .drive = swing,
                 .starts = {{0, 0.01F, watcher}, {1, 0.01F, 0}},
                 .down = lossy});
    match.run(1);
    const float aboard =
        match.truth(1).state.feet.x - match.world.body(match.named[0].body)->pose.position.x;
    match.params.watch = [&](Seat& seat, const MoveReport&) {
        if (seat.index != 0) return;
        const Vec3 deck = seat.world.interpolated_pose(seat.named[0].body, seat.blend)->position;
        const Vec3 feet =
            seat.world.interpolated_pose(seat.client.others()[0].body, seat.blend)->position;
        REQUIRE(glm::distance(feet - deck, Vec3(aboard, 1.01F, 0)) < 0.003F);
    };
    match.run(7);
}

TEST_CASE("Another player blocks the local one, stops rays and enters triggers") {
    int entered = 0;
    Match match(
        {.build =
             [](World& world) {
                 add_floor(world);
                 world
                     .add({.shape = Shape::sphere(1).value(), .pose = {{3, 1, 0}}, .trigger = true})
                     .value();
                 return std::vector<NamedBody>();
             },
         .watch =
             [&](Seat& seat, const MoveReport&) {
                 for (const TriggerEvent& event : seat.world.trigger_events())
                     entered += seat.index == 0 && event.visitor.tag == 101 ? 1 : 0;
             },
         .starts = {{0, 0.01F, 0}, {3, 0.01F, 0}}});
    match.run(1);
    Seat& seat = match.seats[0];
    const Hit hit = seat.world.cast(Ray{{1, 1, 0}, {1, 0, 0}}).value();
    CHECK(hit.target.body == seat.client.others()[0].body);
    CHECK_THAT(hit.distance, WithinAbs(1.7, 0.002));
    CHECK(entered == 1);

    seat.up.params.loss = 1;  // So that only the client's own world can stop it.
    seat.down.params.loss = 1;
    match.params.play = [](Seat& playing) {
        return Controls{.direction = {1 - playing.index, 0, 0}};
    };
    match.params.watch = [](Seat& playing, const MoveReport&) {
        REQUIRE(glm::distance(playing.client.character().state.feet,
                              playing.client.others()[0].feet) > 0.599F);
    };
    match.run(1);
    CHECK(seat.client.character().state.feet.x > 2.3F);
}

TEST_CASE("Across a gap a player carries on briefly, and not into a wall") {
    const float wall = GENERATE(0.8F, 50.0F);
    Match match({.play = second_runs, .starts = {{0, 0.01F, 0}, {0, 0.01F, 5}}, .down = {}});
    match.run(2);
    while (match.server.next_tick() % 3 != 1)
        match.tick();
    const float told = match.truth(1).state.feet.x;
    Seat& seat = match.seats[0];
    add_box(seat.world, {told + wall + 1, 0, 0}, {1, 9, 9});
    seat.down.params.loss = 1;
    match.run(1.5F);
    const float way = std::min(5 * 0.2F, wall - 0.31F);
    CHECK_THAT(seat.client.others()[0].feet.x, WithinAbs(told + way, 0.015));
}

TEST_CASE("A player who got onto a spinning body unseen is not swung round it on the way there") {
    Match match({.build =
                     [](World& world) {
                         add_floor(world);
                         const BodyId top =
                             add_box(world, Vec3(0.0F), {0.5F, 0.1F, 0.5F}, BodyType::kinematic);
                         world.set_spin(top, {0, 4, 0}).value();
                         return std::vector<NamedBody>{{top, "top"}};
                     },
                 .starts = {{0, 0.01F, 20}, {4, 0.01F, 0}},
                 .down = {}});
    match.run(1);
    Seat& watcher = match.seats[0];
    watcher.down.params.loss = 1;
    match.params.play = [](Seat& seat) {
        const Vec3 feet = seat.client.character().state.feet;
        return Controls{.direction = Vec3(-feet.x, 0, -feet.z) * static_cast<float>(seat.index)};
    };
    Vec3 last = watcher.client.others()[0].feet;
    match.run(1.5F);
    REQUIRE(match.truth(1).state.memory.ride_body == match.named[0].body);
    REQUIRE(watcher.client.others()[0].feet == last);

    // A tick makes up 8 cm, and adds what the top and the player do within half a metre of its
    // axis.
    watcher.down.params.loss = 0;
    match.params.watch = [&](Seat& seat, const MoveReport&) {
        if (seat.index != 0) return;
        const Vec3 feet = seat.client.others()[0].feet;
        REQUIRE(glm::distance(feet, std::exchange(last, feet)) < (4.8F + 2 + 2.5F) * dt);
    };
    match.run(3);
    CHECK(glm::distance(last, match.truth(1).state.feet) < 0.1F);
}

TEST_CASE("A crate that falls beside the player is not predicted through the floor") {
    Match match(
        {.build =
             [](World& world) {
                 add_floor(world);
                 return std::vector<NamedBody>{
                     {add_box(world, {1.2F, 0.5F, 0}, Vec3(0.5F), BodyType::dynamic), "crate"}};
             },
         .watch =
             [](Seat& seat, const MoveReport&) {
                 REQUIRE(seat.world.body(seat.named[0].body)->pose.position.y > 0.4F);
             }});
    match.run(1);
    match.world.teleport(match.named[0].body, {{1.2F, 3, 0}}).value();
    match.run(3);
}

TEST_CASE("Players join and leave, and bots are shown like the rest") {
    Match match({});
    match.run(1);
    const PlayerId bot =
        match.server.add(Character({.radius = 0.5F}, {0, 0.01F, 4}), Locomotion()).value();
    match.server.set_controls(bot, {.direction = {1, 0, 0}, .crouch = true, .custom_buttons = 6})
        .value();
    match.join({0, 0.01F, -4});
    match.run(1);
    CHECK(match.server.packet(bot).empty());
    REQUIRE(match.client(1).others().size() == 2);
    const RemotePlayer shown = match.client(1).others()[1];
    CHECK(shown.player == bot);
    CHECK(shown.radius == 0.5F);
    CHECK(shown.height == 1);
    CHECK(shown.custom_buttons == 6);
    CHECK(shown.feet.x > 1);

    match.server.remove(bot).value();
    match.run(1);
    CHECK(match.client(1).others().size() == 1);
    CHECK(!match.seats[1].world.body(shown.body));
    CHECK(match.server.remove(bot).error().code == ErrorCode::stale_id);
}

TEST_CASE("Bodies are matched by their names alone") {
    Match match({});
    Seat& seat = match.seats[0];
    const BodyId served = add_box(match.world, {9, 9, 9}, Vec3(1), BodyType::kinematic);
    const BodyId door = add_box(seat.world, {0, 5, 0}, Vec3(1), BodyType::kinematic);
    const BodyId other = add_box(seat.world, {0, 9, 0}, Vec3(1), BodyType::kinematic);
    match.server.name({served, "door"}).value();
    seat.client.name({other, "Door"}).value();
    match.run(1);
    CHECK(seat.client.stats().unknown_bodies == 1);

    CHECK(seat.client.name({door, "Door"}).refused());
    CHECK(seat.client.name({other, "door"}).refused());
    CHECK(seat.client.name({door, ""}).refused());
    CHECK(seat.client.name({seat.client.character().body, "me"}).refused());
    CHECK(seat.client.name({BodyId::none, "door"}).error().code == ErrorCode::stale_id);
    seat.client.name({door, "door"}).value();
    match.run(0.1F);
    CHECK(seat.client.stats().unknown_bodies == 0);
    CHECK(seat.world.body(door)->pose.position == Vec3(9));
    CHECK(seat.world.body(other)->pose.position == Vec3(0, 9, 0));

    match.world.remove(served).value();
    match.server.name({add_box(match.world, Vec3(20), Vec3(1), BodyType::kinematic), "door"})
        .value();
    match.run(1);
    CHECK(seat.world.body(door)->pose.position == Vec3(20));
}

TEST_CASE("More moving bodies than a packet holds take turns, and all arrive") {
    constexpr int count = 300;
    Match match(
        {.build =
             [](World& world) {
                 static std::vector<std::string> names(count);
                 add_floor(world);
                 std::vector<NamedBody> named;
                 named.reserve(count);
                 for (std::string& name : names) {
                     name = std::to_string(named.size());
                     named.push_back(
                         {add_box(world, {named.size() * 3, 50, 0}, Vec3(1), BodyType::kinematic),
                          name});
                 }
                 return named;
             },
         .drive =
             [](World& world, std::span<const NamedBody> named, std::uint32_t tick, bool serves) {
                 for (const NamedBody& body : serves ? named : named.first(0)) {
                     const Vec3 velocity =
                         tick < 120 ? Vec3(1, 2, static_cast<float>(tick) / 9) : Vec3(0.0F);
                     world.set_velocity(body.body, velocity).value();
                 }
             },
         .down = lossy});
    std::size_t largest = 0;
    match.intercept = [&](Seat&, std::span<const std::byte> packet, bool) {
        largest = std::max(largest, packet.size());
    };
    match.run(7);
    CHECK(largest > max_packet_size - 30);
    CHECK(largest <= max_packet_size);
    for (std::size_t i = 0; i < count; ++i)
        REQUIRE(match.seats[0].world.body(match.seats[0].named[i].body)->pose.position ==
                match.world.body(match.named[i].body)->pose.position);
}

TEST_CASE("A shot hits what the shooter saw, between two ticks, on or off a deck") {
    const bool scripted = GENERATE(false, true);
    const float shooter = GENERATE(5.0F, 30.0F);
    CAPTURE(scripted, shooter);
    Match match({.build = [&](World& world) { return deck_and_shore(world, scripted); },
                 .drive = swing,
                 .starts = {{0, 0.01F, shooter}, {0, 0.01F, 0}},
                 .down = {.delay = 0.075F}});
    Seat& seat = match.seats[0];
    seat.clock_rate = 1.003;
    match.run(8);

    // A hand of 3 cm rises over the target's head by 5 cm a tick, and starts again.
    const auto hand_at = [](double tick) { return Vec3(0, 2 + 0.05 * std::fmod(tick, 100), 0); };
    ColliderParams hand{.shape = Shape::sphere(0.03F).value(), .tag = 7};
    const ColliderId hand_id = match.world.add(match.truth(1).body, hand).value();

    const std::uint32_t ready = seat.client.next_tick() + 30;
    std::deque<std::pair<Vec3, Vec3>> shots;
    std::optional<std::pair<Vec3, Vec3>> drawn;
    match.params.play = [&](Seat& playing) {
        if (playing.index == 1)
            return Controls{.direction = {playing.ticks / 50 % 2 == 0 ? 1 : -1, 0, 0}};
        const std::uint32_t tick = playing.client.next_tick();
        const bool fires = tick > ready && tick % 7 == 0 && tick % 100 > 50;
        if (fires) shots.push_back(*drawn);
        return Controls{.direction = {0, 0, tick / 20 % 2 == 0 ? 0.5F : -0.5F},
                        .custom_buttons = fires ? 1U : 0U};
    };
    int hits = 0;
    for (int i = 0; i < 400; ++i) {
        match.tick();
        const double seen =
            seat.client.next_tick() - 2.0 + seat.blend - seat.client.stats().lag / dt;
        const Vec3 feet =
            seat.world.interpolated_pose(seat.client.others()[0].body, seat.blend)->position;
        drawn = {seat.client.view_feet(seat.blend), feet + hand_at(seen)};

        hand.pose.position = hand_at(match.server.next_tick() - 1);
        match.world.set_collider(hand_id, hand).value();
        const PlayerTick played = match.server.last_tick(seat.player).value();
        if (played.pressed == 0) continue;
        const auto [eye, target] = shots.front();
        shots.pop_front();
        CHECK(glm::distance(played.view_feet, eye) < (scripted ? 0.005F : 0.15F));

        const std::uint64_t before = match.world.hash();
        const Ray ray{played.view_feet + Vec3(0, 1, 0), target - eye - Vec3(0, 1, 0)};
        const Found<Hit> hit = match.server.cast(seat.player, ray);
        CHECK(match.world.hash() == before);
        CHECK(!match.world.cast(ray, {.ignore = match.truth().body}).value_or(Hit()).target.tag);
        REQUIRE(hit);
        CHECK(hit->target.tag == 7);
        CHECK(match.server.player_of(hit->target.body) == match.seats[1].player);
        CHECK_THAT(hit->distance, WithinAbs(glm::length(ray.direction) - 0.03, 0.008));
        ++hits;
    }
    CHECK(hits > 20);
}

TEST_CASE("A door blocks a shot where the shooter saw it, and a shot looks back only so far") {
    const float max_lag = GENERATE(1.0F, 0.1F);
    Match match({.build =
                     [](World& world) {
                         add_floor(world);
                         const BodyId door =
                             add_box(world, {0, 1, 20}, {0.1F, 1, 0.1F}, BodyType::kinematic);
                         world.set_velocity(door, {4, 0, 0}).value();
                         return std::vector<NamedBody>{{door, "door"}};
                     },
                 .net = {.max_lag = max_lag}});
    match.run(10);
    const float now = match.world.body(match.named[0].body)->pose.position.x;
    const float lag = std::min(match.client().stats().lag + 1.5F * dt, max_lag);
    const auto shoot = [&](float x) {
        return match.server.cast(match.seats[0].player,
                                 ShapeCast{Sphere{{x, 1, 1}, 0.05F}, {0, 0, 1}});
    };
    CHECK(!shoot(now));
    CHECK_THAT(shoot(now - 4 * lag).value().distance, WithinAbs(18.85, 0.03));
    CHECK(match.server.cast(PlayerId{9}, Ray{{}, {0, 1, 0}}).refused());
    CHECK(match.server.cast(match.seats[0].player, Ray()).error().field == "Ray::direction");
    CHECK(!match.server.step().refused());
}

TEST_CASE("An update that was overtaken changes a guess at a crate without a leap") {
    using namespace network;
    const Rules rules({});
    World world;
    const BodyId crate = add_box(world, Vec3(0.0F), Vec3(0.4F), BodyType::dynamic);
    const Character player({}, {1.5F, 0, 1});
    const Locomotion legs;
    const Key key{first_named_key};
    Timeline timeline(rules, 1);
    RemoteBodies bodies(world, timeline, rules);
    bodies.add(key, crate).value();

    // It is shoved from tick 6 on. Only the update of tick 9 shows that the shove is steady.
    constexpr float shove = 40;
    const auto time_shoved = [](Tick tick) {
        return std::max(static_cast<float>(tick - 6) * dt, 0.0F);
    };
    const auto receive = [&](Tick tick) {
        const float time = time_shoved(tick);
        const BodyMotion motion{{{shove * time * time / 2, 0, 0}}, {shove * time, 0, 0}};
        timeline.slot(tick).tick = tick;
        timeline.slot(tick).records = {{key, tick, words_of(motion, 1)}};
        timeline.acknowledge(tick);
    };
    const auto stride_on = [&](Tick tick) {
        const float before = world.motion(crate)->pose.position.x;
        bodies.aim(static_cast<double>(tick - 14), tick, player, legs);
        world.step(dt);
        return world.motion(crate)->pose.position.x - before;
    };
    for (const Tick tick : {3, 6, 12})
        receive(tick);
    stride_on(25);
    CHECK_THAT(stride_on(26), WithinAbs(shove * time_shoved(12) * dt, 0.002));

    // It goes on at its true speed, and makes up for the wrong guess at 4 m/s.
    receive(9);
    CHECK_THAT(stride_on(27), WithinAbs((shove * time_shoved(27) + 4) * dt, 0.005));
}
