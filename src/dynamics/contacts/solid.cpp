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

}  // namespace

std::array<Vec3, 2> closest_points(const Segment& first, const Segment& second) {
    const Vec3 u = first.to - first.from;
    const Vec3 v = second.to - second.from;
    const Vec3 apart = second.from - first.from;
    const Vec3 normal = glm::cross(u, v);
    const float guess = share_along(glm::dot(glm::cross(apart, v), normal), squared(normal));
    const Vec3 on_second = apart + v * share_along(glm::dot(u * guess - apart, v), squared(v));
    const Vec3 on_first = u * share_along(glm::dot(on_second, u), squared(u));
    return {first.from + on_first,
            second.from + v * share_along(glm::dot(on_first - apart, v), squared(v))};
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
    if (scale != Vec3(1.0F)) scale_by(scale);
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
    vertices = own_vertices_;
    faces = own_faces_;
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
    vertices = own_vertices_;
    faces = own_faces_;
    loops = triangle_loops;
    edges = triangle_edges;
    return true;
}

float Solid::extent(Vec3 direction) const {
    const float base = glm::dot(origin, direction);
    if (is_round()) return base + std::abs(glm::dot(half, direction)) + radius;
    const Vec3 own = direction * axes;
    return base + glm::dot(furthest(own), own);
}

}  // namespace surefoot::dynamics
