#include "geometry/convex/round_sweep.hpp"

namespace surefoot::geometry {

RoundSweep round_sweep(const Convex& round, const Sweep& sweep, Vec3 scale) {
    // In tolerances: what rounding the solid's centre, and scaling a corner, can lose.
    constexpr double placing_error = 0.5;

    const DVec3 half = (round.corners[1] - round.corners[0]) * 0.5;
    const DVec3 across = glm::cross(sweep.direction, half);
    const double width = glm::length(across);
    const double length = glm::length(half);
    const double least_width = length * RoundSweep::rounding / 8;
    const DVec3 y = width > least_width ? across / width : perpendicular(sweep.direction);
    RoundSweep rough{.scale = scale,
                     .centre = (round.corners[0] + round.corners[1]) * 0.5,
                     .frame = {glm::cross(y, sweep.direction), y, sweep.direction},
                     .radius = static_cast<float>(round.radius + placing_error * sweep.tolerance)};
    if (length == 0) return rough;
    rough.axis_x = static_cast<float>(std::max(width, least_width) / length);
    rough.axis_z = static_cast<float>(glm::dot(half, sweep.direction) / length);
    rough.half_length = static_cast<float>(length);
    return rough;
}

}  // namespace surefoot::geometry
