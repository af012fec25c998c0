#include "replay.hpp"

#include "csv.hpp"
#include "plot.hpp"
#include "scenes/model.hpp"
#include "scenes/session.hpp"

#include <surefoot/io/save_file.hpp>

#include <cstdio>

namespace surefoot::cli {
namespace {

using scenes::Session;

// A recording is one run.
constexpr int run = 0;

// Scenes give many bodies one name, so the id's place in the world is added.
std::string name_of(const Session& session, BodyId body, std::uint64_t tag) {
    return session.name_of({.tag = tag}) + " " + std::to_string(static_cast<std::uint32_t>(body));
}

void print_bodies(const Session& session, Csv& csv) {
    const World& world = session.stage().world;
    for (const BodyId id : world.bodies()) {
        const BodyInfo body = world.body(id).value();
        if (body.type == BodyType::static_body) continue;
        const auto& [at, turn] = body.pose;
        csv.row(run, session.tick(),
                name_of(session, id, world.collider(world.colliders(id).at(0))->params.tag), at.x,
                at.y, at.z, turn.x, turn.y, turn.z, turn.w, body.asleep);
    }
}

void print_events(const Session& session, Csv& csv) {
    const auto print = [&](const std::string& kind, Phase phase, const Target& a, const Target& b) {
        constexpr std::array phases{"_enter", "_stay", "_exit"};
        csv.row(run, session.tick(), kind + phases.at(static_cast<std::size_t>(phase)),
                name_of(session, a.body, a.tag), name_of(session, b.body, b.tag));
    };
    if (session.tick() == 0) return;
    const World& world = session.stage().world;
    for (const TriggerEvent& event : world.trigger_events({.stays = true}))
        print("trigger", event.phase, event.trigger, event.visitor);
    for (const CollisionEvent& event : world.collision_events({.stays = true}))
        print("collision", event.phase, event.a, event.b);
}

void print_tick(const Session& session, Trace trace, Csv& csv) {
    if (trace == Trace::bodies) return print_bodies(session, csv);
    if (trace == Trace::events) return print_events(session, csv);
    const Character& hero = session.stage().hero;
    const Vec3 feet = hero.state.feet;
    csv.row(run, session.tick(), feet.x, feet.y, feet.z, hero.state.height, hero.grounded());
}

// What stands still on the stage, as meshes.
io::Scene scene_to_plot(const scenes::Stage& stage, const std::filesystem::path& file) {
    io::Scene scene{.hz = 1 / double{stage.dt},
                    .gravity = -stage.start_up,
                    .character = stage.hero.params,
                    .file = file};
    for (const BodyId id : stage.world.bodies()) {
        if (stage.world.body(id)->type != BodyType::static_body) continue;
        for (const ColliderId collider : stage.world.colliders(id)) {
            const ColliderInfo info = stage.world.collider(collider).value();
            io::SceneBody& body = scene.bodies.emplace_back();
            body = {.shape = {.kind = io::SceneShapeKind::mesh},
                    .pose = info.pose,
                    .trigger = info.params.trigger};
            io::Level& mesh = body.shape.mesh;
            for (const scenes::Vertex& vertex : scenes::model_of(info.params.shape))
                mesh.vertices.push_back(vertex.position * info.params.scale);
            for (std::uint32_t first = 0; first < mesh.vertices.size(); first += 3)
                mesh.triangles.push_back({first, first + 1, first + 2});
        }
    }
    return scene;
}

io::Loaded<> save_plot(const Session& session, const std::filesystem::path& file,
                       const std::filesystem::path& to) {
    Track track{"the replay"};
    for (const scenes::Sample& sample : session.samples())
        track.samples.push_back({sample.feet, sample.teleported});
    return io::save_file(to, plot(scene_to_plot(session.stage(), file), {track}));
}

io::Loaded<> check_ending(const io::Ending& was, const io::Ending& is,
                          const std::filesystem::path& file) {
    if (was.hash == is.hash && was.feet == is.feet) {
        std::fputs("surefoot: the replay ends on the same bits as the recording\n", stderr);
        return {};
    }
    return io::LoadError{
        .file = file,
        .cause = "the replay does not end as recorded: the feet are " +
                 scenes::fixed(glm::distance(was.feet, is.feet), 6) + " m from where they were. " +
                 (was.library == is.library
                      ? "Has the recording, its level or the library been changed?"
                      : "It was made by another version of Surefoot than this one, " + is.library)};
}

}  // namespace

io::Loaded<> replay(const std::filesystem::path& file, const RunOptions& options) {
    if (!options.tuning.empty() || options.level.scale != 1 || options.level.up != io::UpAxis::y)
        return io::LoadError{.file = file,
                             .cause = "a recording has its own tuning, scale and up axis"};
    const auto recording = io::load_recording(file);
    if (!recording) return recording.error();
    auto opened = Session::open(recording.value());
    if (!opened) return opened.error();
    Session& session = opened.value();

    Csv csv;
    print_header(options.trace, csv);
    print_tick(session, options.trace, csv);
    while (session.tick() < session.length()) {
        session.seek(session.tick() + 1);
        print_tick(session, options.trace, csv);
    }
    if (!csv.flush())
        return io::LoadError{.cause = "the trace could not be written",
                             .code = ErrorCode::file_access};
    if (!options.plot.empty())
        if (auto saved = save_plot(session, file, options.plot); !saved) return saved;
    const auto& ending = recording.value().ending;
    return ending ? check_ending(*ending, session.ending(), file) : io::Loaded<>();
}

}  // namespace surefoot::cli
