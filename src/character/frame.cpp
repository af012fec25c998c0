#include "character/frame.hpp"

namespace surefoot::character {

Frame::Frame(Vec3 origin, Vec3 up) : origin_(origin), up_(up), upright_(up == Vec3(0, 1, 0)) {
    if (upright_) return;
    const Vec3 y = glm::normalize(up);
    const Vec3 across = std::abs(y.x) < 0.9F ? Vec3(1, 0, 0) : Vec3(0, 0, 1);
    const Vec3 z = glm::normalize(glm::cross(across, y));
    basis_ = glm::transpose(glm::mat3(glm::cross(y, z), y, z));
}

Aabb Frame::box_to_world(const Aabb& box) const {
    return mapped_box(box, glm::transpose(basis_), origin_);
}

Aabb mapped_box(const Aabb& box, const glm::mat3& matrix, Vec3 offset) {
    constexpr float rounding = 1e-6F;  // Some eight units in the last place.
    const glm::mat3 spread(glm::abs(matrix[0]), glm::abs(matrix[1]), glm::abs(matrix[2]));
    const Vec3 middle = (box.min + box.max) * 0.5F;
    const Vec3 half = spread * (box.max - middle);
    const Vec3 reach = half + (half + spread * glm::abs(middle) + glm::abs(offset)) * rounding;
    const Vec3 centre = matrix * middle + offset;
    return {centre - reach, centre + reach};
}

}  // namespace surefoot::character
