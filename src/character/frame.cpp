#include "character/frame.hpp"

#include <cstdint>

namespace surefoot::character {
namespace {

// Coordinates and the grid are limited, so the count of cells fits.
float nearest_multiple(double value, float grid) {
    const double cells = value / grid;
    return static_cast<float>(static_cast<std::int64_t>(cells + (cells < 0 ? -0.5 : 0.5))) * grid;
}

}  // namespace

Frame::Frame(glm::dvec3 near, Vec3 up, float grid)
    : origin_(nearest_multiple(near.x, grid), nearest_multiple(near.y, grid),
              nearest_multiple(near.z, grid)),
      up_(up), upright_(up == Vec3(0, 1, 0)) {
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
