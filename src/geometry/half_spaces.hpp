#pragma once

#include "geometry/simd/float3.hpp"

#include <surefoot/short_list.hpp>

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace surefoot::geometry {

/// The points at which `clearance` is zero or more.
struct HalfSpace {
    Float3 normal;  ///< Of unit length.
    float gap;
    std::uint32_t label;  ///< The caller's own.

    [[nodiscard]] float clearance(Float3 point) const { return dot(normal, point) + gap; }
};

/// The point nearest a target within some half-spaces. The caller adds one that the present point
/// violates, again and again, until there is none.
class Projection {
public:
    using Active = ShortList<HalfSpace, 3>;

    /// A half-space is met if the point is no further outside it than `tolerance`.
    Projection(Float3 target, float tolerance)
        : target_(target), point_(target), tolerance_(tolerance) {}

    /// False, and nothing changes, if no point meets both this and those that are active.
    bool add(const HalfSpace& violated);

    [[nodiscard]] Float3 point() const { return point_; }

    /// Those that the point rests against.
    [[nodiscard]] const Active& active() const { return active_; }

private:
    [[nodiscard]] bool meets_active(Float3 point) const;
    bool add_to_active(const HalfSpace& violated);

    Float3 target_;
    Float3 point_;
    float tolerance_;
    Active active_;
};

/// Any number of half-spaces round the origin, of which few matter and some should not be there.
class HalfSpaceSet {
public:
    struct Member : HalfSpace {
        /// Whether it has been asked if it is wanted, and the answer.
        bool is_tried = false;
        bool is_wanted = true;
    };

    struct Solution {
        Float3 motion;
        Projection::Active active;
        bool meets_all;  ///< If false, `motion` may break any of them.
    };

    /// Empties it. From now on a half-space is met by a point that is within `tolerance` of it.
    void reset(float tolerance) {
        members_.clear();
        tolerance_ = tolerance;
    }

    void add(Float3 normal, float gap, std::uint32_t label) {
        Member& added = members_.emplace_back();
        added.normal = normal;
        added.gap = gap;
        added.label = label;
    }

    /// Their gaps may be changed.
    [[nodiscard]] std::span<Member> members() { return members_; }

    /// `is_wanted(member)` is asked once at most, and only of one that is about to be used.
    /// `is_before(a, b)` settles which of two that are broken as badly is used first.
    Solution nearest_to(Float3 target, const auto& is_wanted, const auto& is_before) {
        // Each round takes the point further from the target, so only rounding could make it cycle.
        constexpr int max_rounds = 32;
        Projection projection(target, tolerance_);
        for (int round = 0; round < max_rounds; ++round) {
            const Member* const worst = worst_broken_by(projection.point(), is_wanted, is_before);
            if (worst == nullptr) return {projection.point(), projection.active(), true};
            if (!projection.add(*worst)) break;
        }
        return {projection.point(), projection.active(), false};
    }

    /// The share of a motion that stays within all of them, when no gap is negative.
    [[nodiscard]] float safe_share(Float3 motion) const;

private:
    const Member* worst_broken_by(Float3 point, const auto& is_wanted, const auto& is_before) {
        const Member* worst = nullptr;
        float lowest = -tolerance_;
        for (Member& member : members_) {
            const float clearance = member.clearance(point);
            if (clearance > lowest) continue;
            if (!std::exchange(member.is_tried, true)) member.is_wanted = is_wanted(member);
            if (!member.is_wanted) continue;
            if (worst == nullptr || clearance < lowest || is_before(member, *worst))
                worst = &member;
            lowest = clearance;
        }
        return worst;
    }

    std::vector<Member> members_;
    float tolerance_ = 0;
};

/// The point nearest a target within all of some half-spaces, to a rounding of the target's length.
/// If they leave none, it is the one nearest the origin within the first.
Float3 nearest_within(std::span<const HalfSpace> half_spaces, Float3 target);

}  // namespace surefoot::geometry
