// The points of contact between flat-faced solids: the face of one that leans most against the
// axis's face, cut down to what lies over that face.
#include "dynamics/contacts/axis.hpp"

#include <algorithm>

namespace surefoot::dynamics {
namespace {

// Of the faces at a vertex, the one that points most along a direction.
const Solid::Face& facing(const Solid& solid, Vec3 vertex, Vec3 direction) {
    const Solid::Face* best = solid.faces.data();
    float most = -2;
    for (const Solid::Face& face : solid.faces) {
        const float along = glm::dot(face.normal, direction);
        if (along <= most) continue;
        const std::span<const std::uint32_t> loop = solid.loop(face);
        if (std::none_of(loop.begin(), loop.end(),
                         [&](std::uint32_t index) { return solid.vertices[index] == vertex; }))
            continue;
        best = &face;
        most = along;
    }
    return *best;
}

// Keeps what has dot(inward, point) of at least `level`.
void cut(Polygons& polygons, Vec3 inward, float level) {
    const auto is_within = [&](Vec3 point) { return glm::dot(inward, point) >= level; };
    if (std::all_of(polygons.kept.begin(), polygons.kept.end(), is_within)) return;
    polygons.next.clear();
    Vec3 from = polygons.kept.back();
    float from_within = glm::dot(inward, from) - level;
    for (const Vec3 to : polygons.kept) {
        const float within = glm::dot(inward, to) - level;
        if ((within < 0) != (from_within < 0))
            polygons.next.push_back(from + (to - from) * (from_within / (from_within - within)));
        if (within >= 0) polygons.next.push_back(to);
        from = to;
        from_within = within;
    }
    std::swap(polygons.kept, polygons.next);
}

// The face is widened by `slack`, so that a touch right at its side is not lost to rounding.
void clip(const Solid& own, const Solid::Face& face, float slack, Polygons& polygons) {
    const std::span<const std::uint32_t> loop = own.loop(face);
    Vec3 from = own.vertices[loop.back()];
    for (const std::uint32_t index : loop) {
        const Vec3 inward = glm::cross(face.normal, own.vertices[index] - from);
        cut(polygons, inward, glm::dot(inward, from) - slack * glm::length(inward));
        if (polygons.kept.empty()) return;
        from = own.vertices[index];
    }
}

}  // namespace

Axis find_axis(const Solid& a, const Solid& b, float reach, const Tolerances& tolerances) {
    return a.is_round() || b.is_round() ? find_round_axis(a, b, reach, tolerances)
                                        : find_flat_axis(a, b, reach, tolerances);
}

void add_touches(const Solid& a, const Solid& b, const Axis& axis, const Tolerances& tolerances,
                 Polygons& polygons, std::vector<Touch>& touches) {
    if (a.is_round() || b.is_round()) return add_round_touches(a, b, axis, touches);
    if (axis.nearest) touches.push_back(*axis.nearest);

    const Solid& own = axis.face_of_a ? a : b;
    const Solid& other = axis.face_of_a ? b : a;
    const Solid::Face& face = own.faces[axis.face];
    const Vec3 outward = own.axes * face.normal;
    if (std::abs(glm::dot(outward, axis.normal)) < nearly_on_face) return;

    polygons.kept.clear();
    for (const std::uint32_t index : other.loop(facing(other, axis.deepest, -outward * other.axes)))
        polygons.kept.push_back(own.to_own(other.to_shared(other.vertices[index])));
    clip(own, face, 2 * tolerances.close, polygons);
    for (const Vec3 point : polygons.kept) {
        const float gap = height_over(face, point);
        touches.push_back({own.to_shared(axis.face_of_a ? point - face.normal * gap : point),
                           std::max(gap, axis.gap)});
    }
}

}  // namespace surefoot::dynamics
