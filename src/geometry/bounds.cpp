#include "geometry/bounds.hpp"

namespace surefoot::geometry {
namespace {

// A share of the largest number in a sum: a few times what floats can lose in turning a point.
constexpr float rounding = 2e-6F;

Vec3 turned_extents(const glm::mat3& axes, Vec3 half) {
    return absolute(axes[0]) * half.x + absolute(axes[1]) * half.y + absolute(axes[2]) * half.z;
}

}  // namespace

Aabb to_world(const Aabb& box, const Pose& pose, Vec3 scale) {
    const Aabb scaled = box_between(box.min * scale, box.max * scale);
    const glm::mat3 axes = glm::mat3_cast(pose.rotation);
    const Vec3 centre = pose.position + axes * ((scaled.min + scaled.max) * 0.5F);
    const Vec3 half = turned_extents(axes, (scaled.max - scaled.min) * 0.5F) +
                      rounding * (magnitude(scaled) + magnitude(centre));
    return {centre - half, centre + half};
}

Aabb to_local(const Aabb& box, const Pose& pose, Vec3 scale) {
    // Further than anything in a world, and near enough that no sum below overflows.
    constexpr float far_away = 100 * max_coordinate;
    const Aabb moved{glm::max(box.min, -far_away) - pose.position,
                     glm::min(box.max, far_away) - pose.position};
    const glm::mat3 axes = glm::mat3_cast(glm::conjugate(pose.rotation));
    const Vec3 centre = axes * ((moved.min + moved.max) * 0.5F);
    const Vec3 half =
        turned_extents(axes, (moved.max - moved.min) * 0.5F) + rounding * magnitude(moved);
    return unscaled({centre - half, centre + half}, scale);
}

}  // namespace surefoot::geometry
