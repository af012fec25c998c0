#include "level.hpp"

#include <algorithm>
#include <chrono>
#include <cstdio>

namespace surefoot::cli {
namespace {

// A level narrower or wider than this, in metres, is more likely in other units.
constexpr float least_likely_width = 3;
constexpr float most_likely_width = 1000;

// A load that takes over a second prints a line for each further tenth.
io::Loaded<io::Level> load_with_progress(const std::filesystem::path& file,
                                         io::LevelParams options) {
    using Clock = std::chrono::steady_clock;
    options.progress = [start = Clock::now(), shown = 0](float share) mutable {
        const int tenths = static_cast<int>(share * 10);
        if (tenths > shown && Clock::now() - start > std::chrono::seconds(1)) {
            shown = tenths;
            std::fprintf(stderr, "surefoot: loading, %d%%\n", 10 * tenths);
        }
        return true;
    };
    return io::load_level(file, options);
}

struct Survey {
    /// Of the triangles that face along each of the level's axes, either way.
    glm::dvec3 area_facing{0.0};

    std::size_t without_area = 0;
};

Survey survey(const io::Level& level) {
    constexpr double facing = 0.9;  // Within 26 degrees.
    Survey found;
    for (const auto& [a, b, c] : level.triangles) {
        const glm::dvec3 corner = level.vertices[a];
        const glm::dvec3 normal = glm::cross(glm::dvec3(level.vertices[b]) - corner,
                                             glm::dvec3(level.vertices[c]) - corner);
        const double area = glm::length(normal);
        if (area == 0) ++found.without_area;
        for (int axis = 0; axis < 3; ++axis)
            if (std::abs(normal[axis]) > facing * area) found.area_facing[axis] += area;
    }
    return found;
}

void warn_of_units(const io::Level& level, const Survey& found, const io::LevelParams& options,
                   std::FILE* out) {
    const Aabb bounds = level.bounds();
    const Vec3 size = bounds.max - bounds.min;
    const double width = std::max({size.x, size.y, size.z});
    if (width > most_likely_width)
        std::fprintf(out,
                     "warning: it is %.6g m across. If the file is not in metres, try --scale 0.01 "
                     "(centimetres), 0.001 (millimetres) or 0.0254 (inches)\n",
                     width);
    if (width < least_likely_width)
        std::fprintf(out,
                     "warning: it is only %.3g m across, and a character is %.3g m tall. Is it a "
                     "prop, or does it need a --scale above %g?\n",
                     width, double{CharacterParams().height}, options.scale);

    // Levels are wider than they are tall, and have more floor than wall in any one direction.
    const bool on_its_side =
        size.y > 2 * size.z && size.x > 2 * size.z && found.area_facing.z > 2 * found.area_facing.y;
    if (on_its_side && options.up != io::UpAxis::x)
        std::fprintf(out, "warning: it seems to stand on its side. Try --up %s\n",
                     options.up == io::UpAxis::y ? "z" : "y");
}

void print_materials(const io::Level& level) {
    constexpr std::size_t most_listed = 20;
    std::vector<std::size_t> counts(level.material_names.size());
    for (const std::uint32_t material : level.materials)
        ++counts[material];
    std::printf("materials  %zu\n", counts.size());
    for (std::size_t i = 0; i < std::min(counts.size(), most_listed); ++i) {
        // A message spells out the control characters that a terminal would act on.
        const std::string name = io::LoadError{.cause = level.material_names[i]}.message();
        std::printf("  %s: %zu triangle%s\n", name.empty() ? "(none)" : name.c_str(), counts[i],
                    counts[i] == 1 ? "" : "s");
    }
    if (counts.size() > most_listed) std::printf("  and %zu more\n", counts.size() - most_listed);
}

void print_dropped(const io::Dropped& dropped) {
    std::string text;
    const auto add = [&](std::size_t count, const char* one, const char* many) {
        if (count > 0)
            text += (text.empty() ? "" : ", ") + std::to_string(count) + (count == 1 ? one : many);
    };
    add(dropped.points, " point", " points");
    add(dropped.lines, " line or curve", " lines or curves");
    add(dropped.faces, " incomplete face", " incomplete faces");
    std::printf("dropped    %s\n", text.empty() ? "nothing" : text.c_str());
}

void print_point(const char* label, glm::dvec3 point) {
    std::printf("%-10s %.7g, %.7g, %.7g\n", label, point.x + 0.0, point.y + 0.0, point.z + 0.0);
}

}  // namespace

io::Loaded<> describe_level(const std::filesystem::path& file, const io::LevelParams& options) {
    const auto loaded = load_with_progress(file, options);
    if (!loaded) return loaded.error();
    const io::Level& level = loaded.value();
    const auto start = io::find_start(level);
    if (!start)
        return io::LoadError{
            .file = file, .cause = start.error().message(), .code = start.error().code};

    const Aabb bounds = level.bounds();
    const glm::dvec3 size = bounds.max - bounds.min;
    const Survey found = survey(level);
    std::printf("size       %.7g x %.7g x %.7g m, with y up\n", size.x, size.y, size.z);
    print_point("from", bounds.min);
    print_point("to", bounds.max);
    std::printf("triangles  %zu", level.triangles.size());
    if (found.without_area > 0) std::printf(", %zu without area", found.without_area);
    std::printf("\nvertices   %zu\n", level.vertices.size());
    print_materials(level);
    print_dropped(level.dropped);
    if (const auto& feet = start.value()) {
        print_point("start", glm::round(glm::dvec3(*feet) * 1000.0) / 1000.0);
    } else {
        std::puts("warning: a character can stand nowhere on it");
    }
    warn_of_units(level, found, options, stdout);
    if (std::fflush(stdout) != 0)
        return io::LoadError{.cause = "the report could not be written",
                             .code = ErrorCode::file_access};
    return {};
}

io::Loaded<io::Scene> load_as_scene(const std::filesystem::path& file,
                                    const io::LevelParams& options) {
    auto level = load_with_progress(file, options);
    if (!level) return level.error();
    warn_of_units(level.value(), survey(level.value()), options, stderr);
    io::Scene scene{.file = file};
    scene.bodies.push_back(
        {.name = "level",
         .shape = {.kind = io::SceneShapeKind::mesh, .mesh = std::move(level).value()}});
    return scene;
}

io::Loaded<io::Scene> scene_of_level(const std::filesystem::path& file,
                                     const io::LevelParams& options,
                                     const CharacterParams& character) {
    auto loaded = load_as_scene(file, options);
    if (!loaded) return loaded;
    io::Scene& scene = loaded.value();
    const auto start = io::find_start(scene.bodies[0].shape.mesh, character);
    if (!start)
        return io::LoadError{
            .file = file, .cause = start.error().message(), .code = start.error().code};
    if (!start.value())
        return io::LoadError{
            .file = file,
            .cause = "has no ground that the character can stand on: check --scale and --up"};

    constexpr float speed = 3;
    constexpr double seconds_a_side = 2;
    io::SceneRun run{.start = start.value()};
    for (const Vec3 heading : {Vec3(1, 0, 0), Vec3(0, 0, 1), Vec3(-1, 0, 0), Vec3(0, 0, -1)}) {
        run.inputs.push_back({.from = run.seconds, .walk = heading * speed});
        run.seconds += seconds_a_side;
    }
    scene.character = character;
    scene.runs = {run};
    // Nobody steers it, so it must keep from the level's rim by itself.
    if (!character.max_drop) scene.character.max_drop = character.height;
    return loaded;
}

}  // namespace surefoot::cli
