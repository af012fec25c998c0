#include "run.hpp"

#include "csv.hpp"

#include <surefoot/io/scene_player.hpp>

#include <cstdio>

namespace surefoot::cli {
namespace {

// Rows are printed after the run, so that formatting does not cool the caches between ticks.
io::Loaded<> trace_character(io::ScenePlayer& player, std::size_t run, Csv& csv) {
    struct Row {
        Vec3 feet;
        float height;
        bool grounded;
    };
    const Character* hero = player.character();
    if (hero == nullptr) return {};

    std::vector<Row> rows;
    io::Loaded<> played;
    while (played) {
        rows.push_back({hero->state.feet, hero->state.height, hero->grounded()});
        if (player.finished()) break;
        played = player.advance();
    }
    for (std::size_t tick = 0; tick < rows.size(); ++tick) {
        const auto [feet, height, grounded] = rows[tick];
        csv.row(run, tick, feet.x, feet.y, feet.z, height, grounded);
    }
    return played;
}

}  // namespace

io::Loaded<> run_scene(const std::filesystem::path& file) {
    auto scene = io::load_scene(file);
    if (!scene) return scene.error();
    auto created = io::ScenePlayer::create(std::move(scene).value());
    if (!created) return created.error();
    io::ScenePlayer& player = created.value();

    Csv csv;
    csv.row("run", "tick", "x", "y", "z", "height", "grounded");
    std::chrono::nanoseconds spent{};
    std::int64_t ticks = 0;
    for (std::size_t run = 0; run < player.scene().runs.size(); ++run) {
        io::Loaded<> played = player.start(run);
        if (played) played = trace_character(player, run, csv);
        if (!played) {
            csv.flush();
            return played;
        }
        spent += player.character_time();
        if (player.character() != nullptr) ticks += player.tick();
    }
    if (!csv.flush()) return io::LoadError{.cause = "the trace could not be written"};
    std::fprintf(stderr, "ns_per_tick %.0f\n",
                 static_cast<double>(spent.count()) / static_cast<double>(ticks > 0 ? ticks : 1));
    return {};
}

}  // namespace surefoot::cli
