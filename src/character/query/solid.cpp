#include "character/query/solid.hpp"

#include <algorithm>

namespace surefoot::character {

SolidFace ConvexSolid::face(const Indices& triangle) const {
    constexpr float min_sine2 = 1e-6F;
    const Float3 point = vertices[triangle[0]];
    const Float3 first = vertices[triangle[1]] - point;
    const Float3 second = vertices[triangle[2]] - point;
    const Float3 normal = cross(first, second);
    return {dot(normal, point - middle) < 0 ? -normal : normal, point,
            !(dot(normal, normal) > min_sine2 * (dot(first, first) * dot(second, second)))};
}

bool ConvexSolid::lies_in(const SolidFace& face) const {
    const auto is_in_plane = [&](Float3 point) {
        const float off = dot(face.outward, point - face.point);
        return off * off <= flatness * flatness * dot(face.outward, face.outward);
    };
    return !face.is_sliver && is_in_plane(middle) && std::ranges::all_of(vertices, is_in_plane);
}

bool ConvexSolid::is_pierced(Float3 centre, float length) const {
    float enters = 0;
    float leaves = 1;
    bool has_faces = false;
    for (const Indices& triangle : triangles) {
        const SolidFace side = face(triangle);
        if (side.is_sliver) continue;
        has_faces = true;
        const float lower = dot(side.outward, centre - side.point);
        const float upper = lower + side.outward.y() * length;
        if (lower >= 0 && upper >= 0) return false;
        if (lower >= 0) enters = std::max(enters, lower / (lower - upper));
        if (upper >= 0) leaves = std::min(leaves, lower / (lower - upper));
    }
    return has_faces && enters < leaves &&
           std::ranges::none_of(triangles, [&](const Indices& one) { return lies_in(face(one)); });
}

}  // namespace surefoot::character
