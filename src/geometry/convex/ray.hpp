// Rays against solids and triangles, in closed form.
#pragma once

#include "geometry/bounds.hpp"
#include "geometry/convex/closest.hpp"
#include "geometry/simd/four_triangles.hpp"

namespace surefoot::geometry {

/// Against a sphere or a capsule. The impact may lie beyond `sweep.max_distance`.
std::optional<Impact> cast_ray(DVec3 origin, const Convex& round, const Sweep& sweep);

/// Cuts a ray down to what lies behind each plane of a convex solid.
class RayClipper {
public:
    RayClipper(DVec3 origin, const Sweep& sweep) : origin_(origin), sweep_(sweep) {}

    /// The normal is of unit length. Gives false once the ray is known to miss.
    bool clip(DVec3 normal, double offset) {
        const double height = glm::dot(normal, origin_) - offset;
        const double rate = glm::dot(normal, sweep_.direction);
        // The tolerance on the way out closes the seam between two solids side by side.
        if (height > sweep_.tolerance && rate >= 0) return false;
        highest_ = std::max(highest_, height);
        if (height >= -sweep_.tolerance && rate >= -least_closing) leaves_a_face_ = true;
        if (rate > 0) {
            exit_ = std::min(exit_, (sweep_.tolerance - height) / rate);
        } else if (rate < 0 && height >= -sweep_.tolerance && height > entry_ * -rate) {
            entry_ = height / -rate;
            normal_ = normal;
        }
        return entry_ <= exit_;
    }

    /// After every plane, if none gave false. It may lie beyond `sweep.max_distance`.
    [[nodiscard]] std::optional<Impact> impact() const {
        if (highest_ < -sweep_.tolerance) return Impact{0, origin_, -sweep_.direction, true};
        if (highest_ <= sweep_.tolerance && leaves_a_face_) return std::nullopt;
        const double distance = std::max(entry_, 0.0);
        return Impact{distance, origin_ + sweep_.direction * distance, normal_};
    }

private:
    static constexpr double far_away = 1e30;

    DVec3 origin_;
    Sweep sweep_;
    DVec3 normal_{0.0};
    double entry_ = -far_away;
    double exit_ = far_away;
    double highest_ = -far_away;
    bool leaves_a_face_ = false;
};

/// A line, seen end on, against triangles. Which side of an edge it passes is worked out from that
/// edge's two ends alone, so two triangles that share it cannot both say that it is the other's.
/// Each triangle is also wider by the rounding of its corners, which closes T-junctions.
class TriangleRay {
public:
    struct Crossing {
        /// In lengths of the direction, and negative behind the origin.
        double distance = 0;

        /// Of the front face, and of any length above zero.
        DVec3 normal{0.0};

        /// As the line sees it, the triangle is no wider than rounding.
        bool edge_on = false;
    };

    /// No corner has a coordinate larger than `magnitude`.
    TriangleRay(const DVec3& origin, const DVec3& direction, float magnitude);

    /// A bit for each triangle, but for those that have the line so far outside one edge and inside
    /// another that floats can tell. Most do.
    [[nodiscard]] unsigned may_cross(const FourTriangles& triangles) const {
        FourPoints x;
        FourPoints y;
        Four size = blur_;
        for (std::size_t i = 0; i < 3; ++i) {
            const auto part = [&](int axis) {
                return triangles[i][static_cast<std::size_t>(axis)];
            };
            const Four depth = part(along_) - rough_origin_[2];
            x[i] = part(first_) - rough_origin_[0] - rough_shear_[0] * depth;
            y[i] = part(second_) - rough_origin_[1] - rough_shear_[1] * depth;
            size = larger(size, larger(absolute(x[i]), absolute(y[i])));
        }
        const Four a = x[1] * y[2] - y[1] * x[2];
        const Four b = x[2] * y[0] - y[2] * x[0];
        const Four c = x[0] * y[1] - y[0] * x[1];
        return lane_bits(smaller(-smaller(smaller(a, b), c), larger(larger(a, b), c)) <=
                         size * blur_);
    }

    [[nodiscard]] std::optional<Crossing> cross(const Vec3& a, const Vec3& b, const Vec3& c) const;

private:
    /// The axis that the line runs along most, and the two others. `origin_` is in that order too,
    /// with `along_` last.
    int along_ = 0;
    int first_ = 0;
    int second_ = 0;
    DVec3 origin_{0.0};
    glm::dvec2 shear_{0.0};
    double inverse_speed_ = 0;

    /// For `may_cross`: the same in floats, and how far out an area can be for each metre between
    /// the line and a corner.
    FourPoints rough_origin_;
    std::array<Four, 2> rough_shear_;
    Four blur_;
};

}  // namespace surefoot::geometry
