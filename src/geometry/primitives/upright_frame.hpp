// Coordinates in which up is +y, and whose origin is near enough for floats to be exact to a few
// micrometres. The kernels work in these.
#pragma once

#include "geometry/simd/float3.hpp"

#include <bit>
#include <cstdint>

namespace surefoot::geometry {

/// What mapping a point may lose, as a share of the sizes involved: eight units in the last place.
inline constexpr float mapping_error = 1e-6F;

/// A box round the image of `box` under `matrix` and then `offset`, grown by what rounding loses.
inline Aabb mapped_box(const Box3& box, const Float3x3& matrix, Float3 offset) {
    const Float3x3 spread(absolute(matrix.x), absolute(matrix.y), absolute(matrix.z));
    const Float3 middle = (box.min + box.max) * 0.5F;
    const Float3 half = spread * (box.max - middle);
    const Float3 reach =
        half + (half + spread * absolute(middle) + absolute(offset)) * mapping_error;
    const Float3 centre = matrix * middle + offset;
    return {Vec3(centre - reach), Vec3(centre + reach)};
}

/// The same with no matrix.
inline Aabb shifted_box(const Box3& box, Float3 offset) {
    const Float3 slack = (max(box.max, -box.min) + absolute(offset)) * mapping_error;
    return {Vec3(box.min + offset - slack), Vec3(box.max + offset + slack)};
}

class UprightFrame {
public:
    UprightFrame() = default;
    UprightFrame(Vec3 origin, Vec3 up) : origin_(origin), up_(up), upright_(up == Vec3(0, 1, 0)) {
        if (upright_) return;
        const Vec3 y = glm::normalize(up);
        const Vec3 across = std::abs(y.x) < 0.9F ? Vec3(1, 0, 0) : Vec3(0, 0, 1);
        const Vec3 z = glm::normalize(glm::cross(across, y));
        const glm::mat3 axes(glm::cross(y, z), y, z);
        to_frame_ = Float3x3(glm::transpose(axes));
        from_frame_ = Float3x3(axes);
    }

    /// The first power of two that is at least this length.
    static float grid_from(float length) {
        constexpr std::uint32_t fraction = 0x7FFFFF;
        return std::bit_cast<float>((std::bit_cast<std::uint32_t>(length) + fraction) & ~fraction);
    }

    /// The nearest multiple of such a grid.
    static Float3 origin_near(const Double3& point, float grid) {
        // Adding this leaves a double no bits below the grid, so it rounds to one.
        const Double3 shift(0x1.8p52 * grid);
        return (point + shift - shift).rounded();
    }

    [[nodiscard]] bool is(Float3 origin, Float3 up) const { return origin == origin_ && up == up_; }
    [[nodiscard]] Float3 origin() const { return origin_; }
    [[nodiscard]] Float3 up() const { return up_; }
    [[nodiscard]] bool is_upright() const { return upright_; }

    /// Takes directions from the world to the frame.
    [[nodiscard]] glm::mat3 basis() const { return glm::mat3(to_frame_); }

    [[nodiscard]] Float3 to_local(const Vec3& direction) const { return turned(Float3(direction)); }
    [[nodiscard]] Vec3 to_world(Float3 direction) const { return Vec3(unturned(direction)); }
    [[nodiscard]] Float3 point_to_local(const Double3& point) const {
        return between(Double3(origin_), point);
    }
    [[nodiscard]] Vec3 point_to_world(Float3 point) const {
        return Vec3(origin_ + unturned(point));
    }
    [[nodiscard]] Aabb box_to_world(const Box3& box) const {
        return upright_ ? shifted_box(box, origin_) : mapped_box(box, from_frame_, origin_);
    }

    /// The motion from one point in the world to another, and the point that a motion leads to.
    [[nodiscard]] Float3 between(const Double3& from, const Double3& to) const {
        return turned((to - from).rounded());
    }
    [[nodiscard]] Double3 moved(const Double3& from, Float3 motion) const {
        return from + Double3(unturned(motion));
    }

    /// As `to_local` and `to_world`.
    [[nodiscard]] Float3 turned(Float3 direction) const {
        if (upright_) [[likely]]
            return direction;
        return to_frame_ * direction;
    }
    [[nodiscard]] Float3 unturned(Float3 direction) const {
        if (upright_) [[likely]]
            return direction;
        return from_frame_ * direction;
    }

private:
    Float3 origin_{0.0F};
    Float3 up_{0.0F, 1.0F, 0.0F};
    bool upright_ = true;
    Float3x3 to_frame_;
    Float3x3 from_frame_;
};

}  // namespace surefoot::geometry
