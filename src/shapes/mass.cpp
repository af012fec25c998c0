// Each solid gives its volume, its centre and its second moments (the integrals of x x^T), which
// scale and turn more simply than an inertia does.
#include "shapes/mass.hpp"

#include "shapes/visit.hpp"

#include <numbers>

namespace surefoot::shapes {
namespace {

using geometry::DMat3;
using geometry::DVec3;

struct Moments {
    double volume = 0;
    DVec3 centre{0.0};

    /// About `centre`.
    DMat3 second{0.0};
};

DMat3 diagonal(DVec3 v) {
    return {v.x, 0, 0, 0, v.y, 0, 0, 0, v.z};
}

DMat3 square(DVec3 v) {
    return glm::outerProduct(v, v);
}

DMat3 inertia_of(const DMat3& second) {
    return DMat3(second[0][0] + second[1][1] + second[2][2]) - second;
}

// A cylinder, and a ball whose halves are moved apart to its ends.
Moments capsule_moments(double radius, double half) {
    const double squared = radius * radius;
    const double cylinder = std::numbers::pi * squared * 2 * half;
    const double ball = std::numbers::pi * squared * radius * 4 / 3;
    const double across = cylinder * squared / 4 + ball * squared / 5;
    const double along =
        cylinder * half * half / 3 + ball * (squared / 5 + half * radius * 3 / 4 + half * half);
    return {cylinder + ball, DVec3(0.0), diagonal({across, along, across})};
}

Moments box_moments(DVec3 half) {
    const double volume = 8 * half.x * half.y * half.z;
    return {volume, DVec3(0.0), diagonal(half * half * (volume / 3))};
}

// A sum over the tetrahedra between an inner point and each triangle.
Moments hull_moments(const Hull& hull) {
    const DVec3 origin(hull.inner_point);
    Moments sum;
    for (const Indices& triangle : hull.triangles) {
        const DVec3 a = DVec3(hull.vertices[triangle[0]]) - origin;
        const DVec3 b = DVec3(hull.vertices[triangle[1]]) - origin;
        const DVec3 c = DVec3(hull.vertices[triangle[2]]) - origin;
        const double volume = glm::dot(a, glm::cross(b, c)) / 6;
        sum.volume += volume;
        sum.centre += (a + b + c) * (volume / 4);
        sum.second += (square(a) + square(b) + square(c) + square(a + b + c)) * (volume / 20);
    }
    const DVec3 centre = sum.centre / sum.volume;
    return {sum.volume, origin + centre, sum.second - square(centre) * sum.volume};
}

MassProperties convex_mass(const Piece& piece) {
    const ShapeData& shape = *piece.shape;
    const Moments own = shape.is_round() ? capsule_moments(shape.radius, shape.half_length)
                        : shape.type == ShapeType::box ? box_moments(shape.bounds.max)
                                                       : hull_moments(shape.hull);
    const geometry::Frame frame(piece.pose);
    const DVec3 scale(piece.scale);
    const double growth = std::abs(scale.x * scale.y * scale.z);
    const DMat3 map = frame.axes * diagonal(scale);
    return {own.volume * growth, frame.to_world(own.centre * scale),
            inertia_of(map * own.second * glm::transpose(map) * growth)};
}

}  // namespace

MassProperties mass_properties(const Piece& piece) {
    MassProperties sum;
    each_piece(piece, [&](const Piece& part) {
        if (!part.shape->has_triangles()) sum = combined(sum, convex_mass(part));
    });
    return sum;
}

MassProperties combined(const MassProperties& a, const MassProperties& b) {
    if (a.mass == 0) return b;
    const double mass = a.mass + b.mass;
    const DVec3 between = b.centre - a.centre;
    return {mass, a.centre + between * (b.mass / mass),
            a.inertia + b.inertia + inertia_of(square(between) * (a.mass * b.mass / mass))};
}

}  // namespace surefoot::shapes
