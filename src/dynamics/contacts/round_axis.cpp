// Contact with a sphere or a capsule: the closest points between its core and the other solid, less
// the radius. A core that is inside the other falls back on separating axes.
#include "dynamics/contacts/axis.hpp"
#include "dynamics/vectors.hpp"

#include <algorithm>
#include <limits>
#include <optional>

namespace surefoot::dynamics {
namespace {

// Between points nearer than this share of `Tolerances::close`, a direction is mostly rounding.
constexpr float coincident = 0.02F;

// Two capsules lie along each other, and touch in two places, above this squared cosine.
constexpr float parallel = 0.96F;

Axis between_rounds(const Solid& a, const Solid& b, const Tolerances& tolerances) {
    const std::array<Vec3, 2> nearest = closest_points(a.core(), b.core());
    const Vec3 apart = nearest[0] - nearest[1];
    const float distance = glm::length(apart);
    Vec3 normal(0.0F, 1.0F, 0.0F);
    if (distance > coincident * tolerances.close)
        normal = apart / distance;
    else if (const Vec3 across = glm::cross(a.half, b.half); squared(across) > 1e-12F)
        normal = glm::normalize(across);
    else if (a.half != Vec3(0.0F) || b.half != Vec3(0.0F))
        normal = a.half != Vec3(0.0F) ? a.axes[0] : b.axes[0];
    const float gap = distance - a.radius - b.radius;
    return {.normal = normal,
            .gap = gap,
            .off_face = true,
            .nearest = Touch{nearest[0] - normal * a.radius, gap}};
}

// From a flat-faced solid to a core, in that solid's coordinates.
struct Nearest {
    Vec3 normal{0.0F};
    float distance = std::numeric_limits<float>::lowest();
    std::uint32_t face = 0;
    bool off_face = false;
    Vec3 on_core{0.0F};
};

Nearest best_face(const Solid& flat, const Segment& core) {
    const FourVectors starts = in_every_lane(core.from);
    const FourVectors ends = in_every_lane(core.to);
    const std::uint32_t face =
        greatest(flat.face_groups, flat.faces.size(), [&](const FourPlanes& planes) {
            return geometry::smaller(heights_over(planes, starts), heights_over(planes, ends));
        });
    const float from = height_over(flat.faces[face], core.from);
    const float to = height_over(flat.faces[face], core.to);
    return {flat.faces[face].normal, std::min(from, to), face, false,
            from <= to ? core.from : core.to};
}

Segment ends_of(const Solid& flat, const Solid::Edge& edge) {
    return {flat.vertices[edge.vertices[0]], flat.vertices[edge.vertices[1]]};
}

// Whether the core passes an edge by, or leaves it by less than it leaves the best face.
void try_across_edges(const Solid& flat, const Segment& core, float advantage, Nearest& best) {
    const Vec3 direction = core.to - core.from;
    const auto consider = [&](const Solid::Edge& edge, Vec3 across) {
        const Segment side = ends_of(flat, edge);
        const Vec3 normal = glm::normalize(across);
        const float distance = glm::dot(normal, core.from - side.from);
        if (distance > best.distance + (distance > 0 ? 0 : advantage))
            best = {normal, distance, best.face, true, closest_points(core, side)[0]};
    };
    if (flat.is_triangle()) {
        for (const Solid::Edge& edge : flat.edges) {
            const Segment side = ends_of(flat, edge);
            const Vec3 along = glm::normalize(side.to - side.from);
            Vec3 across = glm::cross(along, glm::normalize(direction));
            if (glm::dot(across, glm::cross(along, flat.faces[0].normal)) < 0) across = -across;
            if (squared(across) >= least_across) consider(edge, across);
        }
        return;
    }
    // Such an edge has one face that looks back along the core.
    const FourVectors directions = in_every_lane(direction);
    const auto look_back = [&](const FourPlanes& planes) {
        return geometry::lane_bits(dot(normals_of(planes), directions) <= Four(0.0F));
    };
    const auto search = [&](ChosenEdges::Batch batch) {
        for (std::size_t first = 0; first < batch.size(); first += lane_count) {
            const auto [left, right] = flat.normals_beside(batch, first);
            const FourVectors across = edge_normals_across(left, right, directions);
            each_lane(batch, first, geometry::lane_bits(dot(across, across) >= Four(least_across)),
                      [&](const Solid::Edge& edge, std::size_t index) {
                          consider(edge, lane(across, index));
                      });
        }
    };
    ChosenEdges(flat.edges, &Solid::Edge::faces, flat.face_groups, look_back).each_batch(search);
}

// Of the edges of the faces that some of the core is over.
void take_nearest_edge(const Solid& flat, const Segment& core, float least, Nearest& best) {
    const auto face_core = [&](const FourPlanes& planes) {
        return geometry::lane_bits(geometry::larger(heights_over(planes, in_every_lane(core.from)),
                                                    heights_over(planes, in_every_lane(core.to))) >=
                                   Four(0.0F));
    };
    float nearest = std::numeric_limits<float>::max();
    const Solid::Edge* found = nullptr;
    const auto search = [&](ChosenEdges::Batch batch) {
        for (std::size_t first = 0; first < batch.size(); first += lane_count) {
            const auto [from, to] = flat.ends_of(batch, first);
            const Four distances = squared_distances(core, from, to);
            for (std::size_t index = 0; index < lane_count; ++index) {
                const Solid::Edge* const edge = batch[std::min(first + index, batch.size() - 1)];
                found = lane(distances, index) < nearest ? edge : found;
                nearest = std::min(nearest, lane(distances, index));
            }
        }
    };
    ChosenEdges(flat.edges, &Solid::Edge::faces, flat.face_groups, face_core).each_batch(search);
    if (found == nullptr) return;
    const std::array<Vec3, 2> points = closest_points(core, ends_of(flat, *found));
    const float distance = glm::distance(points[0], points[1]);
    if (distance > least)
        best = {(points[0] - points[1]) / distance, distance, best.face, true, points[0]};
}

// The part of a core that lies over a face.
std::optional<Segment> over_face(const Solid& flat, const Solid::Face& face, const Segment& core) {
    float first = 0;
    float last = 1;
    const std::span<const std::uint32_t> loop = flat.loop(face);
    Vec3 corner = flat.vertices[loop.back()];
    for (const std::uint32_t index : loop) {
        const Vec3 inward = glm::cross(face.normal, flat.vertices[index] - corner);
        const float from = glm::dot(inward, core.from - corner);
        const float to = glm::dot(inward, core.to - corner);
        if (from < 0 && to < 0) return std::nullopt;
        if (from < 0) first = std::max(first, from / (from - to));
        if (to < 0) last = std::min(last, from / (from - to));
        corner = flat.vertices[index];
    }
    if (first > last) return std::nullopt;
    const Vec3 direction = core.to - core.from;
    return Segment{core.from + direction * first, core.from + direction * last};
}

Segment core_in(const Solid& flat, const Solid& round) {
    const Segment core = round.core();
    return {flat.to_own(core.from), flat.to_own(core.to)};
}

Nearest nearest_to(const Solid& flat, const Segment& core, float reach,
                   const Tolerances& tolerances) {
    Nearest best = best_face(flat, core);
    if (best.distance > reach) return best;
    const Solid::Face& face = flat.faces[best.face];
    if (best.distance >= 0 && is_over(flat, face, best.on_core, 0)) return best;
    if (best.distance < 0 && core.from != core.to) {
        const Nearest by_face = best;
        try_across_edges(flat, core, tolerances.close, best);
        // Through a mesh, the way out is through the face: to the side there is only more of it.
        if (best.distance < 0 && flat.is_triangle() &&
            is_over(flat, face, (core.from + core.to) / 2.0F, 0))
            return by_face;
    }
    if (best.distance >= 0) take_nearest_edge(flat, core, coincident * tolerances.close, best);
    return best;
}

void add_side_by_side(const Solid& a, const Solid& b, Vec3 normal, std::vector<Touch>& touches) {
    const float along = glm::dot(a.half, b.half);
    if (along * along <= parallel * squared(a.half) * squared(b.half)) return;
    for (const float end : {-1.0F, 1.0F}) {
        const Vec3 tip = a.origin + a.half * end;
        const Vec3 on_b = closest_points(b.core(), {tip, tip})[0];
        const Vec3 on_a = closest_points(a.core(), {on_b, on_b})[0];
        touches.push_back(
            {on_a - normal * a.radius, glm::distance(on_a, on_b) - a.radius - b.radius});
    }
}

// A capsule that lies along an edge touches it at both ends of what they share.
void add_along_edge(const Solid& flat, const Solid::Face& face, const Segment& core, Vec3 normal,
                    const auto& add) {
    const Vec3 direction = core.to - core.from;
    const std::span<const std::uint32_t> loop = flat.loop(face);
    Segment side{Vec3(0.0F), flat.vertices[loop.back()]};
    for (const std::uint32_t index : loop) {
        side = {side.to, flat.vertices[index]};
        const float along = glm::dot(direction, side.to - side.from);
        if (along * along <= parallel * squared(direction) * squared(side.to - side.from)) continue;
        for (const Vec3 tip : {core.from, core.to}) {
            const Vec3 on_side = closest_points(side, {tip, tip})[0];
            const Vec3 on_core = closest_points(core, {on_side, on_side})[0];
            const float distance = glm::distance(on_core, on_side);
            if (glm::dot(on_core - on_side, normal) > nearly_on_face * distance)
                add(on_core, on_side, distance);
        }
    }
}

}  // namespace

Axis find_round_axis(const Solid& a, const Solid& b, float reach, const Tolerances& tolerances) {
    if (a.is_round() && b.is_round()) return between_rounds(a, b, tolerances);
    const Solid& round = a.is_round() ? a : b;
    const Solid& flat = a.is_round() ? b : a;
    const Nearest nearest =
        nearest_to(flat, core_in(flat, round), reach + round.radius, tolerances);
    const Vec3 outward = flat.axes * nearest.normal;
    const Vec3 point = flat.to_shared(nearest.on_core) -
                       outward * (a.is_round() ? round.radius : nearest.distance);
    return {.normal = a.is_round() ? outward : -outward,
            .gap = nearest.distance - round.radius,
            .face = nearest.face,
            .face_of_a = !a.is_round(),
            .off_face = nearest.off_face,
            .nearest = Touch{point, nearest.distance - round.radius}};
}

void add_round_touches(const Solid& a, const Solid& b, const Axis& axis,
                       std::vector<Touch>& touches) {
    if (axis.off_face && axis.nearest) touches.push_back(*axis.nearest);
    if (a.is_round() && b.is_round()) return add_side_by_side(a, b, axis.normal, touches);
    const Solid& round = a.is_round() ? a : b;
    const Solid& flat = a.is_round() ? b : a;
    const std::size_t known = touches.size();
    if (round.half != Vec3(0.0F)) {
        const Vec3 outward = a.is_round() ? axis.normal : -axis.normal;
        const auto add = [&](Vec3 on_core, Vec3 on_flat, float distance) {
            const Vec3 point = a.is_round() ? flat.to_shared(on_core) - outward * round.radius
                                            : flat.to_shared(on_flat);
            touches.push_back({point, std::max(distance - round.radius, axis.gap)});
        };
        const Solid::Face& face = flat.faces[axis.face];
        const Segment core = core_in(flat, round);
        const Vec3 normal = outward * flat.axes;
        const std::optional<Segment> part = glm::dot(face.normal, normal) > nearly_on_face
                                                ? over_face(flat, face, core)
                                                : std::nullopt;
        if (part) {
            for (const Vec3 end : {part->from, part->to})
                add(end, end - face.normal * height_over(face, end), height_over(face, end));
        } else {
            add_along_edge(flat, face, core, normal, add);
        }
    }
    if (!axis.off_face && axis.nearest && touches.size() == known) touches.push_back(*axis.nearest);
}

}  // namespace surefoot::dynamics
