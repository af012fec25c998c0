// The local player on a client.
#include "network/match.hpp"
#include "support/catch.hpp"
#include "support/random.hpp"

#include <surefoot/mode.hpp>
#include <surefoot/network.hpp>

using namespace surefoot;
using namespace surefoot::test;

namespace {

constexpr float dt = 1.0F / 60;

bool agree(Match& match) {
    return hash_of(match.client().character().state) == hash_of(match.truth().state);
}

// Rises for as long as its button is down, and counts in its action.
class Balloon final : public MovementMode {
public:
    Balloon() : MovementMode(ModeId::custom) {}
    bool begin(SteeringTick& tick) const override {
        return tick.controls.custom_buttons == 1U << 31U;
    }
    std::optional<Move> steer(SteeringTick& tick) const override {
        if (!begin(tick)) return std::nullopt;
        tick.action.numbers[3] += tick.dt;
        return tick.fly(tick.up * tick.action.numbers[3] + tick.controls.aim);
    }
};

// Each mode has a lane of its own along x, and controls that lead into it.
struct Lane {
    ModeId mode;
    Controls controls;
    std::function<void(World&)> build = [](World&) {};
};

std::vector<Lane> lanes() {
    const Vec3 ahead(1, 0, 0);
    const auto block = [](Vec3 half) {
        return [=](World& world) { add_box(world, {6 + half.x, half.y, 0}, half); };
    };
    const auto water = [](float depth) {
        return [=](World& world) {
            world
                .add({.shape = Shape::box({20, depth, 20}).value(),
                      .pose = {{24, 0, 0}},
                      .layers = {.group = 4},
                      .trigger = true})
                .value();
        };
    };
    const auto ladder = [](World& world) {
        world
            .add({.shape = Shape::box({0.5F, 9, 1}).value(),
                  .pose = {{6, 0, 0}},
                  .surface = {.material = 9}})
            .value();
    };
    const auto side = [](World& world) { add_box(world, {20, 5, 1}, {20, 5, 0.5F}); };
    return {{ModeId::fly, {.direction = {1, 0.5F, 0}, .fly = true}},
            {ModeId::vault, {.direction = ahead, .jump = true}, block({0.1F, 0.45F, 9})},
            {ModeId::mantle, {.direction = ahead, .jump = true}, block({9, 0.9F, 9})},
            {ModeId::hang, {.direction = ahead, .jump = true}, block({9, 1.4F, 9})},
            {ModeId::ladder, {.direction = ahead}, ladder},
            {ModeId::swim, {.direction = ahead}, water(5)},
            {ModeId::wade, {.direction = ahead}, water(0.6F)},
            {ModeId::dash, {.direction = ahead, .dash = true, .root_motion = {0.2F, 0, 0.05F}}},
            {ModeId::slide, {.direction = ahead, .sprint = true, .crouch = true}},
            {ModeId::wall_slide, {.direction = ahead, .jump = true}, block({9, 9, 9})},
            {ModeId::wall_jump, {.direction = ahead, .jump = true}, block({9, 9, 9})},
            {ModeId::wall_run, {.direction = {1, 0, 0.3F}, .jump = true, .sprint = true}, side},
            {ModeId::custom, {.aim = {1, 0.2F, 0.3F}, .custom_buttons = 1U << 31U}}};
}

Locomotion legs_for(ModeId mode) {
    Locomotion legs({.facing = FacingParams(),
                     .slide = SlideParams(),
                     .dash = DashParams{.uses_root_motion = true},
                     .fly = FlyParams(),
                     .ladder = LadderParams{.material = 9},
                     .water = WaterParams{.layers = 4}});
    if (mode == ModeId::vault) legs.params.vault.emplace();
    if (mode == ModeId::mantle) legs.params.mantle.emplace();
    if (mode == ModeId::hang) legs.params.hang.emplace();
    if (mode == ModeId::wall_slide) legs.params.wall_slide.emplace();
    if (mode == ModeId::wall_jump) legs.params.wall_jump.emplace();
    if (mode == ModeId::wall_run) legs.params.wall_run.emplace();
    legs.custom_modes.push_back(std::make_shared<Balloon>());
    return legs;
}

MatchParams on_a_lift(bool scripted) {
    return {
        .build =
            [=](World& world) {
                return std::vector<NamedBody>{
                    {add_box(world, {0, -1, 0}, {9, 1, 9}, BodyType::kinematic), "lift", scripted}};
            },
        .drive =
            [=](World& world, std::span<const NamedBody> named, std::uint32_t tick, bool serves) {
                const float time = static_cast<float>(tick) * dt;
                if (scripted || serves)
                    world.move_to(named[0].body, {Vec3(0, -1, 0) + Vec3(2, 1, 0) * time}).value();
            },
        .play =
            [](Seat& seat) {
                if (seat.ticks < 120) return Controls();
                return Controls{.direction = {0, 0, seat.ticks / 40 % 2 == 0 ? 1 : -1},
                                .jump = seat.ticks % 100 < 20};
            }};
}

}  // namespace

TEST_CASE("A client moves its player on the very tick of the input") {
    Match match({});
    match.run(1);
    REQUIRE(match.client().joined());
    CHECK(match.client().player() == match.seats[0].player);
    match.params.play = [](Seat&) { return Controls{.direction = {1, 0, 0}}; };
    match.run(3 * dt);
    CHECK(match.client().character().state.feet.x > 0.005F);
    CHECK(match.truth().state.feet.x == 0);
}

TEST_CASE("Every mode is predicted to the bit, and is taken up again after a correction") {
    for (const Lane& lane : lanes()) {
        CAPTURE(static_cast<int>(lane.mode));
        Match match({.build =
                         [&](World& world) {
                             return add_floor(world), lane.build(world), std::vector<NamedBody>();
                         },
                     .play =
                         [&](Seat& seat) {
                             Controls controls = seat.ticks > 60 ? lane.controls : Controls();
                             const bool is_there = seat.client.character().state.feet.x > 5.3F;
                             controls.jump = controls.jump && is_there && seat.ticks % 30 < 27;
                             controls.crouch = controls.crouch && seat.ticks > 100;
                             return controls;
                         },
                     .legs = legs_for(lane.mode)});
        const Locomotion& legs = *match.server.legs(match.seats[0].player);
        for (int tick = 0; tick < 400 && legs.mode() != lane.mode; ++tick)
            match.tick();
        REQUIRE(legs.mode() == lane.mode);
        CHECK(match.client().stats().corrections == 0);

        // The next update is of this mode, and of what it holds.
        match.truth().state.feet.z -= 0.01F;
        match.run(2);
        CHECK(match.client().stats().corrections == 1);
    }
}

TEST_CASE("A correction is in the simulation at once, and is eased into the view") {
    Match match({});
    match.run(1);
    match.truth().state.feet.x += 0.25F;
    while (match.client().stats().corrections == 0)
        match.tick();
    CHECK(agree(match));
    CHECK_THAT(match.client().stats().last_correction, WithinAbs(0.25, 1e-5));
    CHECK(match.client().confirmed().feet.x == 0.25F);
    CHECK(match.client().view_feet(1).x < 0.08F);
    match.run(NetParams().ease_time);
    CHECK_THAT(match.client().view_feet(1).x, WithinAbs(0.9 * 0.25, 0.01));
    match.run(1);
    CHECK(match.client().view_feet(0.5F) == match.truth().state.feet);
}

TEST_CASE("A teleport is not eased") {
    Match match({});
    match.run(1);
    match.truth().place(match.world, {.feet = {2, 0.01F, 0}});
    while (match.client().stats().corrections == 0)
        match.tick();
    CHECK(match.client().view_feet(0).x == 2);
}

TEST_CASE("Replays raise a trigger once, and tell of a landing once") {
    const float lift = GENERATE(-3.0F, -1.0F, 1.0F, 2.0F);
    const int when = GENERATE(0, 4, 8, 12, 16);
    CAPTURE(lift, when);
    int entered = 0;
    int landed = 0;
    Match match({.build = [](World& world) {
        add_floor(world);
        world.add({.shape = Shape::box({0.2F, 9, 9}).value(), .pose = {{2, 0, 0}}, .trigger = true})
            .value();
        return std::vector<NamedBody>();
    }});
    match.run(1);
    const std::uint32_t start = match.client().next_tick();
    match.params.play = [&](Seat& seat) {
        return Controls{.direction = {1, 0, 0}, .jump = seat.client.next_tick() < start + 40};
    };
    match.params.watch = [&](Seat& seat, const MoveReport& report) {
        landed += report.landed ? 1 : 0;
        for (const TriggerEvent& event : seat.world.trigger_events())
            entered += event.phase == Phase::enter ? 1 : 0;
    };
    while (match.server.next_tick() < start + 18 + static_cast<std::uint32_t>(when))
        match.tick();
    match.truth().state.velocity.y += lift;
    match.run(2);
    CHECK(match.client().stats().replayed_ticks > 10);
    CHECK(entered == 1);
    CHECK(landed == 1);
}

TEST_CASE("A ride on a scripted lift needs no correction") {
    Match match(on_a_lift(true));
    match.run(10);
    CHECK(match.client().stats().corrections == 0);
    CHECK(match.truth().state.feet.y > 9.9F);
    CHECK(match.server.stats(match.seats[0].player)->body_bytes == 0);
}

TEST_CASE("A lift that the server moves is predicted with its rider") {
    Match match(on_a_lift(false));
    match.run(2);
    match.params.watch = [&](Seat& seat, const MoveReport&) {
        const float time = static_cast<float>(seat.client.next_tick() - 1) * dt;
        const Vec3 lift = seat.world.body(seat.named[0].body)->pose.position;
        REQUIRE(glm::distance(lift, Vec3(0, -1, 0) + Vec3(2, 1, 0) * time) < 0.005F);
        REQUIRE(seat.client.stats().last_correction < 0.005F);
    };
    match.run(8);
    CHECK(match.truth().state.feet.y > 9.9F);
}

TEST_CASE("A pushed crate gives way on the client at once") {
    const float mass = GENERATE(2.0F, 40.0F);
    Match match({.build = [&](World& world) {
        add_floor(world);
        const BodyId crate = world
                                 .add({.shape = Shape::box(Vec3(0.5F)).value(),
                                       .pose = {{2, 0.5F, 0}},
                                       .type = BodyType::dynamic,
                                       .dynamics = {.mass = mass}})
                                 .value();
        return std::vector<NamedBody>{{crate, "crate"}};
    }});
    match.run(2);
    match.params.play = [](Seat&) { return Controls{.direction = {0.5F, 0, 0}}; };
    // A crate that waited for the server would hold the player back for some 0.7 m.
    match.params.watch = [](Seat& seat, const MoveReport&) {
        REQUIRE(seat.client.stats().last_correction < 0.1F);
    };
    match.run(2);
    match.params.play = {};
    match.run(4);
    const Vec3 crate = match.world.body(match.named[0].body)->pose.position;
    CHECK(crate.x > 4);
    CHECK(match.seats[0].world.body(match.seats[0].named[0].body)->pose.position == crate);
    CHECK(agree(match));
}

TEST_CASE("A client stays just ahead as the delay drifts, and as its clock does") {
    Match match({.play = [](Seat&) { return Controls{.direction = {0.1F, 0, 0}}; }});
    Seat& seat = match.seats[0];
    seat.clock_rate = GENERATE(0.99, 1.01);
    const auto ramp = [&](float from, float to) {
        for (int tick = 0; tick < 1200; ++tick, match.tick())
            seat.up.params = seat.down.params = {
                .delay = glm::mix(from, to, std::min(static_cast<float>(tick) / 400, 1.0F))};
        // Ahead by the way there, three ticks for a packet, two to spare, and six seconds' drift.
        const float ahead =
            static_cast<float>(seat.client.next_tick() - match.server.next_tick()) * dt;
        CHECK(ahead > to);
        CHECK(ahead < to + 5 * dt + 0.06F);
    };
    ramp(0.02F, 0.02F);
    ramp(0.02F, 0.2F);
    ramp(0.2F, 0.05F);
    CHECK(match.server.stats(seat.player)->guessed_ticks == 0);
}

TEST_CASE("Slow and uneven frames cause no correction") {
    Match match({.play = [](Seat& seat) {
        return Controls{.direction = {seat.ticks % 7, 0, seat.ticks % 5}};
    }});
    Random random(4);
    for (int tick = 0; tick < 1800; ++tick, match.tick())
        match.seats[0].hangs = tick % 3 != 0 && random.chance(0.6F);
    CHECK(match.truth().state.feet.x > 50);
    CHECK(match.client().stats().corrections == 0);
}

TEST_CASE("A client comes back from a hang, a dead link or a server that hung") {
    const float seconds = GENERATE(0.2F, 1.0F, 5.0F);
    const int kind = GENERATE(0, 1, 2);
    CAPTURE(seconds, kind);
    Match match({.play = [](Seat& seat) {
        return Controls{.direction = {seat.ticks / 50 % 2 == 0 ? 1 : -1, 0, 0}};
    }});
    Seat& seat = match.seats[0];
    match.run(2);
    if (kind == 2) {
        for (float time = 0; time < seconds; time += dt)
            for (int steps = seat.client.advance(dt).value().steps; steps > 0; --steps) {
                seat.client.step({});
                seat.up.send(seat.client.packet()).value();
            }
    } else {
        seat.hangs = kind == 0;
        seat.up.params.loss = seat.down.params.loss = kind == 1 ? 1 : 0;
        match.run(seconds);
        CHECK(match.server.stats(seat.player)->silence > seconds - 0.2F);
        seat.hangs = false;
        seat.up.params = seat.down.params = lossless;
    }
    match.run(8);
    const ClientStats before = seat.client.stats();
    match.run(3);
    CHECK(seat.client.stats().corrections == before.corrections);
    CHECK(seat.client.stats().confirmations > before.confirmations + 40);
    CHECK(seat.client.stats().lead < 0.45F);
}

TEST_CASE("Play is exact at other rates, in other units and with another up") {
    const auto [step_time, interval] =
        GENERATE(std::pair(1.0F / 30, 1), std::pair(1.0F / 240, 8), std::pair(0.1F, 2));
    Match match(
        {.build =
             [](World& world) {
                 world.set_params(WorldParams().scaled(100)).value();
                 add_box(world, {0, 0, -100}, {9000, 9000, 100});
                 return std::vector<NamedBody>();
             },
         .play =
             [](Seat& seat) {
                 return Controls{.direction = {0.6F, seat.index, 0}, .up = Vec3(0, 0, 1)};
             },
         .starts = {{0, 0, 50}, {0, 500, 50}},
         .character = CharacterParams().scaled(100),
         .legs = Locomotion(LocomotionParams{.gravity = 0}.scaled(100)),
         .net = {.step_time = step_time, .send_interval = interval, .players_turn_up = true}});
    match.run(5);
    CHECK(match.client().stats().corrections == 0);
    CHECK(match.truth().state.feet.x > 500);
    REQUIRE(match.client().others().size() == 1);
    CHECK(glm::distance(match.client().others()[0].up, Vec3(0, 0, 1)) < 1e-3F);
}

TEST_CASE("A client refuses what it cannot play, and leaves its world as it found it") {
    Match match({.build =
                     [](World& world) {
                         add_floor(world);
                         return std::vector<NamedBody>{
                             {add_box(world, {5, 1, 0}, Vec3(1), BodyType::dynamic), "crate"}};
                     },
                 .starts = {{0, 0.01F, 0}, {0, 0.01F, 3}}});
    match.run(1);
    Seat& seat = match.seats[0];
    NetClient& client = seat.client;
    CHECK(client.step({}).error.code == ErrorCode::wrong_state);
    CHECK(client.advance(-1).error().field == "frame_time");
    REQUIRE(client.advance(3 * dt).value().steps >= 2);
    const std::uint32_t tick = client.next_tick();
    CHECK(client.step({.knock_back = {1, 0, 0}}).error.field == "Controls::knock_back");
    CHECK(client.step({.up = Vec3(1, 0, 0)}).error.field == "NetParams::players_turn_up");
    CHECK(client.step({.aim = Vec3(std::nanf(""))}).error.field == "Controls::aim");
    CHECK(client.next_tick() == tick);
    CHECK(NetClient(seat.world, client.character(), Locomotion()).advance(0).error().field ==
          "Character::body");
    CHECK(NetClient(seat.world, Character(), Locomotion(), {.send_interval = 0})
              .advance(0)
              .error()
              .field == "NetParams::send_interval");

    CHECK(seat.world.bodies().size() == 4);
    client.leave().value();
    CHECK(seat.world.bodies().size() == 2);
    CHECK(seat.world.body(seat.named[0].body)->type == BodyType::dynamic);
    CHECK(client.step({}).refused());
}
