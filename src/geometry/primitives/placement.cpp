#include "geometry/primitives/placement.hpp"

namespace surefoot::geometry {
namespace {

Float3x3 transposed(Float3 a, Float3 b, Float3 c) {
    return {{a.x(), b.x(), c.x()}, {a.y(), b.y(), c.y()}, {a.z(), b.z(), c.z()}};
}

// As `glm::mat3_cast`, whose columns would be read back before they were wholly written.
Float3x3 matrix_of(const Quat& q) {
    const float x = 2 * q.x, y = 2 * q.y, z = 2 * q.z;
    return {{1 - (y * q.y + z * q.z), x * q.y + z * q.w, x * q.z - y * q.w},
            {x * q.y - z * q.w, 1 - (x * q.x + z * q.z), y * q.z + x * q.w},
            {x * q.z + y * q.w, y * q.z - x * q.w, 1 - (x * q.x + y * q.y)}};
}

glm::dmat3 widened(const Float3x3& matrix) {
    return {glm::mat3(matrix)};
}

}  // namespace

Aabb Placement::set(const UprightFrame& frame, const Pose& pose, const Vec3& scale,
                    const Box3& box) {
    round_scale_ = std::abs(scale.x);
    const Double3 from_origin = Double3(pose.position) - Double3(frame.origin());
    if (frame.is_upright() && pose.rotation == glm::identity<Quat>() &&
        Float3(scale) == Float3(1.0F)) {
        axes_match_ = true;
        rotation_ = matrix_ = {};
        anchor_ = -from_origin.rounded();
        offset_ = (Double3(anchor_) + from_origin).rounded();
        return shifted_box({box.min - offset_, box.max - offset_}, anchor_);
    }

    const Float3x3 turn = matrix_of(pose.rotation);
    rotation_ = {frame.turned(turn.x), frame.turned(turn.y), frame.turned(turn.z)};
    matrix_ = {rotation_.x * scale.x, rotation_.y * scale.y, rotation_.z * scale.z};
    const Float3x3 inverse =
        transposed(rotation_.x / scale.x, rotation_.y / scale.y, rotation_.z / scale.z);
    const glm::dvec3 position = frame.is_upright()
                                    ? glm::dvec3(from_origin)
                                    : glm::dmat3(frame.basis()) * glm::dvec3(from_origin);
    axes_match_ = matrix_.x == Float3(1, 0, 0) && matrix_.y == Float3(0, 1, 0) &&
                  matrix_.z == Float3(0, 0, 1);
    anchor_ = inverse * -Double3(position).rounded();
    offset_ = Double3(widened(matrix_) * glm::dvec3(Double3(anchor_)) + position).rounded();
    return mapped_box({box.min - offset_, box.max - offset_}, inverse, anchor_);
}

glm::dvec3 Placement::precise_point(Vec3 own) const {
    return widened(matrix_) * glm::dvec3(Double3(own) - Double3(anchor_)) +
           glm::dvec3(Double3(offset_));
}

}  // namespace surefoot::geometry
