// The separating-axis test between two flat-faced solids, with most axes ruled out unmeasured. A
// face is skipped when a point already known shows that it cannot win. Edges are tried only when
// the deepest vertex misses the best face, and then only those near the other solid's best face.
#include "dynamics/contacts/axis.hpp"
#include "dynamics/vectors.hpp"

#include <bit>
#include <limits>

namespace surefoot::dynamics {
namespace {

constexpr float lowest = std::numeric_limits<float>::lowest();

// Takes one solid's coordinates into another's.
struct Relation {
    Relation(const Solid& from, const Solid& to)
        : axes(glm::transpose(to.axes) * from.axes), origin(to.to_own(from.origin)) {}

    [[nodiscard]] Vec3 operator()(Vec3 point) const { return origin + axes * point; }

    glm::mat3 axes;
    Vec3 origin;
};

struct FaceAxis {
    std::uint32_t face = 0;
    float gap = lowest;

    // In the other solid's coordinates, and in those of the face.
    Vec3 deepest{0.0F};
    Vec3 deepest_here{0.0F};
};

FaceAxis best_face(const Solid& own, const Solid& other, const Relation& from_other, float reach) {
    const Vec3 middle = from_other(other.middle);
    FaceAxis best;
    Vec3 latest = middle;
    const auto measure = [&](std::uint32_t face) {
        const Vec3 deepest = other.furthest(-own.faces[face].normal * from_other.axes);
        latest = from_other(deepest);
        const float gap = height_over(own.faces[face], latest);
        if (gap > best.gap) best = {face, gap, deepest, latest};
    };
    measure(highest(own.face_groups, own.faces.size(), middle));

    // A triangle pushes a body to the side that its middle is on, however deep it is.
    if (own.is_triangle()) return best;
    for (std::uint32_t face = 0; face < own.faces.size() && best.gap <= reach;) {
        const auto rules_out = [&](Vec3 point) {
            const FourPlanes& planes = own.face_groups[face / lane_count];
            return geometry::lane_bits(heights_over(planes, in_every_lane(point)) <=
                                       Four(best.gap));
        };
        const unsigned ruled_out =
            rules_out(best.deepest_here) | rules_out(latest) | rules_out(middle);
        const std::uint32_t end = (face | 3U) + 1;
        face += static_cast<std::uint32_t>(std::countr_one(ruled_out >> face % lane_count));
        if (face < end && face < own.faces.size()) measure(face++);
    }
    return best;
}

// Those that come within a height of another solid's face.
ChosenEdges edges_near(const Solid& solid, const Relation& to_other, const Solid::Face& face,
                       float height) {
    const FourVectors normal = in_every_lane(face.normal * to_other.axes);
    const Four limit(height - height_over(face, to_other.origin));
    return {solid.edges, &Solid::Edge::vertices, solid.vertex_groups, [&](const FourPlanes& four) {
                return geometry::lane_bits(heights_over(four, normal) <= limit);
            }};
}

// In `a`'s coordinates.
struct EdgeAxis {
    float gap = lowest;
    Vec3 outward{0.0F};
    Segment of_a{};
    Segment of_b{};
};

class EdgeSearch {
public:
    EdgeSearch(const Solid& a, const Solid& b, const Relation& from_b)
        : a_(a), b_(b), from_b_(from_b) {}

    EdgeAxis run(const ChosenEdges& of_a, const ChosenEdges& of_b) {
        of_a.each_batch([&](ChosenEdges::Batch batch) {
            batch_ = batch;
            for (std::size_t first = 0; first < batch.size(); first += lane_count)
                normals_[first / lane_count] = a_.normals_beside(batch, first);
            of_b.each_batch([&](ChosenEdges::Batch others) {
                for (const Solid::Edge* edge : others)
                    cross_with(*edge);
            });
        });
        return best_;
    }

private:
    // Two edges give an axis when each is its solid's furthest feature along it.
    void cross_with(const Solid::Edge& edge) {
        const Segment of_b{from_b_(b_.vertices[edge.vertices[0]]),
                           from_b_(b_.vertices[edge.vertices[1]])};
        const Vec3 direction = of_b.to - of_b.from;
        const Vec3 into_left = glm::cross(from_b_.axes * b_.faces[edge.faces[0]].normal, direction);
        const Vec3 into_right =
            glm::cross(direction, from_b_.axes * b_.faces[edge.faces[1]].normal);
        for (std::size_t first = 0; first < batch_.size(); first += lane_count) {
            const auto& [left, right] = normals_[first / lane_count];
            const FourVectors across = edge_normals_across(left, right, in_every_lane(direction));
            const Four least = geometry::smaller(dot(across, in_every_lane(into_left)),
                                                 dot(across, in_every_lane(into_right)));
            const auto meet = (dot(across, across) >= Four(least_across)) & (least >= Four(0.0F));
            each_lane(batch_, first, geometry::lane_bits(meet),
                      [&](const Solid::Edge& own, std::size_t index) {
                          consider(own, of_b, glm::normalize(lane(across, index)));
                      });
        }
    }

    void consider(const Solid::Edge& own, const Segment& of_b, Vec3 outward) {
        const Segment of_a{a_.vertices[own.vertices[0]], a_.vertices[own.vertices[1]]};
        const float gap = glm::dot(outward, of_b.from - of_a.from);
        if (gap > best_.gap) best_ = {gap, outward, of_a, of_b};
    }

    const Solid& a_;
    const Solid& b_;
    const Relation& from_b_;

    // Some of `a`'s edges, and the normals of the faces on each side of them.
    ChosenEdges::Batch batch_;
    std::array<std::array<FourVectors, 2>, ChosenEdges::max_batch / lane_count> normals_;

    EdgeAxis best_;
};

Axis axis_of(const Solid& solid, const FaceAxis& face, bool of_a) {
    const Vec3 outward = solid.axes * solid.faces[face.face].normal;
    return {.normal = of_a ? -outward : outward,
            .gap = face.gap,
            .face = face.face,
            .face_of_a = of_a,
            .deepest = face.deepest};
}

// Then no other axis does better.
bool lands_on_face(const Solid& solid, const FaceAxis& face) {
    return is_over(solid, solid.faces[face.face], face.deepest_here, std::max(-face.gap, 0.0F));
}

}  // namespace

bool is_over(const Solid& solid, const Solid::Face& face, Vec3 point, float inset) {
    const std::span<const std::uint32_t> loop = solid.loop(face);
    Vec3 from = solid.vertices[loop.back()];
    for (const std::uint32_t index : loop) {
        const Vec3 side = solid.vertices[index] - from;
        const float within = glm::dot(glm::cross(face.normal, side), point - from);
        if (within < 0 || within * within < inset * inset * squared(side)) return false;
        from = solid.vertices[index];
    }
    return true;
}

Axis find_flat_axis(const Solid& a, const Solid& b, float reach, const Tolerances& tolerances) {
    const Relation from_a(a, b);
    const FaceAxis of_b = best_face(b, a, from_a, reach);
    if (of_b.gap > reach || lands_on_face(b, of_b)) return axis_of(b, of_b, false);

    // Ties go to `b`'s face and then to `a`'s, so that a resting pair keeps its choice.
    const Relation from_b(b, a);
    const FaceAxis of_a = best_face(a, b, from_b, reach);
    Axis axis =
        of_a.gap > of_b.gap + tolerances.close ? axis_of(a, of_a, true) : axis_of(b, of_b, false);
    if (axis.gap > reach) return axis;
    if (lands_on_face(a, of_a)) {
        const Vec3 point = of_a.deepest_here - a.faces[of_a.face].normal * of_a.gap;
        if (!axis.face_of_a) axis.nearest = {a.to_shared(point), std::max(of_a.gap, axis.gap)};
        return axis;
    }

    const float height = std::abs(axis.gap) + tolerances.margin;
    const EdgeAxis edges = EdgeSearch(a, b, from_b)
                               .run(edges_near(a, from_a, b.faces[of_b.face], height),
                                    edges_near(b, from_b, a.faces[of_a.face], height));
    // Deep in a mesh, the way out is through the face: to the side there is only the next triangle.
    if (b.is_triangle() && std::max(axis.gap, edges.gap) < -tolerances.touch &&
        is_over(b, b.faces[of_b.face], from_a(a.middle), 0))
        return axis_of(b, of_b, false);
    if (edges.gap <= axis.gap) return axis;

    // Edges whose lines cross beyond their ends do not overlap, whatever the lines do.
    const std::array<Vec3, 2> nearest = closest_points(edges.of_a, edges.of_b);
    const float distance = glm::distance(nearest[0], nearest[1]);
    if (edges.gap < 0 && distance > tolerances.margin - edges.gap) return axis;
    axis.nearest = {a.to_shared(nearest[0]), edges.gap};
    if (edges.gap <= axis.gap + tolerances.close) return axis;
    axis.normal = a.axes * -edges.outward;
    axis.gap = edges.gap;
    axis.off_face = true;
    return axis;
}

}  // namespace surefoot::dynamics
