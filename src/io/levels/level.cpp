// What every level format shares: choosing the reader, the units and axes, and the last checks.
#include <surefoot/io/level.hpp>

#include "io/files/digits.hpp"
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
    const glm::dvec3 origin = params.origin.value_or(glm::dvec3(0.0));
    for (const double part : {origin.x, origin.y, origin.z})
        if (!(std::abs(part) <= 1e15))
            refuse(Error{"LevelParams::origin", part, "must be finite and within 1e15"});
}

bool has_area(const Level& level) {
    return std::any_of(level.triangles.begin(), level.triangles.end(), [&](const auto& corners) {
        const auto at = [&](std::size_t i) { return glm::dvec3(level.vertices[corners[i]]); };
        return glm::cross(at(1) - at(0), at(2) - at(0)) != glm::dvec3(0.0);
    });
}

// A level that is wide, and not only far off, would gain little from another origin.
void check_rounding(const Level& level, const Origin& origin, const LevelParams& params) {
    constexpr double most_rounding = 0.01;
    const double rounding = origin.worst_rounding * params.scale;
    if (rounding <= most_rounding) return;
    const Aabb bounds = level.bounds();
    const glm::dvec3 low(bounds.min);
    const glm::dvec3 high(bounds.max);
    if (glm::length(low) < 4 * glm::distance(low, high) || (params.origin && has_area(level)))
        return;
    const glm::dvec3 middle = glm::round(origin.point + (low + high) / 2.0);
    refuse(0,
           "lies so far from zero, as map coordinates do, that floats would move its vertices by "
           "up to " +
               digits_of(rounding, std::chars_format::general, 2) +
               " m: give it an origin to subtract, such as " + number_text(middle.x) + "," +
               number_text(middle.y) + "," + number_text(middle.z),
           ErrorCode::past_limit);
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
        Origin origin{params.origin.value_or(glm::dvec3(0.0))};
        Level level = extension_of(file) == ".obj"
                          ? read_obj(std::move(bytes), origin, progress)
                          : read_gltf(std::move(bytes), file.parent_path(), origin, progress);
        if (level.triangles.empty())
            refuse(0, level.dropped.points + level.dropped.lines > 0
                          ? "has only points, lines or curves: export it as polygons"
                          : "has no faces");
        check_rounding(level, origin, params);
        convert(level, params);
        progress.finish();
        return level;
    });
}

}  // namespace surefoot::io
