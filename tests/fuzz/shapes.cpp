// Points become a hull, a mesh and a heightfield, which must then be where the points are.
#include "fuzz/fuzz.hpp"
#include "support/bytes.hpp"

#include <surefoot/world.hpp>

namespace surefoot::test {
namespace {

// Mostly on a coarse grid, which gives the coplanar and repeated points that are hard, and then
// stretched, sheared and moved.
std::vector<Vec3> read_points(Bytes& bytes) {
    const auto power = [&] { return std::ldexp(1.0F, static_cast<int>(bytes.signed_byte()) / 6); };
    const Vec3 scale{power(), power(), power()};
    const Vec3 shear = Vec3{bytes.signed_byte(), bytes.signed_byte(), bytes.signed_byte()} / 37.0F;
    const Vec3 offset(bytes.signed_byte() * power());
    const auto part = [&] {
        const float number = bytes.signed_byte();
        return number == -128 ? bytes.any_float() : number;
    };
    std::vector<Vec3> points;
    while (!bytes.empty()) {
        const Vec3 point = Vec3{part(), part(), part()} * scale;
        points.push_back(point + shear * Vec3(point.y, point.z, point.x) + offset);
    }
    return points;
}

// Each point lies in or on the shape, to within rounding.
void check_holds(const Shape& shape, std::span<const Vec3> points, BodyType type) {
    World world;
    const BodyId body = world.add({.shape = shape, .type = type}).value();
    const Aabb box = shape.bounds();
    const float slack = 1e-4F * (glm::length(box.min) + glm::length(box.max)) + 1e-9F;
    for (const Vec3 point : points) {
        const Found<Hit> nearest = world.closest_point({point});
        require(nearest && nearest->distance <= slack, "a shape holds its points");
        require(std::abs(glm::length(nearest->normal) - 1) < 1e-3F, "a normal has unit length");
    }
    const BodyInfo info = *world.body(body);
    require(std::isfinite(info.mass + glm::length(info.centre_of_mass)), "a mass is finite");
}

void try_mesh(std::vector<Vec3> points, std::uint32_t stride) {
    std::vector<std::array<std::uint32_t, 3>> triangles;
    for (std::uint32_t first = 0; first + 2 < points.size(); first += stride)
        triangles.push_back({first, first + 1, first + 2});
    const auto mesh = Shape::mesh({.vertices = points, .triangles = triangles});
    if (!accepted(mesh)) return;

    // A triangle with no area may be passed over.
    const auto check = [&](const Shape& shape) {
        std::vector<Vec3> corners;
        for (const auto& [a, b, c] : triangles) {
            const glm::dvec3 u = points[b] - points[a];
            const glm::dvec3 v = points[c] - points[a];
            if (glm::length(glm::cross(u, v)) > 1e-3 * (glm::dot(u, u) + glm::dot(v, v)) + 1e-18)
                corners.push_back(points[a]);
        }
        check_holds(shape, corners, BodyType::static_body);
    };
    check(mesh.value());
    std::reverse(points.begin(), points.end());
    check(mesh.value().refit(points).value());
}

void try_heightfield(std::span<const Vec3> points, std::uint32_t columns) {
    const auto rows = static_cast<std::uint32_t>(points.size() / columns);
    if (rows == 0) return;
    const glm::vec2 spacing(points[0].x, points[0].z);
    std::vector<float> heights;
    std::vector<Vec3> samples;
    for (std::uint32_t i = 0; i < rows * columns; ++i) {
        const glm::vec2 place = glm::vec2(glm::uvec2(i % columns, i / columns)) * spacing;
        heights.push_back(points[i].y);
        samples.emplace_back(place.x, points[i].y, place.y);
    }
    const auto field = Shape::heightfield({columns, rows, heights, spacing});
    if (accepted(field)) check_holds(field.value(), samples, BodyType::static_body);
}

}  // namespace

void fuzz(std::string_view bytes) {
    Bytes source(bytes);
    const std::uint32_t kind = source.byte() % 4;
    const std::uint32_t count = source.byte();
    const std::vector<Vec3> points = read_points(source);
    if (kind == 0) return try_mesh(points, 1 + count % 3);
    if (kind == 1) return try_heightfield(points, 1 + count % 16);

    const HullParams params{.max_vertices = kind == 2 ? 4096 : count};
    if (const auto hull = Shape::hull(points, params); accepted(hull))
        check_holds(hull.value(), std::span(points).first(kind == 2 ? points.size() : 0),
                    BodyType::dynamic);
}

}  // namespace surefoot::test
