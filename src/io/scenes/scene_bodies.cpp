#include "io/scenes/scene_bodies.hpp"

#include "io/files/spelling.hpp"
#include "io/files/text_file.hpp"
#include "io/limits.hpp"
#include "io/refusal.hpp"
#include "io/scenes/up_axis.hpp"

#include <algorithm>
#include <map>

namespace surefoot::io {
namespace {

// In the order of SceneShapeKind. The convex ones come first.
constexpr std::array<std::string_view, 7> shape_keys = {"box",  "sphere", "capsule", "cylinder",
                                                        "hull", "mesh",   "parts"};
constexpr auto convex_keys = std::span(shape_keys).first<5>();

std::vector<std::string_view> joined(std::span<const std::string_view> shapes,
                                     std::initializer_list<std::string_view> others) {
    std::vector<std::string_view> keys(shapes.begin(), shapes.end());
    keys.insert(keys.end(), others);
    return keys;
}

std::vector<Vec3> read_points(JsonValue value) {
    std::vector<Vec3> points;
    for (const JsonValue& point : value.list())
        points.emplace_back(point.vector());
    return points;
}

Pose read_pose(const JsonObject& object) {
    Pose pose;
    if (const auto at = object.find("at")) pose.position = at->vector();
    if (const auto rotation = object.find("rotation")) pose.rotation = rotation->rotation();
    return pose;
}

Level read_listed_mesh(const JsonObject& mesh) {
    for (const char* key : {"scale", "up", "origin"})
        if (const auto option = mesh.find(key)) option->refuse("goes only with \"file\"");
    Level level{.vertices = read_points(mesh.need("vertices"))};
    if (level.vertices.empty()) mesh.need("vertices").refuse("is empty");
    const auto last = static_cast<std::int64_t>(level.vertices.size()) - 1;
    for (const JsonValue& triangle : mesh.need("triangles").list()) {
        const auto corners = triangle.numbers(3, "vertex numbers [a, b, c]");
        auto& indices = level.triangles.emplace_back();
        for (std::size_t i = 0; i < 3; ++i)
            indices[i] = static_cast<std::uint32_t>(corners[i].whole(0, last));
    }
    return level;
}

// The level files that a scene names.
class LevelFiles {
public:
    explicit LevelFiles(std::filesystem::path folder) : folder_(std::move(folder)) {}

    Level read(JsonValue file, const LevelParams& options) {
        const std::string& name = file.text();
        if (name.empty() || name.find('\0') != std::string::npos) file.refuse("is not a path");

        const glm::dvec3 origin = options.origin.value_or(glm::dvec3(0.0));
        // A copy is kept only from the second time on, so that one large level is held once.
        const auto [entry, is_new] =
            known_.try_emplace({name, options.scale, options.up, {origin.x, origin.y, origin.z}});
        if (entry->second) return *entry->second;

        const std::filesystem::path path = folder_ / portable_path(name);
        std::error_code error;
        // A pipe might never end.
        if (std::filesystem::is_other(path, error))
            file.refuse(in_quotes(name) + " is not an ordinary file", ErrorCode::file_access);
        if (const std::uintmax_t size = std::filesystem::file_size(path, error); !error)
            bytes_ += std::min<std::uintmax_t>(size, max_level_bytes);
        if (bytes_ > max_scene_level_bytes)
            file.refuse("takes the scene past the limit of " +
                            std::to_string(max_scene_level_bytes / mebibyte) + " MiB of levels",
                        ErrorCode::past_limit);

        auto level = load_level(path, options);
        if (!level) file.refuse(level.error().message(), level.error().code);
        if (!is_new) entry->second = level.value();
        return std::move(level).value();
    }

private:
    std::filesystem::path folder_;
    std::map<std::tuple<std::string, double, UpAxis, std::array<double, 3>>, std::optional<Level>>
        known_;
    std::uintmax_t bytes_ = 0;
};

Level read_mesh_file(const JsonObject& mesh, LevelFiles& files) {
    for (const char* key : {"vertices", "triangles"})
        if (const auto listed = mesh.find(key)) listed->refuse("cannot go with \"file\"");
    LevelParams options{.origin = glm::dvec3(0.0)};
    if (const auto origin = mesh.find("origin")) options.origin = origin->vector();
    if (const auto scale = mesh.find("scale"); scale && scale->positive() > 0)
        options.scale = scale->number();
    if (const auto up = mesh.find("up")) options.up = read_up_axis(*up);
    return files.read(mesh.need("file"), options);
}

void read_round(JsonValue value, SceneShape& shape) {
    const auto sizes = value.numbers(2, "[radius, height]");
    shape.radius = sizes[0].positive();
    shape.height = sizes[1].positive();
    if (shape.kind == SceneShapeKind::capsule && shape.height < 2 * shape.radius)
        sizes[1].refuse("is the height from tip to tip, so it must be at least twice the radius");
}

SceneShapeKind find_kind(const JsonObject& object, std::span<const std::string_view> keys) {
    std::optional<std::size_t> kind;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        const auto value = object.find(keys[i]);
        if (!value) continue;
        if (kind)
            value->refuse("is a second shape, after " + in_quotes(keys[*kind]) +
                          ": to join shapes, list them in \"parts\"");
        kind = i;
    }
    if (!kind) object.value().refuse("needs a shape: " + suggestion("", keys));
    return static_cast<SceneShapeKind>(*kind);
}

SceneShape read_shape(const JsonObject& object, std::span<const std::string_view> keys,
                      LevelFiles& files) {
    SceneShape shape{.kind = find_kind(object, keys)};
    const JsonValue value = object.need(keys[static_cast<std::size_t>(shape.kind)]);
    switch (shape.kind) {
    case SceneShapeKind::box: {
        const auto half = value.numbers(3, "half extents [x, y, z]");
        shape.half_extents = {half[0].positive(), half[1].positive(), half[2].positive()};
        break;
    }
    case SceneShapeKind::sphere:
        shape.radius = value.positive();
        break;
    case SceneShapeKind::capsule:
    case SceneShapeKind::cylinder:
        read_round(value, shape);
        break;
    case SceneShapeKind::hull:
        shape.points = read_points(value);
        break;
    case SceneShapeKind::mesh: {
        const JsonObject mesh(value, {"vertices", "triangles", "file", "scale", "up", "origin"});
        shape.mesh = mesh.find("file") ? read_mesh_file(mesh, files) : read_listed_mesh(mesh);
        break;
    }
    case SceneShapeKind::parts:
        break;
    }
    return shape;
}

std::vector<ScenePart> read_parts(JsonValue value, LevelFiles& files, Budget& budget) {
    std::vector<ScenePart> parts;
    for (const JsonValue& entry : value.list(budget)) {
        const JsonObject part(entry, joined(convex_keys, {"at", "rotation"}));
        parts.push_back({read_shape(part, convex_keys, files), read_pose(part)});
    }
    return parts;
}

void rescale(SceneShape& shape, Vec3 scale, JsonValue value) {
    const Vec3 size = glm::abs(scale);
    const bool is_round =
        shape.kind == SceneShapeKind::sphere || shape.kind == SceneShapeKind::capsule;
    if (is_round && size != Vec3(size.x))
        value.refuse("must be the same size on all axes for a sphere or a capsule");
    if (shape.kind == SceneShapeKind::cylinder && size.x != size.z)
        value.refuse("must be the same size along x and z for a cylinder");
    shape.half_extents *= size;
    shape.radius *= size.x;
    shape.height *= size.y;
    for (std::vector<Vec3>* points : {&shape.points, &shape.mesh.vertices})
        for (Vec3& point : *points)
            point *= scale;
    if (scale.x * scale.y * scale.z > 0) return;
    for (std::array<std::uint32_t, 3>& triangle : shape.mesh.triangles)
        std::swap(triangle[1], triangle[2]);
}

// It is worked into the shapes, so nothing that plays or draws a scene need know of it.
void read_scale(JsonValue value, SceneBody& body) {
    const Vec3 scale(value.vector());
    const Vec3 size = glm::abs(scale);
    for (const JsonValue& part : value.list())
        if (std::abs(part.number()) < 1e-6 || std::abs(part.number()) > 1e6)
            part.refuse("must be from 1e-6 to 1e6, or the negative of that to mirror");
    rescale(body.shape, scale, value);
    for (ScenePart& part : body.parts) {
        const Quat turn = part.pose.rotation;
        const Vec3 axis(turn.x, turn.y, turn.z);
        if (axis != Vec3(0.0F) && size != Vec3(size.x))
            value.refuse("must be the same size on all axes for a turned part");
        rescale(part.shape, scale, value);
        const Vec3 signs = glm::sign(scale);
        part.pose = {part.pose.position * scale,
                     Quat(turn.w, axis * signs * (signs.x * signs.y * signs.z))};
    }
}

std::vector<SceneMotion> read_moves(JsonValue value) {
    std::vector<SceneMotion> moves;
    const auto entries = value.list();
    moves.reserve(entries.size());
    for (const JsonValue& entry : entries) {
        const JsonObject object(entry, {"from", "velocity", "spin"});
        SceneMotion motion;
        if (const auto from = object.find("from")) motion.from = from->not_negative();
        if (const auto velocity = object.find("velocity")) motion.velocity = velocity->vector();
        if (const auto spin = object.find("spin")) motion.spin = glm::radians(spin->vector());
        if (!moves.empty() && motion.from < moves.back().from)
            entry.refuse("starts before the entry above it: list moves in order of time");
        moves.push_back(motion);
    }
    return moves;
}

Axes read_axes(const std::optional<JsonValue>& value) {
    if (!value) return {};
    const std::string letters = lower_case(value->text());
    if (letters.find_first_not_of("xyz") != std::string::npos)
        value->refuse("must be letters from \"xyz\", but is " + in_quotes(value->text()));
    const auto has = [&](char letter) { return letters.find(letter) != std::string::npos; };
    return {has('x'), has('y'), has('z')};
}

Continuous read_continuous(JsonValue value) {
    constexpr std::array<std::string_view, 2> words = {"static", "all"};
    if (!value.is_flag())
        return value.choice(words) == 0 ? Continuous::static_bodies : Continuous::all;
    if (value.flag()) value.refuse(R"(must be false, "static" or "all", but is true)");
    return Continuous::off;
}

void read_motion(const JsonObject& object, SceneBody& body) {
    if (const auto moves = object.find("moves")) body.moves = read_moves(*moves);
    if (const auto mass = object.find("mass")) {
        if (body.moves) mass->refuse("cannot go with \"moves\": a body is dynamic or kinematic");
        body.dynamics.mass = static_cast<float>(mass->number(1e-6, 1e12));
    }
    const auto dynamic = [&](std::string_view key) {
        const auto value = object.find(key);
        if (value && !body.dynamics.mass)
            value->refuse(R"(is for a dynamic body: give it a "mass", or drive it with "moves")");
        return value;
    };
    if (const auto centre = dynamic("centre_of_mass"))
        body.dynamics.centre_of_mass = centre->vector();
    if (const auto velocity = dynamic("velocity")) body.velocity = velocity->vector();
    if (const auto spin = dynamic("spin")) body.spin = glm::radians(spin->vector());
    if (const auto continuous = dynamic("continuous"))
        body.dynamics.continuous = read_continuous(*continuous);
    if (const auto lock = dynamic("lock")) {
        const JsonObject axes(*lock, {"move", "turn"});
        body.dynamics.locks = {read_axes(axes.find("move")), read_axes(axes.find("turn"))};
    }
}

SceneBody read_body(JsonValue value, LevelFiles& files, Budget& budget) {
    const JsonObject object(value,
                            joined(shape_keys, {"name",      "at",         "rotation",
                                                "moves",     "mass",       "trigger",
                                                "group",     "mask",       "centre_of_mass",
                                                "velocity",  "spin",       "friction",
                                                "bounce",    "continuous", "lock",
                                                "remove_at", "scale",      "rolling_resistance",
                                                "material",  "conveyor"}));
    SceneBody body{.shape = read_shape(object, shape_keys, files),
                   .pose = read_pose(object),
                   .line = value.line()};
    if (const auto parts = object.find("parts")) body.parts = read_parts(*parts, files, budget);
    if (const auto scale = object.find("scale")) read_scale(*scale, body);
    if (const auto name = object.find("name")) body.name = name->text();
    if (const auto trigger = object.find("trigger")) body.trigger = trigger->flag();
    if (const auto group = object.find("group")) body.layers.group = group->layer_bits();
    if (const auto mask = object.find("mask")) body.layers.mask = mask->layer_bits();
    if (const auto friction = object.find("friction"))
        body.surface.friction = static_cast<float>(friction->not_negative());
    if (const auto bounce = object.find("bounce"))
        body.surface.bounce = static_cast<float>(bounce->number(0, 1));
    if (const auto rolling = object.find("rolling_resistance"))
        body.surface.rolling_resistance = static_cast<float>(rolling->number(0, 1));
    if (const auto material = object.find("material"))
        body.surface.material = static_cast<std::uint32_t>(material->whole(0, 0xFFFFFFFF));
    if (const auto conveyor = object.find("conveyor")) body.surface.conveyor = conveyor->vector();
    if (const auto time = object.find("remove_at")) body.remove_at = time->not_negative();
    read_motion(object, body);
    return body;
}

using Names = std::multimap<std::string, std::size_t>;

std::size_t find_body(JsonValue name, const Names& names) {
    const auto [first, end] = names.equal_range(name.text());
    if (first == end) {
        std::vector<std::string_view> known;
        for (const auto& entry : names)
            known.emplace_back(entry.first);
        name.refuse("no body is named " + in_quotes(name.text()) + ": " +
                    suggestion(name.text(), known));
    }
    if (std::next(first) != end) name.refuse("several bodies are named " + in_quotes(name.text()));
    return first->second;
}

SceneHinge read_hinge(JsonValue value, const Names& names) {
    const JsonObject object(value, {"a", "b", "pivot", "axis", "limits", "break_force"});
    SceneHinge hinge{.a = find_body(object.need("a"), names),
                     .pivot = object.need("pivot").vector(),
                     .axis = object.need("axis").vector(),
                     .line = value.line()};
    if (hinge.axis == Vec3(0.0F)) object.need("axis").refuse("has no length");
    if (const auto b = object.find("b")) {
        hinge.b = find_body(*b, names);
        if (hinge.b == hinge.a) b->refuse("is the same body as \"a\"");
    }
    if (const auto limits = object.find("limits")) {
        const auto ends = limits->numbers(2, "degrees [least, most]");
        const double least = ends[0].number(-360, 360);
        const double most = ends[1].number(least, 360);
        hinge.params.limits = {static_cast<float>(glm::radians(least)),
                               static_cast<float>(glm::radians(most))};
    }
    if (const auto force = object.find("break_force"))
        hinge.params.break_force = static_cast<float>(force->number(1e-6, 1e30));
    return hinge;
}

}  // namespace

void read_bodies(const JsonObject& root, Scene& scene) {
    Budget budget{"bodies, parts and hinges", max_bodies};
    const auto entries = root.need("bodies").list(budget);
    scene.bodies.reserve(entries.size());

    LevelFiles files(scene.file.parent_path());
    Names names;
    std::size_t triangles = 0;
    std::size_t vertices = 0;
    for (const JsonValue& entry : entries) {
        const SceneBody& body = scene.bodies.emplace_back(read_body(entry, files, budget));
        if (!body.name.empty()) names.emplace(body.name, scene.bodies.size() - 1);
        triangles += body.shape.mesh.triangles.size();
        vertices += body.shape.mesh.vertices.size();
        if (triangles > max_triangles || vertices > max_vertices)
            entry.refuse("takes the scene past the limit of " + std::to_string(max_triangles) +
                             " triangles or " + std::to_string(max_vertices) + " vertices",
                         ErrorCode::past_limit);
    }
    if (const auto hinges = root.find("hinges"))
        for (const JsonValue& entry : hinges->list(budget))
            scene.hinges.push_back(read_hinge(entry, names));
}

}  // namespace surefoot::io
