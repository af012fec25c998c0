// Rays against solids and triangles, in closed form.
#pragma once

#include "geometry/bounds.hpp"
#include "geometry/convex/closest.hpp"

#include <glm/gtc/type_ptr.hpp>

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
    TriangleRay(DVec3 origin, DVec3 direction, float magnitude);

    [[nodiscard]] std::optional<Crossing> cross(const Vec3& a, const Vec3& b, const Vec3& c) const {
        const Shadow shadow{project(a), project(b), project(c)};
        const DVec3 areas = areas_of(shadow);
        // Most triangles have the line far outside one edge and far inside another.
        if (std::min(-smallest_part(areas), largest_part(areas)) > widest_ * girth_of(shadow))
            return std::nullopt;
        return cross_nearby({a, b, c}, shadow, areas);
    }

private:
    using Shadow = std::array<glm::dvec2, 3>;

    [[nodiscard]] glm::dvec2 project(const Vec3& corner) const {
        const float* const parts = glm::value_ptr(corner);
        const double depth = parts[along_] - origin_.z;
        return {parts[first_] - origin_.x - shear_.x * depth,
                parts[second_] - origin_.y - shear_.y * depth};
    }

    /// Twice the area between the line and the edge opposite each corner.
    static DVec3 areas_of(const Shadow& s) {
        return {s[1].x * s[2].y - s[1].y * s[2].x, s[2].x * s[0].y - s[2].y * s[0].x,
                s[0].x * s[1].y - s[0].y * s[1].x};
    }

    /// No edge's two parts add up to more.
    static double girth_of(const Shadow& s) {
        const glm::dvec2 sum = glm::abs(s[1] - s[0]) + glm::abs(s[2] - s[0]);
        return sum.x + sum.y;
    }

    [[nodiscard]] std::optional<Crossing> cross_nearby(const Corners& corners, const Shadow& shadow,
                                                       DVec3 areas) const;

    /// The axis that the line runs along most, and the two others. `origin_` is in that order too,
    /// with `along_` last.
    int along_ = 0;
    int first_ = 0;
    int second_ = 0;
    DVec3 origin_{0.0};
    glm::dvec2 shear_{0.0};
    double inverse_speed_ = 0;

    /// The most that any triangle is widened by.
    double widest_ = 0;
};

}  // namespace surefoot::geometry
