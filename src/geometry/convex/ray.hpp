// Rays against solids and triangles, in closed form.
#pragma once

#include "geometry/bounds.hpp"
#include "geometry/convex/closest.hpp"
#include "geometry/kernels/leaf_search.hpp"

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

    /// For `Kernels::find_near_line`, which turns away most triangles at less cost than `cross`.
    [[nodiscard]] const RoughLine& rough() const { return rough_; }

    /// False for a miss. It writes in place, as a copy would have to wait for each field.
    bool cross(const Vec3& a, const Vec3& b, const Vec3& c, Crossing& out) const;

private:
    RoughLine rough_;

    /// In the order of the rough line's axes.
    DVec3 origin_;
    glm::dvec2 shear_;
    double inverse_speed_;
};

}  // namespace surefoot::geometry
