#include "character/rig.hpp"
#include "support/catch.hpp"

#include <surefoot/locomotion.hpp>

#include <limits>

using namespace surefoot;
using namespace surefoot::test;

namespace {

struct Player : Rig {
    Locomotion legs;

    explicit Player(float rate, const LocomotionParams& params = {},
                    const BodyParams& ground = floor_at(0))
        : Rig(rate), legs(params) {
        add(ground);
        spawn({0, skin, 0});
    }

    Totals hold(float seconds, Controls controls = {}) {
        Totals totals;
        controls.dt = dt;
        for (int i = 0; i < ticks_in(seconds); ++i)
            totals.add(tick(legs.steer(hero, controls)));
        return totals;
    }

    Totals tap(const Controls& controls) { return hold(dt, controls); }
};

BodyParams cliff() {
    return block({-9, -1, -9}, {1, 0, 9});
}

}  // namespace

TEST_CASE("A jump reaches its height within 1%, with every preset") {
    const LocomotionParams params =
        GENERATE(LocomotionParams{}, LocomotionParams::shooter(), LocomotionParams::third_person(),
                 LocomotionParams::platformer(), LocomotionParams{.jump_height = 0.5F},
                 LocomotionParams{.gravity = 3, .jump_height = 5});
    Player player(GENERATE(30.0F, 60.0F, 240.0F), params);
    const Vec3 stick = GENERATE(Vec3(0), Vec3(1, 0, 0));
    CAPTURE(params.jump_height, player.dt, stick);

    const Totals totals = player.hold(4, {.direction = stick, .jump = true});

    CHECK(totals.most.y - skin == about(params.jump_height, params.jump_height / 100));
    CHECK(totals.take_offs == 1);
    CHECK(totals.landings == 1);
}

TEST_CASE("Letting go shortens a jump, once") {
    Player player(GENERATE(30.0F, 60.0F, 240.0F), {.jump_height = 2.5F, .jump_release = 0.25F});

    player.hold(0.1F, {.jump = true});

    // From 10 m/s it has made 0.9 m, and keeps a quarter of 8 m/s.
    CHECK(player.hold(1).most.y - skin == about(0.9F + 0.1F, 0.005F));
}

TEST_CASE("Starting and stopping take the time and the distance that mechanics gives") {
    Player player(GENERATE(30.0F, 60.0F, 240.0F), {.speed = 6, .acceleration = 12, .braking = 30});
    CAPTURE(player.dt);

    player.hold(0.2F, {.direction = x_axis});
    CHECK(player.velocity() == about({2.4F, 0, 0}));
    player.hold(0.8F, {.direction = x_axis});
    CHECK(player.velocity() == about({6, 0, 0}));
    CHECK(player.feet().x == about(1.5F + 3, 0.005F));

    SECTION("Letting go") {
        CHECK(player.hold(1).walked == about({0.6F, 0, 0}, 0.005F));
        CHECK(player.velocity() == zero);
    }
    SECTION("Turning back") {
        player.hold(0.1F, {.direction = -x_axis});
        CHECK(player.velocity() == about({3, 0, 0}));
        player.hold(0.3F, {.direction = -x_axis});
        CHECK(player.velocity() == about({-2.4F, 0, 0}, 0.01F));
    }
}

TEST_CASE("The stick and the buttons choose the speed, and a diagonal is no faster") {
    const auto [controls, speed] = GENERATE(table<Controls, float>({
        {Controls{.direction = {1, 0, 1}}, 5.0F},
        {Controls{.direction = {0.3F, 0, -0.4F}}, 2.5F},
        {Controls{.direction = {0.6F, -0.8F, 0}}, 5.0F},
        {Controls{.direction = {0, -1, 0}}, 0.0F},
        {Controls{.direction = {-9, 0, 0}, .sprint = true}, 8.0F},
        {Controls{.direction = {0, 0, 1}, .sprint = true, .crouch = true}, 2.5F},
    }));
    Player player(60);

    player.hold(1, controls);

    CHECK(glm::length(player.velocity()) == about(speed));
    CHECK(glm::cross(player.velocity(), level(controls.direction)) == about(zero));
    CHECK(player.hero.state.height == about(controls.crouch ? 0.99F : 1.8F));
}

TEST_CASE("A ceiling keeps a character low and slow") {
    Player player(60);
    player.add(block({1, 1.2F, -9}, {6, 3, 9}));
    player.hold(1, {.direction = x_axis, .crouch = true});

    player.hold(1, {.direction = x_axis, .sprint = true});
    CHECK(player.velocity() == about({2.5F, 0, 0}));
    player.hold(1, {.direction = x_axis, .sprint = true});

    CHECK(player.velocity() == about({8, 0, 0}));
    CHECK(player.hero.state.height == 1.8F);
}

TEST_CASE("Along a wall, a character goes at the stick's share along it") {
    Player player(GENERATE(30.0F, 240.0F));
    CAPTURE(player.dt);
    player.add(wall_at(girth));

    player.hold(2, {.direction = {0.8F, 0, 0.6F}});

    CHECK(player.velocity() == about({0, 0, 3}, 0.01F));
}

TEST_CASE("Locomotion pushes a light crate at full speed, at any tick rate") {
    Player player(GENERATE(30.0F, 60.0F, 240.0F), {.speed = 3});
    CAPTURE(player.dt);
    player.add(dynamic(block({1, 0, -1}, {3, 1, 1}), 20));
    player.hold(1.5F, {.direction = x_axis});
    const float start = player.feet().x;

    player.hold(1, {.direction = x_axis});

    CHECK(player.feet().x - start == about(3, 0.3F));
}

TEST_CASE("The stick has its share of control in the air") {
    Player player(GENERATE(30.0F, 240.0F),
                  {.air_control = 0.25F, .air_braking = 0.1F, .jump_height = 5});
    player.tap({.jump = true});

    player.hold(0.3F, {.direction = x_axis, .jump = true});
    CHECK(player.velocity().x == about(0.3F * 10));
    player.hold(0.2F, {.jump = true});
    CHECK(player.velocity().x == about(3 - 0.2F * 5));
}

TEST_CASE("Holding the stick in the air does not brake a faster flight") {
    Player player(60, {.jump_height = 5});
    player.hold(1, {.direction = x_axis, .sprint = true});

    player.hold(1, {.direction = x_axis, .jump = true});
    CHECK(player.velocity().x == about(8));
    player.hold(0.25F, {.direction = -x_axis, .jump = true});
    CHECK(player.velocity().x == about(8 - 0.25F * 12));
}

TEST_CASE("A jump works for the coyote time after walking off an edge") {
    const float late = GENERATE(0.0F, 0.1F, 0.3F);
    Player player(GENERATE(30.0F, 240.0F), {.coyote_time = 0.2F}, cliff());
    CAPTURE(late, player.dt);
    for (int tick = 0; tick < 1000 && player.hero.grounded(); ++tick)
        player.tap({.direction = x_axis});
    player.hold(late);

    player.tap({.jump = true});
    CHECK((player.velocity().y > 0) == (late < 0.2F));

    // It is used up.
    player.tap({});
    const float before = player.velocity().y;
    player.tap({.jump = true});
    CHECK(player.velocity().y < before);
}

TEST_CASE("Dropping through a deck leaves no coyote time, and trying to on a floor costs no jump") {
    const bool one_way = GENERATE(true, false);
    BodyParams deck = block({-9, -0.1F, -9}, {9, 0, 9});
    if (one_way) deck.surface.one_way = {0, 1, 0};
    Player player(GENERATE(30.0F, 240.0F), {.coyote_time = 0.5F}, deck);
    Move move = player.legs.steer(player.hero, {.dt = player.dt});
    move.drop_through = true;
    player.tick(move);
    player.hold(GENERATE(0.0F, 0.3F));

    player.tap({.jump = true});

    CHECK((player.velocity().y > 0) == !one_way);
}

TEST_CASE("A press is remembered for the jump buffer before landing") {
    const float early = GENERATE(0.1F, 0.3F);
    Player player(GENERATE(30.0F, 240.0F), {.jump_buffer = 0.2F});
    CAPTURE(early, player.dt);
    player.spawn({0, 10 + skin, 0});
    player.hold(1 - early);

    CHECK(player.hold(2, {.jump = true}).take_offs == (early < 0.2F ? 1 : 0));
}

TEST_CASE("With no coyote time and no buffer, a press on the ground still jumps") {
    Player player(60, {.coyote_time = 0, .jump_buffer = 0});
    CHECK(player.hold(2, {.jump = true}).take_offs == 1);
}

TEST_CASE("Air jumps are counted, and come back on landing") {
    const int count = GENERATE(0, 1, 2);
    Player player(GENERATE(30.0F, 240.0F),
                  {.jump_height = 2.5F, .jump_release = 1, .air_jumps = count});

    for (int round = 0; round < 2; ++round) {
        float top = 0;
        for (int press = 0; press <= count + 1; ++press) {
            player.tap({.jump = true});
            top = std::max(top, player.hold(0.5F - player.dt).most.y);
        }
        CHECK(top - skin == about(2.5F * static_cast<float>(count + 1), 0.01F));
        player.hold(2);
    }
}

TEST_CASE("A fall ends at the top speed") {
    Player player(GENERATE(30.0F, 240.0F), {.max_fall_speed = 13});
    player.spawn({0, 100, 0});
    player.hold(1);

    CHECK(player.velocity() == about({0, -13, 0}));
    CHECK(player.hold(1).walked == about({0, -13, 0}));
}

TEST_CASE("A knock-back adds to the velocity, and control comes back over its time") {
    Player player(GENERATE(60.0F, 240.0F), {.braking = 20, .knock_back_time = 0.5F});
    CAPTURE(player.dt);

    SECTION("Along the ground") {
        CHECK(player.tap({.knock_back = {12, 0, 0}}).take_offs == 0);
        player.hold(0.5F - player.dt);
        CHECK(player.velocity() == about({12 - 20 * 0.5F / 2, 0, 0}, 0.01F));
    }
    SECTION("Into the air, where a release does not shorten it") {
        CHECK(player.tap({.knock_back = {0, 10, 0}}).take_offs == 1);
        CHECK(player.hold(2).most.y - skin == about(2.5F, 0.01F));
    }
}

TEST_CASE("A body's impact reaches a character that Locomotion steers") {
    Player player(60, {}, with(floor_at(0), {.friction = 0}));
    player.world.set_params({.gravity = zero}).value();
    player.add(
        dynamic({.shape = Shape::sphere(0.3F).value(), .pose = {{-2, 1, 0}}}, 80, {8, 0, 0}));

    player.hold(0.5F);

    CHECK(player.hero.world_velocity() == about({4, 0, 0}, 0.2F));
}

TEST_CASE("Grip follows the ground's friction") {
    const auto [friction, grip] =
        GENERATE(table<float, float>({{2.0F, 1.0F}, {0.5F, 1.0F}, {0.05F, 0.1F}, {0.0F, 0.02F}}));
    const bool ignored = GENERATE(false, true);
    Player player(60, {.full_grip_friction = ignored ? 0 : 0.5F},
                  with(floor_at(0), {.friction = friction}));

    player.hold(0.1F, {.direction = x_axis});
    CHECK(player.velocity().x == about(ignored ? 4 : 4 * grip));
    player.hold(0.05F);
    CHECK(player.velocity().x == about(ignored ? 1.5F : 1.5F * grip));
}

TEST_CASE("Locomotion follows an up that turns, with no loss of speed") {
    Player player(GENERATE(30.0F, 240.0F), {.acceleration = 2, .braking = 2},
                  {.shape = Shape::sphere(3).value(), .pose = {{0, -3, 0}}});
    CAPTURE(player.dt);
    for (int tick = 0; tick < player.ticks_in(6); ++tick) {
        const Vec3 up = glm::normalize(player.feet() + Vec3(0, 3, 0));
        REQUIRE(player.tap({.direction = glm::cross(z_axis, up), .up = up}).take_offs == 0);
    }
    CHECK(glm::length(player.velocity()) == about(5, 0.005F));
}

TEST_CASE("Scaled locomotion feels the same in other units") {
    Player metres(60, LocomotionParams::platformer());
    Player centimetres(60, LocomotionParams::platformer().scaled(100), floor_at(-1e4F));
    centimetres.hero = Character(CharacterParams{}.scaled(100));
    centimetres.add(block({-9e3F, -100, -9e3F}, {9e3F, 0, 9e3F}));
    centimetres.spawn({0, 1, 0});

    for (const Controls& controls : {Controls{.direction = x_axis, .sprint = true},
                                     Controls{.direction = z_axis, .jump = true}, Controls{},
                                     Controls{.direction = x_axis, .crouch = true}}) {
        metres.hold(0.5F, controls);
        centimetres.hold(0.5F, controls);
        CHECK(centimetres.feet() / 100.0F == about(metres.feet(), 0.005F));
    }
}

TEST_CASE("Assigning both states replays the same bits") {
    Player player(60, LocomotionParams::platformer(), cliff());
    player.hold(0.3F, {.direction = x_axis});
    const Snapshot world = player.world.save();
    const auto saved = std::pair(player.hero.state, player.legs.state);
    const auto play = [&] {
        for (const bool jump : {true, false, true, false, true})
            player.hold(0.1F, {.direction = z_axis, .jump = jump});
        return player.hero.state;
    };

    const CharacterState first = play();
    player.world.restore(world).value();
    std::tie(player.hero.state, player.legs.state) = saved;

    CHECK(identical(play(), first));
}

TEST_CASE("Bad locomotion input makes a move that is refused by name") {
    using Params = LocomotionParams;
    constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();
    Player player(60);
    const auto refusal = [&](Controls controls) {
        controls.jump = true;
        const Move move = player.legs.steer(player.hero, controls);
        CHECK_FALSE(player.legs.state.jump_was_down);
        return std::string(player.world.move(player.hero, move).error.field);
    };
    const std::vector<std::pair<std::string, float Params::*>> fields{
        {"speed", &Params::speed},
        {"sprint_speed", &Params::sprint_speed},
        {"crouch_speed", &Params::crouch_speed},
        {"acceleration", &Params::acceleration},
        {"braking", &Params::braking},
        {"air_control", &Params::air_control},
        {"air_braking", &Params::air_braking},
        {"gravity", &Params::gravity},
        {"jump_height", &Params::jump_height},
        {"jump_release", &Params::jump_release},
        {"coyote_time", &Params::coyote_time},
        {"jump_buffer", &Params::jump_buffer},
        {"max_fall_speed", &Params::max_fall_speed},
        {"crouch_share", &Params::crouch_share},
        {"full_grip_friction", &Params::full_grip_friction},
        {"knock_back_time", &Params::knock_back_time}};
    for (const auto& [name, field] : fields) {
        for (const float value : {not_a_number, -1.0F, 2e6F}) {
            player.legs.params = {};
            player.legs.params.*field = value;
            CHECK(refusal({}) == "LocomotionParams::" + name);
        }
    }
    player.legs.params = {.air_jumps = -1};
    CHECK(refusal({}) == "LocomotionParams::air_jumps");
    player.legs.params = {};
    CHECK(refusal({.dt = -1}) == "Controls::dt");
    CHECK(refusal({.direction = {0, not_a_number, 0}}) == "Controls::direction");
    CHECK(refusal({.knock_back = {not_a_number, 0, 0}}) == "Controls::knock_back");
    CHECK(refusal({.up = zero}) == "Controls::up");
    player.hero.state.velocity.x = not_a_number;
    CHECK(refusal({}) == "CharacterState::velocity");
}
