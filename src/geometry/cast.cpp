// A convex solid moving in a line toward another. Their gap is a convex function of the distance
// moved, so Newton's method never steps past the impact, and on a face or between two edges it
// lands there in one step. Whether a contact is a hit or only a graze is settled by going on with
// the moving solid made smaller by the tolerance.
#include "geometry/closest.hpp"

namespace surefoot::geometry {
namespace {

// Only a near miss of something round needs more than a handful: it halves its way in.
constexpr int max_steps = 64;

// The sine of the angle under which a motion is along a surface: a few roundings of a direction.
constexpr double least_closing = 1e-6;

// In tolerances: the gap that is aimed for, which leaves sharp cores a direction between them.
constexpr double aimed_gap = 1.0 / 256;

// In tolerances: how far past its end a cast looks to see whether a last touch goes inward.
constexpr double look_beyond = 64;

struct Approach {
    double distance = 0;
    Separation gap{};
};

// Moves on from `from` until the gap is down to `level`. Nothing if that is not before `limit`.
std::optional<Approach> approach(const Convex& moving, const Convex& still, const Sweep& sweep,
                                 Approach from, double level, double limit) {
    const double aim = level + aimed_gap * sweep.tolerance;
    const double near_enough = level + 2 * aimed_gap * sweep.tolerance;
    for (int step = 0; step < max_steps && from.gap.distance > near_enough; ++step) {
        const double closing = -glm::dot(from.gap.normal, sweep.direction);
        if (closing <= 0) return std::nullopt;
        from.distance += (from.gap.distance - aim) / closing;
        if (from.distance > limit) return std::nullopt;
        const Separation next = separation(moving, still, sweep.direction * from.distance);
        const DVec3 normal = next.cores_meet ? from.gap.normal : next.normal;
        from.gap = next;
        from.gap.normal = normal;
    }
    return from;
}

double closing_speed(const Approach& contact, const Sweep& sweep) {
    return -glm::dot(contact.gap.normal, sweep.direction);
}

Impact inside(const Separation& gap, const Sweep& sweep) {
    return {0, gap.on_second, -sweep.direction, true};
}

// For solids with radii to spare: sinking in by the tolerance leaves the cores apart.
std::optional<Impact> confirm_round(const Convex& moving, const Convex& still, const Sweep& sweep,
                                    const Approach& touch) {
    if (touch.gap.distance < -sweep.tolerance) return inside(touch.gap, sweep);
    const Impact impact{touch.distance, touch.gap.on_second, touch.gap.normal};
    const double closing = closing_speed(touch, sweep);
    if (closing <= least_closing) return std::nullopt;
    // Even past a single point, it would sink in by half of this.
    const double radii = moving.radius + still.radius;
    if (closing * look_beyond > 2 && radii * closing * closing > 4 * sweep.tolerance) return impact;
    const double limit = sweep.max_distance + look_beyond * sweep.tolerance;
    if (!approach(moving, still, sweep, touch, -sweep.tolerance, limit)) return std::nullopt;
    return impact;
}

// For sharp solids, whose cores give no depth: the one that has a volume is made smaller.
std::optional<Impact> confirm_sharp(const Convex& moving, const Convex& still, const Sweep& sweep,
                                    const Approach& touch) {
    const bool moving_has_volume = moving.core >= Convex::Core::box;
    const Convex first = moving_has_volume ? moving.shrunk(sweep.tolerance) : moving;
    const Convex second = moving_has_volume ? still : still.shrunk(sweep.tolerance);
    const Approach start{touch.distance,
                         separation(first, second, sweep.direction * touch.distance)};
    if (start.gap.cores_meet || start.gap.distance < -sweep.tolerance) {
        if (touch.distance == 0) return inside(start.gap, sweep);
        return Impact{touch.distance, touch.gap.on_second, touch.gap.normal};
    }
    const double limit = sweep.max_distance + look_beyond * sweep.tolerance;
    const auto sunk = approach(first, second, sweep, start, 0, limit);
    if (!sunk || closing_speed(*sunk, sweep) <= least_closing) return std::nullopt;
    // The first touch may have been a graze, of an edge that a face of the moving solid then slid
    // over. The impact is where the whole solids reach the plane that stopped the smaller one.
    const DVec3 normal = sunk->gap.normal;
    const double height = glm::dot(moving.support(-normal) - still.support(normal), normal) -
                          moving.radius - still.radius;
    const double distance = height / closing_speed(*sunk, sweep);
    if (distance <= touch.distance + look_beyond * sweep.tolerance)
        return Impact{touch.distance, touch.gap.on_second, normal};
    return Impact{distance, sunk->gap.on_second, normal};
}

}  // namespace

std::optional<Impact> cast(const Convex& moving, const Convex& still, const Sweep& sweep,
                           double cutoff) {
    const Approach start{0, separation(moving, still)};
    const double limit = std::min(cutoff, sweep.max_distance);
    const std::optional<Approach> touch = start.gap.distance <= sweep.tolerance
                                              ? start
                                              : approach(moving, still, sweep, start, 0, limit);
    if (!touch) return std::nullopt;
    const std::optional<Impact> impact = moving.radius + still.radius > 2 * sweep.tolerance
                                             ? confirm_round(moving, still, sweep, *touch)
                                             : confirm_sharp(moving, still, sweep, *touch);
    if (impact && impact->distance > sweep.max_distance) return std::nullopt;
    return impact;
}

}  // namespace surefoot::geometry
