#include "venue.hpp"

#include <surefoot/io/scene_player.hpp>

#include <algorithm>

namespace surefoot::scenes {
namespace {

// So many of its heights behind a character of any size.
CameraBoomParams boom_for(const CharacterParams& character, float heights) {
    return {.length = heights * character.height, .radius = std::max(character.radius / 2, 0.001F)};
}

io::Loaded<Script> build_level(Stage& stage, const io::Venue& venue,
                               const CharacterParams& character, const Progress& progress) {
    // Reading takes about as long as the mesh and the start together.
    const auto tell = [&](float share) { return !progress || progress(share / 2); };
    const auto loaded = io::load_level(
        venue.file,
        {.scale = venue.scale, .up = venue.up, .progress = tell, .origin = venue.origin});
    if (!loaded) return loaded.error();
    const io::Level& level = loaded.value();
    const auto refusal = [&](std::string cause) {
        return io::LoadError{.file = venue.file, .cause = std::move(cause)};
    };

    // Each material keeps its number, so that it can be told apart in the picture and the ground.
    std::vector<Surface> surfaces(std::min<std::size_t>(level.material_names.size(), 65535));
    for (std::size_t i = 0; i < surfaces.size(); ++i)
        surfaces[i].material = static_cast<std::uint32_t>(i);
    std::vector<std::uint32_t> indices = level.materials;
    for (std::uint32_t& index : indices)
        index %= static_cast<std::uint32_t>(surfaces.size());
    const auto mesh = Shape::mesh({level.vertices, level.triangles, surfaces, indices});
    if (!mesh) return refusal(mesh.error().message());
    const auto added = stage.world.add({.shape = mesh.value(), .tag = stage.tag({"level"})});
    if (!added) return refusal(added.error().message());

    if (progress && !progress(0.75F)) return refusal("the load was cancelled");
    const auto start = io::find_start(level, character);
    if (!start) return refusal(start.error().message());
    if (!start.value())
        return refusal("there is nowhere to stand in it. Is its scale or its up axis wrong? "
                       "\"surefoot info\" gives its size");
    stage.start = *start.value();
    stage.camera = boom_for(character, 3);
    return Script(just_walk);
}

Look look_of(const io::SceneBody& body, std::size_t index) {
    return {body.name.empty() ? "bodies[" + std::to_string(index) + "]" : body.name,
            body.trigger                         ? Colour::green
            : body.type() == BodyType::dynamic   ? Colour::wood
            : body.type() == BodyType::kinematic ? Colour::blue
                                                 : Colour::stone,
            body.trigger};
}

// The first run's start, or else the top of whatever is in the middle.
Vec3 start_in(const io::Scene& scene, const Stage& stage) {
    for (const io::SceneRun& run : scene.runs)
        if (run.start) return *run.start;
    const auto [low, high] = bounds_of(stage.world);
    const Vec3 middle = (low + high) / 2.0F;
    const auto hit = stage.world.cast(
        Ray{middle + stage.start_up * (glm::distance(low, high) + 1), -stage.start_up});
    return hit && !hit.refused() ? hit->point : middle;
}

// Something that a scene file does to a body: a new motion, or without one its removal.
struct Cue {
    std::int64_t tick;
    BodyId body;
    std::optional<io::SceneMotion> motion;

    [[nodiscard]] Result<> play(World& world) const {
        if (!world.body(body)) return {};
        if (!motion) return world.remove(body);
        const auto set = world.set_velocity(body, Vec3(motion->velocity));
        return set ? world.set_spin(body, Vec3(motion->spin)) : set;
    }
};

// The file's bodies and character, with the player in place of its scripted runs.
io::Loaded<Script> build_scene_file(Stage& stage, const std::filesystem::path& file) {
    auto loaded = io::load_scene(file);
    if (!loaded) return loaded.error();
    const auto player = io::ScenePlayer::create(std::move(loaded).value());
    if (!player) return player.error();
    const io::Scene& scene = player.value().scene();
    stage.world.restore(player.value().world().save()).value();

    auto cues = std::make_shared<std::vector<Cue>>();
    for (std::size_t i = 0; i < scene.bodies.size(); ++i) {
        const io::SceneBody& body = scene.bodies[i];
        const BodyId id = player.value().body(i);
        stage.looks.push_back(look_of(body, i));
        for (const io::SceneMotion& motion : body.moves.value_or(std::vector<io::SceneMotion>()))
            cues->push_back({scene.ticks_in(motion.from), id, motion});
        if (body.remove_at) cues->push_back({scene.ticks_in(*body.remove_at), id, std::nullopt});
    }
    stage.dt = static_cast<float>(1 / scene.hz);
    stage.hero.params = scene.character;
    stage.legs.params =
        LocomotionParams().scaled(scene.character.height / CharacterParams().height);
    stage.legs.params.gravity = glm::length(scene.gravity);
    if (stage.legs.params.gravity > 0) stage.start_up = -glm::normalize(scene.gravity);
    if (scene.locomotion) stage.legs.params = *scene.locomotion;
    stage.start = start_in(scene, stage);
    stage.camera = boom_for(scene.character, 4);

    return Script([cues](Stage& now, const Input& input) {
        for (const Cue& cue : *cues) {
            if (cue.tick != static_cast<std::int64_t>(now.tick)) continue;
            if (const auto done = cue.play(now.world); !done)
                now.say("refused: " + done.error().message());
        }
        just_walk(now, input);
    });
}

}  // namespace

const BuiltIn* find_built_in(std::string_view name) {
    for (const BuiltIn& scene : built_in)
        if (name == scene.name) return &scene;
    return nullptr;
}

std::string built_in_names() {
    std::string names;
    for (const BuiltIn& scene : built_in)
        names += (names.empty() ? "" : ", ") + std::string(scene.name);
    return names;
}

io::Loaded<Script> build_venue(Stage& stage, const io::Venue& venue,
                               const CharacterParams& character, const Progress& progress) {
    if (io::is_level_file(venue.file)) return build_level(stage, venue, character, progress);
    if (!venue.file.empty()) return build_scene_file(stage, venue.file);
    if (const BuiltIn* scene = find_built_in(venue.scene)) return scene->build(stage);
    return io::LoadError{.cause = "there is no scene \"" + venue.scene + "\": the scenes are " +
                                  built_in_names(),
                         .code = ErrorCode::bad_value};
}

Aabb bounds_of(const World& world) {
    std::optional<Aabb> all;
    for (const BodyId body : world.bodies())
        for (const ColliderId collider : world.colliders(body)) {
            const Aabb one = world.collider(collider)->bounds;
            all = all ? Aabb{glm::min(all->min, one.min), glm::max(all->max, one.max)} : one;
        }
    return all.value_or(Aabb{});
}

}  // namespace surefoot::scenes
