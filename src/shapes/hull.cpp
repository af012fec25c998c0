// From a surface of triangles to one of polygons. Each face grows from the largest triangle that is
// left, taking neighbours that lie in its plane for as long as its rim stays one loop. Vertices
// that turn out not to be corners are dropped, and the hull is made again without them.
#include "shapes/hull.hpp"

#include "base/trigonometry.hpp"
#include "geometry/bounds.hpp"
#include "geometry/convex/closest.hpp"
#include "shapes/factories.hpp"
#include "shapes/quickhull.hpp"

#include <numeric>
#include <tuple>
#include <utility>

namespace surefoot::shapes {
namespace {

using geometry::DVec3;

constexpr std::uint32_t none = 0xFFFFFFFF;

// Points this close to a plane lie in it: a few cells of quickhull's grid, as a share of the
// cloud's size, and the rounding of a float, as a share of its coordinates.
constexpr double flatness_by_size = 3e-6;
constexpr double flatness_by_coordinate = 2.5e-7;

// Each round drops vertices, and the second seldom finds any.
constexpr int max_rounds = 4;

struct Polygon {
    std::vector<std::uint32_t> loop;

    /// Roughly: that of the triangle that it grew from.
    DVec3 normal{0.0};
};

class FaceMerger {
public:
    FaceMerger(std::span<const Vec3> points, std::span<const HullTriangle> triangles,
               double tolerance)
        : points_(points), triangles_(triangles), tolerance_(tolerance),
          taken_(triangles.size(), false), rim_of_(points.size(), none), next_(points.size()) {}

    std::vector<Polygon> merge() {
        std::vector<std::uint32_t> order(triangles_.size());
        std::iota(order.begin(), order.end(), 0U);
        std::stable_sort(order.begin(), order.end(), [&](std::uint32_t a, std::uint32_t b) {
            return geometry::squared_length(triangles_[a].normal) >
                   geometry::squared_length(triangles_[b].normal);
        });
        std::vector<Polygon> polygons;
        for (const std::uint32_t seed : order)
            if (!taken_[seed]) polygons.push_back(grow(seed));
        return polygons;
    }

private:
    Polygon grow(std::uint32_t seed) {
        const Indices& corners = triangles_[seed].corners;
        Polygon polygon{{}, glm::normalize(triangles_[seed].normal)};
        taken_[seed] = true;
        for (std::size_t corner = 0; corner < 3; ++corner)
            link(corners[corner], corners[(corner + 1) % 3], seed);
        on_rim_ = corners[0];
        std::vector<std::uint32_t> members{seed};
        for (std::size_t index = 0; index < members.size(); ++index) {
            for (const std::uint32_t other : triangles_[members[index]].neighbours) {
                if (taken_[other] || !lies_in(other, seed) || !join(other, seed)) continue;
                taken_[other] = true;
                members.push_back(other);
            }
        }
        for (std::uint32_t vertex = on_rim_; polygon.loop.empty() || vertex != on_rim_;) {
            polygon.loop.push_back(vertex);
            vertex = next_[vertex];
        }
        return polygon;
    }

    // Measured on the points themselves, since the grid tilts a thin seed.
    [[nodiscard]] bool lies_in(std::uint32_t triangle, std::uint32_t seed) const {
        const Indices& corners = triangles_[seed].corners;
        const DVec3 origin(points_[corners[0]]);
        const DVec3 normal =
            glm::cross(DVec3(points_[corners[1]]) - origin, DVec3(points_[corners[2]]) - origin);
        const double allowed = tolerance_ * glm::length(normal);
        for (const std::uint32_t corner : triangles_[triangle].corners)
            if (!(std::abs(glm::dot(DVec3(points_[corner]) - origin, normal)) < allowed))
                return false;
        return glm::dot(triangles_[triangle].normal, triangles_[seed].normal) > 0;
    }

    void link(std::uint32_t from, std::uint32_t to, std::uint32_t seed) {
        rim_of_[from] = seed;
        next_[from] = to;
    }

    // A triangle may add a vertex to the rim or cover one, but not touch it in a second place.
    bool join(std::uint32_t triangle, std::uint32_t seed) {
        const Indices& corners = triangles_[triangle].corners;
        for (std::size_t side = 0; side < 3; ++side) {
            const std::uint32_t from = corners[(side + 1) % 3];
            const std::uint32_t to = corners[side];
            const std::uint32_t tip = corners[(side + 2) % 3];
            if (rim_of_[from] != seed || next_[from] != to) continue;
            if (rim_of_[tip] != seed) {
                link(tip, to, seed);
            } else if (next_[to] == tip && next_[tip] != from) {
                rim_of_[to] = none;
            } else {
                continue;
            }
            link(from, tip, seed);
            on_rim_ = from;
            return true;
        }
        return false;
    }

    std::span<const Vec3> points_;
    std::span<const HullTriangle> triangles_;
    double tolerance_;
    std::vector<bool> taken_;

    /// By point: the seed whose rim it was last on, and the point after it there.
    std::vector<std::uint32_t> rim_of_;
    std::vector<std::uint32_t> next_;
    std::uint32_t on_rim_ = 0;
};

// Leaves out the points that are on no rim, or only along the straight edge between two faces. That
// edge runs between points that are kept, or two near each other at a corner would both go.
std::vector<Vec3> corners_of(std::span<const Vec3> points, std::span<const Polygon> polygons,
                             double tolerance) {
    std::vector<std::uint32_t> faces(points.size(), 0);
    for (const Polygon& polygon : polygons)
        for (const std::uint32_t vertex : polygon.loop)
            ++faces[vertex];
    for (const Polygon& polygon : polygons) {
        const std::size_t count = polygon.loop.size();
        const auto next_kept = [&](std::size_t index, std::size_t stride) {
            do {
                index = (index + stride) % count;
            } while (faces[polygon.loop[index]] == 0);
            return points[polygon.loop[index]];
        };
        for (std::size_t index = 0; index < count; ++index) {
            const std::uint32_t vertex = polygon.loop[index];
            if (faces[vertex] != 2) continue;
            const DVec3 point(points[vertex]);
            const DVec3 on_edge = geometry::closest_on_segment(point, next_kept(index, count - 1),
                                                               next_kept(index, 1));
            if (glm::distance(point, on_edge) <= 2 * tolerance) faces[vertex] = 0;
        }
    }
    std::vector<Vec3> corners;
    for (std::size_t index = 0; index < points.size(); ++index)
        if (faces[index] > 0) corners.push_back(points[index]);
    return corners;
}

// The plane that the face's own vertices give, unless it is such a sliver that they give a bad one.
void set_plane(Hull::Face& face, const Hull& hull, DVec3 rough_normal) {
    const std::span<const std::uint32_t> loop = hull.loop(face);
    const DVec3 origin(hull.vertices[loop[0]]);
    DVec3 area(0.0);
    for (std::size_t index = 2; index < loop.size(); ++index)
        area += glm::cross(DVec3(hull.vertices[loop[index - 1]]) - origin,
                           DVec3(hull.vertices[loop[index]]) - origin);
    double least_excess = std::numeric_limits<double>::max();
    for (const DVec3 candidate : {area, rough_normal}) {
        if (candidate == DVec3(0.0)) continue;
        const DVec3 normal(Vec3(glm::normalize(candidate)));
        double offset = glm::dot(normal, origin);
        for (const Vec3 vertex : hull.vertices)
            offset = std::max(offset, glm::dot(normal, DVec3(vertex)));
        const double excess = offset - glm::dot(normal, origin);
        if (excess >= least_excess / 4) continue;
        least_excess = excess;
        face.normal = Vec3(normal);
        face.offset = static_cast<float>(offset);
    }
}

std::vector<Hull::Edge> edges_of(const Hull& hull) {
    // The lower vertex, the higher, whether the face runs from high to low, and the face.
    std::vector<std::tuple<std::uint32_t, std::uint32_t, bool, std::uint32_t>> sides;
    sides.reserve(hull.loops.size());
    for (std::uint32_t face = 0; face < hull.faces.size(); ++face) {
        const std::span<const std::uint32_t> loop = hull.loop(hull.faces[face]);
        std::uint32_t from = loop.back();
        for (const std::uint32_t to : loop) {
            sides.emplace_back(std::min(from, to), std::max(from, to), from > to, face);
            from = to;
        }
    }
    std::sort(sides.begin(), sides.end());
    std::vector<Hull::Edge> edges;
    edges.reserve(sides.size() / 2);
    for (std::size_t index = 0; index + 1 < sides.size(); index += 2) {
        const auto [low, high, backward, face] = sides[index];
        edges.push_back({{low, high}, {face, std::get<3>(sides[index + 1])}});
    }
    return edges;
}

void set_inner_ball(Hull& hull) {
    // The centre of the volume is at least a quarter of the way in from every side.
    const DVec3 origin(hull.vertices[0]);
    DVec3 moment(0.0);
    double volume = 0;
    for (const Indices& triangle : hull.triangles) {
        const DVec3 a = DVec3(hull.vertices[triangle[0]]) - origin;
        const DVec3 b = DVec3(hull.vertices[triangle[1]]) - origin;
        const DVec3 c = DVec3(hull.vertices[triangle[2]]) - origin;
        const double share = glm::dot(a, glm::cross(b, c));
        moment += (a + b + c) * share;
        volume += share;
    }
    hull.inner_point = Vec3(origin + moment / (4 * volume));
    double radius = std::numeric_limits<float>::max();
    for (const Hull::Face& face : hull.faces)
        radius =
            std::min(radius, face.offset - glm::dot(DVec3(face.normal), DVec3(hull.inner_point)));
    hull.inner_radius = std::max(static_cast<float>(radius), std::numeric_limits<float>::min());
}

template <class Item, class FaceOf>
void fill_groups(std::span<const Item> items, std::vector<FourPlanes>& groups, FaceOf face_of) {
    groups.resize((items.size() + 3) / 4);
    for (std::size_t group = 0; group < groups.size(); ++group) {
        for (std::size_t lane = 0; lane < 4; ++lane) {
            const Hull::Face face = face_of(items[std::min(4 * group + lane, items.size() - 1)]);
            groups[group].x[lane] = face.normal.x;
            groups[group].y[lane] = face.normal.y;
            groups[group].z[lane] = face.normal.z;
            groups[group].offset[lane] = face.offset;
        }
    }
}

// Works out all that follows from the vertices and the faces.
void complete(Hull& hull) {
    for (const Hull::Face& face : hull.faces)
        for (std::uint32_t place = face.first + 2; place < face.first + face.count; ++place)
            hull.triangles.push_back(
                {hull.loops[face.first], hull.loops[place - 1], hull.loops[place]});
    hull.edges = edges_of(hull);
    group_in_fours(hull.vertices, hull.vertex_groups);
    group_in_fours(hull.faces, hull.face_groups);
    set_inner_ball(hull);
}

Hull hull_of(std::span<const Vec3> points, std::span<const Polygon> polygons) {
    Hull hull;
    std::vector<std::uint32_t> places(points.size(), none);
    for (const Polygon& polygon : polygons) {
        const auto first = static_cast<std::uint32_t>(hull.loops.size());
        const auto count = static_cast<std::uint32_t>(polygon.loop.size());
        hull.faces.push_back({.first = first, .count = count});
        for (const std::uint32_t point : polygon.loop) {
            if (places[point] == none) {
                places[point] = static_cast<std::uint32_t>(hull.vertices.size());
                hull.vertices.push_back(points[point]);
            }
            hull.loops.push_back(places[point]);
        }
    }
    for (std::size_t face = 0; face < polygons.size(); ++face)
        set_plane(hull.faces[face], hull, polygons[face].normal);
    complete(hull);
    return hull;
}

// Whether each side of a face is also a side of one other, which runs the opposite way.
bool is_closed(const Hull& hull) {
    std::vector<std::pair<std::uint32_t, std::uint32_t>> sides;
    sides.reserve(hull.loops.size());
    for (const Hull::Face& face : hull.faces) {
        std::uint32_t from = hull.loop(face).back();
        for (const std::uint32_t to : hull.loop(face))
            sides.emplace_back(std::exchange(from, to), to);
    }
    std::sort(sides.begin(), sides.end());
    return std::adjacent_find(sides.begin(), sides.end()) == sides.end() &&
           std::all_of(sides.begin(), sides.end(), [&](const auto& side) {
               return side.first != side.second &&
                      std::binary_search(sides.begin(), sides.end(),
                                         std::pair(side.second, side.first));
           });
}

// From a convex outline in x and z that runs anticlockwise as seen from above.
Hull prism(std::span<const glm::vec2> outline, float half_height) {
    const auto sides = static_cast<std::uint32_t>(outline.size());
    std::vector<Vec3> points;
    std::vector<Polygon> polygons(2);
    points.reserve(2 * outline.size());
    polygons.reserve(2 + outline.size());
    for (std::uint32_t side = 0; side < sides; ++side) {
        const std::uint32_t next = (side + 1) % sides;
        points.emplace_back(outline[side].x, half_height, outline[side].y);
        points.emplace_back(outline[side].x, -half_height, outline[side].y);
        polygons[0].loop.push_back(2 * side);
        polygons[1].loop.push_back(2 * (sides - side) - 1);
        polygons.push_back({{2 * side, 2 * side + 1, 2 * next + 1, 2 * next}});
    }
    return hull_of(points, polygons);
}

}  // namespace

void group_in_fours(std::span<const Vec3> vertices, std::vector<FourPlanes>& groups) {
    fill_groups(vertices, groups, [](Vec3 vertex) { return Hull::Face{.normal = vertex}; });
}

void group_in_fours(std::span<const Hull::Face> faces, std::vector<FourPlanes>& groups) {
    fill_groups(faces, groups, [](const Hull::Face& face) { return face; });
}

Result<Hull> hull_around(std::span<const Vec3> points, std::uint32_t max_vertices) {
    Aabb box = geometry::empty_box();
    for (const Vec3 point : points)
        box = geometry::merged(box, point);
    const double tolerance = flatness_by_size * geometry::largest_part(box.max - box.min) +
                             flatness_by_coordinate * geometry::magnitude(box);
    std::vector<Vec3> cloud(points.begin(), points.end());
    for (int round = 1;; ++round) {
        const std::vector<HullTriangle> triangles = quickhull(cloud, tolerance, max_vertices);
        if (triangles.empty())
            return Error{"the volume of Shape::hull's points", 0, "they must not lie in one plane"};
        const std::vector<Polygon> polygons = FaceMerger(cloud, triangles, tolerance).merge();
        std::vector<Vec3> corners = corners_of(cloud, polygons, tolerance);
        const bool all_are_corners = 2 * corners.size() == triangles.size() + 4;
        if (all_are_corners || corners.size() < 4 || round == max_rounds)
            return hull_of(cloud, polygons);
        cloud = std::move(corners);
    }
}

Result<Hull> hull_from_faces(Hull hull) {
    // Of the hull's size: a face lies within this of its plane. Merging leaves far less, but for a
    // sliver, whose normal is only rough.
    constexpr double flatness_of_sliver = 0.02;
    const Error refusal{"the faces of a hull", static_cast<double>(hull.faces.size()),
                        "must close round a convex volume"};
    Aabb box = geometry::empty_box();
    std::vector<bool> is_corner(hull.vertices.size(), false);
    for (const std::uint32_t vertex : hull.loops) {
        box = geometry::merged(box, hull.vertices[vertex]);
        is_corner[vertex] = true;
    }
    // Euler's formula leaves out a surface of several pieces.
    if (std::find(is_corner.begin(), is_corner.end(), false) != is_corner.end() ||
        hull.vertices.size() + hull.faces.size() != hull.loops.size() / 2 + 2 || !is_closed(hull))
        return refusal;
    const double tolerance = flatness_of_sliver * geometry::largest_part(box.max - box.min) +
                             8 * flatness_by_coordinate * geometry::magnitude(box);
    for (Hull::Face& face : hull.faces) {
        const auto height = [&](Vec3 vertex) {
            return glm::dot(DVec3(face.normal), DVec3(vertex));
        };
        double offset = height(hull.vertices[hull.loop(face)[0]]);
        for (const Vec3 vertex : hull.vertices)
            offset = std::max(offset, height(vertex));
        face.offset = static_cast<float>(offset);
        for (const std::uint32_t vertex : hull.loop(face))
            if (offset - height(hull.vertices[vertex]) > tolerance) return refusal;
    }
    complete(hull);
    if (!geometry::contains(box, {hull.inner_point, hull.inner_point})) return refusal;
    return hull;
}

Hull box_hull(Vec3 half_extents) {
    const float x = half_extents.x;
    const float z = half_extents.z;
    const std::array<glm::vec2, 4> outline{{{x, z}, {x, -z}, {-x, -z}, {-x, z}}};
    return prism(outline, half_extents.y);
}

Hull cylinder_hull(float radius, float height, std::uint32_t sides) {
    std::vector<glm::vec2> outline;
    for (std::uint32_t side = 0; side < sides; ++side) {
        const float turns = static_cast<float>(side) / static_cast<float>(sides);
        const base::SineCosine angle = base::sine_cosine(2 * base::pi * turns);
        outline.emplace_back(radius * angle.cosine, -radius * angle.sine);
    }
    return prism(outline, height / 2);
}

}  // namespace surefoot::shapes
