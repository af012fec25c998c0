// The top of a scene file, and its runs.
#include <surefoot/io/scene.hpp>

#include "io/files/spelling.hpp"
#include "io/files/text_file.hpp"
#include "io/limits.hpp"
#include "io/refusal.hpp"
#include "io/scenes/scene_bodies.hpp"
#include "io/tuning/tuning_json.hpp"

#include <algorithm>
#include <cmath>

namespace surefoot::io {
namespace {

// Version 2 has a locomotion and its inputs, and a body's material and conveyor.
constexpr std::int64_t scene_version = 2;

SceneButtons read_buttons(JsonValue list) {
    constexpr std::array<std::string_view, 5> names{"jump", "sprint", "crouch", "dash", "fly"};
    constexpr std::array members{&SceneButtons::jump, &SceneButtons::sprint, &SceneButtons::crouch,
                                 &SceneButtons::dash, &SceneButtons::fly};
    SceneButtons buttons;
    for (const JsonValue& name : list.list())
        buttons.*members[name.choice(names)] = true;
    return buttons;
}

// A character is given either its velocity, or the controls of a locomotion.
void check_input_keys(const JsonObject& object, const Scene& scene) {
    for (const std::string_view key : {"walk", "jump", "fly", "height"})
        if (const auto given = object.find(key); given && scene.locomotion)
            given->refuse(R"(does not go with "locomotion": use "stick" and "down")");
    for (const std::string_view key : {"stick", "aim", "down", "root_motion", "knock_back"})
        if (const auto given = object.find(key); given && !scene.locomotion)
            given->refuse(R"(needs the key "locomotion" at the top of the scene)");
}

SceneInput read_input(JsonValue value, const Scene& scene) {
    const JsonObject object(value, {"from", "walk", "jump", "fly", "height", "teleport", "stick",
                                    "aim", "down", "root_motion", "knock_back"});
    check_input_keys(object, scene);
    SceneInput input{.line = value.line()};
    if (const auto from = object.find("from")) input.from = from->not_negative();
    if (const auto walk = object.find("walk")) input.walk = walk->vector();
    if (const auto fly = object.find("fly")) input.fly = fly->vector();
    if (const auto jump = object.find("jump"))
        input.jump = static_cast<float>(jump->not_negative());
    if (const auto height = object.find("height")) input.height = height->positive();
    if (const auto teleport = object.find("teleport")) input.teleport = teleport->vector();
    if (const auto stick = object.find("stick")) input.stick = stick->vector();
    if (const auto aim = object.find("aim")) input.aim = aim->vector();
    if (const auto down = object.find("down")) input.buttons = read_buttons(*down);
    if (const auto motion = object.find("root_motion")) input.root_motion = motion->vector();
    if (const auto blow = object.find("knock_back")) input.knock_back = blow->vector();
    return input;
}

double read_seconds(JsonValue value, const Scene& scene) {
    const double seconds = value.not_negative();
    if (scene.ticks_in(seconds) > max_run_ticks)
        value.refuse("makes " + number_text(seconds * scene.hz) + " ticks, over the limit of " +
                         std::to_string(max_run_ticks) + " for a run",
                     ErrorCode::past_limit);
    return seconds;
}

// Where the scene's static meshes, taken as one level, have their ground.
Vec3 ground_start(JsonValue word, const Scene& scene) {
    if (scene.gravity.x != 0 || scene.gravity.z != 0 || scene.gravity.y >= 0)
        word.refuse(R"(needs "gravity" along -y: turn the level with its "up" instead)");
    Level all;
    for (const SceneBody& body : scene.bodies) {
        if (body.type() != BodyType::static_body || body.trigger ||
            !meet(body.layers, scene.character.layers))
            continue;
        const auto first = static_cast<std::uint32_t>(all.vertices.size());
        for (const Vec3& vertex : body.shape.mesh.vertices)
            all.vertices.push_back(body.pose.position + body.pose.rotation * vertex);
        for (const auto& [a, b, c] : body.shape.mesh.triangles)
            all.triangles.push_back({first + a, first + b, first + c});
    }
    const auto start = find_start(all, scene.character);
    if (!start) word.refuse(start.error().message());
    if (!start.value())
        word.refuse(
            R"(no static "mesh" has ground for this character: check its "scale" and "up")");
    return *start.value();
}

// What a scene's runs share.
struct RunContext {
    std::optional<double> seconds{};
    std::optional<Vec3> ground{};
    Budget budget{"runs and inputs", max_inputs};
};

Vec3 read_start(JsonValue value, const Scene& scene, RunContext& context) {
    if (!value.is_text()) return value.vector();
    if (!same_word(value.text(), "ground"))
        value.refuse(R"(must be [x, y, z] or "ground", but is )" + in_quotes(value.text()));
    if (!context.ground) context.ground = ground_start(value, scene);
    return *context.ground;
}

SceneRun read_run(JsonValue value, const Scene& scene, RunContext& context) {
    // The last two are for whoever judges the trace.
    const JsonObject object(value, {"start", "seconds", "inputs", "expect", "clear_from"});
    std::optional<double> seconds = context.seconds;
    if (const auto own = object.find("seconds")) seconds = read_seconds(*own, scene);
    if (!seconds) value.refuse("needs the key \"seconds\", here or at the top of the scene");

    SceneRun run{.seconds = *seconds, .line = value.line()};
    if (const auto start = object.find("start")) {
        run.start = read_start(*start, scene, context);
        if (glm::dot(scene.gravity, scene.gravity) < std::numeric_limits<float>::min())
            start->refuse(
                "a character needs \"gravity\" that is not zero, to tell which way is up");
    }
    if (const auto inputs = object.find("inputs")) {
        for (const JsonValue& entry : inputs->list(context.budget))
            run.inputs.push_back(read_input(entry, scene));
        if (!run.start && !run.inputs.empty())
            inputs->refuse("has no character to move: give the run a \"start\"");
    }
    std::stable_sort(run.inputs.begin(), run.inputs.end(),
                     [&](const SceneInput& a, const SceneInput& b) {
                         return scene.ticks_in(a.from) < scene.ticks_in(b.from);
                     });
    return run;
}

void read_runs(const JsonObject& root, Scene& scene) {
    RunContext context;
    if (const auto given = root.find("seconds")) context.seconds = read_seconds(*given, scene);
    std::int64_t ticks = 0;
    for (const JsonValue& entry : root.need("runs").list(context.budget)) {
        ticks += scene.ticks_in(scene.runs.emplace_back(read_run(entry, scene, context)).seconds);
        if (ticks > max_scene_ticks)
            entry.refuse("takes the scene past the limit of " + std::to_string(max_scene_ticks) +
                             " ticks",
                         ErrorCode::past_limit);
    }
}

Scene read_scene(std::string bytes, const std::filesystem::path& file) {
    const JsonDocument document = parse_json(decode_text(std::move(bytes)));
    check_version(JsonValue(document), "scene", scene_version);
    const JsonObject root(JsonValue(document),
                          {"version", "about", "hz", "seconds", "gravity", "bodies", "hinges",
                           "character", "runs", "bounds", "locomotion"});
    Scene scene{.file = file};
    if (const auto about = root.find("about")) scene.about = about->text();
    if (const auto hz = root.find("hz")) scene.hz = hz->number(1, 1e6);
    if (const auto gravity = root.find("gravity")) scene.gravity = gravity->vector();
    if (const auto character = root.find("character")) scene.character = read_character(*character);
    if (const auto locomotion = root.find("locomotion"))
        scene.locomotion = read_locomotion(
            *locomotion, {scene.character, {.gravity = glm::length(scene.gravity)}});
    read_bodies(root, scene);
    read_runs(root, scene);
    return scene;
}

}  // namespace

BodyType SceneBody::type() const {
    return dynamics.mass ? BodyType::dynamic : moves ? BodyType::kinematic : BodyType::static_body;
}

std::int64_t Scene::ticks_in(double seconds) const {
    // Written so that NaN gives zero, and nothing overflows.
    constexpr double most = 1e18;
    const double ticks = seconds * hz;
    return ticks > 0 ? std::llround(std::min(ticks, most)) : 0;
}

Loaded<Scene> load_scene(const std::filesystem::path& file) {
    return catch_refusal(file, [&] {
        if (is_level_file(file))
            refuse(
                0,
                R"(is a level, not a scene: name it in a scene's body as "mesh": {"file": ...})");
        return read_scene(read_bytes(file, max_scene_bytes), file);
    });
}

Loaded<Scene> parse_scene(std::string_view text, const std::filesystem::path& file) {
    return catch_refusal(file, [&] {
        check_size(text.size(), max_scene_bytes);
        return read_scene(std::string(text), file);
    });
}

}  // namespace surefoot::io
