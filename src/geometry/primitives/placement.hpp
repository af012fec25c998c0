// Takes a shape's own coordinates, which are scaled and then posed, into an upright frame. The
// large parts cancel first, so that a mesh far from the origin keeps the precision that it has.
#pragma once

#include "geometry/primitives/upright_frame.hpp"

namespace surefoot::geometry {

class Placement {
public:
    /// Gives a box in the shape's own coordinates round what `box` of the frame holds.
    Aabb set(const UprightFrame& frame, const Pose& pose, const Vec3& scale, const Box3& box);

    [[nodiscard]] Float3 point(const Vec3& own) const {
        const Float3 arm = Float3(own) - anchor_;
        return (axes_match_ ? arm : matrix_ * arm) + offset_;
    }

    /// The same for one that may lie too far from the frame's origin for floats.
    [[nodiscard]] glm::dvec3 precise_point(Vec3 own) const;

    /// It is turned, and not scaled.
    [[nodiscard]] Float3 direction(Float3 own) const { return rotation_ * own; }

    /// Of a round shape, whose scale is the same along each axis.
    [[nodiscard]] float radius(float own) const { return own * round_scale_; }

private:
    Float3x3 rotation_;
    Float3x3 matrix_;
    Float3 anchor_{0.0F};  // The shape's own point that lies nearest the frame's origin.
    Float3 offset_{0.0F};  // Where that point lies in the frame.
    float round_scale_ = 1;
    bool axes_match_ = true;
};

}  // namespace surefoot::geometry
