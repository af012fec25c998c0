// Quickhull on a grid. The points are rounded to 20 bits, so that which side of a face each lies on
// is exact in 64-bit integers, and the surface cannot tear whatever the input. The grid is fitted
// to the cloud's length, width and thickness, so a plate or a needle is as well resolved as a ball.
// From a tetrahedron, the point that stands furthest out replaces the faces that it sees, until
// none stands out.
#include "shapes/quickhull.hpp"

#include "geometry/bounds.hpp"
#include "geometry/convex/closest.hpp"

#include <queue>
#include <utility>

namespace surefoot::shapes {
namespace {

using geometry::DVec3;
using GridPoint = glm::vec<3, std::int64_t>;

constexpr double grid_size = 0x1p20;
constexpr std::uint32_t none = 0xFFFFFFFF;

struct Facet : HullTriangle {
    GridPoint exact_normal{0};
    double inverse_length = 0;

    /// The points that stand out from it, as a linked list, and the one that does so most.
    std::uint32_t first_outside = none;
    std::uint32_t furthest = none;
    double furthest_height = 0;

    bool removed = false;
};

template <class Score>
std::uint32_t best_point(std::span<const Vec3> points, Score score) {
    std::uint32_t best = 0;
    double best_score = -1;
    for (std::uint32_t point = 0; point < points.size(); ++point) {
        if (score(point) <= best_score) continue;
        best_score = score(point);
        best = point;
    }
    return best;
}

// A large one, whose last corner is behind the face of the first three.
struct Tetrahedron {
    std::array<std::uint32_t, 4> corners{};

    /// Right-handed: along its first edge, across its first face, and out of that.
    geometry::DMat3 axes{1.0};
};

std::optional<Tetrahedron> first_tetrahedron(std::span<const Vec3> points, double tolerance) {
    using geometry::squared_length;
    const auto from = [&](std::uint32_t origin, std::uint32_t point) {
        return DVec3(points[point]) - DVec3(points[origin]);
    };
    const auto a = best_point(points, [&](auto p) { return squared_length(from(0, p)); });
    auto b = best_point(points, [&](auto p) { return squared_length(from(a, p)); });
    const DVec3 edge = from(a, b);
    auto c =
        best_point(points, [&](auto p) { return squared_length(glm::cross(edge, from(a, p))); });
    const DVec3 normal = glm::cross(edge, from(a, c));
    const auto d =
        best_point(points, [&](auto p) { return std::abs(glm::dot(normal, from(a, p))); });
    const double volume = glm::dot(normal, from(a, d));
    if (!(std::abs(volume) > 2 * tolerance * glm::length(normal))) return std::nullopt;
    if (volume > 0) std::swap(b, c);
    const DVec3 along = glm::normalize(edge);
    const DVec3 out = glm::normalize(normal);
    return Tetrahedron{{a, b, c, d}, {along, glm::cross(out, along), out}};
}

class Quickhull {
public:
    Quickhull(std::span<const Vec3> points, const geometry::DMat3& axes, double tolerance)
        : axes_(axes), next_outside_(points.size(), none), facet_from_(points.size(), none) {
        DVec3 low = DVec3(points[0]) * axes;
        DVec3 high = low;
        for (const Vec3 point : points) {
            low = glm::min(low, DVec3(point) * axes);
            high = glm::max(high, DVec3(point) * axes);
        }
        rates_ = grid_size / (high - low);
        tolerance_ = tolerance * geometry::smallest_part(rates_);
        grid_.reserve(points.size());
        for (const Vec3 point : points)
            grid_.emplace_back(glm::floor((DVec3(point) * axes - low) * rates_ + 0.5));
    }

    void start(const std::array<std::uint32_t, 4>& corners) {
        const auto [a, b, c, d] = corners;
        add_facet({a, b, c}, {1, 2, 3});
        add_facet({b, a, d}, {0, 3, 2});
        add_facet({c, b, d}, {0, 1, 3});
        add_facet({a, c, d}, {0, 2, 1});
        for (std::uint32_t point = 0; point < grid_.size(); ++point)
            assign(point, 0);
        enqueue(0);
    }

    void grow(std::uint32_t max_vertices) {
        // A closed surface of triangles with V vertices has 2V - 4 of them.
        while (!queue_.empty() && live_facets_ < 2 * max_vertices - 4) {
            const std::uint32_t facet = queue_.top().second;
            queue_.pop();
            if (!facets_[facet].removed) add_vertex(facet);
        }
    }

    [[nodiscard]] std::vector<HullTriangle> triangles() const {
        std::vector<HullTriangle> kept;
        std::vector<std::uint32_t> places(facets_.size());
        for (std::size_t index = 0; index < facets_.size(); ++index) {
            places[index] = static_cast<std::uint32_t>(kept.size());
            if (!facets_[index].removed) kept.push_back(facets_[index]);
        }
        for (HullTriangle& triangle : kept)
            for (std::uint32_t& neighbour : triangle.neighbours)
                neighbour = places[neighbour];
        return kept;
    }

private:
    [[nodiscard]] std::int64_t volume(const Facet& facet, std::uint32_t point) const {
        const GridPoint parts = facet.exact_normal * (grid_[point] - grid_[facet.corners[0]]);
        return parts.x + parts.y + parts.z;
    }

    [[nodiscard]] std::uint32_t facet_count() const {
        return static_cast<std::uint32_t>(facets_.size());
    }

    void add_facet(const Indices& corners, const Indices& neighbours) {
        const GridPoint u = grid_[corners[1]] - grid_[corners[0]];
        const GridPoint v = grid_[corners[2]] - grid_[corners[0]];
        const GridPoint normal(u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z, u.x * v.y - u.y * v.x);
        facets_.push_back({{corners, neighbours, axes_ * (DVec3(normal) * rates_)},
                           normal,
                           1 / glm::length(DVec3(normal))});
        ++live_facets_;
    }

    // Gives a point to the new facet that it stands furthest out from, if any. One that is barely
    // out is kept too: past a sharp edge it may be far from the hull, which later facets will show.
    void assign(std::uint32_t point, std::uint32_t first_new) {
        Facet* best = nullptr;
        double best_height = 0;
        for (Facet& facet : std::span(facets_).subspan(first_new)) {
            const double height = static_cast<double>(volume(facet, point)) * facet.inverse_length;
            if (height <= best_height) continue;
            best_height = height;
            best = &facet;
        }
        if (best == nullptr) return;
        next_outside_[point] = std::exchange(best->first_outside, point);
        if (best_height <= best->furthest_height) return;
        best->furthest_height = best_height;
        best->furthest = point;
    }

    void enqueue(std::uint32_t first_new) {
        for (std::uint32_t index = first_new; index < facet_count(); ++index)
            if (facets_[index].furthest_height > tolerance_ / 2)
                queue_.emplace(facets_[index].furthest_height, index);
    }

    std::vector<std::uint32_t> remove_facets_seen(std::uint32_t first, std::uint32_t eye) {
        std::vector<std::uint32_t> seen{first};
        facets_[first].removed = true;
        for (std::size_t next = 0; next < seen.size(); ++next) {
            for (const std::uint32_t neighbour : facets_[seen[next]].neighbours) {
                if (facets_[neighbour].removed || volume(facets_[neighbour], eye) <= 0) continue;
                facets_[neighbour].removed = true;
                seen.push_back(neighbour);
            }
        }
        live_facets_ -= static_cast<std::uint32_t>(seen.size());
        return seen;
    }

    // Joins the eye to each edge of a removed facet that is on the horizon.
    void add_cone(std::uint32_t removed, std::uint32_t eye) {
        const HullTriangle old = facets_[removed];
        for (std::size_t side = 0; side < 3; ++side) {
            Facet& behind = facets_[old.neighbours[side]];
            if (behind.removed) continue;
            const std::uint32_t to = old.corners[(side + 1) % 3];
            for (std::size_t other = 0; other < 3; ++other)
                if (behind.corners[other] == to) behind.neighbours[other] = facet_count();
            facet_from_[old.corners[side]] = facet_count();
            add_facet({old.corners[side], to, eye}, {old.neighbours[side], none, none});
        }
    }

    void add_vertex(std::uint32_t facet) {
        const std::uint32_t eye = facets_[facet].furthest;
        const std::uint32_t first_new = facet_count();
        const std::vector<std::uint32_t> seen = remove_facets_seen(facet, eye);
        for (const std::uint32_t removed : seen)
            add_cone(removed, eye);
        for (std::uint32_t index = first_new; index < facet_count(); ++index) {
            const std::uint32_t next = facet_from_[facets_[index].corners[1]];
            facets_[index].neighbours[1] = next;
            facets_[next].neighbours[2] = index;
        }
        for (const std::uint32_t removed : seen)
            for (std::uint32_t point = facets_[removed].first_outside; point != none;)
                assign(std::exchange(point, next_outside_[point]), first_new);
        enqueue(first_new);
    }

    geometry::DMat3 axes_;

    /// Cells to a metre, along each axis.
    DVec3 rates_{0.0};

    std::vector<GridPoint> grid_;

    /// In cells.
    double tolerance_ = 0;
    std::vector<Facet> facets_;
    std::uint32_t live_facets_ = 0;
    std::priority_queue<std::pair<double, std::uint32_t>> queue_;

    /// By point.
    std::vector<std::uint32_t> next_outside_;
    std::vector<std::uint32_t> facet_from_;
};

}  // namespace

std::vector<HullTriangle> quickhull(std::span<const Vec3> points, double tolerance,
                                    std::uint32_t max_vertices) {
    const std::optional<Tetrahedron> first = first_tetrahedron(points, tolerance);
    if (!first) return {};
    Quickhull builder(points, first->axes, tolerance);
    builder.start(first->corners);
    builder.grow(max_vertices);
    return builder.triangles();
}

}  // namespace surefoot::shapes
