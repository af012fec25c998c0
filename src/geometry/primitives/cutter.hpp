// Cuts meshes, boxes, hulls and capsules into primitives, and keeps those that meet a box. What a
// shape becomes does not depend on that box.
#pragma once

#include "geometry/primitives/placement.hpp"
#include "geometry/primitives/primitive_list.hpp"

namespace surefoot::geometry {

class Cutter {
public:
    using Triangle = std::array<Vec3, 3>;

    /// Lengths are in metres.
    struct Limits {
        /// A narrower triangle keeps only its edges, and a thinner hull has no inside.
        float thin;

        /// What reaches further from the origin than this is cut, in double precision, at half of
        /// that distance.
        float huge;
    };

    Cutter(PrimitiveList& out, const Kernels& kernels, const Box3& box, Limits limits)
        : out_(out), kernels_(kernels), box_(box), limits_(limits) {}

    /// Places the shapes that follow. Gives the box in their own coordinates.
    Aabb place(const UprightFrame& frame, const Pose& pose, const Vec3& scale) {
        return placement_.set(frame, pose, scale, box_);
    }
    [[nodiscard]] const Placement& placement() const { return placement_; }

    /// Each has `corners` and a `part`.
    void add_triangles(const auto& triangles, std::uint32_t surface) {
        for (const auto& [corners, part] : triangles) {
            const Corners placed{placement_.point(corners[0]), placement_.point(corners[1]),
                                 placement_.point(corners[2])};
            add_or_clip(placed, corners, {surface, part});
        }
    }

    /// With a `front` that is not zero, these keep only the faces that look that way, and have no
    /// inside. The box is about the origin.
    void add_hull(std::span<const Vec3> vertices, std::span<const Indices> triangles, Source source,
                  Float3 front);
    void add_box(const Vec3& half_extents, Source source, Float3 front);

    /// Whether a capsule round the line through this box would be kept.
    [[nodiscard]] bool meets(const Box3& core, float radius) const {
        return box_.meets({core.min - radius, core.max + radius});
    }

    /// Its ends are in the frame already. It is always kept.
    void add_capsule(Float3 from, Float3 to, float radius, Source source) {
        add({from, to, to}, radius, source, true);
    }

    /// Call it at the end. What is added to the list after that starts a new block.
    void flush() {
        if (waiting_ > 0) lay_out();
    }

private:
    using Corners = std::array<Float3, 3>;

    // Each is written, and counted only if it is wanted: a branch would often be mispredicted.
    void add(const Corners& corners, float radius, Source source, bool is_wanted) {
        const std::size_t place = waiting_;
        batch_.corners[place] = {{{corners[0]}, {corners[1]}, {corners[2]}}};
        batch_.radius[place] = radius;
        sources_[place] = source;
        waiting_ = static_cast<std::uint32_t>(place) + (is_wanted ? 1 : 0);
        if (waiting_ == Batch::capacity) [[unlikely]]
            lay_out();
    }

    void add_if_near(const Corners& p, Source source) {
        add(p, 0, source, box_.meets(box_around(p[0], p[1], p[2])));
    }

    void add_or_clip(const Corners& p, const Triangle& own, Source source) {
        if (is_huge(box_around(p[0], p[1], p[2]))) [[unlikely]]
            add_clipped(own, source);
        else
            add_if_near(p, source);
    }

    [[nodiscard]] bool is_huge(const Box3& bounds) const {
        return !at_most(max(bounds.max, -bounds.min), Float3(limits_.huge));
    }
    void add_clipped(const Triangle& own, Source source);
    void lay_out();

    PrimitiveList& out_;
    const Kernels& kernels_;
    Box3 box_;
    Limits limits_;
    Placement placement_;

    // Primitives wait here, to be laid out in blocks many at a time.
    Batch batch_;
    std::array<Source, Batch::capacity> sources_;
    std::uint32_t waiting_ = 0;
};

}  // namespace surefoot::geometry
