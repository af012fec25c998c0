// What every level format shares: choosing the reader, the scale, and the checks on the result.
#include <surefoot/io/level.hpp>

#include "io/limits.hpp"
#include "io/obj.hpp"
#include "io/refusal.hpp"
#include "io/text_file.hpp"

#include <cmath>

namespace surefoot::io {
namespace {

struct Format {
    std::string_view extension;

    /// Gives the level in the file's own units.
    Level (*read)(const std::filesystem::path& file);
};

constexpr auto formats = std::to_array<Format>({
    {".obj",
     [](const std::filesystem::path& file) { return read_obj(read_bytes(file, max_level_bytes)); }},
});

const Format& format_of(const std::filesystem::path& file) {
    const std::string extension = lower_case(path_text(file.extension()));
    std::string known;
    for (const Format& format : formats) {
        if (format.extension == extension) return format;
        known.append(known.empty() ? "" : " or ").append(format.extension);
    }
    refuse(0, "a level's name must end in " + known + ": export it in that format");
}

void apply_scale(Level& level, double scale) {
    for (std::size_t i = 0; i < level.vertices.size(); ++i) {
        const glm::dvec3 scaled = glm::dvec3(level.vertices[i]) * scale;
        for (const double part : {scaled.x, scaled.y, scaled.z})
            if (std::abs(part) > max_coordinate)
                refuse(0, "vertex " + std::to_string(i + 1) + " has a coordinate of " +
                              number_text(part) + " m, beyond the limit of " +
                              number_text(max_coordinate));
        level.vertices[i] = scaled;
    }
}

}  // namespace

Loaded<Level> load_level(const std::filesystem::path& file, const LevelOptions& options) {
    return catch_refusal(file, [&] {
        if (!(options.scale > 0 && std::isfinite(options.scale)))
            refuse(0, Error{"LevelOptions::scale", options.scale, "must be finite and above zero"}
                          .message());
        Level level = format_of(file).read(file);
        if (level.triangles.empty())
            refuse(0, level.dropped > 0 ? "has only points, lines or curves: export it as polygons"
                                        : "has no faces");
        apply_scale(level, options.scale);
        return level;
    });
}

}  // namespace surefoot::io
