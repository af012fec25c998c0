// Every move in a crowd makes this search, and its time goes on waiting for memory. So the tree is
// walked a level at a time, which lets several nodes load at once, and no collider is read until
// all have been asked for.
#include "collision/gather.hpp"

#include "geometry/four.hpp"
#include "geometry/tree_walk.hpp"

namespace surefoot::collision {
namespace {

using geometry::BoxNode;
using geometry::Four;

// A search that meets more nodes or leaves than this is made in the usual way.
constexpr std::size_t most_met = 128;

// Each place is written before it is known to be wanted, which spares a branch.
struct Met {
    std::array<std::uint32_t, most_met + BoxNode::width> items;
    std::size_t size = 0;
};

// Gives false if it met too many.
bool find_leaves(geometry::BoxTree tree, const Aabb& box, Met& leaves) {
    const std::array<Four, 6> limits{Four(box.min.x), Four(box.min.y), Four(box.min.z),
                                     Four(box.max.x), Four(box.max.y), Four(box.max.z)};
    Met nodes;
    nodes.items[nodes.size++] = 0;
    for (std::size_t next = 0; next < nodes.size; ++next) {
        if (nodes.size > most_met || leaves.size > most_met) return false;
        const BoxNode& node = tree[nodes.items[next]];
        const auto along = [&](std::size_t axis) {
            return (geometry::load(node.planes[axis]) <= limits[axis + 3]) &
                   (geometry::load(node.planes[axis + 3]) >= limits[axis]);
        };
        const unsigned met = geometry::lane_bits(along(0) & along(1) & along(2));
        for (std::size_t slot = 0; slot < BoxNode::width; ++slot) {
            const std::uint32_t child = node.children[slot];
            const unsigned is_met = (met >> slot) & 1U;
            const unsigned is_leaf = child / geometry::leaf_flag;
            nodes.items[nodes.size] = child;
            nodes.size += is_met & (is_leaf ^ 1U);
            leaves.items[leaves.size] = child - geometry::leaf_flag;
            leaves.size += is_met & is_leaf;
        }
    }
    return true;
}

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
    const geometry::BoxTree tree = colliders.character_phase().tree();
    if (tree.empty()) return;
    // An empty slot would overlap a box that has no end.
    const bool is_bounded = geometry::magnitude(request.box) < 1e30F;
    Met leaves;
    if (!is_bounded || !find_leaves(tree, request.box, leaves)) {
        geometry::walk_overlaps(tree, request.box, [&](std::uint32_t leaf) {
            hand_over(colliders.at(leaf), bodies, request, out);
            return true;
        });
        return;
    }
    for (std::size_t i = 0; i < leaves.size; ++i) {
        geometry::prefetch(&colliders.at(leaves.items[i]).bounds);
        geometry::prefetch(&colliders.at(leaves.items[i]).pose);
    }
    for (std::size_t i = 0; i < leaves.size; ++i)
        hand_over(colliders.at(leaves.items[i]), bodies, request, out);
}

}  // namespace surefoot::collision
