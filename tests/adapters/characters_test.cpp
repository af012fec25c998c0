// A character's own body in an engine.
#include "adapters/game.hpp"
#include "support/identical.hpp"
#include "support/random.hpp"

#include <limits>
#include <thread>

namespace surefoot::test {
namespace {

constexpr float dt = Game::dt;

// How high the engine's ray finds the hero's body above this spot, if it does.
std::optional<float> top_of_hero(Game& game, float x) {
    const auto hit = game.physics->ray({x, 5, 0}, {x, -1, 0});
    if (!hit || hit->first != game.hero.body) return std::nullopt;
    return 5 - hit->second;
}

void on_two_threads(std::size_t count, const Task& task) {
    const auto every_other = [&](std::size_t first) {
        for (std::size_t i = first; i < count; i += 2)
            task(i);
    };
    std::thread other(every_other, 1);
    every_other(0);
    other.join();
}

}  // namespace

// Over hulls, whose faces are found as they are met, and a turning platform. Ids are local to a
// world, so both ways are tried in the same one.
TEST_CASE("A crowd in an engine goes the same way on any number of threads") {
    Game game(EACH_ENGINE);
    Random random(1);
    const BodyId disc = game.physics->add(kinematic(box_at({0, 0, 0}, {4, 0.1F, 4})));
    std::vector<Character> crowd;
    std::vector<Move> moves;
    for (int i = 0; i < 64; ++i) {
        const Vec3 spot(i % 8 * 2 - 7, 0.2F, i / 8 * 2 - 7);
        io::SceneBody stone{.shape = {io::SceneShapeKind::hull}, .pose = {spot + Vec3(1, 0, 1)}};
        while (stone.shape.points.size() < 8)
            stone.shape.points.push_back(random.direction() * 0.3F);
        game.physics->add(stone);
        game.adapter.add(crowd.emplace_back(CharacterParams{}, spot)).value();
        moves.push_back({.dt = dt, .walk = random.direction() * 3.0F});
    }
    std::vector<MoveReport> reports(crowd.size());
    std::vector<MoveReport> twins_reports(crowd.size());
    std::vector<Character> twins = crowd;
    for (int tick = 1; tick <= 60; ++tick) {
        game.physics->move_to(
            disc, {.rotation = glm::angleAxis(static_cast<float>(tick) * dt, Vec3(0, 1, 0))}, dt);
        game.step();
        move_crowd(game.adapter, {crowd, moves, reports}, on_two_threads).value();
        move_crowd(game.adapter, {twins, moves, twins_reports}).value();
        game.adapter.commit({crowd, moves, reports}).value();
    }
    Bits on_two;
    Bits on_one;
    for (std::size_t i = 0; i < crowd.size(); ++i) {
        CHECK(reports[i].status != MoveStatus::refused);
        on_two.add_all(crowd[i].state, reports[i]);
        on_one.add_all(twins[i].state, twins_reports[i]);
    }
    CHECK(on_two == on_one);
}

TEST_CASE("An engine's rays meet a character as it walks, crouches, is placed and leaves") {
    Game game(EACH_ENGINE);
    game.put({0, 0, 0});
    CHECK_THAT(top_of_hero(game, 0).value_or(0), WithinAbs(1.81, 0.005));

    game.walk({3, 0, 0}, 60);
    CHECK(!top_of_hero(game, 0));
    CHECK_THAT(top_of_hero(game, 3).value_or(0), WithinAbs(1.81, 0.005));

    for (const float height : {1.0F, 0.6F}) {
        game.adapter.move(game.hero, {.dt = dt, .walk = Vec3(0.0F), .height = height});
        CHECK_THAT(top_of_hero(game, 3).value_or(0), WithinAbs(height + 0.01, 0.005));
    }

    game.put({-9, 0, 0});
    CHECK(!top_of_hero(game, 3));
    CHECK(top_of_hero(game, -9));

    game.adapter.remove(game.hero.body).value();
    CHECK(!top_of_hero(game, -9));
}

TEST_CASE("An engine's sensor notices a character for as long as it stands inside") {
    Game game(EACH_ENGINE);
    io::SceneBody zone = box_at({3, 1, 0}, {1, 1, 1});
    zone.trigger = true;
    const BodyId sensor = game.physics->add(zone);
    game.put({0, 0, 0});
    const auto is_noticed = [&] { return game.physics->touches(sensor, game.hero.body); };

    game.walk({}, 2);
    CHECK(!is_noticed());
    game.walk({3, 0, 0}, 60);
    CHECK(is_noticed());
    game.walk({}, 300);
    CHECK(is_noticed());
    game.walk({3, 0, 0}, 60);
    CHECK(!is_noticed());
}

TEST_CASE("A character's body stops an engine's ball") {
    Game game(EACH_ENGINE);
    game.put({0, 0, 0});
    io::SceneBody ball = weighing(1, {.shape = {.kind = io::SceneShapeKind::sphere, .radius = 0.5F},
                                      .pose = {{-2, 0.5F, 0}},
                                      .velocity = {4, 0, 0}});
    const BodyId body = game.physics->add(ball);

    game.walk({}, 45);

    CHECK_THAT(game.position(body).x, WithinAbs(-0.8, 0.08));
}

TEST_CASE("Characters in an engine block each other, by their layers as they now are") {
    Game game(EACH_ENGINE);
    Character other({}, {2, 0.01F, 0});
    game.adapter.add(other, 77).value();
    game.put({0, 0, 0});

    game.walk({3, 0, 0}, 59);
    const MoveReport report = game.tick({3, 0, 0});
    CHECK_THAT(game.feet().x, WithinAbs(2 - 0.3F - Game::reach, 0.002));
    REQUIRE(!report.contacts.empty());
    CHECK(report.contacts[0].target.body == other.body);
    CHECK(report.contacts[0].target.tag == 77);

    other.params.layers = {layer(40), all_but(layer(0))};
    game.adapter.sync(other).value();
    game.walk({3, 0, 0}, 60);
    CHECK_THAT(game.feet().x, WithinAbs(5 - 0.3F - Game::reach, 0.002));
}

TEST_CASE("An adapter refuses bad input, and changes nothing") {
    Game game(EACH_ENGINE);
    Adapter& adapter = game.adapter;
    constexpr float nan = std::numeric_limits<float>::quiet_NaN();
    game.put({0, 0, 0});

    for (const float bad : {-1.0F, 2.0F, nan})
        CHECK(adapter.after_step(bad).error().field == "Adapter::after_step's dt");
    CHECK(!adapter.status().steps);

    Character thin({.radius = 0});
    CHECK(adapter.add(thin).error().field == "CharacterParams::radius");
    CHECK(thin.body == BodyId::none);
    CHECK(adapter.sync(thin).error().field == "Character::body");
    CHECK(adapter.remove(game.floor).error().field == "Adapter::remove's body");
    CHECK(adapter.motion(game.floor).has_value());

    Character lost = game.hero;
    lost.state.feet.x = nan;
    CHECK(adapter.sync(lost).error().field == "CharacterState::feet");
    CHECK(adapter.commit(lost, {}).error().field == "CharacterState::feet");
    MoveReport report;
    report.pushes.push_back({.body = game.floor});
    CHECK(adapter.commit(game.hero, report).error().field == "Push::direction");
    CHECK(top_of_hero(game, 0));

    // A push on a body that is not dynamic, or is gone, does nothing.
    report.pushes[0] = {game.floor, {}, {1, 0, 0}, 1, 1};
    report.pushes.push_back({BodyId{999}, {}, {1, 0, 0}, 1, 1});
    CHECK(adapter.commit(game.hero, report));
}

TEST_CASE("A character whose body the game took out of the engine does not move") {
    Game game(EACH_ENGINE);
    game.put({0, 0, 0});
    game.physics->remove(game.hero.body);

    const MoveReport report = game.tick({1, 0, 0});

    CHECK(report.status == MoveStatus::refused);
    CHECK(report.error.field == "Character::body");
    CHECK(game.feet().x == 0);
    CHECK(game.adapter.remove(game.hero.body));
    CHECK(!game.adapter.remove(game.hero.body));
}

#ifdef SUREFOOT_HAS_JOLT
TEST_CASE("A character is refused a body when Jolt has no room for one") {
    Game game(EngineName::jolt);
    for (std::uint32_t i = 1; i < most_bodies; ++i)
        game.adapter.add(game.hero).value();
    CHECK(game.adapter.add(game.hero).error().field == "the number of Jolt's bodies");
}
#endif

#ifdef SUREFOOT_HAS_BULLET
TEST_CASE("A character's tag must fit Bullet's user index") {
    Game game(EngineName::bullet);
    CHECK(game.adapter.add(game.hero, 1ULL << 40U).error().field == "Adapter::add's tag");
}

TEST_CASE("Over an engine, a character enters, stays with and exits a wall and another character") {
    Game game(EACH_ENGINE);
    Character guard({.presence = Presence::immovable}, {2, 0.01F, 0});
    const BodyId obstacle = GENERATE(false, true)
                                ? game.adapter.add(guard).value()
                                : game.physics->add(box_at({2.7F, 1, 0}, {1, 1, 1}));
    game.put({0, 0, 0});
    const auto told_of = [&](Vec3 velocity) {
        std::string told;
        for (int tick = 0; tick < 60; ++tick) {
            game.tick(velocity);
            for (const CollisionEvent& event : game.adapter.collision_events({obstacle, true})) {
                REQUIRE((event.a.body == obstacle && event.b.body == game.hero.body));
                if (event.phase != Phase::exit) REQUIRE(event.normal.x > 0.99F);
                const char phase = "+=-"[static_cast<int>(event.phase)];
                if (phase != '=' || !told.ends_with('=')) told += phase;
            }
        }
        return told;
    };

    CHECK(told_of({2, 0, 0}) == "+=");
    CHECK(told_of({}) == "=");
    CHECK(game.adapter.collision_events({.stays = true}).size() == 2);
    CHECK(told_of({-2, 0, 0}) == "-");

    game.adapter.remove(game.hero.body).value();
    game.step();
    const std::vector<CollisionEvent> last = game.adapter.collision_events({.stays = true});
    REQUIRE(last.size() == 1);
    CHECK((last[0].phase == Phase::exit && last[0].b.body == game.floor));
}

TEST_CASE("Bullet's sensors follow a change to a character's layers") {
    Game game(EngineName::bullet);
    io::SceneBody zone = box_at({0, 1, 0}, {1, 1, 1});
    zone.trigger = true;
    zone.layers.group = layer(4);
    const BodyId sensor = game.physics->add(zone);
    game.put({0, 0, 0});

    for (const bool meets : {true, false, true}) {
        game.hero.params.layers.mask = meets ? all_layers : all_but(layer(4));
        game.walk({}, 3);
        CHECK(game.physics->touches(sensor, game.hero.body) == meets);
    }
}
#endif

}  // namespace surefoot::test
