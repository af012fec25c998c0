// A heightfield's hash is a sum over its samples, so an edit changes it at the cost of the edit.
#include "shapes/hash.hpp"

#include "base/hash.hpp"
#include "shapes/visit.hpp"

namespace surefoot::shapes {
namespace {

using base::Hash;

std::uint64_t hash_of_sample(const TriangleSet& field, std::size_t index) {
    return Hash().add(index).add(field.heights[index]).value();
}

std::uint64_t hash_of_triangles(const TriangleSet& set) {
    if (set.hash.get() != 0) return set.hash.get();
    const TriangleSet::Layout& layout = *set.layout;
    Hash hash;
    hash.add(layout.columns).add(layout.spacing.x).add(layout.spacing.y);
    for (const bool hole : layout.holes)
        hash.add(hole);
    for (const Surface& surface : layout.surfaces)
        hash.add(base::hash_of(surface));
    for (const std::uint16_t index : layout.surface_indices)
        hash.add(index);

    // The order of a mesh's tree depends on the vertices that it was first built with.
    std::uint64_t sum = hash.value();
    const auto add = [&](Vec3 a, Vec3 b, Vec3 c, std::uint32_t part) {
        sum += Hash().add(a).add(b).add(c).add(part).value();
    };
    if (!set.is_heightfield()) each_triangle(set, set.tree[0].bounds(), add);
    for (std::size_t index = 0; index < set.heights.size(); ++index)
        sum += hash_of_sample(set, index);
    set.hash.set(sum);
    return sum;
}

}  // namespace

std::uint64_t hash_of(const ShapeData& shape) {
    if (shape.has_triangles()) return hash_of_triangles(shape.triangles);
    if (shape.hash.get() != 0) return shape.hash.get();
    Hash hash;
    hash.add(shape.type).add(shape.radius).add(shape.half_length);
    for (const Vec3 vertex : shape.hull.vertices)
        hash.add(vertex);
    for (const Child& child : shape.children) {
        hash.add(hash_of(data_of(child.shape))).add(child.pose).add(child.scale).add(child.part);
        if (child.surface) hash.add(base::hash_of(*child.surface));
    }
    shape.hash.set(hash.value());
    return hash.value();
}

void inherit_hash(const TriangleSet& before, const TriangleSet& after) {
    std::uint64_t sum = before.hash.get();
    if (sum != 0)
        after.heights.each_unlike(before.heights, [&](std::size_t index) {
            sum += hash_of_sample(after, index) - hash_of_sample(before, index);
        });
    after.hash.set(sum);
}

}  // namespace surefoot::shapes
