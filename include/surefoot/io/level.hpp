// A level's triangles, from a file that a modelling tool saved.
#pragma once

#include <surefoot/character_params.hpp>
#include <surefoot/io/load_error.hpp>
#include <surefoot/math.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace surefoot::io {

/// What a file holds that nothing can stand on.
struct Dropped {
    std::size_t points = 0;

    /// Lines and curves. An OBJ statement or a glTF primitive counts once.
    std::size_t lines = 0;

    /// Faces with under three corners, and glTF primitives without positions.
    std::size_t faces = 0;

    [[nodiscard]] std::size_t total() const { return points + lines + faces; }
};

struct Level {
    /// In metres, with y up.
    std::vector<Vec3> vertices{};

    /// Indices into `vertices`, with the front that they have in the file.
    std::vector<std::array<std::uint32_t, 3>> triangles{};

    /// For each triangle, an index into `material_names`. Empty when the file names no material.
    std::vector<std::uint32_t> materials{};

    /// In order of first use. Triangles without a material have the name "".
    std::vector<std::string> material_names{};

    Dropped dropped{};

    /// Round the triangles. All zeros when there are none.
    [[nodiscard]] Aabb bounds() const;
};

enum class UpAxis : std::uint8_t { x, y, z };

struct LevelParams {
    /// Metres for each unit of the file, above zero: 0.01 for a file in centimetres.
    double scale = 1;

    /// The file's axis that points up. The level is turned, never mirrored, to make it y.
    UpAxis up = UpAxis::y;

    /// Told now and then, on the loading thread, what share is done: it grows from 0 to 1. To
    /// cancel the load, return false.
    std::function<bool(float share)> progress{};

    /// The point of the file, in its own units and axes, that becomes zero: for map coordinates,
    /// which floats cannot hold. Without it, a level is refused if it lies so far off that rounding
    /// would move a vertex by over a centimetre. Each part is within 1e15.
    std::optional<glm::dvec3> origin{};
};

/// Whether its name ends in .obj, .gltf or .glb, in any letter case.
[[nodiscard]] bool is_level_file(const std::filesystem::path& file);

/// Reads a Wavefront OBJ, glTF or GLB file. Material libraries and textures are not opened, so they
/// need not exist. docs/formats.md has the forms that are accepted, and the limits.
[[nodiscard]] Loaded<Level> load_level(const std::filesystem::path& file,
                                       const LevelParams& params = {});

/// Feet at which that character stands on the level with room to walk: on its main floor rather
/// than a roof, and near the middle. None if it can stand nowhere.
[[nodiscard]] Result<std::optional<Vec3>> find_start(const Level& level,
                                                     const CharacterParams& character = {});

}  // namespace surefoot::io
