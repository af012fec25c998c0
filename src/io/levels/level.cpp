// What every level format shares: choosing the reader, the units and axes, and the last checks.
#include <surefoot/io/level.hpp>

#include "io/files/text_file.hpp"
#include "io/finite.hpp"
#include "io/levels/gltf.hpp"
#include "io/levels/obj.hpp"
#include "io/limits.hpp"
#include "io/refusal.hpp"

#include <cmath>

namespace surefoot::io {
namespace {

std::string extension_of(const std::filesystem::path& file) {
    return lower_case(path_text(file.extension()));
}

void check(const LevelParams& params) {
    if (!(params.scale > 0 && is_finite(params.scale)))
        refuse(Error{"LevelParams::scale", params.scale, "must be finite and above zero"});
    if (params.up > UpAxis::z)
        refuse(Error{"LevelParams::up", static_cast<double>(params.up), "must be x, y or z"});
}

// A quarter turn. Subtracting from zero, unlike negating, makes no negative zeros.
glm::dvec3 with_y_up(glm::dvec3 point, UpAxis up) {
    if (up == UpAxis::x) return {0 - point.y, point.x, point.z};
    if (up == UpAxis::z) return {point.x, point.z, 0 - point.y};
    return point;
}

void convert(Level& level, const LevelParams& params) {
    for (std::size_t i = 0; i < level.vertices.size(); ++i) {
        const glm::dvec3 scaled = glm::dvec3(level.vertices[i]) * params.scale;
        for (const double part : {scaled.x, scaled.y, scaled.z})
            if (std::abs(part) > max_coordinate)
                refuse(0,
                       "vertex " + std::to_string(i + 1) + " has a coordinate of " +
                           number_text(part) + " m, beyond the limit of " +
                           number_text(max_coordinate),
                       ErrorCode::past_limit);
        level.vertices[i] = with_y_up(scaled, params.up);
    }
}

}  // namespace

Aabb Level::bounds() const {
    std::optional<Aabb> box;
    for (const auto& triangle : triangles) {
        for (const std::uint32_t index : triangle) {
            if (index >= vertices.size()) continue;
            const Vec3 point = vertices[index];
            box = box ? Aabb{glm::min(box->min, point), glm::max(box->max, point)}
                      : Aabb{point, point};
        }
    }
    return box.value_or(Aabb{});
}

bool is_level_file(const std::filesystem::path& file) {
    const std::string extension = extension_of(file);
    return extension == ".obj" || extension == ".gltf" || extension == ".glb";
}

Loaded<Level> load_level(const std::filesystem::path& file, const LevelParams& params) {
    return catch_refusal(file, [&] {
        check(params);
        if (!is_level_file(file))
            refuse(0, "a level's name must end in .obj, .gltf or .glb: export it as one of those",
                   ErrorCode::bad_value);
        Progress progress(params.progress);
        progress.begin_stage(0.05F);
        std::string bytes = read_bytes(file, max_level_bytes);
        Level level = extension_of(file) == ".obj"
                          ? read_obj(std::move(bytes), progress)
                          : read_gltf(std::move(bytes), file.parent_path(), progress);
        if (level.triangles.empty())
            refuse(0, level.dropped.points + level.dropped.lines > 0
                          ? "has only points, lines or curves: export it as polygons"
                          : "has no faces");
        convert(level, params);
        progress.finish();
        return level;
    });
}

}  // namespace surefoot::io
