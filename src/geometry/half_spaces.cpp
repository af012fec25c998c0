// The new nearest point lies on the violated plane, and on up to two of the active ones: a plane, a
// crease or a corner. There are at most seven such points, so all are tried.
#include "geometry/half_spaces.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

namespace surefoot::geometry {
namespace {

using Wide = glm::dvec3;

// Planes closer to parallel than this, in radians, meet nowhere that their float normals can tell.
constexpr double min_angle = 1e-5;

Wide wide(Float3 v) {
    return Wide(Double3(v));
}

std::optional<Wide> on_crease(Wide target, const HalfSpace& a, const HalfSpace& b) {
    const Wide first = wide(a.normal);
    const Wide second = wide(b.normal);
    const Wide along = glm::cross(first, second);
    const double sine2 = glm::dot(along, along);
    if (sine2 < min_angle * min_angle) return std::nullopt;
    return target - (glm::cross(second, along) * (glm::dot(first, target) + a.gap) +
                     glm::cross(along, first) * (glm::dot(second, target) + b.gap)) /
                        sine2;
}

std::optional<Wide> at_corner(const HalfSpace& a, const HalfSpace& b, const HalfSpace& c) {
    const Wide first = wide(a.normal);
    const Wide second = wide(b.normal);
    const Wide third = wide(c.normal);
    const double volume = glm::dot(first, glm::cross(second, third));
    if (std::abs(volume) < min_angle) return std::nullopt;
    return (glm::cross(second, third) * double{a.gap} + glm::cross(third, first) * double{b.gap} +
            glm::cross(first, second) * double{c.gap}) /
           -volume;
}

}  // namespace

bool Projection::meets_active(Float3 point) const {
    return std::ranges::all_of(
        active_, [&](const HalfSpace& plane) { return plane.clearance(point) >= -tolerance_; });
}

bool Projection::add(const HalfSpace& violated) {
    const Float3 on_plane = target_ - violated.normal * violated.clearance(target_);
    if (!meets_active(on_plane)) return add_to_active(violated);
    point_ = on_plane;
    active_.truncate(0);
    active_.push_back(violated);
    return true;
}

bool Projection::add_to_active(const HalfSpace& violated) {
    Active best(violated);
    float least2 = std::numeric_limits<float>::max();
    const auto consider = [&](const std::optional<Wide>& found, std::size_t i, std::size_t j) {
        if (!found) return;
        const Float3 point = Double3(*found).rounded();
        const float distance2 = dot(point - target_, point - target_);
        if (!(distance2 < least2) || !meets_active(point)) return;
        least2 = distance2;
        point_ = point;
        best.truncate(1);
        best.push_back(active_[i]);
        if (j != i) best.push_back(active_[j]);
    };
    for (std::size_t i = 0; i < active_.size(); ++i) {
        consider(on_crease(wide(target_), violated, active_[i]), i, i);
        for (std::size_t j = 0; j < i; ++j)
            consider(at_corner(violated, active_[i], active_[j]), i, j);
    }
    if (best.size() == 1) return false;
    active_ = best;
    return true;
}

float HalfSpaceSet::safe_share(Float3 motion) const {
    float share = 1;
    for (const Member& member : members_)
        if (member.clearance(motion) < -tolerance_)
            share = std::min(share, member.gap / -dot(member.normal, motion));
    return share;
}

Float3 nearest_within(std::span<const HalfSpace> half_spaces, Float3 target) {
    constexpr float rounding = 1e-5F;
    const float tolerance = rounding * length_of(target);
    Projection projection(target, tolerance);
    for (std::size_t round = 0; round < 2 * half_spaces.size() + 1; ++round) {
        const auto broken = std::ranges::find_if(half_spaces, [&](const HalfSpace& one) {
            return one.clearance(projection.point()) < -tolerance;
        });
        if (broken == half_spaces.end()) return projection.point();
        if (!projection.add(*broken)) break;
    }
    return half_spaces[0].normal * std::max(-half_spaces[0].gap, 0.0F);
}

}  // namespace surefoot::geometry
