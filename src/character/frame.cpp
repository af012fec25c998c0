#include "character/frame.hpp"

namespace surefoot::character {

Frame::Frame(Vec3 origin, Vec3 up) : origin_(origin), up_(up), upright_(up == Vec3(0, 1, 0)) {
    if (upright_) return;
    const Vec3 y = glm::normalize(up);
    const Vec3 across = std::abs(y.x) < 0.9F ? Vec3(1, 0, 0) : Vec3(0, 0, 1);
    const Vec3 z = glm::normalize(glm::cross(across, y));
    const glm::mat3 axes(glm::cross(y, z), y, z);
    basis_ = glm::transpose(axes);
    to_frame_ = geometry::Float3x3(basis_);
    from_frame_ = geometry::Float3x3(axes);
}

Aabb mapped_box(const Box3& box, const geometry::Float3x3& matrix, Float3 offset) {
    const geometry::Float3x3 spread(absolute(matrix.x), absolute(matrix.y), absolute(matrix.z));
    const Float3 middle = (box.min + box.max) * 0.5F;
    const Float3 half = spread * (box.max - middle);
    const Float3 reach =
        half + (half + spread * absolute(middle) + absolute(offset)) * mapping_error;
    const Float3 centre = matrix * middle + offset;
    return {Vec3(centre - reach), Vec3(centre + reach)};
}

}  // namespace surefoot::character
