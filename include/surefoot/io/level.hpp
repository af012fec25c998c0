// A level's triangles, from a file that a modelling tool saved.
#pragma once

#include <surefoot/io/load_error.hpp>
#include <surefoot/math.hpp>

#include <array>
#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace surefoot::io {

struct Level {
    std::vector<Vec3> vertices{};

    /// Indices into `vertices`, wound as in the file.
    std::vector<std::array<std::uint32_t, 3>> triangles{};

    /// For each triangle, an index into `material_names`. Empty when the file names no material.
    std::vector<std::uint32_t> materials{};

    /// In order of first use. Triangles without a material have the name "".
    std::vector<std::string> material_names{};

    /// Points, lines, curves, and faces of under three corners: nothing can stand on them.
    std::size_t dropped = 0;
};

struct LevelOptions {
    /// Metres for each unit of the file, above zero: 0.01 for a file in centimetres.
    double scale = 1;
};

/// Reads a Wavefront OBJ file. Materials and textures are not opened, so they need not exist.
/// docs/formats.md has the forms that are accepted, and the limits.
[[nodiscard]] Loaded<Level> load_level(const std::filesystem::path& file,
                                       const LevelOptions& options = {});

}  // namespace surefoot::io
