// The life of a pair: found in the broad phase, kept in its two bodies' lists, and told as events.
#include "dynamics/scene.hpp"
#include "dynamics/vectors.hpp"
#include "geometry/tree/tree_walk.hpp"

#include <algorithm>

namespace surefoot::dynamics {
namespace {

using collision::Collider;

bool are_hinged_apart(const Scene& scene, const Body& a, const Body& b) {
    const Body& fewer = a.joints.size() < b.joints.size() ? a : b;
    const BodyId other = &fewer == &a ? b.id : a.id;
    return std::any_of(fewer.joints.begin(), fewer.joints.end(), [&](HingeId id) {
        const Joint& joint = scene.joints[id];
        return !joint.params.collide && (joint.a.body == other || joint.b.body == other);
    });
}

void add_pair(Scene& scene, const Collider& a, const Collider& b) {
    const Index index = scene.free_pairs.empty() ? static_cast<Index>(scene.pairs.size())
                                                 : scene.free_pairs.pop_back();
    scene.pairs.grow(index + 1);
    const auto join = [&](const Collider& collider) {
        auto& list = scene.bodies[collider.body].contacts;
        list.push_back(index);
        return ContactEnd{collider.id, collider.body, static_cast<Index>(list.size() - 1)};
    };
    Pair& pair = scene.pairs[index];
    pair.a = join(a);
    pair.b = join(b);
    orient(scene, pair);
}

bool are_paired(const Scene& scene, const Collider& a, const Collider& b) {
    const std::span<const Index> of_a = scene.bodies[a.body].contacts;
    const std::span<const Index> of_b = scene.bodies[b.body].contacts;
    const std::span<const Index> fewer = of_a.size() < of_b.size() ? of_a : of_b;
    const std::span<const Index> more = of_a.size() < of_b.size() ? of_b : of_a;
    return std::any_of(fewer.begin(), fewer.end(), [&](Index index) {
        // Going through a short list is quicker than waiting for a pair.
        constexpr std::size_t short_list = 32;
        if (more.size() <= short_list && std::count(more.begin(), more.end(), index) == 0)
            return false;
        const Pair& pair = scene.pairs[index];
        return (pair.a.collider == a.id && pair.b.collider == b.id) ||
               (pair.a.collider == b.id && pair.b.collider == a.id);
    });
}

// The kinematic colliders near any dispersing body. Were each of those to search the tree for
// itself, it would wade through all the others.
std::vector<std::uint32_t> kinematics_near_dispersal(const Scene& scene) {
    Aabb box = geometry::empty_box();
    for (const BodyId id : scene.active)
        if (const Body& body = scene.bodies[id]; body.dispersing)
            for (const ColliderId collider : body.colliders)
                box = geometry::merged(box, scene.colliders.fat_box(scene.collider(collider)));
    std::vector<std::uint32_t> leaves;
    geometry::walk_overlaps(scene.colliders.moving_phase().tree(), box, [&](std::uint32_t leaf) {
        if (!scene.bodies[scene.colliders.at(leaf).body].is_dynamic()) leaves.push_back(leaf);
        return true;
    });
    return leaves;
}

void look_around(const Scene& scene, const Collider& own, const Body& body,
                 std::optional<std::vector<std::uint32_t>>& kinematics,
                 std::vector<std::array<ColliderId, 2>>& found) {
    const Aabb box = scene.colliders.fat_box(own);
    const auto visit = [&](std::uint32_t leaf) {
        const Collider& other = scene.colliders.at(leaf);
        // When both are looking, the one with the lower id finds the pair.
        if (scene.mounts[leaf].unpaired && other.id < own.id) return true;
        if (can_pair(scene, own, other) && !are_paired(scene, own, other))
            found.push_back({std::min(own.id, other.id), std::max(own.id, other.id)});
        return true;
    };
    if (body.dispersing) {
        if (!kinematics) kinematics = kinematics_near_dispersal(scene);
        for (const std::uint32_t leaf : *kinematics)
            if (geometry::overlaps(box, scene.colliders.fat_box(scene.colliders.at(leaf))))
                visit(leaf);
    } else {
        geometry::walk_overlaps(scene.colliders.moving_phase().tree(), box, visit);
    }
    if (!body.is_dynamic()) return;
    geometry::walk_overlaps(scene.colliders.character_phase().tree(), box, visit);
    geometry::walk_overlaps(scene.colliders.static_phase().tree(), box, visit);
}

}  // namespace

bool can_collide(const Scene& scene, const Collider& a, const Collider& b) {
    if (a.trigger || b.trigger || a.body == b.body || !meet(a.layers, b.layers)) return false;
    const Body& of_a = scene.bodies[a.body];
    const Body& of_b = scene.bodies[b.body];
    return (of_a.is_dynamic() || of_b.is_dynamic()) && !are_hinged_apart(scene, of_a, of_b);
}

bool can_pair(const Scene& scene, const Collider& a, const Collider& b) {
    if (!can_collide(scene, a, b)) return false;
    const Body& of_a = scene.bodies[a.body];
    const Body& of_b = scene.bodies[b.body];
    return !(of_a.dispersing && of_b.is_dynamic()) && !(of_b.dispersing && of_a.is_dynamic());
}

void orient(const Scene& scene, Pair& pair) {
    const Body& a = scene.bodies[pair.a.body];
    const Body& b = scene.bodies[pair.b.body];
    pair.one_sided = !a.is_dynamic() || !b.is_dynamic();
    if (pair.one_sided ? a.is_dynamic() : a.radius <= b.radius) return;
    std::swap(pair.a, pair.b);
    pair.manifolds.clear();
}

void find_pairs(Scene& scene, std::vector<std::array<ColliderId, 2>>& found) {
    const auto each_collider = [&](const auto& visit) {
        for (const BodyId id : scene.active)
            for (const ColliderId collider : scene.bodies[id].colliders)
                visit(scene.bodies[id], collider, scene.mounts[index_of(collider)].unpaired);
    };
    found.clear();
    std::optional<std::vector<std::uint32_t>> kinematics;
    each_collider([&](const Body& body, ColliderId id, bool unpaired) {
        if (unpaired && !scene.collider(id).trigger)
            look_around(scene, scene.collider(id), body, kinematics, found);
    });
    each_collider([](const Body&, ColliderId, bool& unpaired) { unpaired = false; });
    std::sort(found.begin(), found.end());
    for (const std::array<ColliderId, 2>& ids : found)
        add_pair(scene, scene.collider(ids[0]), scene.collider(ids[1]));
}

void remove_pair(Scene& scene, Index index) {
    Pair& pair = scene.pairs[index];
    if (pair.touching) scene.collisions.push_back(event_of(scene, pair, Phase::exit));
    for (const ContactEnd& end : {pair.a, pair.b}) {
        auto& list = scene.bodies[end.body].contacts;
        Pair& last = scene.pairs[list.back()];
        (last.a.body == end.body ? last.a : last.b).place = end.place;
        list.erase_unordered(end.place);
    }
    // The list's memory goes to the next pair that takes this place.
    std::vector<Manifold> manifolds = std::move(pair.manifolds);
    manifolds.clear();
    pair = {.manifolds = std::move(manifolds)};
    scene.free_pairs.push_back(index);
}

CollisionEvent flipped(CollisionEvent event) {
    std::swap(event.a, event.b);
    event.normal = -event.normal;
    event.relative_velocity = -event.relative_velocity;
    event.impulse = -event.impulse;
    return event;
}

CollisionEvent event_of(const Scene& scene, const Pair& pair, Phase phase) {
    CollisionEvent event{.phase = phase,
                         .a = target_of(scene.collider(pair.a.collider)),
                         .b = target_of(scene.collider(pair.b.collider))};
    if (phase != Phase::exit && !pair.manifolds.empty()) {
        const auto rank = [](const Manifold& manifold) {
            return std::pair(squared(manifold.impulse), -manifold.end_gap);
        };
        const Manifold* hardest = pair.manifolds.data();
        for (const Manifold& manifold : pair.manifolds) {
            event.impulse += manifold.impulse;
            if (rank(manifold) > rank(*hardest)) hardest = &manifold;
        }
        float least = hardest->slots[0].gap;
        for (const ManifoldPoint& point : hardest->points())
            least = std::min(least, point.gap);
        for (const ManifoldPoint& point : hardest->points())
            if (point.force > 0 || point.gap <= std::max(least, 0.0F) + scene.tolerances.touch)
                event.points.push_back(scene.bodies[pair.a.body].centre + point.arm);
        event.normal = hardest->normal;
        event.relative_velocity = hardest->approach;
        event.a.part = hardest->pairing.part_a;
        event.b.part = hardest->pairing.part_b;
        event.a.material = hardest->pairing.material_a;
        event.b.material = hardest->pairing.material_b;
    }
    return event.a.collider < event.b.collider ? event : flipped(event);
}

}  // namespace surefoot::dynamics
