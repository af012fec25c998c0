// The search that every move in a crowd makes.
#include "collision/gather.hpp"

#include "geometry/tree_walk.hpp"

namespace surefoot::collision {
namespace {

// A character's body is one capsule and has no velocity, so there is nothing to look back on.
void hand_over(const Collider& collider, const MovingBodies& bodies, const Gather& request,
               Gatherer& out) {
    if (!geometry::overlaps(collider.bounds, request.box) || !meet(collider.layers, request.layers))
        return;
    const GatheredCollider announced{.body = collider.body,
                                     .collider = collider.id,
                                     .tag = collider.tag,
                                     .type = BodyType::character,
                                     .pose = collider.pose,
                                     .motion = bodies.motion(collider.body)};
    if (!out.begin(announced)) return;
    const shapes::ShapeData& shape = shapes::data_of(collider.shape);
    const Vec3 end(0, shape.half_length, 0);
    out.capsule({-end, end, shape.radius});
}

}  // namespace

void gather_characters(const Colliders& colliders, const MovingBodies& bodies,
                       const Gather& request, Gatherer& out) {
    geometry::walk_all_overlaps(
        colliders.character_phase().tree(), request.box,
        [&](std::uint32_t leaf) {
            geometry::prefetch(&colliders.at(leaf).bounds);
            geometry::prefetch(&colliders.at(leaf).pose);
        },
        [&](std::uint32_t leaf) { hand_over(colliders.at(leaf), bodies, request, out); });
}

}  // namespace surefoot::collision
