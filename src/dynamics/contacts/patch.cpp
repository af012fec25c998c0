// A pair that would meet within the step is moved to where it meets, by conservative advancement,
// and its patch is taken there and carried back. So a fast body is stopped at the surface with the
// true normal, and one that will just miss an edge is not stopped at all.
#include "dynamics/contacts/patch.hpp"

#include "dynamics/vectors.hpp"
#include "geometry/bounds.hpp"
#include "shapes/visit.hpp"

#include <limits>

namespace surefoot::dynamics {
namespace {

// Flat faces need two or three. Only a graze of something round takes more.
constexpr int max_advances = 12;

// As `least_facing`, for a body that is not yet held and meets a rim: under this, it comes from the
// side, and is not landing.
constexpr float least_rim_facing = 0.7F;

Pairing pairing_of(const shapes::Piece& a, const shapes::Piece& b, std::uint32_t part,
                   const Surface& of_b) {
    const Surface& of_a = *a.surface;
    // Two roots, since the product of two huge frictions is not finite.
    const float friction = of_a.friction == of_b.friction
                               ? of_a.friction
                               : std::sqrt(of_a.friction) * std::sqrt(of_b.friction);
    constexpr float firm = 1e6F;
    return {.friction = std::min(friction, firm),
            .bounce = std::max(of_a.bounce, of_b.bounce),
            .rolling =
                std::min(std::max(of_a.rolling_resistance, of_b.rolling_resistance), friction),
            .one_way = of_a.one_way != Vec3(0.0F) || of_b.one_way != Vec3(0.0F),
            .belt = b.turned(of_b.conveyor) - a.turned(of_a.conveyor),
            .part_a = a.part,
            .part_b = part,
            .material_a = of_a.material,
            .material_b = of_b.material};
}

// A one-way surface holds only what has come from in front of it. `way` is the direction in which
// `a` may pass.
bool passes_through(const Patch& patch, Vec3 way, const Outlook& outlook,
                    const Tolerances& tolerances) {
    if (way == Vec3(0.0F)) return false;
    const float facing = glm::dot(patch.normal, glm::normalize(way));
    if (facing < (patch.on_face_of_b || outlook.sunk ? least_facing : least_rim_facing))
        return true;
    const float risen = glm::dot(outlook.last_travel, patch.normal);
    if (!outlook.sunk && risen > tolerances.close && patch.gap + outlook.last_swing < risen)
        return true;
    const float fallen = std::max(outlook.last_swing - risen, 0.0F);
    return patch.gap < -(tolerances.margin + outlook.sunk.value_or(0.0F) + fallen);
}

}  // namespace

struct PatchFinder::Job {
    const Outlook& outlook;
    const Tolerances& tolerances;
    std::uint32_t contact = 0;
    float reach = 0;

    shapes::Piece of_a{};
    PieceKey piece{};
    float gap = 0;
};

void PatchFinder::clear() {
    patches.list.clear();
    patches.touches.clear();
    used_ = 0;
}

Solid& PatchFinder::spare() {
    if (used_ == solids_.size()) solids_.emplace_back();
    return solids_[used_];
}

float PatchFinder::find(const collision::Collider& a, const collision::Collider& b,
                        std::uint32_t contact, const Outlook& outlook,
                        const Tolerances& tolerances) {
    Job job{outlook, tolerances, contact, tolerances.margin + outlook.swing};
    if (!geometry::overlaps(swept(a.bounds, outlook.travel, job.reach), b.bounds))
        return geometry::largest_part(
            glm::max(a.bounds.min - b.bounds.max, b.bounds.min - a.bounds.max));

    const shapes::Piece whole_a = a.piece();
    const shapes::Piece whole_b = b.piece();
    shapes::each_piece(whole_a, swept(b.bounds, -outlook.travel, job.reach), [&](const auto& of_a) {
        const bool is_whole = of_a.shape == whole_a.shape;
        const Aabb box = swept(is_whole ? a.bounds : bounds_of(of_a), outlook.travel, job.reach);
        job.of_a = of_a;
        a_.set(of_a, outlook.datum);
        job.piece = {collision::index_of(a.id), of_a.part, a_.origin.x, a_.origin.y, a_.origin.z};
        shapes::each_piece(whole_b, box, [&](const shapes::Piece& of_b) {
            if (of_b.shape->has_triangles()) return find_triangles(job, of_b, box);
            spare().set(of_b, outlook.datum);
            meet(job, of_b, of_b.part, *of_b.surface);
        });
    });
    const bool is_one_pair = whole_a.shape->type != ShapeType::compound &&
                             whole_b.shape->type != ShapeType::compound && whole_b.shape->solid;
    return is_one_pair ? job.gap : 0;
}

void PatchFinder::find_triangles(Job& job, const shapes::Piece& mesh, const Aabb& box) {
    const glm::mat3 axes = glm::mat3_cast(mesh.pose.rotation);
    const Vec3 datum = (job.outlook.datum - mesh.pose.position) * axes;
    const auto placed = [&](Vec3 corner) { return axes * (corner * mesh.scale - datum); };
    shapes::each_triangle(mesh.shape->triangles, geometry::to_local(box, mesh.pose, mesh.scale),
                          [&](Vec3 a, Vec3 b, Vec3 c, std::uint32_t part) {
                              if (spare().set_triangle(placed(a), placed(b), placed(c)))
                                  meet(job, mesh, mesh.part_of(part), *mesh.surface_of(part));
                          });
}

void PatchFinder::meet(Job& job, const shapes::Piece& of_b, std::uint32_t part,
                       const Surface& surface) {
    const Solid& b = spare();
    const Tolerances& tolerances = job.tolerances;
    const Vec3 travel = job.outlook.travel;
    const bool is_fast = squared(travel) > tolerances.touch * tolerances.touch;
    const Vec3 start = a_.origin;

    Axis axis = find_axis(a_, b, job.reach, tolerances);
    job.gap = axis.gap;
    float share = 0;
    float closing = -glm::dot(axis.normal, travel);
    for (int round = 0; is_fast && round < max_advances; ++round) {
        if (axis.gap <= tolerances.close || axis.gap >= closing * (1 - share)) break;
        share += (axis.gap - tolerances.close / 2) / closing;
        a_.origin = start + travel * share;
        axis = find_axis(a_, b, job.reach, tolerances);
        closing = -glm::dot(axis.normal, travel);
    }

    // An axis that it has come through from behind does not part them now.
    const bool is_ahead = share == 0 || axis.gap + closing * share > -tolerances.close;
    if (is_ahead && axis.gap - std::max(closing, 0.0F) * (1 - share) <= job.reach) {
        Patch patch{.contact = job.contact, .piece = job.piece, .radius = a_.radius, .b = &b};
        keep(job, axis, travel * share, patch);
        const auto passes = [&](Vec3 way) {
            return passes_through(patch, way, job.outlook, tolerances);
        };
        if (patch.count > 0 && !passes(of_b.turned(surface.one_way)) &&
            !passes(-job.of_a.turned(job.of_a.surface->one_way))) {
            patch.pairing = pairing_of(job.of_a, of_b, part, surface);
            patches.list.push_back(patch);
            ++used_;
        }
    }
    a_.origin = start;
}

// Keeps all the touches if any is within the margin, or may come within it: an impact on the near
// corners of a face can swing the far ones down.
void PatchFinder::keep(Job& job, const Axis& axis, Vec3 ahead, Patch& patch) {
    std::vector<Touch>& touches = patches.touches;
    const std::size_t first = touches.size();
    add_touches(a_, *patch.b, axis, job.tolerances, polygons_, touches);

    const Outlook& outlook = job.outlook;
    bool is_near = false;
    patch.gap = std::numeric_limits<float>::max();
    for (Touch& touch : std::span(touches).subspan(first)) {
        touch = {touch.point - ahead, touch.gap - glm::dot(ahead, axis.normal)};
        const Vec3 motion = outlook.travel + outlook.orbit + glm::cross(outlook.turn, touch.point);
        const float closing = std::max(-glm::dot(motion, axis.normal), 0.0F);
        is_near = is_near || touch.gap - closing <= job.tolerances.margin;
        patch.gap = std::min(patch.gap, touch.gap);
    }
    if (!is_near) touches.resize(first);

    patch.normal = axis.normal;
    patch.ahead = ahead;
    patch.first = static_cast<std::uint32_t>(first);
    patch.count = static_cast<std::uint32_t>(touches.size() - first);
    patch.on_face_of_b = !axis.off_face && !axis.face_of_a;
}

}  // namespace surefoot::dynamics
