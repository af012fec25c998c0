// The one file that calls libccd. Its tolerances are absolute, so the pair is recentred and brought
// to unit size. Its loops have no limit, so the support function counts, and cuts them short. It
// says "apart" for a degenerate simplex too, so that is believed only with a separating direction.
// Its normals may be zero or NaN, and its contact point means nothing.
#include "geometry/convex/ccd.hpp"

#include <ccd/ccd.h>

#include <limits>

namespace surefoot::geometry {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

// Several times what hulls of thousands of vertices need.
constexpr int max_supports = 1024;
constexpr unsigned long max_gjk_passes = 64;

// It is compared with squared lengths, of a pair of unit size.
constexpr double epa_tolerance = 1e-14;

// Of a pair of unit size: a move that takes the origin off the planes of symmetry, where EPA fails.
constexpr double nudge_length = 1e-6;

// The difference of the two cores, which libccd is given as one solid against the origin.
struct Difference {
    const Convex& first;
    const Convex& second;
    double inverse_size = 1;
    DVec3 start{1, 0, 0};
    DVec3 nudge{0.0};
    mutable int supports = 0;
    mutable bool proved_apart = false;
};

DVec3 from_ccd(const ccd_vec3_t& v) {
    return {v.v[0], v.v[1], v.v[2]};
}

ccd_vec3_t to_ccd(DVec3 v) {
    return {{v.x, v.y, v.z}};
}

void support_difference(const void* object, const ccd_vec3_t* direction, ccd_vec3_t* out) {
    const auto& pair = *static_cast<const Difference*>(object);
    const DVec3 toward = from_ccd(*direction);
    // The origin is no progress in any direction, which ends every loop.
    *out = to_ccd(DVec3(0.0));
    if (++pair.supports > max_supports || !(glm::dot(toward, toward) < infinity)) return;
    const DVec3 point = pair.first.support(toward) - pair.second.support(-toward);
    if (glm::dot(point, toward) < 0) pair.proved_apart = true;
    *out = to_ccd(point * pair.inverse_size + pair.nudge);
}

void support_origin(const void*, const ccd_vec3_t*, ccd_vec3_t* out) {
    *out = to_ccd(DVec3(0.0));
}

void first_direction(const void* object, const void*, ccd_vec3_t* out) {
    *out = to_ccd(static_cast<const Difference*>(object)->start);
}

ccd_t settings() {
    ccd_t ccd{};
    ccd.first_dir = first_direction;
    ccd.support1 = support_difference;
    ccd.support2 = support_origin;
    ccd.max_iterations = max_gjk_passes;
    ccd.epa_tolerance = epa_tolerance;
    return ccd;
}

// Nothing for what is not finite, on which libccd would crash.
std::optional<Difference> difference_of(const Convex& first, const Convex& second, DVec3 start) {
    const double size = glm::length(first.support(start) - first.support(-start)) +
                        glm::length(second.support(start) - second.support(-start));
    if (!(size > 0 && size < infinity)) return std::nullopt;
    return Difference{first, second, 1 / size, start};
}

// Along no axis and no diagonal, where levels are full of ties.
DVec3 oblique(int attempt) {
    const DVec3 direction(0.31, 0.83, -0.47);
    const DVec3 rolled(direction[attempt % 3], direction[(attempt + 1) % 3],
                       direction[(attempt + 2) % 3]);
    return attempt % 2 == 0 ? rolled : -rolled;
}

}  // namespace

std::optional<bool> ccd_cores_meet(const Convex& first, const Convex& second) {
    const std::optional<Difference> pair = difference_of(first, second, oblique(0));
    if (!pair) return std::nullopt;
    const ccd_t ccd = settings();
    const bool meet = ccdGJKIntersect(&*pair, nullptr, &ccd) != 0;
    if (pair->proved_apart) return false;
    if (meet) return true;
    return std::nullopt;
}

std::optional<WayOut> ccd_way_out(const Convex& first, const Convex& second, int attempt) {
    std::optional<Difference> pair = difference_of(first, second, oblique(attempt));
    if (!pair) return std::nullopt;
    pair->nudge = oblique(attempt + 1) * nudge_length;
    const ccd_t ccd = settings();
    ccd_real_t depth = 0;
    ccd_vec3_t direction{};
    ccd_vec3_t position{};
    if (ccdGJKPenetration(&*pair, nullptr, &ccd, &depth, &direction, &position) != 0)
        return std::nullopt;
    const double length = glm::length(from_ccd(direction));
    if (!(length > 0.5 && length < 2)) return std::nullopt;
    return WayOut{from_ccd(direction) / -length, (depth + 2 * nudge_length) / pair->inverse_size};
}

}  // namespace surefoot::geometry
