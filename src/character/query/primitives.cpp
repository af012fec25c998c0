#include "character/query/primitives.hpp"

#include <algorithm>
#include <tuple>

namespace surefoot::character {
namespace {

using geometry::block_width;

std::tuple<float, float, float> parts_of(Float3 v) {
    return {v.x(), v.y(), v.z()};
}

Box3 nothing() {
    return {Float3(geometry::far_away), Float3(-geometry::far_away)};
}

geometry::BlockBounds empty_bounds() {
    geometry::BlockBounds empty;
    for (geometry::Field& field : empty.min)
        field.fill(geometry::far_away);
    for (geometry::Field& field : empty.max)
        field.fill(-geometry::far_away);
    return empty;
}

std::uint32_t groups_for(std::uint32_t blocks) {
    return (blocks + block_width - 1) / block_width;
}

}  // namespace

void Primitives::open_block() {
    const std::uint32_t index = size_ / block_width;
    if (index == blocks_.size()) grow(index + 1);
    if (index > sealed_) bound_block(index - 1, open_box_);
    open_box_ = nothing();
}

void Primitives::grow(std::uint32_t blocks) {
    const std::uint32_t grown = blocks + blocks / 8 + 3;
    const auto resize = [](auto& list, std::size_t size) {
        list.reserve(size);  // Or it would double.
        list.resize(size);
    };
    resize(blocks_, grown);
    resize(bounds_, grown);
    resize(surface_parts_, std::size_t{grown} * block_width);
    groups_.resize(groups_for(grown), empty_bounds());
}

void Primitives::bound_block(std::uint32_t block, const Box3& box) {
    geometry::BlockBounds& group = groups_[block / block_width];
    const std::uint32_t lane = block % block_width;
    group.min[0][lane] = box.min.x();
    group.min[1][lane] = box.min.y();
    group.min[2][lane] = box.min.z();
    group.max[0][lane] = box.max.x();
    group.max[1][lane] = box.max.y();
    group.max[2][lane] = box.max.z();
}

void Primitives::set_sealed(std::uint32_t blocks) {
    sealed_ = blocks;
    size_ = blocks * block_width;
    prepared_ = {blocks_.data(), bounds_.data(), groups_.data(), groups_for(blocks)};
}

Primitives::Mark Primitives::seal(const geometry::Kernels& kernels, float thin) {
    const std::uint32_t blocks = (size_ + block_width - 1) / block_width;
    if (blocks > sealed_) {
        bound_block(blocks - 1, open_box_);
        kernels.prepare(&blocks_[sealed_], size_ - sealed_ * block_width, &bounds_[sealed_], thin);
    }
    set_sealed(blocks);
    return {blocks, count_of(surfaces), count_of(solids), count_of(solid_vertices),
            count_of(solid_triangles)};
}

void Primitives::truncate(const Mark& mark) {
    while (sealed_ > mark.blocks)
        bound_block(--sealed_, nothing());
    set_sealed(mark.blocks);
    surfaces.erase(surfaces.begin() + mark.surfaces, surfaces.end());
    solids.erase(solids.begin() + mark.solids, solids.end());
    solid_vertices.erase(solid_vertices.begin() + mark.vertices, solid_vertices.end());
    solid_triangles.erase(solid_triangles.begin() + mark.triangles, solid_triangles.end());
}

// Coordinates come before ids, so that two worlds that number their bodies differently agree.
bool Primitives::precedes(std::uint32_t a, std::uint32_t b) const {
    for (std::size_t i = 0; i < 3; ++i) {
        const Float3 first = corner(a, i);
        const Float3 second = corner(b, i);
        if (first != second) return parts_of(first) < parts_of(second);
    }
    const auto rest = [this](std::uint32_t index) {
        const CachedSurface& from = surface(index);
        return std::tuple(radius(index), from.type, from.body, from.collider,
                          surface_parts_[index].part, from.material);
    };
    return rest(a) < rest(b);
}

}  // namespace surefoot::character
