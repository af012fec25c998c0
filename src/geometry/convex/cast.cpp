// A convex solid moving in a line toward another. Their gap is a convex function of the distance
// moved, so Newton's method never steps past the impact, and on a face or between two edges it
// lands there in one step. Whether a contact is a hit or only a graze is settled by going on with
// the moving solid made smaller by the tolerance.
#include "geometry/convex/closest.hpp"

namespace surefoot::geometry {
namespace {

// Only a near miss of something round needs more than a handful: it halves its way in.
constexpr int max_steps = 64;

// In tolerances: the gap that is aimed for, which leaves sharp cores a direction between them.
constexpr double aimed_gap = 1.0 / 256;

// In tolerances: the gap at which a round solid is near enough for one more step to finish.
constexpr double round_gap = 1;

struct Goal {
    /// The gap to get down to, in metres.
    double level = 0;

    /// How far short of it is near enough, in tolerances.
    double slack = 2 * aimed_gap;
};

struct Approach {
    double distance = 0;
    Separation gap{};
};

// Moves on from `from` until the gap is down to the goal. Nothing if that is not before `limit`.
std::optional<Approach> approach(const Convex& moving, const Convex& still, const Sweep& sweep,
                                 Approach from, Goal goal, double limit) {
    const double level = goal.level;
    const double aim = level + aimed_gap * sweep.tolerance;
    const double near_enough = level + goal.slack * sweep.tolerance;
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

// How far the solid can go before it reaches a triangle's plane, which often is the whole way.
// Nothing if it never does.
std::optional<double> distance_to_plane(const Convex& moving, const Corners& triangle,
                                        const Sweep& sweep) {
    DVec3 normal = glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]);
    if (glm::dot(normal, moving.centre() - triangle[0]) < 0) normal = -normal;
    const double height = glm::dot(normal, moving.support(-normal) - triangle[0]) -
                          (moving.radius + aimed_gap * sweep.tolerance) * glm::length(normal);
    if (height <= 0) return 0;
    const double closing = -glm::dot(normal, sweep.direction);
    if (closing <= 0) return std::nullopt;
    return height / closing;
}

// The same for any other solid, from a plane beside the path and one across it.
std::optional<double> distance_to_solid(const Convex& moving, const Convex& still,
                                        const Sweep& sweep) {
    const auto level = [&](DVec3 v) { return v - sweep.direction * glm::dot(v, sweep.direction); };
    const DVec3 centre = still.centre();
    const bool is_round = moving.core <= Convex::Core::segment;
    const DVec3 from = level((is_round ? moving.corners[0] : moving.centre()) - centre);
    const DVec3 aside =
        closest_on_segment(DVec3(0.0), from, is_round ? level(moving.corners[1] - centre) : from);
    const double length = glm::length(aside);
    if (length > sweep.tolerance && moving.reach(aside / -length) + still.reach(aside / length) < 0)
        return std::nullopt;
    const double ahead = -moving.reach(sweep.direction) - still.reach(-sweep.direction);
    return std::max(ahead - aimed_gap * sweep.tolerance, 0.0);
}

double closing_speed(const Approach& contact, const Sweep& sweep) {
    return -glm::dot(contact.gap.normal, sweep.direction);
}

Impact inside(const Separation& gap, const Sweep& sweep) {
    return {0, gap.on_second, -sweep.direction, true};
}

// Even past a single point, a round solid sinks in by half its radius times the closing squared.
bool is_sure_to_sink(double radii, double closing, double tolerance) {
    return closing * look_beyond > 2 && radii * closing * closing > 4 * tolerance;
}

// For solids with radii to spare: sinking in by the tolerance leaves the cores apart.
std::optional<Impact> confirm_round(const Convex& moving, const Convex& still, const Sweep& sweep,
                                    const Approach& touch) {
    if (touch.gap.distance < -sweep.tolerance && touch.distance == 0)
        return inside(touch.gap, sweep);
    const double closing = closing_speed(touch, sweep);
    if (closing <= least_closing) return std::nullopt;
    const double rest = std::max(touch.gap.distance, 0.0) / closing;
    const Impact impact{touch.distance + rest, touch.gap.on_second, touch.gap.normal};
    const double radii = moving.radius + still.radius;
    if (is_sure_to_sink(radii, closing, sweep.tolerance)) return impact;
    const double limit = sweep.max_distance + look_beyond * sweep.tolerance;
    if (!approach(moving, still, sweep, touch, {-std::min(sweep.tolerance, radii / 2)}, limit))
        return std::nullopt;
    return impact;
}

// The commonest hit, in closed form: a round solid comes squarely onto the inside of a triangle.
std::optional<Impact> square_on_face(const Convex& round, const Corners& triangle,
                                     const Sweep& sweep) {
    constexpr double least_square_closing = 0.05;
    const DVec3 area = glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]);
    const double along = glm::dot(area, sweep.direction);
    const double area2 = glm::dot(area, area);
    if (along * along <= least_square_closing * least_square_closing * area2) return std::nullopt;

    const DVec3 normal = area * ((along < 0 ? 1 : -1) / std::sqrt(area2));
    const double closing = -glm::dot(normal, sweep.direction);
    const DVec3 end =
        round.corners[glm::dot(round.corners[1] - round.corners[0], normal) < 0 ? 1 : 0];
    const double gap = glm::dot(end - triangle[0], normal) - round.radius;
    const double distance = gap / closing;
    const double tolerance = sweep.tolerance + least_closing * distance;
    if (gap <= sweep.tolerance || distance > sweep.max_distance ||
        !is_sure_to_sink(round.radius, closing, tolerance))
        return std::nullopt;
    const DVec3 point = end + sweep.direction * distance - normal * round.radius;
    for (std::size_t i = 0; i < 3; ++i)
        if (glm::dot(glm::cross(triangle[(i + 1) % 3] - triangle[i], point - triangle[i]), area) <
            0)
            return std::nullopt;
    return Impact{distance, point, normal};
}

// For sharp solids, whose cores give no depth: the one that has a volume is made smaller.
std::optional<Impact> confirm_sharp(const Convex& moving, const Convex& still, const Sweep& sweep,
                                    const Approach& touch) {
    const auto [first, second] = shrunk_pair(moving, still, sweep.tolerance);
    const Approach start{touch.distance,
                         separation(first, second, sweep.direction * touch.distance)};
    if (start.gap.cores_meet || start.gap.distance < -sweep.tolerance) {
        if (touch.distance == 0) return inside(start.gap, sweep);
        return Impact{touch.distance, touch.gap.on_second, touch.gap.normal};
    }
    const double limit = sweep.max_distance + look_beyond * sweep.tolerance;
    const auto sunk = approach(first, second, sweep, start, {}, limit);
    if (!sunk || closing_speed(*sunk, sweep) <= least_closing) return std::nullopt;
    // The first touch may have been a graze, of an edge that a face of the moving solid then slid
    // over. The impact is where the whole solids reach the plane that stopped the smaller one.
    const DVec3 normal = sunk->gap.normal;
    const double height = -moving.reach(-normal) - still.reach(normal);
    const double distance = height / closing_speed(*sunk, sweep);
    const bool same_contact = distance <= touch.distance + look_beyond * sweep.tolerance;
    return Impact{std::max(distance, touch.distance),
                  same_contact ? touch.gap.on_second : sunk->gap.on_second, normal};
}

}  // namespace

std::optional<Impact> cast(const Convex& moving, const Convex& still, const Sweep& sweep,
                           double cutoff, double known_free) {
    if (still.core == Convex::Core::triangle && moving.core <= Convex::Core::segment)
        if (const auto impact = square_on_face(moving, still.corners, sweep)) return impact;
    const double limit = std::min(cutoff, sweep.max_distance);
    std::optional<double> free = known_free;
    if (known_free == 0)
        free = still.core == Convex::Core::triangle
                   ? distance_to_plane(moving, still.corners, sweep)
                   : distance_to_solid(moving, still, sweep);
    if (!free || *free > limit) return std::nullopt;
    const Approach start{*free, separation(moving, still, sweep.direction * *free)};
    const bool is_round = moving.radius + still.radius > 2 * sweep.tolerance;
    const std::optional<Approach> touch =
        approach(moving, still, sweep, start, is_round ? Goal{0, round_gap} : Goal{}, limit);
    if (!touch) return std::nullopt;
    // The rounding of the direction adds up along the way.
    Sweep there = sweep;
    there.tolerance += least_closing * touch->distance;
    std::optional<Impact> impact = is_round ? confirm_round(moving, still, there, *touch)
                                            : confirm_sharp(moving, still, there, *touch);
    if (!impact || impact->distance > sweep.max_distance + there.tolerance) return std::nullopt;
    impact->distance = std::min(impact->distance, sweep.max_distance);
    return impact;
}

}  // namespace surefoot::geometry
