// Scenes and recordings that drive a locomotion's moves.
#include <surefoot/io/recording.hpp>
#include <surefoot/io/scene_player.hpp>

#include "io/mentions.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

namespace surefoot::io {
namespace {

TEST_CASE("A scene's stick and buttons take a ladder, a dash, a current and a flight") {
    auto player = ScenePlayer::create(parse_scene(R"({"version": 2, "seconds": 6,
        "locomotion": {"ladder": {"material": 3}, "dash": {}, "water": {}, "fly": {}},
        "bodies": [
            {"box": [40, 1, 40], "at": [0, -1, 0]},
            {"box": [1, 2, 1], "at": [2, 2, 0], "material": 3},
            {"box": [8, 2, 8], "at": [14, 2, 0], "trigger": true, "group": 16, "conveyor": [0, 0, 1]}],
        "runs": [{"start": [0, 0.01, 0], "inputs": [
            {"stick": [1, 0, 0]},
            {"from": 2.1, "down": ["dash"]},
            {"from": 3, "stick": [0, 0, 0]},
            {"from": 5.5, "down": ["fly", "jump"]}]}]})")
                                          .value())
                      .value();
    player.start(0).value();

    std::vector<ModeId> modes;
    while (!player.finished()) {
        player.advance().value();
        const ModeId mode = player.locomotion()->mode();
        if (mode != ModeId::walk && player.locomotion()->began(mode)) modes.push_back(mode);
        if (player.tick() == 300)
            CHECK_THAT(player.character()->state.velocity.z, WithinAbs(1, 0.001));
    }

    CHECK(modes == std::vector{ModeId::ladder, ModeId::mantle, ModeId::dash, ModeId::wade,
                               ModeId::swim, ModeId::fly});
}

TEST_CASE("A scene's inputs must suit whether it has a locomotion") {
    const auto refusal = [](const std::string& top, const std::string& input) {
        return parse_scene("{" + top + R"("seconds": 1, "bodies": [], "runs": [{"start": [0, 0, 0],
            "inputs": [)" + input +
                           "]}]}")
            .error()
            .message();
    };
    test::check_mentions(refusal("", R"({"stick": [1, 0, 0]})"), R"(needs the key "locomotion")");
    test::check_mentions(refusal(R"("locomotion": {},)", R"({"walk": [1, 0, 0]})"),
                         "does not go with");
    test::check_mentions(refusal(R"("locomotion": {},)", R"({"down": ["hop"]})"), "down[0]");
}

TEST_CASE("A recording keeps the dash and fly buttons, as version 3") {
    const test::ScratchFolder folder;
    const std::filesystem::path file = folder.path() / "moves.json";
    const Recording recording{.venue = {.scene = "moves"},
                              .tuning = {.locomotion = {.dash = DashParams::roll()}},
                              .inputs = {{.dash = true}, {.jump = true, .fly = true}}};
    save_recording(file, recording).value();

    const Recording loaded = load_recording(file).value();
    CHECK(loaded.inputs == recording.inputs);
    CHECK(loaded.tuning.locomotion.dash.value().crouches);
    test::check_mentions(test::read_file(file).substr(0, 20), R"("version": 3)");
}

}  // namespace
}  // namespace surefoot::io
