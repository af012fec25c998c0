#include "subject.hpp"

#include "../level.hpp"
#include "scenes/findings.hpp"

#include <algorithm>
#include <cstdio>

namespace surefoot::cli {
namespace {

// A hollow that is narrower than this many of the character's heights is the inside of a wall.
constexpr float thickest_wall = 2;

io::Loaded<io::Scene> open_scene(const std::filesystem::path& file,
                                 const io::LevelParams& options) {
    if (io::is_level_file(file)) return load_as_scene(file, options);
    auto scene = io::load_scene(file);
    if (!scene) return scene;
    const std::vector<io::SceneBody>& bodies = scene.value().bodies;
    for (std::size_t i = 0; i < bodies.size(); ++i)
        if (bodies[i].type() != BodyType::static_body || bodies[i].remove_at)
            return io::LoadError{file, bodies[i].line, "bodies[" + std::to_string(i) + "]",
                                 "moves or is removed, and only a still scene can be checked",
                                 ErrorCode::bad_value};
    if (const Vec3 pull = scene.value().gravity; pull.x != 0 || pull.z != 0 || pull.y >= 0)
        return io::LoadError{file, 0, "gravity", "must be along -y for a check",
                             ErrorCode::bad_value};
    return scene;
}

// The first run's, or else a spot on the meshes.
std::optional<Vec3> own_start(const io::Scene& scene, const CharacterParams& character) {
    for (const io::SceneRun& run : scene.runs)
        if (run.start) return run.start;
    for (const io::SceneBody& body : scene.bodies) {
        if (body.trigger || body.shape.kind != io::SceneShapeKind::mesh) continue;
        io::Level placed = body.shape.mesh;
        for (Vec3& vertex : placed.vertices)
            vertex = body.pose.position + body.pose.rotation * vertex;
        if (const auto start = io::find_start(placed, character); start && start.value())
            return start.value();
    }
    return std::nullopt;
}

// A mesh is hollow, so a capsule fits inside a thick wall. There it sees the backs of triangles
// above it and on two opposite sides. Gives the least way between such sides.
std::optional<float> hollow_around(const io::ScenePlayer& player, Vec3 waist) {
    const auto back_toward = [&](Vec3 direction) -> std::optional<float> {
        const auto hit = player.world().cast(Ray{waist, direction});
        if (!hit || hit.refused()) return std::nullopt;
        const io::Level& level = player.scene().bodies[0].shape.mesh;
        const auto [a, b, c] = level.triangles[hit->target.part];
        const Vec3 front = glm::cross(level.vertices[b] - level.vertices[a],
                                      level.vertices[c] - level.vertices[a]);
        return glm::dot(front, direction) > 0 ? std::optional(hit->distance) : std::nullopt;
    };
    std::optional<float> width;
    if (!back_toward({0, 1, 0})) return width;
    for (const Vec3 side : {Vec3(1, 0, 0), Vec3(0, 0, 1)}) {
        const std::optional<float> one = back_toward(side);
        const std::optional<float> other = back_toward(-side);
        if (one && other) width = std::min(*one + *other, width.value_or(*one + *other));
    }
    return width;
}

// A level whose faces all look outward has its floors in such hollows, and says nothing by them.
bool is_in_wall(const io::ScenePlayer& player, Vec3 start, const CharacterParams& character) {
    const Vec3 to_waist(0, character.height / 2, 0);
    const std::optional<float> width = hollow_around(player, start + to_waist);
    if (!width) return false;
    const std::optional<Vec3> usual = own_start(player.scene(), character);
    if (!usual || hollow_around(player, *usual + to_waist)) return false;
    if (*width < thickest_wall * character.height) return true;
    std::fputs("warning: the start has the backs of faces round it. Is it inside a solid?\n",
               stderr);
    return false;
}

}  // namespace

io::Loaded<Subject> open_subject(const std::filesystem::path& file, const CheckOptions& options) {
    const auto given = options.tuning.empty() ? io::Tuning() : io::load_tuning(options.tuning);
    if (!given) return given.error();
    auto loaded = open_scene(file, options.level);
    if (!loaded) return loaded.error();
    auto player = io::ScenePlayer::create(std::move(loaded).value());
    if (!player) return player.error();
    const io::Scene& scene = player.value().scene();

    io::Tuning tuning = given.value();
    if (options.tuning.empty())
        tuning = {scene.character,
                  scene.locomotion.value_or(LocomotionParams{.gravity = -scene.gravity.y})};
    const auto refusal = [&](std::string cause) {
        return io::LoadError{.file = file, .cause = std::move(cause), .code = ErrorCode::bad_value};
    };
    const std::optional<Vec3> start =
        options.start ? options.start : own_start(scene, tuning.character);
    if (!start)
        return refusal(
            "has no ground that was found to start on: check --scale and --up, or give --start");
    if (options.start && io::is_level_file(file) &&
        is_in_wall(player.value(), *start, tuning.character))
        return refusal("the start at " + scenes::point_text(*start) + " is inside a wall");
    return Subject{file, std::move(player).value(), tuning, *start};
}

}  // namespace surefoot::cli
