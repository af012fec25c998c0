// While the cores are apart, their distance answers everything. When they meet, the way out is
// along a face's normal or across two edges. Simple cores have few enough of those to try them all;
// for a hull libccd proposes one. Every depth is measured here, so whatever comes back does part
// the two.
#include "geometry/convex/overlap.hpp"

#include "geometry/convex/ccd.hpp"
#include "geometry/convex/closest.hpp"

#include <surefoot/short_list.hpp>

#include <limits>

namespace surefoot::geometry {
namespace {

using Core = Convex::Core;

constexpr int max_ccd_attempts = 6;

class Shortest {
public:
    Shortest(const Convex& first, const Convex& second) : first_(first), second_(second) {}

    /// Both ways along an axis of any length.
    void consider(DVec3 axis) {
        if (!(squared_length(axis) > std::numeric_limits<double>::min())) return;
        const DVec3 unit = glm::normalize(axis);
        for (const DVec3 direction : {unit, -unit}) {
            const double depth = second_.reach(direction) + first_.reach(-direction);
            if (depth < best_.depth) best_ = {direction, depth};
        }
    }

    [[nodiscard]] const WayOut& best() const { return best_; }

private:
    const Convex& first_;
    const Convex& second_;
    WayOut best_{DVec3(0, 1, 0), std::numeric_limits<double>::max()};
};

// For a hull, its axes: a guess to fall back on.
ShortList<DVec3, 3> edge_directions(const Convex& convex) {
    ShortList<DVec3, 3> edges;
    for (std::size_t index = 0; index < 3; ++index)
        edges.push_back(convex.core >= Core::box
                            ? convex.frame.axes[static_cast<int>(index)]
                            : convex.corners[(index + 1) % 3] - convex.corners[index]);
    edges.truncate(convex.core == Core::point ? 0 : convex.core == Core::segment ? 1 : 3);
    return edges;
}

void try_every_axis(Shortest& shortest, const Convex& first, const Convex& second) {
    ShortList<DVec3, 6> edges;
    for (const Convex* convex : {&first, &second})
        for (const DVec3 edge : edge_directions(*convex))
            edges.push_back(edge);
    // Cores on one line part in any direction across it.
    shortest.consider(perpendicular(edges.empty() ? DVec3(0.0) : edges[0]));
    for (std::size_t a = 0; a < edges.size(); ++a)
        for (std::size_t b = a + 1; b < edges.size(); ++b)
            shortest.consider(glm::cross(edges[a], edges[b]));
}

// Whether a plane that faces the middle of a solid parts it from a round one. That spares GJK.
bool is_clear_of(const Convex& round, const Convex& solid) {
    const DVec3 centre = solid.centre();
    const DVec3 away = closest_on_segment(centre, round.corners[0], round.corners[1]) - centre;
    const double gap = glm::dot(centre + away - solid.support(away), away);
    return gap > 0 && gap * gap > round.radius * round.radius * squared_length(away);
}

}  // namespace

bool overlap(const Convex& first, const Convex& second, double tolerance) {
    if (first.core <= Core::segment && second.core >= Core::box && is_clear_of(first, second))
        return false;
    if (first.radius + second.radius > 2 * tolerance)
        return separation(first, second).distance < -tolerance;
    // A point or a line against a triangle: neither can be made smaller.
    if (std::max(first.core, second.core) <= Core::triangle)
        return way_out(first, second, tolerance).depth > tolerance;
    const auto [a, b] = shrunk_pair(first, second, tolerance);
    if (std::min(a.core, b.core) >= Core::triangle)
        if (const std::optional<bool> meet = ccd_cores_meet(a, b)) return *meet;
    return separation(a, b).cores_meet;
}

WayOut way_out(const Convex& first, const Convex& second, double tolerance) {
    const Separation gap = separation(first, second);
    if (!gap.cores_meet) return {gap.normal, -gap.distance};
    Shortest shortest(first, second);
    try_every_axis(shortest, first, second);
    if (first.core != Core::hull && second.core != Core::hull) return shortest.best();
    // Cores that barely meet give libccd no direction, but smaller ones have one between them.
    const auto [a, b] = shrunk_pair(first, second, tolerance);
    shortest.consider(separation(a, b).normal);
    int matches = 0;
    for (int attempt = 0; attempt < max_ccd_attempts && matches < 2; ++attempt) {
        const std::optional<WayOut> proposed = ccd_way_out(first, second, attempt);
        if (!proposed) continue;
        shortest.consider(proposed->direction);
        // When libccd goes wrong, its depth is not the one measured, or the next attempt differs.
        const double claimed = proposed->depth + first.radius + second.radius;
        if (shortest.best().depth <= claimed + tolerance) ++matches;
    }
    return shortest.best();
}

}  // namespace surefoot::geometry
