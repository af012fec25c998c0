// A convex piece of a collider, ready for contact: flat-faced or round. All solids of one job share
// the world's axes and an origin near them, so floats are fine wherever in the world that is.
#pragma once

#include "dynamics/contacts/features.hpp"
#include "shapes/shape_data.hpp"

namespace surefoot::dynamics {

struct Segment {
    Vec3 from{0.0F};
    Vec3 to{0.0F};
};

/// The closest point on each.
std::array<Vec3, 2> closest_points(const Segment& first, const Segment& second);

/// Between those points, from one segment to each of four.
Four squared_distances(const Segment& first, const FourVectors& from, const FourVectors& to);

/// It points into its shape, or into itself where the shape had to be scaled.
class Solid {
public:
    using Face = shapes::Hull::Face;
    using Edge = shapes::Hull::Edge;

    Solid() = default;
    Solid(const Solid&) = delete;
    Solid& operator=(const Solid&) = delete;
    Solid(Solid&&) = default;
    Solid& operator=(Solid&&) = default;
    ~Solid() = default;

    /// A sphere, a capsule, a box or a hull, measured from `datum` in the world.
    void set(const shapes::Piece& piece, Vec3 datum);

    /// Gives false for one that has no area, which its neighbours' edges cover.
    bool set_triangle(Vec3 a, Vec3 b, Vec3 c);

    [[nodiscard]] bool is_round() const { return faces.empty(); }
    [[nodiscard]] bool is_triangle() const { return faces.size() == 2; }

    [[nodiscard]] Vec3 to_shared(Vec3 point) const { return origin + axes * point; }
    [[nodiscard]] Vec3 to_own(Vec3 point) const { return (point - origin) * axes; }

    /// Of a round one, in shared coordinates.
    [[nodiscard]] Segment core() const { return {origin - half, origin + half}; }

    [[nodiscard]] std::span<const std::uint32_t> loop(const Face& face) const {
        return loops.subspan(face.first, face.count);
    }

    /// The vertex that is furthest along a direction, both in its own coordinates.
    [[nodiscard]] Vec3 furthest(Vec3 direction) const {
        if (is_box_) return glm::mix(half, -half, glm::lessThan(direction, Vec3(0.0F)));
        return vertices[highest(vertex_groups, vertices.size(), direction)];
    }

    /// Of the four edges of a batch from `first` on. Its last fills the lanes that are left.
    [[nodiscard]] std::array<FourVectors, 2> ends_of(ChosenEdges::Batch batch,
                                                     std::size_t first) const;
    [[nodiscard]] std::array<FourVectors, 2> normals_beside(ChosenEdges::Batch batch,
                                                            std::size_t first) const;

    /// How far it reaches along a unit vector, in shared coordinates.
    [[nodiscard]] float extent(Vec3 direction) const;

    glm::mat3 axes{1.0F};
    Vec3 origin{0.0F};

    /// A point well inside, in its own coordinates.
    Vec3 middle{0.0F};

    /// Half of a round one's core in shared axes, or a box's half extents.
    Vec3 half{0.0F};
    float radius = 0;

    std::span<const Vec3> vertices;
    std::span<const Face> faces;
    std::span<const std::uint32_t> loops;
    std::span<const Edge> edges;
    std::span<const FourPlanes> vertex_groups;
    std::span<const FourPlanes> face_groups;

private:
    void scale_by(Vec3 scale);
    void use_own_corners_and_faces();

    bool is_box_ = false;
    std::vector<Vec3> own_vertices_;
    std::vector<Face> own_faces_;
    std::vector<std::uint32_t> own_loops_;
    std::vector<Edge> own_edges_;
    std::vector<FourPlanes> own_vertex_groups_;
    std::vector<FourPlanes> own_face_groups_;
};

inline float height_over(const Solid::Face& face, Vec3 point) {
    return glm::dot(face.normal, point) - face.offset;
}

}  // namespace surefoot::dynamics
