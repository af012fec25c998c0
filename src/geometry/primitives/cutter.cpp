#include "geometry/primitives/cutter.hpp"

#include <surefoot/short_list.hpp>

#include <utility>

namespace surefoot::geometry {
namespace {

// A hull is flat if it is no thicker than the rounding of its corners: this share of their
// distance.
constexpr float flat_share = 2e-6F;

// A box's corner `i` has the signs of the bits of `i`. Each pair of triangles is one side.
// clang-format off
constexpr std::array<Indices, 12> box_triangles{{
    {0, 4, 6}, {0, 6, 2}, {1, 3, 7}, {1, 7, 5}, {0, 1, 5}, {0, 5, 4},
    {2, 6, 7}, {2, 7, 3}, {0, 2, 3}, {0, 3, 1}, {4, 5, 7}, {4, 7, 6}}};
// clang-format on

// A triangle gains at most one corner from each side of a cube, and rounding may add a few.
using Polygon = ShortList<glm::dvec3, 12>;

// The part of a triangle with no coordinate further than `reach` from zero.
Polygon clip_to_cube(const std::array<glm::dvec3, 3>& triangle, double reach) {
    Polygon polygon;
    for (const glm::dvec3& corner : triangle)
        polygon.push_back(corner);
    for (int axis = 0; axis < 3; ++axis) {
        for (const double side : {-1.0, 1.0}) {
            Polygon kept;
            for (std::size_t i = 0; i < polygon.size(); ++i) {
                const glm::dvec3 from = polygon[i];
                const glm::dvec3 to = polygon[(i + 1) % polygon.size()];
                const double from_depth = reach - side * from[axis];
                const double to_depth = reach - side * to[axis];
                if (from_depth >= 0) kept.push_back(from);
                if ((from_depth >= 0) != (to_depth >= 0))
                    kept.push_back(from + (to - from) * (from_depth / (from_depth - to_depth)));
            }
            polygon = kept;
        }
    }
    return polygon;
}

}  // namespace

void Cutter::lay_out() {
    for (; waiting_ % block_width != 0; ++waiting_) {
        batch_.corners[waiting_].fill({Float3(0.0F)});
        batch_.radius[waiting_] = -1;
        sources_[waiting_] = {};
    }
    out_.add(batch_, std::span(sources_).first(std::exchange(waiting_, 0)), kernels_, limits_.thin);
}

void Cutter::add_clipped(const Triangle& own, Source source) {
    const auto placed = [&](std::size_t i) { return placement_.precise_point(own[i]); };
    const Polygon polygon = clip_to_cube({placed(0), placed(1), placed(2)}, limits_.huge / 2);
    const auto corner = [&](std::size_t i) { return Double3(polygon[i]).rounded(); };
    for (std::size_t i = 2; i < polygon.size(); ++i)
        add_if_near({corner(0), corner(i - 1), corner(i)}, source);
}

void Cutter::add_box(const Vec3& half_extents, Source source, Float3 front) {
    std::array<Vec3, 8> corners;
    const Float3 half(half_extents);
    for (std::uint32_t i = 0; i < corners.size(); ++i) {
        const auto sign = [i](std::uint32_t bit) { return (i & bit) != 0 ? 1.0F : -1.0F; };
        corners[i] = Vec3(half * Float3(sign(1), sign(2), sign(4)));
    }
    add_hull(corners, box_triangles, source, front);
}

void Cutter::add_hull(std::span<const Vec3> vertices, std::span<const Indices> triangles,
                      Source source, Float3 front) {
    if (vertices.empty()) return;
    const std::span<Float3> placed = out_.solids.next_vertices(vertices.size());
    const Placement placement = placement_;  // A copy stays in registers.
    Float3 sum(0.0F);
    Box3 bounds{placement.point(vertices[0]), placement.point(vertices[0])};
    for (std::size_t i = 0; i < placed.size(); ++i) {
        const Float3 point = placed[i] = placement.point(vertices[i]);
        bounds = bounds.with({point, point});
        sum += point;
    }
    const bool may_clip = is_huge(bounds);
    if (!box_.meets(bounds) && !may_clip) return;

    const Float3 far = max(bounds.max, -bounds.min);
    const ConvexSolid shape{placed, triangles, sum / static_cast<float>(placed.size()),
                            limits_.thin + flat_share * std::max({far.x(), far.y(), far.z()})};
    const std::uint32_t first_primitive = out_.size() + waiting_;
    if (is_zero(front) && !may_clip) {
        for (const auto& [a, b, c] : triangles)
            add_if_near({placed[a], placed[b], placed[c]}, source);
    } else {
        for (const Indices& triangle : triangles) {
            const SolidFace face = shape.face(triangle);
            const auto [a, b, c] = triangle;
            if (is_zero(front) || dot(face.outward, front) > 0 || shape.lies_in(face))
                add_or_clip({placed[a], placed[b], placed[c]},
                            {vertices[a], vertices[b], vertices[c]}, source);
        }
    }
    if (is_zero(front))
        out_.solids.add(shape, bounds, source, first_primitive, out_.size() + waiting_);
}

}  // namespace surefoot::geometry
