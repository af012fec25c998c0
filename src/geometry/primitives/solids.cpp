#include "geometry/primitives/solids.hpp"

namespace surefoot::geometry {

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

std::optional<ContactPlane> ConvexSolid::way_out(const ContactQuery& capsule) const {
    if (!is_pierced(capsule.centre, capsule.length)) return std::nullopt;
    std::optional<ContactPlane> best;
    for (const Indices& triangle : triangles) {
        const SolidFace side = face(triangle);
        if (side.is_sliver) continue;
        const Float3 normal = normalize(side.outward);
        const Float3 deepest = capsule.centre + upward(normal.y() < 0 ? capsule.length : 0);
        const float distance = dot(normal, deepest - side.point);
        const float gap = distance - capsule.radius;
        if (!best || gap > best->gap)
            best = ContactPlane{normal, deepest - normal * distance, gap, no_primitive,
                                ContactFeature::pierced};
    }
    return best;
}

float ConvexSolid::foot_of(const ContactPlane& contact, float lean) const {
    float lowest = contact.point.y();
    for (const Float3 vertex : vertices) {
        const float behind = std::abs(dot(contact.point - vertex, contact.normal));
        lowest = std::min(lowest, vertex.y() + behind / lean);
    }
    return lowest;
}

void Solids::add(const ConvexSolid& shape, const Box3& bounds, Source source,
                 std::uint32_t first_primitive, std::uint32_t end_primitive) {
    const std::uint32_t vertex = solids_.empty() ? 0 : solids_.back().end_vertex;
    const std::uint32_t triangle = solids_.empty() ? 0 : solids_.back().end_triangle;
    const std::uint32_t end_triangle = triangle + count_of(shape.triangles);
    std::copy_n(shape.triangles.data(), shape.triangles.size(),
                room_for(triangles_, end_triangle) + triangle);
    solids_.push_back({bounds, shape.middle, shape.flatness, source, vertex,
                       vertex + count_of(shape.vertices), triangle, end_triangle, first_primitive,
                       end_primitive});
}

}  // namespace surefoot::geometry
