// Recordings, rewinds, and the playground's time and files.
#include "playground/game.hpp"
#include "playground/player.hpp"

#include "support/catch.hpp"
#include "support/files.hpp"

#include <limits>
#include <random>

namespace surefoot::test {
namespace {

using playground::Game;
using scenes::Session;

constexpr const char* floor_obj = "v -9 0 -9\nv 9 0 -9\nv 9 0 9\nv -9 0 9\nf 4 3 2 1\n";

// Mostly forward, with every button, and with a change of tuning now and then. Gives the hash after
// each tick.
std::vector<std::uint64_t> wander(Session& session, std::size_t ticks) {
    std::mt19937 random(7);
    const auto share = [&] { return static_cast<float>(random() % 2001) / 1000 - 1; };
    std::vector<std::uint64_t> hashes{session.ending().hash};
    scenes::Input input;
    for (std::size_t tick = 0; tick < ticks; ++tick) {
        if (tick % 13 == 0)
            input = {.stick = {share() / 20, 1},
                     .look = glm::normalize(Vec3(share(), share(), -2)),
                     .jump = share() > 0.7F,
                     .sprint = share() > 0,
                     .crouch = share() > 0.8F,
                     .use = share() > 0.8F};
        if (tick % 100 == 50) {
            io::Tuning tuning = session.tuning();
            tuning.locomotion.speed = 5 + share();
            tuning.character.max_slope = 0.8F + share() / 7;
            session.tune(tuning).value();
        }
        session.play(input);
        hashes.push_back(session.ending().hash);
    }
    return hashes;
}

std::string refusal_of(const std::string& text) {
    const ScratchFolder folder;
    return io::load_recording(folder.write("bad.json", text)).error().message();
}

bool has(const std::string& text, std::string_view part) {
    return text.find(part) != std::string::npos;
}

void open(Game& game, const io::Venue& venue) {
    game.open(venue);
    game.finish_loading(true);
}

TEST_CASE("Every scene rewinds, and replays from its file, with the same bits on every tick") {
    const scenes::BuiltIn scene = GENERATE(from_range(scenes::built_in));
    INFO(scene.name);
    Player player(scene.name);
    const auto hashes = wander(player.session, 450);
    CHECK(!player.heard("refused"));
    CHECK(hashes.back() != hashes.front());
    const std::size_t news = player.session.news().size();

    for (const std::size_t tick : {449U, 420U, 450U, 200U, 440U, 61U, 60U, 1U, 450U}) {
        player.session.seek(tick);
        CHECK(player.session.ending().hash == hashes[tick]);
        CHECK(player.session.samples().size() == tick + 1);
    }
    CHECK(player.session.news().size() == news);

    const ScratchFolder folder;
    io::save_recording(folder.path() / "run.json", player.session.recording()).value();
    const io::Recording loaded = io::load_recording(folder.path() / "run.json").value();
    CHECK(loaded.changes.size() == 4);
    CHECK(loaded.ending->hash == hashes.back());
    Session replay = Session::open(loaded).value();
    for (std::size_t tick = 1; tick < hashes.size(); ++tick) {
        replay.seek(tick);
        REQUIRE(replay.ending().hash == hashes[tick]);
    }
}

TEST_CASE("Playing on from a rewind drops what came after, and keeps the player's tuning") {
    Player player("crates");
    wander(player.session, 5000);
    const float speed = player.session.tuning().locomotion.speed;

    player.session.seek(40);
    player.hold(forward, 30);

    const io::Recording recording = player.session.recording();
    CHECK(player.session.length() == 70);
    REQUIRE(recording.changes.size() == 1);
    CHECK(recording.changes[0].tick == 40);
    CHECK(player.session.stage().legs.params.speed == speed);
    Session replay = Session::open(recording).value();
    replay.seek(70);
    CHECK(replay.ending().hash == recording.ending->hash);
}

TEST_CASE("A recording finds its level where it was, or beside itself") {
    const ScratchFolder folder;
    const auto level = folder.write("levels/my floor.obj", floor_obj);
    Player player({.file = level, .scale = 2});
    player.hold(forward, 20);
    io::save_recording(folder.path() / "run.json", player.session.recording()).value();
    CHECK(io::is_recording(folder.path() / "run.json"));
    CHECK(!io::is_recording(level));
    CHECK(!io::is_recording(folder.write("scene.json", R"({"about": "recording"})")));
    CHECK(equivalent(io::load_recording(folder.path() / "run.json").value().venue.file, level));

    const auto beside = folder.write("sent/my floor.obj", floor_obj);
    const auto sent = folder.write("sent/run.json", read_file(folder.path() / "run.json"));
    const io::Venue venue = io::load_recording(sent).value().venue;
    CHECK(equivalent(venue.file, beside));
    CHECK(venue.scale == 2);
}

TEST_CASE("A bad recording is refused with its cause") {
    const std::string start =
        R"({"version": 1, "recording": {"scene": "stairs"}, "tuning": {"version": 1}, "inputs": )";
    CHECK(has(refusal_of(R"({"version": 4, "recording": {}, "new": 1})"), "version 4"));
    CHECK(has(refusal_of(R"({"recording": {"file": "a.obj", "up": "-z"}})"), R"(but is "-z")"));
    CHECK(has(refusal_of(start + R"([{"ticks": 1, "stik": [0, 1]}]})"), "\"stick\""));
    CHECK(has(refusal_of(start + R"([{"ticks": 1, "stick": [0, 2]}]})"), "inputs[0].stick[1]"));
    CHECK(has(refusal_of(start + R"([{"ticks": 1, "look": [0, 0, 0]}]})"), "zeros"));
    CHECK(has(refusal_of(start + R"([{"ticks": 1, "down": ["jmup"]}]})"), "\"jump\""));
    CHECK(has(refusal_of(start + R"([{"ticks": 1}, {"ticks": 5184000}]})"), "limit"));
    CHECK(has(refusal_of(start + R"([], "changes": [{"tick": 0, "tuning": {}}]})"), "last input"));
    CHECK(has(Session::open(io::Venue{.scene = "stair"}).error().message(), "stairs, platforms"));
}

TEST_CASE("A recording that could not be loaded is not saved over a good one") {
    const ScratchFolder folder;
    const auto file = folder.write("run.json", "kept");
    const float bad = GENERATE(2.0F, std::numeric_limits<float>::quiet_NaN());

    const auto saved =
        io::save_recording(file, {.venue = {.scene = "stairs"}, .inputs = {{.stick = {bad, 0}}}});

    CHECK(has(saved.error().message(), "stick"));
    CHECK(read_file(file) == "kept");
}

TEST_CASE("The game runs at its own rate, pauses, steps and rewinds") {
    const int frame_rate = GENERATE(8, 32, 256);
    const auto run = [&](Game& game, const playground::Wishes& wishes, float seconds) {
        for (int frame = 0; frame < static_cast<int>(seconds * float(frame_rate)); ++frame)
            game.frame(wishes, 1 / float(frame_rate));
        return static_cast<double>(game.session->tick());
    };
    Game game;
    open(game, {.scene = "stairs"});

    const double played = run(game, {forward}, 2);
    CHECK_THAT(played, WithinAbs(120, 1));
    game.paused = true;
    CHECK(run(game, {forward}, 1) == played);
    game.step(1);
    game.step(1);
    game.step(-1);
    CHECK(run(game, {}, 1) == played + 1);
    CHECK_THAT(run(game, {.rewind = true}, 0.5F), WithinAbs(played + 1 - 60, 2));
}

TEST_CASE("Any slider can be dragged to either end in mid-play") {
    Game game;
    open(game, {.scene = GENERATE("stairs", "crates", "planet", "range")});
    for (const io::TuningField& field : io::tuning_fields()) {
        for (const float end : {field.slider_min, field.slider_max}) {
            INFO(field.name << " = " << end);
            game.reset_tuning();
            io::Tuning tuning = game.session->tuning();
            if (!field.set(tuning, end) && !field.set(tuning, std::optional(end)))
                field.set(tuning, static_cast<int>(end));
            game.tune(tuning);
            game.frame({{.stick = {0.2F, 1}, .jump = end > 0, .use = true}}, 0.1F);
            REQUIRE(game.session->stage().report.status != MoveStatus::refused);
            REQUIRE(glm::distance(game.camera.position(), game.camera.focus()) <
                    game.session->tuning().camera.length + 0.01F);
        }
    }
}

TEST_CASE("The camera is as far behind as the tuning says, and a level keeps its origin") {
    const ScratchFolder folder;
    const auto level = folder.write(
        "map.obj", "v 499990 0 5399990\nv 500010 0 5399990\nv 500000 0 5400020\nf 1 3 2\n");
    const glm::dvec3 origin(500'000, 0, 5'400'000);
    Game game;
    open(game, {.file = level, .origin = origin});
    REQUIRE(game.session);
    CHECK(glm::length(game.session->stage().hero.state.feet) < 20);

    game.tune({.camera = {.length = 2.5F}});
    game.frame({}, 0.1F);
    CHECK_THAT(glm::distance(game.camera.position(), game.camera.focus()), WithinAbs(2.5, 0.001));

    io::save_recording(folder.path() / "run.json", game.session->recording()).value();
    CHECK((io::load_recording(folder.path() / "run.json").value().venue.origin == origin));
}

TEST_CASE("A tap in a frame without a tick is not lost") {
    Game game;
    open(game, {.scene = "stairs"});
    game.frame({{.jump = true}}, 0.001F);
    game.frame({}, 0.1F);
    CHECK(!game.session->stage().hero.grounded());
}

TEST_CASE("A dropped file is taken for what it is, and a bad one changes nothing") {
    const ScratchFolder folder;
    Game game;
    open(game, {.file = folder.write("floor.obj", floor_obj)});
    REQUIRE(game.session);
    game.tick(forward);

    open(game, {.file = folder.write("a.json", R"({"version": 1, "locomotion": {"speed": 3}})")});
    CHECK(game.session->tuning().locomotion.speed == 3);
    open(game, {.file = folder.write("b.json", R"({"version": 1, "locomotion": {"sped": 4}})")});
    CHECK(has(game.notice.text, "\"speed\""));
    open(game,
         {.file = folder.write("c.json", R"({"version": 1, "bodies": [{"bx": 1}], "runs": []})")});
    CHECK(has(game.notice.text, "\"box\""));
    open(game, {.file = folder.write("wall.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2\n")});
    CHECK(has(game.notice.text, "wall.obj"));
    game.tune({.character = {.radius = -1}});
    CHECK(has(game.notice.text, "radius"));
    CHECK(game.session->tick() == 1);

    open(game, {.scene = "side-on"});
    CHECK(game.session->tuning().locomotion.speed == 3);
    game.reset_tuning();
    CHECK(game.session->tuning().locomotion.speed == LocomotionParams::platformer().speed);
}

TEST_CASE("An opened recording plays to its end and pauses there") {
    const ScratchFolder folder;
    Player player("platforms");
    wander(player.session, 100);
    io::save_recording(folder.path() / "run.json", player.session.recording()).value();

    Game game;
    open(game, {.file = folder.path() / "run.json"});
    for (int frame = 0; frame < 30; ++frame)
        game.frame({}, 0.1F);

    CHECK(game.paused);
    CHECK(game.session->ending().hash == player.session.ending().hash);
}

}  // namespace
}  // namespace surefoot::test
