#include "run.hpp"

#include "csv.hpp"
#include "level.hpp"
#include "plot.hpp"
#include "replay.hpp"

#include <surefoot/io/recording.hpp>
#include <surefoot/io/save_file.hpp>
#include <surefoot/io/scene_player.hpp>
#include <surefoot/io/tuning.hpp>

#include <cstdio>

namespace surefoot::cli {
namespace {

bool is_traced(const io::SceneBody& body) {
    return !body.name.empty() && body.type() != BodyType::static_body;
}

// Gathers what a plot shows: each run's character, or its named bodies if it has none.
class Tracker {
public:
    explicit Tracker(bool wanted) : wanted_(wanted) {}

    void start(const io::ScenePlayer& player, std::size_t run) {
        if (!wanted_) return;
        first_ = tracks_.size();
        bodies_.clear();
        const io::Scene& scene = player.scene();
        const std::string label = "run " + std::to_string(run);
        if (player.character() != nullptr) return tracks_.push_back({label});
        for (std::size_t i = 0; i < scene.bodies.size(); ++i) {
            if (!is_traced(scene.bodies[i])) continue;
            bodies_.push_back(player.body(i));
            tracks_.push_back({(scene.runs.size() > 1 ? label + ": " : "") + scene.bodies[i].name});
        }
    }

    void note(const io::ScenePlayer& player) {
        if (!wanted_) return;
        if (const Character* hero = player.character()) {
            std::vector<Sample>& samples = tracks_.back().samples;
            const auto& path = player.report().path;
            samples.push_back({hero->state.feet, !samples.empty() && !path.empty() &&
                                                     path[0] != samples.back().position});
        }
        for (std::size_t i = 0; i < bodies_.size(); ++i)
            if (const auto body = player.world().body(bodies_[i]))
                tracks_[first_ + i].samples.push_back({body->pose.position});
    }

    [[nodiscard]] const std::vector<Track>& tracks() const { return tracks_; }

private:
    bool wanted_;
    std::vector<Track> tracks_;

    // Of the run in hand.
    std::size_t first_ = 0;
    std::vector<BodyId> bodies_;
};

// Rows are printed after the run, so that formatting does not cool the caches between ticks.
io::Loaded<> trace_character(io::ScenePlayer& player, std::size_t run, Csv& csv, Tracker& tracker) {
    struct Row {
        Vec3 feet;
        float height;
        bool grounded;
    };
    const Character* hero = player.character();
    std::vector<Row> rows;
    io::Loaded<> played;
    while (played) {
        rows.push_back({hero->state.feet, hero->state.height, hero->grounded()});
        tracker.note(player);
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
        if (!is_traced(bodies[i])) continue;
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

io::Loaded<> trace_run(io::ScenePlayer& player, std::size_t run, Trace trace, Csv& csv,
                       Tracker& tracker) {
    io::Loaded<> played = player.start(run);
    if (!played) return played;
    tracker.start(player, run);
    if (trace == Trace::character) {
        if (player.character() != nullptr) return trace_character(player, run, csv, tracker);
        std::fprintf(
            stderr, "surefoot: run %zu has no \"start\", and so no character: try --bodies\n", run);
        if (tracker.tracks().empty()) return {};
    }
    for (; played; played = player.advance()) {
        if (trace == Trace::bodies) print_bodies(player, run, csv);
        if (trace == Trace::events) print_events(player, run, csv);
        tracker.note(player);
        if (player.finished()) break;
    }
    return played;
}

io::Loaded<io::Scene> open_scene(const std::filesystem::path& file, const RunOptions& options) {
    const auto tuning = options.tuning.empty() ? io::Tuning() : io::load_tuning(options.tuning);
    if (!tuning) return tuning.error();
    if (io::is_level_file(file))
        return scene_of_level(file, options.level, tuning.value().character);
    auto scene = io::load_scene(file);
    if (!scene || options.tuning.empty()) return scene;
    scene.value().character = tuning.value().character;
    if (scene.value().locomotion) scene.value().locomotion = tuning.value().locomotion;
    return scene;
}

}  // namespace

void print_header(Trace trace, Csv& csv) {
    if (trace == Trace::character) csv.row("run", "tick", "x", "y", "z", "height", "grounded");
    if (trace == Trace::bodies)
        csv.row("run", "tick", "body", "x", "y", "z", "qx", "qy", "qz", "qw", "asleep");
    if (trace == Trace::events) csv.row("run", "tick", "event", "a", "b");
}

io::Loaded<> run_scene(const std::filesystem::path& file, const RunOptions& options) {
    if (!io::is_level_file(file) && io::is_recording(file)) return replay(file, options);
    auto scene = open_scene(file, options);
    if (!scene) return scene.error();
    auto created = io::ScenePlayer::create(std::move(scene).value());
    if (!created) return created.error();
    io::ScenePlayer& player = created.value();

    Csv csv;
    if (player.scene().runs.empty())
        std::fputs("surefoot: the scene has no runs, so the trace is empty\n", stderr);
    print_header(options.trace, csv);
    Tracker tracker(!options.plot.empty());
    std::chrono::nanoseconds spent{};
    std::int64_t ticks = 0;
    for (std::size_t run = 0; run < player.scene().runs.size(); ++run) {
        if (auto played = trace_run(player, run, options.trace, csv, tracker); !played) {
            csv.flush();
            return played;
        }
        spent += player.character_time();
        if (player.character() != nullptr) ticks += player.tick();
    }
    if (!csv.flush())
        return io::LoadError{.cause = "the trace could not be written",
                             .code = ErrorCode::file_access};
    std::fprintf(stderr, "ns_per_tick %.0f\n",
                 static_cast<double>(spent.count()) / static_cast<double>(ticks > 0 ? ticks : 1));
    if (options.plot.empty()) return {};
    return io::save_file(options.plot, plot(player.scene(), tracker.tracks()));
}

}  // namespace surefoot::cli
