// The distance between two convex cores. Where there is no closed form it is GJK: keep a simplex of
// their difference, and add the difference's furthest point toward the origin until none is nearer.
#include "geometry/bounds.hpp"
#include "geometry/convex/closest.hpp"

namespace surefoot::geometry {
namespace {

using Core = Convex::Core;

// Polytopes end in a few passes; this is for rounding that would make them go round in circles.
constexpr int max_passes = 64;

// A pass that can gain less than this share of the distance is the last.
constexpr double least_gain = 1e-10;

// As a share of the coordinates: a gap that is only the rounding of doubles, and has no direction.
constexpr double least_gap = 1e-12;

struct CoreGap {
    PointPair points{};

    /// Along `first - second`, but more exact when they are close. Zero when the cores meet.
    DVec3 offset{0.0};
};

class Simplex {
public:
    [[nodiscard]] bool holds(DVec3 difference) const {
        for (std::size_t index = 0; index < size_; ++index)
            if (vertices_[index].difference == difference) return true;
        return false;
    }

    /// Adds a vertex, and keeps only those that make up the point closest to the origin.
    void add(DVec3 on_first, DVec3 on_second) {
        vertices_[size_++] = {on_first - on_second, on_second, 1};
        if (size_ == 2) weigh_segment();
        if (size_ == 3) weigh_face({0, 1, 2});
        if (size_ == 4) weigh_tetrahedron();
        std::size_t kept = 0;
        for (std::size_t index = 0; index < size_; ++index)
            if (vertices_[index].weight > 0) vertices_[kept++] = vertices_[index];
        size_ = kept;
    }

    [[nodiscard]] CoreGap gap() const {
        DVec3 offset(0.0);
        DVec3 on_second(0.0);
        for (std::size_t index = 0; index < size_; ++index) {
            offset += vertices_[index].difference * vertices_[index].weight;
            on_second += vertices_[index].on_second * vertices_[index].weight;
        }
        if (size_ == 4) offset = DVec3(0.0);
        // The sum's rounding would tilt a short offset, which is known to be square to the simplex.
        if (size_ == 3) {
            const DVec3 normal = glm::cross(at(1) - at(0), at(2) - at(0));
            offset = normal * (glm::dot(offset, normal) / squared_length(normal));
        } else if (size_ == 2) {
            const DVec3 edge = at(1) - at(0);
            offset -= edge * (glm::dot(offset, edge) / squared_length(edge));
        }
        return {{on_second + offset, on_second}, offset};
    }

private:
    struct Vertex {
        DVec3 difference;
        DVec3 on_second;
        double weight;
    };
    using Face = std::array<std::size_t, 3>;

    [[nodiscard]] DVec3 at(std::size_t index) const { return vertices_[index].difference; }

    void weigh_segment() {
        vertices_[1].weight = share_along(-at(0), at(1) - at(0));
        vertices_[0].weight = 1 - vertices_[1].weight;
    }

    // Takes the face if it is closer than `least`, and gives the lesser squared distance.
    double weigh_face(const Face& face, double least = std::numeric_limits<double>::max()) {
        const Corners corners{at(face[0]), at(face[1]), at(face[2])};
        const DVec3 weights = closest_weights(DVec3(0.0), corners);
        const double squared = squared_length(blend(corners, weights));
        if (squared >= least) return least;
        for (Vertex& vertex : vertices_)
            vertex.weight = 0;
        for (std::size_t corner = 0; corner < 3; ++corner)
            vertices_[face[corner]].weight = weights[static_cast<int>(corner)];
        return squared;
    }

    void weigh_tetrahedron() {
        // Each is opposite the vertex of its number, and all are wound alike.
        constexpr std::array<Face, 4> faces{{{1, 2, 3}, {0, 3, 2}, {0, 1, 3}, {0, 2, 1}}};
        std::array<double, 4> volumes{};
        double whole = 0;
        double size = 0;
        for (std::size_t index = 0; index < 4; ++index) {
            const DVec3 a = at(faces[index][0]);
            const DVec3 normal = glm::cross(at(faces[index][1]) - a, at(faces[index][2]) - a);
            volumes[index] = glm::dot(a, normal);
            whole += volumes[index];
            size += glm::dot(absolute(a), absolute(normal));
        }
        const bool is_flat = std::abs(whole) <= least_gap * size;
        for (std::size_t index = 0; index < 4; ++index)
            vertices_[index].weight = is_flat ? 0 : volumes[index] / whole;
        double least = std::numeric_limits<double>::max();
        for (std::size_t index = 0; index < 4; ++index)
            if (is_flat || volumes[index] * whole <= 0) least = weigh_face(faces[index], least);
    }

    std::array<Vertex, 4> vertices_;
    std::size_t size_ = 0;
};

CoreGap gap_by_gjk(const Convex& first, const Convex& second, DVec3 shift) {
    const DVec3 guess = first.centre() + shift - second.centre();
    Simplex simplex;
    simplex.add(first.support(-guess) + shift, second.support(guess));
    CoreGap best = simplex.gap();
    for (int pass = 0; pass < max_passes; ++pass) {
        const double squared = squared_length(best.offset);
        const DVec3 on_first = first.support(-best.offset) + shift;
        const DVec3 on_second = second.support(best.offset);
        const DVec3 difference = on_first - on_second;
        if (squared <= least_gap * least_gap * squared_length(difference)) return {best.points};
        const double gain = squared - glm::dot(best.offset, difference);
        if (gain <= least_gain * squared || simplex.holds(difference)) break;
        simplex.add(on_first, on_second);
        const CoreGap next = simplex.gap();
        if (!(squared_length(next.offset) < squared)) break;
        best = next;
    }
    return best;
}

// For a first core that is no further down the list of cores than the second.
std::optional<PointPair> closed_form(const Convex& first, const Convex& second, DVec3 shift) {
    const DVec3 a = first.corners[0] + shift;
    const Corners& other = second.corners;
    if (first.core == Core::point) {
        if (second.core <= Core::segment)
            return PointPair{a, closest_on_segment(a, other[0], other[1])};
        if (second.core == Core::triangle)
            return PointPair{a, blend(other, closest_weights(a, other))};
        if (second.core == Core::box) {
            const DVec3 local = second.frame.to_local(a);
            const DVec3 outside = local - glm::clamp(local, -second.scale, second.scale);
            return PointPair{a, a - second.frame.turn(outside)};
        }
    } else if (first.core == Core::segment) {
        const DVec3 b = first.corners[1] + shift;
        if (second.core == Core::segment) return closest_between_segments(a, b, other[0], other[1]);
        if (second.core == Core::triangle) return closest_between_segment_and_triangle(a, b, other);
    }
    return std::nullopt;
}

CoreGap core_gap(const Convex& first, const Convex& second, DVec3 shift) {
    if (first.core <= second.core) {
        if (const auto pair = closed_form(first, second, shift))
            return {*pair, pair->first - pair->second};
    } else if (const auto pair = closed_form(second, first, -shift)) {
        return {{pair->second + shift, pair->first + shift}, pair->second - pair->first};
    }
    return gap_by_gjk(first, second, shift);
}

}  // namespace

Separation separation(const Convex& first, const Convex& second, DVec3 shift) {
    const CoreGap gap = core_gap(first, second, shift);
    const double length = glm::length(gap.offset);
    const double radii = first.radius + second.radius;
    const double size = magnitude(gap.points.second) +
                        magnitude(first.corners[0] - first.corners[1]) +
                        magnitude(second.corners[0] - second.corners[1]);
    if (length <= least_gap * size)
        return {-radii, DVec3(0.0), gap.points.second, gap.points.second, true};
    const DVec3 normal = gap.offset * (1 / length);
    return {length - radii, normal, gap.points.first - normal * first.radius,
            gap.points.second + normal * second.radius, false};
}

}  // namespace surefoot::geometry
