#pragma once

#include "geometry/simd/float3.hpp"

#include <surefoot/short_list.hpp>

#include <cstdint>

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
    Float3 target_;
    Float3 point_;
    float tolerance_;
    Active active_;
};

}  // namespace surefoot::geometry
