// A convex solid with flat faces.
#pragma once

#include <surefoot/math.hpp>
#include <surefoot/result.hpp>

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace surefoot::shapes {

using Indices = std::array<std::uint32_t, 3>;

inline constexpr std::size_t max_hull_vertices = 4096;
inline constexpr std::size_t max_hull_faces = 2 * max_hull_vertices;

/// Four faces' normals and offsets, a coordinate to an array. Or four vertices, with no offsets.
struct FourPlanes {
    std::array<float, 4> x{}, y{}, z{}, offset{};
};

struct Hull {
    /// A polygon, triangles in one plane having been merged. No vertex has dot(normal, v) > offset.
    struct Face {
        Vec3 normal{0.0F};
        float offset = 0;

        /// Its run in `loops`.
        std::uint32_t first = 0;
        std::uint32_t count = 0;
    };

    /// It runs from `vertices[0]` to `vertices[1]` in the loop of `faces[0]`, and back in the
    /// other.
    struct Edge {
        std::array<std::uint32_t, 2> vertices{};
        std::array<std::uint32_t, 2> faces{};
    };

    /// Indices of a face's vertices, anticlockwise as seen from outside.
    [[nodiscard]] std::span<const std::uint32_t> loop(const Face& face) const {
        return std::span(loops).subspan(face.first, face.count);
    }

    std::vector<Vec3> vertices;
    std::vector<Face> faces;
    std::vector<std::uint32_t> loops;

    /// The vertices and the faces again, as contacts search them.
    std::vector<FourPlanes> vertex_groups;
    std::vector<FourPlanes> face_groups;

    /// Each once.
    std::vector<Edge> edges;

    /// The whole surface, wound like the faces.
    std::vector<Indices> triangles;

    /// A ball that lies inside.
    Vec3 inner_point{0.0F};
    float inner_radius = 0;
};

/// These replace what `groups` held. The last vertex or face fills the places that are left.
void group_in_fours(std::span<const Vec3> vertices, std::vector<FourPlanes>& groups);
void group_in_fours(std::span<const Hull::Face> faces, std::vector<FourPlanes>& groups);

struct Plane {
    /// Of unit length.
    glm::dvec3 normal{0.0};
    double offset = 0;
};

inline Plane scaled_plane(const Hull::Face& face, Vec3 scale) {
    if (scale.x == scale.y && scale.x == scale.z && scale.x > 0)
        return {face.normal, static_cast<double>(face.offset) * scale.x};
    const glm::dvec3 normal = glm::dvec3(face.normal) / glm::dvec3(scale);
    const double inverse_length = 1 / glm::length(normal);
    return {normal * inverse_length, face.offset * inverse_length};
}

/// Around finite points. Refuses a cloud that has no volume.
Result<Hull> hull_around(std::span<const Vec3> points, std::uint32_t max_vertices);

Hull box_hull(Vec3 half_extents);
Hull cylinder_hull(float radius, float height, std::uint32_t sides);

}  // namespace surefoot::shapes
