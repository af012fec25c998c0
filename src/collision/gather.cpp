#include "collision/gather.hpp"

#include "base/triangle_batch.hpp"
#include "shapes/visit.hpp"

#include <surefoot/short_list.hpp>

namespace surefoot::collision {
namespace {

using shapes::Piece;

// A gatherer only turns a surface's directions. In place, as a copy would wait for each field.
void mirror(Surface& surface, const Vec3& scale) {
    if (geometry::smallest_part(scale) > 0) return;
    surface.conveyor *= glm::sign(scale);
    surface.one_way *= glm::sign(scale);
}

void hand_over_triangles(const Piece& piece, const Aabb& wanted, Gatherer& out) {
    const shapes::TriangleSet& set = piece.shape->triangles;
    const bool has_surfaces = !set.layout->surfaces.empty();
    const Surface* surface = nullptr;
    base::TriangleBatch batch(out);
    const auto add = [&](const Vec3& a, const Vec3& b, const Vec3& c, std::uint32_t part) {
        if (has_surfaces && set.surface(part) != surface) {
            batch.flush();
            surface = set.surface(part);
            Surface seen = *surface;
            mirror(seen, piece.scale);
            out.surface(seen);
        }
        batch.add(a, b, c, piece.part_of(part));
    };
    shapes::each_triangle(set, wanted, add);
    batch.flush();
}

void hand_over(const Piece& piece, GatheredCollider& announced, Gatherer& out) {
    announced.pose = piece.pose;
    announced.scale = piece.scale;
    announced.is_terrain = piece.shape->type == ShapeType::heightfield;
    announced.surface = *piece.surface;
    mirror(announced.surface, piece.scale);
    const std::optional<Aabb> wanted = out.begin(announced);
    if (!wanted) return;
    const shapes::ShapeData& shape = *piece.shape;
    if (shape.has_triangles()) {
        hand_over_triangles(piece, *wanted, out);
    } else if (shape.is_round()) {
        const Vec3 end(0, shape.half_length, 0);
        out.capsule({-end, end, shape.radius, piece.part});
    } else if (shape.type == ShapeType::box) {
        out.box({shape.bounds.max, piece.part});
    } else {
        out.hull({shape.hull.vertices, shape.hull.triangles, piece.part});
    }
}

void hand_over(const Collider& collider, const Aabb& box, GatheredCollider& announced,
               Gatherer& out) {
    announced.body = collider.body;
    announced.collider = collider.id;
    announced.tag = collider.tag;
    announced.is_trigger = collider.trigger;
    shapes::each_piece(collider.piece(), box,
                       [&](const Piece& piece) { hand_over(piece, announced, out); });
}

template <class Item>
void prefetch_start(std::span<const Item> list) {
    constexpr std::size_t most_bytes = 256;
    base::prefetch(std::as_bytes(list).first(std::min(list.size_bytes(), most_bytes)));
}

bool is_wanted(const Collider& collider, const Gather& request) {
    return collider.trigger == request.triggers && meet(collider.layers, request.layers);
}

}  // namespace

void gather_static(const Colliders& colliders, const Gather& request, Gatherer& out) {
    GatheredCollider announced;

    // A collider leads to its shape, and that to its vertices. Each of those waits for memory is
    // shared by a whole batch.
    ShortList<const Collider*, 24> batch;
    const auto flush = [&] {
        for (const Collider* collider : batch) {
            const shapes::Hull& hull = shapes::data_of(collider->shape).hull;
            prefetch_start(std::span(hull.vertices));
            prefetch_start(std::span(hull.triangles));
        }
        for (const Collider* collider : batch)
            hand_over(*collider, request.box, announced, out);
        batch.truncate(0);
    };
    const auto visit = [&](std::uint32_t leaf) {
        const Collider& collider = colliders.at(leaf);
        if (!is_wanted(collider, request)) return true;
        const shapes::ShapeData& shape = shapes::data_of(collider.shape);
        base::prefetch(&shape);
        base::prefetch(base::start_of(shape.hull));
        batch.push_back(&collider);
        if (batch.full()) flush();
        return true;
    };
    geometry::walk_overlaps(
        colliders.static_phase().tree(), request.box, visit,
        [&](std::uint32_t leaf) { base::prefetch(base::start_of(colliders.at(leaf))); });
    flush();
}

void gather_moving(const Colliders& colliders, const MovingBodies& bodies, const Gather& request,
                   Gatherer& out) {
    GatheredCollider announced;
    const auto visit = [&](const Collider& collider) {
        if (!is_wanted(collider, request) || collider.body == request.asker) return;
        announced.type = bodies.type(collider.body);
        if (request.bodies == Gather::Bodies::kinematic_bodies &&
            announced.type != BodyType::kinematic)
            return;
        announced.motion = bodies.motion(collider.body);
        const Aabb reached =
            geometry::swept_with(request.box, announced.motion, collider.bounds, request.look_back);
        if (!geometry::overlaps(collider.bounds, reached)) return;
        hand_over(collider, reached, announced, out);
    };
    bodies.speeds().each_near(colliders, request.box, request.look_back, visit);
}

}  // namespace surefoot::collision
