#pragma once

#include "geometry/local.hpp"

#include <surefoot/short_list.hpp>

#include <cstdint>

namespace surefoot::geometry {

/// The points at which `clearance` is zero or more.
struct HalfSpace {
    Local normal;  ///< Of unit length.
    float gap;
    std::uint32_t label;  ///< The caller's own.

    [[nodiscard]] float clearance(Local point) const { return dot(normal, point) + gap; }
};

/// The point nearest a target within some half-spaces. The caller adds one that the present point
/// violates, again and again, until there is none.
class Projection {
public:
    using Active = ShortList<HalfSpace, 3>;

    /// A half-space is met if the point is no further outside it than `tolerance`.
    Projection(Local target, float tolerance)
        : target_(target), point_(target), tolerance_(tolerance) {}

    /// False, and nothing changes, if no point meets both this and those that are active.
    bool add(const HalfSpace& violated);

    [[nodiscard]] Local point() const { return point_; }

    /// Those that the point rests against.
    [[nodiscard]] const Active& active() const { return active_; }

private:
    Local target_;
    Local point_;
    float tolerance_;
    Active active_;
};

}  // namespace surefoot::geometry
