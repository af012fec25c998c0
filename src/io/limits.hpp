// The most that the readers take. docs/limits.md states each of them.
#pragma once

#include <cstddef>
#include <cstdint>

namespace surefoot::io {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20U;

/// Geometry that needs more than this belongs in a level file, which is far cheaper to read.
inline constexpr std::size_t max_scene_bytes = 64 * mebibyte;
inline constexpr std::size_t max_level_bytes = 1024 * mebibyte;
inline constexpr std::size_t max_tuning_bytes = mebibyte;

/// It may hold its buffers, in base64.
inline constexpr std::size_t max_gltf_json_bytes = 256 * mebibyte;

/// In one JSON file, unless its reader says otherwise. Each costs 32 bytes, from as few as two of
/// text.
inline constexpr std::size_t max_json_values = 4'000'000;

/// Nodes, meshes, primitives, accessors and views together.
inline constexpr std::size_t max_gltf_objects = 500'000;

/// The nodes and instances that a glTF scene shows.
inline constexpr std::size_t max_gltf_placements = 1'000'000;

/// Vertices times the morph targets and sets of joints that act on them, in a whole glTF scene.
inline constexpr std::size_t max_gltf_deforming_work = 100'000'000;

/// A scene's deepest value, a point of a part's hull, is seven levels down.
inline constexpr std::size_t max_nesting = 32;

/// In one level, and in all of a scene's meshes together.
inline constexpr std::size_t max_triangles = 10'000'000;
inline constexpr std::size_t max_vertices = 3 * max_triangles;

inline constexpr std::size_t max_face_corners = 10'000;

/// The steps that cutting a file's concave faces into triangles may take: so many, and so many more
/// for each corner. An outline drawn by hand takes under a hundred a corner.
inline constexpr std::size_t max_clipping_work = 100'000'000;
inline constexpr std::size_t max_clipping_work_per_corner = 200;

/// The level files that one scene reads. A file that it names again alike is read once.
inline constexpr std::uintmax_t max_scene_level_bytes = std::uintmax_t{4096} * mebibyte;

/// How many overlaps a scene's bodies may start with: so many, and so many more for each body. Each
/// costs memory, and bodies on one spot have the square of their number.
inline constexpr std::size_t max_overlaps = 1'000'000;
inline constexpr std::size_t max_overlaps_per_body = 32;

/// In a scene: bodies with their parts and hinges, and runs with their inputs.
inline constexpr std::size_t max_bodies = 250'000;
inline constexpr std::size_t max_inputs = 1'000'000;

/// In one run, which is 46 hours at 60 Hz, and in all of a scene's runs together.
inline constexpr std::int64_t max_run_ticks = 10'000'000;
inline constexpr std::int64_t max_scene_ticks = 100'000'000;

/// A day at 60 a second.
inline constexpr std::int64_t max_recording_ticks = 5'184'000;

/// A day in which no two ticks are alike takes 139 MiB. The rest is for changes of tuning.
inline constexpr std::size_t max_recording_bytes = 256 * mebibyte;

/// As many as 128 MiB can hold with no inputs packed, when a value takes over five bytes.
inline constexpr std::size_t max_recording_values = 128 * mebibyte / 5;

}  // namespace surefoot::io
