#include "character/frame.hpp"

namespace surefoot::character {

Frame::Frame(Vec3 origin, Vec3 up) : origin_(origin), up_(up), upright_(up == Vec3(0, 1, 0)) {
    if (upright_) return;
    const Vec3 y = glm::normalize(up);
    const Vec3 across = std::abs(y.x) < 0.9F ? Vec3(1, 0, 0) : Vec3(0, 0, 1);
    const Vec3 z = glm::normalize(glm::cross(across, y));
    const glm::mat3 axes(glm::cross(y, z), y, z);
    basis_ = glm::transpose(axes);
    to_frame_ = geometry::LocalMatrix(basis_);
    from_frame_ = geometry::LocalMatrix(axes);
}

Aabb mapped_box(const LocalBox& box, const geometry::LocalMatrix& matrix, Local offset) {
    const geometry::LocalMatrix spread(absolute(matrix.x), absolute(matrix.y), absolute(matrix.z));
    const Local middle = (box.min + box.max) * 0.5F;
    const Local half = spread * (box.max - middle);
    const Local reach =
        half + (half + spread * absolute(middle) + absolute(offset)) * mapping_error;
    const Local centre = matrix * middle + offset;
    return {Vec3(centre - reach), Vec3(centre + reach)};
}

}  // namespace surefoot::character
