#pragma once

#include <surefoot/math.hpp>

#include <cmath>

namespace surefoot::character {

/// The part of a local vector across up.
inline Vec3 level(Vec3 v) {
    return {v.x, 0.0F, v.z};
}

/// The length of that part.
inline float run(Vec3 v) {
    return std::sqrt(v.x * v.x + v.z * v.z);
}

/// The rise over the run of a surface with this normal, which points up.
inline float gradient(Vec3 normal) {
    return run(normal) / normal.y;
}

inline Vec3 upward(float height) {
    return {0.0F, height, 0.0F};
}

/// The coordinates that a move works in: up is +y, and the origin is near enough for floats to be
/// fine. It depends on the position and on up alone, never on what is cached.
class Frame {
public:
    Frame() = default;
    Frame(Vec3 origin, Vec3 up);

    /// The nearest multiple of `grid`, which is a power of two.
    static Vec3 origin_near(glm::dvec3 point, float grid) {
        // Adding this leaves a double no bits below the grid, so it rounds to one.
        const double shift = 0x1.8p52 * grid;
        return {point + shift - shift};
    }

    [[nodiscard]] Vec3 origin() const { return origin_; }
    [[nodiscard]] Vec3 up() const { return up_; }

    /// Takes directions from the world to the frame.
    [[nodiscard]] const glm::mat3& basis() const { return basis_; }

    [[nodiscard]] Vec3 to_local(Vec3 direction) const {
        return upright_ ? direction : basis_ * direction;
    }
    [[nodiscard]] Vec3 to_world(Vec3 direction) const {
        return upright_ ? direction : direction * basis_;
    }
    [[nodiscard]] Vec3 point_to_local(glm::dvec3 point) const {
        return to_local(Vec3(point - glm::dvec3(origin_)));
    }
    [[nodiscard]] Vec3 point_to_world(Vec3 point) const { return origin_ + to_world(point); }

    /// A world box round a local one, grown by as much as rounding may lose.
    [[nodiscard]] Aabb box_to_world(const Aabb& box) const;

private:
    Vec3 origin_{0.0F};
    Vec3 up_{0.0F, 1.0F, 0.0F};
    bool upright_ = true;
    glm::mat3 basis_{1.0F};
};

/// A box round the image of `box` under `matrix` and then `offset`, grown as above.
Aabb mapped_box(const Aabb& box, const glm::mat3& matrix, Vec3 offset);

}  // namespace surefoot::character
