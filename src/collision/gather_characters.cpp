// The search that every move in a crowd makes.
#include "collision/gather.hpp"

#include "geometry/tree/tree_walk.hpp"

namespace surefoot::collision {
namespace {

// A character's body is one capsule, and no step moves it, so there is nothing to look back on.
void hand_over(const Collider& collider, const MovingBodies& bodies, const Gather& request,
               GatheredCollider& announced, Gatherer& out) {
    if (collider.body == request.asker || !geometry::overlaps(collider.bounds, request.box) ||
        !meet(collider.layers, request.layers))
        return;
    announced.body = collider.body;
    announced.collider = collider.id;
    announced.tag = collider.tag;
    announced.pose = collider.pose;
    bodies.describe_character(announced);
    if (!out.begin(announced)) return;
    const shapes::ShapeData& shape = shapes::data_of(collider.shape);
    const Vec3 end(0, shape.half_length, 0);
    out.capsule({-end, end, shape.radius});
}

}  // namespace

void gather_characters(const Colliders& colliders, const MovingBodies& bodies,
                       const Gather& request, Gatherer& out) {
    GatheredCollider announced;
    announced.type = BodyType::character;
    const auto visit = [&](std::uint32_t leaf) {
        hand_over(colliders.at(leaf), bodies, request, announced, out);
        return true;
    };
    const auto expect = [&](std::uint32_t leaf) {
        base::prefetch(&colliders.at(leaf).bounds);
        base::prefetch(&colliders.at(leaf).pose);
    };
    geometry::walk_overlaps(colliders.character_phase().tree(), request.box, visit, expect);
}

}  // namespace surefoot::collision
