#include "dynamics/contacts/solid.hpp"

#include "dynamics/vectors.hpp"

#include <algorithm>

namespace surefoot::dynamics {
namespace {

// A triangle is a solid of two faces, back to back.
constexpr std::array<std::uint32_t, 6> triangle_loops{0, 1, 2, 0, 2, 1};
constexpr std::array<Solid::Edge, 3> triangle_edges{
    Solid::Edge{{0, 1}, {0, 1}}, Solid::Edge{{1, 2}, {0, 1}}, Solid::Edge{{2, 0}, {0, 1}}};

// Under this squared sine between two sides, rounding decides which way a triangle faces.
constexpr double flat_corner = 1e-12;

float share_along(float projection, float squared_length) {
    return squared_length > 0 ? std::clamp(projection / squared_length, 0.0F, 1.0F) : 0;
}

Four share_along(Four projection, Four squared_length) {
    const auto is_point = squared_length <= Four(0.0F);
    const Four share = projection / select(is_point, Four(1.0F), squared_length);
    return select(is_point, Four(0.0F), geometry::smaller(positive_part(share), Four(1.0F)));
}

// Of vectors, or of four at a time.
template <class Vector>
std::array<Vector, 2> closest_between(const Vector& first, const Vector& u, const Vector& second,
                                      const Vector& v) {
    const Vector apart = second - first;
    const Vector normal = cross(u, v);
    const auto guess = share_along(dot(cross(apart, v), normal), dot(normal, normal));
    const Vector on_second = apart + v * share_along(dot(u * guess - apart, v), dot(v, v));
    const Vector on_first = u * share_along(dot(on_second, u), dot(u, u));
    return {first + on_first, second + v * share_along(dot(on_first - apart, v), dot(v, v))};
}

// `vector_of(edge, side)` for both sides of four edges.
template <class VectorOf>
std::array<FourVectors, 2> gather(ChosenEdges::Batch batch, std::size_t first, VectorOf vector_of) {
    const auto side = [&](std::size_t number) {
        const auto at = [&](std::size_t index) {
            return vector_of(*batch[std::min(first + index, batch.size() - 1)], number);
        };
        return side_by_side(at(0), at(1), at(2), at(3));
    };
    return {side(0), side(1)};
}

}  // namespace

std::array<Vec3, 2> closest_points(const Segment& first, const Segment& second) {
    return closest_between(first.from, first.to - first.from, second.from, second.to - second.from);
}

Four squared_distances(const Segment& first, const FourVectors& from, const FourVectors& to) {
    const std::array<FourVectors, 2> points = closest_between(
        in_every_lane(first.from), in_every_lane(first.to - first.from), from, to - from);
    return dot(points[0] - points[1], points[0] - points[1]);
}

void Solid::set(const shapes::Piece& piece, Vec3 datum) {
    const shapes::ShapeData& shape = *piece.shape;
    axes = glm::mat3_cast(piece.pose.rotation);
    origin = piece.pose.position - datum;
    is_box_ = shape.type == ShapeType::box;
    // Any but a hull is its own mirror image.
    const Vec3 scale = shape.type == ShapeType::hull ? piece.scale : glm::abs(piece.scale);
    if (shape.is_round()) {
        faces = {};
        middle = Vec3(0.0F);
        half = axes[1] * (shape.half_length * scale.x);
        radius = shape.radius * scale.x;
        return;
    }
    radius = 0;
    half = shape.bounds.max * scale;
    middle = shape.hull.inner_point * scale;
    vertices = shape.hull.vertices;
    faces = shape.hull.faces;
    loops = shape.hull.loops;
    edges = shape.hull.edges;
    vertex_groups = shape.hull.vertex_groups;
    face_groups = shape.hull.face_groups;
    // Each lies apart, and a search would wait for them one after another.
    for (const void* start :
         std::initializer_list<const void*>{face_groups.data(), vertex_groups.data(), faces.data(),
                                            vertices.data(), loops.data(), edges.data()})
        base::prefetch(start);
    if (scale != Vec3(1.0F)) scale_by(scale);
}

void Solid::use_own_corners_and_faces() {
    vertices = own_vertices_;
    faces = own_faces_;
    shapes::group_in_fours(vertices, own_vertex_groups_);
    shapes::group_in_fours(faces, own_face_groups_);
    vertex_groups = own_vertex_groups_;
    face_groups = own_face_groups_;
}

void Solid::scale_by(Vec3 scale) {
    own_vertices_.assign(vertices.begin(), vertices.end());
    own_faces_.assign(faces.begin(), faces.end());
    for (Vec3& vertex : own_vertices_)
        vertex *= scale;
    for (Face& face : own_faces_) {
        const Vec3 normal = face.normal / scale;
        const float length = glm::length(normal);
        face.normal = normal / length;
        face.offset /= length;
    }
    use_own_corners_and_faces();
    if (!geometry::is_mirror(scale)) return;

    own_loops_.assign(loops.begin(), loops.end());
    own_edges_.assign(edges.begin(), edges.end());
    for (const Face& face : faces) {
        const std::span loop = std::span(own_loops_).subspan(face.first, face.count);
        std::reverse(loop.begin(), loop.end());
    }
    for (Edge& edge : own_edges_)
        std::swap(edge.faces[0], edge.faces[1]);
    loops = own_loops_;
    edges = own_edges_;
}

bool Solid::set_triangle(Vec3 a, Vec3 b, Vec3 c) {
    const glm::dvec3 first = glm::dvec3(b) - glm::dvec3(a);
    const glm::dvec3 second = glm::dvec3(c) - glm::dvec3(a);
    const glm::dvec3 area = glm::cross(first, second);
    const double size = glm::dot(area, area);
    if (size <= flat_corner * glm::dot(first, first) * glm::dot(second, second)) return false;
    const glm::dvec3 normal = area / std::sqrt(size);
    const auto offset = static_cast<float>(glm::dot(normal, glm::dvec3(a)));

    own_vertices_.resize(3);
    own_faces_.resize(2);
    own_vertices_[0] = a;
    own_vertices_[1] = b;
    own_vertices_[2] = c;
    own_faces_[0] = {Vec3(normal), offset, 0, 3};
    own_faces_[1] = {Vec3(-normal), -offset, 3, 3};
    axes = glm::mat3(1.0F);
    origin = Vec3(0.0F);
    middle = (a + b + c) / 3.0F;
    radius = 0;
    is_box_ = false;
    use_own_corners_and_faces();
    loops = triangle_loops;
    edges = triangle_edges;
    return true;
}

std::array<FourVectors, 2> Solid::ends_of(ChosenEdges::Batch batch, std::size_t first) const {
    return gather(batch, first,
                  [&](const Edge& edge, std::size_t end) { return vertices[edge.vertices[end]]; });
}

std::array<FourVectors, 2> Solid::normals_beside(ChosenEdges::Batch batch,
                                                 std::size_t first) const {
    return gather(batch, first, [&](const Edge& edge, std::size_t side) {
        return faces[edge.faces[side]].normal;
    });
}

float Solid::extent(Vec3 direction) const {
    const float base = glm::dot(origin, direction);
    if (is_round()) return base + std::abs(glm::dot(half, direction)) + radius;
    const Vec3 own = direction * axes;
    return base + glm::dot(furthest(own), own);
}

}  // namespace surefoot::dynamics
