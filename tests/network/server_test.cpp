// The server, fed with packets that no honest client would make.
#include "network/match.hpp"
#include "network/packets/input.hpp"
#include "support/catch.hpp"
#include "support/random.hpp"

using namespace surefoot;
using namespace surefoot::test;
using network::Input;
using network::Tick;

namespace {

struct Host {
    explicit Host(const LocomotionParams& legs = {}) {
        add_floor(world, 2000);
        player = server.add(Character({}, {0, 0.01F, 0}), Locomotion(legs)).value();
        for (int i = 0; i < 3; ++i)
            server.step();
    }

    Result<> send(Tick tick, const Input& input) {
        std::vector<std::byte> bytes;
        encode(network::InputPacket{.acknowledged = 3, .count = 1, .last = tick, .inputs = {input}},
               bytes);
        return server.receive(player, bytes);
    }

    PlayerTick step() {
        server.step();
        return server.last_tick(player).value();
    }

    World world;
    NetServer server{world};
    PlayerId player = PlayerId::none;
};

Input input_of(const Controls& controls) {
    return network::input_of(controls, {}, network::Rules({}));
}

}  // namespace

TEST_CASE("Inputs that come twice and out of order are each played once, on their own tick") {
    Host host;
    Random random(1);
    for (int i = 0; i < 600; ++i) {
        const auto tick = static_cast<std::uint32_t>(4 + random.below(50));
        host.send(tick, input_of({.custom_buttons = tick})).value();
    }
    host.send(20, input_of({.custom_buttons = 999})).value();
    for (std::uint32_t tick = 4; tick < 54; ++tick) {
        const PlayerTick played = host.step();
        CHECK(played.controls.custom_buttons == tick);
        CHECK(played.pressed == (tick == 4 ? 4 : tick & ~(tick - 1)));
        CHECK(!played.guessed);
    }
}

TEST_CASE("The last input stands in for those that never come, but not for long") {
    Host host;
    host.send(4, input_of({.direction = {1, 0, 0}, .custom_buttons = 1})).value();
    CHECK(host.step().pressed == 1);
    for (int tick = 0; tick < 12; ++tick) {
        const PlayerTick played = host.step();
        CHECK(played.guessed);
        CHECK(played.pressed == 0);
        CHECK(played.controls.direction == Vec3(1, 0, 0));
    }
    const PlayerTick played = host.step();
    CHECK(played.controls.direction == Vec3(0.0F));
    CHECK(played.controls.custom_buttons == 0);
    CHECK(host.server.stats(host.player)->guessed_ticks == 13);
}

TEST_CASE("A press that comes late is played once, with its own aim") {
    Host host;
    for (int i = 0; i < 5; ++i)
        host.step();
    const Input press = input_of({.jump = true, .aim = {0, 0, 1}, .custom_buttons = 2});
    host.send(5, press).value();
    host.send(6, input_of({.aim = {1, 0, 0}})).value();
    host.send(5, press).value();
    const PlayerTick played = host.step();
    CHECK(played.pressed == 2);
    CHECK(played.controls.aim == Vec3(0, 0, 1));
    CHECK(played.report.left_ground);
    host.send(5, press).value();
    CHECK(host.step().pressed == 0);
}

TEST_CASE("No flood of inputs, and no value in one, makes a player faster") {
    const DashParams dash{.speed = 8, .cooldown = 0, .uses_root_motion = true};
    Host host({.dash = dash});
    Random random(2);
    for (int tick = 0; tick < 300; ++tick) {
        for (Tick ahead = -20; ahead < 200; ahead += 3) {
            Input input;
            for (std::int32_t& field : input.fields)
                field = static_cast<std::int32_t>(random.below(std::size_t{1} << 32U));
            input[Input::stick_yaw] = input[Input::root_yaw] = input[Input::stick_pitch] =
                input[Input::root_pitch] = 0;
            const Tick claimed = host.server.next_tick() + ahead;
            REQUIRE(host.send(claimed, input).refused() == (claimed < 1 || ahead >= 119));
        }
        const Vec3 before = host.server.character(host.player)->state.feet;
        const PlayerTick played = host.step();
        REQUIRE(played.controls.dt == 1.0F / 60);
        REQUIRE(!played.controls.up);
        REQUIRE(host.server.character(host.player)->state.feet.x - before.x < 8.001F / 60);
    }
    CHECK(host.server.character(host.player)->state.feet.x > 10);
}

TEST_CASE("Controls are rounded by no more than is stated, and the axes not at all") {
    Random random(3);
    const auto rounded = [](const Controls& controls) {
        return network::controls_of(input_of(controls), {}, network::Rules({}));
    };
    for (int i = 0; i < 1000; ++i) {
        const Controls controls{.direction = random.direction() * random.between(0, 1),
                                .aim = random.direction()};
        REQUIRE(glm::distance(rounded(controls).direction, controls.direction) < 0.005F);
        REQUIRE(glm::distance(rounded(controls).aim, controls.aim) < 1.5e-4F);
    }
    for (const Vec3 axis : {Vec3(1, 0, 0), Vec3(0, -1, 0), Vec3(0, 0, 1), Vec3(-1, 0, 0)})
        CHECK(rounded({.direction = axis * 1000.0F}).direction == axis);
}

TEST_CASE("A blow from the server reaches the client") {
    Match match({});
    match.run(1);
    match.server.knock_back(match.seats[0].player, {6, 0, 0}).value();
    match.run(2);
    CHECK(match.client().stats().corrections == 1);
    CHECK(match.truth().state.feet.x > 0.5F);
    CHECK(match.client().character().state.feet == match.truth().state.feet);
}

TEST_CASE("A server refuses bad values by name, and more than its limits") {
    World world;
    CHECK(NetServer(world, {.step_time = 0}).step().error.field == "NetParams::step_time");
    NetServer server(world);
    CHECK(server.add(Character({.radius = -1}), Locomotion()).error().field ==
          "CharacterParams::radius");
    CHECK(server.knock_back(PlayerId{1}, Vec3(1)).error().code == ErrorCode::stale_id);
    for (std::size_t i = 0; i < max_players; ++i)
        server.add(Character({}, {i, 0, 0}), Locomotion()).value();
    CHECK(server.add(Character(), Locomotion()).error().code == ErrorCode::past_limit);
    CHECK(server.add(*server.character(PlayerId{1}), Locomotion()).error().field ==
          "Character::body");
    CHECK(server.set_controls(PlayerId{1}, {.direction = Vec3(std::nanf(""))}).error().field ==
          "Controls::direction");
    CHECK(world.bodies().size() == max_players);
}

TEST_CASE("A client that owns to no update cannot keep its targets in the distant past") {
    Host host;
    const PlayerId bot = host.server.add(Character({}, {0, 0.01F, 9}), Locomotion()).value();
    host.server.set_controls(bot, {.direction = {1, 0, 0}}).value();
    Input input;
    input[Input::seen] = input[Input::drawn] = 1'000'000;
    for (int tick = 0; tick < 100; ++tick) {
        host.send(host.server.next_tick(), input).value();
        host.step();
    }
    const float second_ago = host.server.character(bot)->state.feet.x - 5;
    const Found<Hit> hit = host.server.cast(host.player, Ray{{second_ago, 1, 0}, {0, 0, 1}});
    CHECK_THAT(hit.value_or(Hit()).distance, WithinAbs(8.7, 0.005));
}
