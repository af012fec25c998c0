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
    if (hero == nullptr) {
        std::fprintf(
            stderr, "surefoot: run %zu has no \"start\", and so no character: try --bodies\n", run);
        return {};
    }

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

void print_bodies(const io::ScenePlayer& player, std::size_t run, Csv& csv) {
    const std::vector<io::SceneBody>& bodies = player.scene().bodies;
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        if (bodies[i].name.empty() || bodies[i].type() == BodyType::static_body) continue;
        const auto body = player.world().body(player.body(i));
        if (!body) continue;
        const auto [at, turn] = std::pair(body->pose.position, body->pose.rotation);
        csv.row(run, player.tick(), bodies[i].name, at.x, at.y, at.z, turn.x, turn.y, turn.z,
                turn.w, body->asleep);
    }
}

std::string name_of(std::size_t body, const io::Scene& scene) {
    if (body == io::scene_character) return "character";
    const std::string& name = scene.bodies[body].name;
    return name.empty() ? "bodies[" + std::to_string(body) + "]" : name;
}

void print_events(const io::ScenePlayer& player, std::size_t run, Csv& csv) {
    if (player.tick() == 0) return;
    for (const io::SceneEvent& event : player.events()) {
        std::string what = event.kind == io::SceneEventKind::trigger ? "trigger_" : "collision_";
        what += event.phase == Phase::enter  ? "enter"
                : event.phase == Phase::stay ? "stay"
                                             : "exit";
        csv.row(run, player.tick(), what, name_of(event.a, player.scene()),
                name_of(event.b, player.scene()));
    }
}

io::Loaded<> trace_run(io::ScenePlayer& player, std::size_t run, Trace trace, Csv& csv) {
    io::Loaded<> played = player.start(run);
    if (played && trace == Trace::character) return trace_character(player, run, csv);
    for (; played; played = player.advance()) {
        (trace == Trace::bodies ? print_bodies : print_events)(player, run, csv);
        if (player.finished()) break;
    }
    return played;
}

void print_header(Trace trace, Csv& csv) {
    if (trace == Trace::character) csv.row("run", "tick", "x", "y", "z", "height", "grounded");
    if (trace == Trace::bodies)
        csv.row("run", "tick", "body", "x", "y", "z", "qx", "qy", "qz", "qw", "asleep");
    if (trace == Trace::events) csv.row("run", "tick", "event", "a", "b");
}

}  // namespace

io::Loaded<> run_scene(const std::filesystem::path& file, Trace trace) {
    auto scene = io::load_scene(file);
    if (!scene) return scene.error();
    auto created = io::ScenePlayer::create(std::move(scene).value());
    if (!created) return created.error();
    io::ScenePlayer& player = created.value();

    Csv csv;
    if (player.scene().runs.empty())
        std::fputs("surefoot: the scene has no runs, so the trace is empty\n", stderr);
    print_header(trace, csv);
    std::chrono::nanoseconds spent{};
    std::int64_t ticks = 0;
    for (std::size_t run = 0; run < player.scene().runs.size(); ++run) {
        if (auto played = trace_run(player, run, trace, csv); !played) {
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
