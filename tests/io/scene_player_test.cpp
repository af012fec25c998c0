#include <surefoot/io/scene_player.hpp>

#include "support/catch.hpp"

namespace surefoot::io {
namespace {

Scene scene_of(const std::string& run, const std::string& more_bodies = "") {
    return parse_scene(R"({"seconds": 1, "bodies": [{"box": [50, 0.5, 50], "at": [0, -0.5, 0]})" +
                           more_bodies + "],\n\"runs\": [{" + run + "}]}",
                       "yard.json")
        .value();
}

ScenePlayer started(Scene scene) {
    ScenePlayer player = ScenePlayer::create(std::move(scene)).value();
    player.start(0).value();
    return player;
}

const CharacterState& play_to(ScenePlayer& player, std::int64_t tick) {
    while (player.tick() < tick)
        player.advance().value();
    return player.character()->state;
}

TEST_CASE("An input takes effect on the tick after its time, and lasts") {
    auto player = started(scene_of(R"("start": [0, 0.01, 0],
        "inputs": [{"from": 0.5, "walk": [6, 0, 0]}, {"from": 0.75, "height": 1}])"));
    CHECK(player.character()->grounded());
    CHECK(play_to(player, 30).feet.x == 0);
    CHECK_THAT(play_to(player, 31).feet.x, WithinAbs(0.1, 1e-5));
    CHECK(play_to(player, 45).height == 1.8F);
    CHECK(play_to(player, 46).height == 1);
    CHECK_THAT(play_to(player, 59).feet.x, WithinAbs(2.9, 1e-4));
    CHECK_FALSE(player.finished());
    CHECK(play_to(player, 60).height == 1);
    CHECK(player.finished());
}

TEST_CASE("A scripted jump happens once, and only from the ground") {
    auto player = started(
        scene_of(R"("start": [0, 0.01, 0], "inputs": [{"jump": 5}, {"from": 0.1, "jump": 5}])"));
    // 5 m/s against 20 m/s2: 0.625 m up after a quarter of a second, and down after half.
    CHECK_THAT(play_to(player, 15).feet.y, WithinAbs(0.635, 1e-3));
    CHECK_THAT(play_to(player, 40).feet.y, WithinAbs(0.01, 1e-3));
}

TEST_CASE("Flying lasts until the next walk, and a teleport stops a fall and keeps the height") {
    auto player =
        started(scene_of(R"("start": [0, 9, 0], "inputs": [{"fly": [0, 6, 0], "height": 1},
        {"from": 0.5, "fly": [0, 0, 0]}, {"from": 0.6, "walk": [0, 0, 0]}, {"from": 1, "teleport": [7, 30, 0]}])"));
    CHECK_THAT(play_to(player, 36).feet.y, WithinAbs(12, 1e-3));
    CHECK_THAT(play_to(player, 60).feet.y, WithinAbs(12 - 10 * 0.4 * 0.4, 1e-3));
    const CharacterState& state = play_to(player, 90);
    CHECK_THAT(state.feet.y, WithinAbs(30 - 10 * 0.5 * 0.5, 1e-3));
    CHECK((state.feet.x == 7 && state.height == 1));
}

TEST_CASE("A run may start inside the level") {
    auto player = started(scene_of(R"("start": [0, -0.2, 0])"));
    CHECK(player.character()->state.feet.y == -0.2F);
    CHECK(play_to(player, 30).feet.y >= 0);
}

TEST_CASE("Every start is from a fresh world") {
    auto player = started(
        scene_of(R"("start": [0, 0.01, 0], "inputs": [{"walk": [3, 0, 0]}])",
                 R"(, {"box": [0.4, 0.4, 0.4], "at": [1, 0.4, 0], "mass": 2, "remove_at": 0.5})"));
    const Vec3 first = play_to(player, 30).feet;
    CHECK(player.world().body(player.body(1)).value().pose.position.x > 1.5F);
    play_to(player, 31);
    CHECK_FALSE(player.world().body(player.body(1)));

    player.start(0).value();
    CHECK(player.world().body(player.body(1)).value().pose.position.x == 1);
    CHECK(play_to(player, 30).feet == first);
}

TEST_CASE("A kinematic body keeps to its exact path for ten minutes") {
    auto player = started(scene_of(
        R"("seconds": 600)",
        R"(, {"sphere": 1, "at": [0, 5, 0], "moves": [{"velocity": [0.7, 0, 0], "spin": [0, 100, 0]}]})"));
    while (!player.finished())
        player.advance().value();

    // 60,000 degrees is 240 past a whole number of turns.
    const Pose pose = player.world().body(player.body(1)).value().pose;
    CHECK_THAT(pose.position.x, WithinAbs(420, 1e-4));
    CHECK(glm::distance(pose.rotation * Vec3(1, 0, 0), Vec3(-0.5F, 0, std::sqrt(0.75F))) < 1e-5F);
}

TEST_CASE("What the library refuses is laid to its place in the scene") {
    const auto flat =
        ScenePlayer::create(scene_of("", ",\n{\"hull\": [[0,0,0], [1,0,0], [0,1,0], [1,1,0]]}"));
    CHECK(flat.error().message().starts_with("yard.json:2: bodies[1]: "));

    auto player = ScenePlayer::create(scene_of(R"("start": [0, 1, 0], "inputs": [
        {"height": 1000}])"))
                      .value();
    CHECK(player.advance().error().cause == "no run has been started");
    CHECK(player.start(1).error().cause == "has no run 1: it has 1, counted from 0");
    player.start(0).value();
    CHECK(player.advance().error().message().starts_with(
        "yard.json:3: runs[0]: after 0 ticks, Move::height is 1000"));
}

}  // namespace
}  // namespace surefoot::io
