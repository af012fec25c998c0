#include "adapters/hulls.hpp"

#include "geometry/bounds.hpp"
#include "shapes/quickhull.hpp"

#include <algorithm>
#include <bit>
#include <mutex>

namespace surefoot::adapters {
namespace {

// A curved shape is sampled until no face lies deeper in it than this share of its width.
constexpr float sampling_share = 0.002F;
constexpr std::size_t most_samples = 512;

// Points within this share of the width, or of their distance from the origin, are in one plane.
constexpr float flatness_share = 2e-6F;
constexpr std::uint32_t most_vertices = 1024;

// Then all is forgotten, and found again as it is needed. It comes to about 40 MB.
constexpr std::size_t most_vertices_kept = std::size_t{1} << 20U;

// The six axes and the eight diagonals.
template <class Visit>
void each_first_direction(Visit visit) {
    constexpr float diagonal = 0.57735027F;
    for (const float x : {-1.0F, 1.0F}) {
        for (const Vec3 axis : {Vec3(x, 0, 0), Vec3(0, x, 0), Vec3(0, 0, x)})
            visit(axis);
        for (const float y : {-1.0F, 1.0F})
            for (const float z : {-1.0F, 1.0F})
                visit(Vec3(x, y, z) * diagonal);
    }
}

std::uint64_t fingerprint(const Support& shape, float margin, std::uintptr_t identity) {
    std::uint64_t hash = 1;
    const auto mix = [&hash](std::uint64_t bits) {
        hash = (hash ^ bits) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 29U;
    };
    const auto bits = [](float value) -> std::uint64_t {
        return std::bit_cast<std::uint32_t>(value);
    };
    const auto mix_point = [&](Vec3 point) {
        mix(bits(point.x) << 32U | bits(point.y));
        mix(bits(point.z));
    };
    mix(bits(margin));
    const std::size_t count = shape.point_count();
    for (std::size_t i = 0; i < count; ++i)
        mix_point(shape.point(i));
    if (count == 0) {
        mix(identity);
        each_first_direction([&](Vec3 direction) { mix_point(shape.furthest(direction)); });
    }
    return hash;
}

float width_of(std::span<const Vec3> points) {
    Aabb box{points[0], points[0]};
    for (const Vec3 point : points)
        box = geometry::merged(box, point);
    const Vec3 size = box.max - box.min;
    return std::max({size.x, size.y, size.z});
}

// Empty for a flat cloud, or one that is not finite.
Faces faces_round(std::span<const Vec3> points) {
    const auto is_sane = [](Vec3 point) { return glm::length(point) <= max_coordinate; };
    if (points.size() < 4 || !std::all_of(points.begin(), points.end(), is_sane)) return {};
    const float tolerance = flatness_share * (width_of(points) + glm::length(points[0]));

    constexpr std::uint32_t unused = ~0U;
    std::vector<std::uint32_t> places(points.size(), unused);
    Faces faces;
    for (shapes::HullTriangle triangle : shapes::quickhull(points, tolerance, most_vertices)) {
        for (std::uint32_t& corner : triangle.corners) {
            if (places[corner] == unused) {
                places[corner] = static_cast<std::uint32_t>(faces.vertices.size());
                faces.vertices.push_back(points[corner]);
            }
            corner = places[corner];
        }
        faces.triangles.push_back(triangle.corners);
    }
    return faces;
}

// Calls `visit(corners, normal)` for each face that has an area.
template <class Visit>
void each_face(const Faces& faces, Visit visit) {
    for (const auto& [a, b, c] : faces.triangles) {
        const std::array corners{faces.vertices[a], faces.vertices[b], faces.vertices[c]};
        const glm::dvec3 first(corners[0]);
        const glm::dvec3 normal =
            glm::cross(glm::dvec3(corners[1]) - first, glm::dvec3(corners[2]) - first);
        if (glm::dot(normal, normal) > 0) visit(corners, Vec3(glm::normalize(normal)));
    }
}

std::vector<Vec3> first_samples(const Support& shape, float swell) {
    std::vector<Vec3> points;
    each_first_direction(
        [&](Vec3 direction) { points.push_back(shape.furthest(direction) + direction * swell); });
    return points;
}

// Each round adds the furthest point beyond each face, so a polyhedron is soon found exactly.
Faces sampled(const Support& shape, float swell) {
    constexpr int most_rounds = 12;
    std::vector<Vec3> points = first_samples(shape, swell);
    const float tolerance = sampling_share * width_of(points);
    Faces faces = faces_round(points);
    for (int round = 0; round < most_rounds && faces.vertices.size() < most_samples; ++round) {
        points = faces.vertices;
        each_face(faces, [&](const std::array<Vec3, 3>& corners, Vec3 normal) {
            const Vec3 point = shape.furthest(normal) + normal * swell;
            if (glm::dot(point - corners[0], normal) > tolerance) points.push_back(point);
        });
        if (points.size() == faces.vertices.size()) break;
        faces = faces_round(points);
    }
    return faces;
}

// Each face is moved out by the margin, and the gaps between them are closed.
Faces bevelled(const Faces& core, float margin) {
    std::vector<Vec3> points;
    each_face(core, [&](const std::array<Vec3, 3>& corners, Vec3 normal) {
        for (const Vec3 corner : corners)
            points.push_back(corner + normal * margin);
    });
    return faces_round(points);
}

Faces find_faces(const Support& shape, float margin) {
    std::vector<Vec3> points(shape.point_count());
    for (std::size_t i = 0; i < points.size(); ++i)
        points[i] = shape.point(i);
    Faces core = points.empty() ? sampled(shape, 0) : faces_round(points);
    if (!core.triangles.empty()) return margin > 0 ? bevelled(core, margin) : std::move(core);

    // It is flat, so it is given enough thickness to have faces.
    constexpr float thinnest_share = 1e-4F;
    return sampled(shape, std::max(margin, thinnest_share * width_of(first_samples(shape, 0))));
}

}  // namespace

std::shared_ptr<const Faces> Hulls::faces_of(const Support& shape, float margin,
                                             std::uintptr_t identity) {
    const std::uint64_t key = fingerprint(shape, margin, identity);
    {
        const std::shared_lock lock(mutex_);
        if (const auto found = kept_.find(key); found != kept_.end()) return found->second;
    }
    auto faces = std::make_shared<const Faces>(find_faces(shape, margin));
    const std::scoped_lock lock(mutex_);
    if (vertices_kept_ > most_vertices_kept) {
        kept_.clear();
        vertices_kept_ = 0;
    }
    vertices_kept_ += faces->vertices.size() + 1;
    kept_.emplace(key, faces);
    return faces;
}

}  // namespace surefoot::adapters
