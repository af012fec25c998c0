#include "character/query/primitives.hpp"

#include <algorithm>
#include <tuple>

namespace surefoot::character {
namespace {

using geometry::block_width;

std::tuple<float, float, float> parts_of(Float3 v) {
    return {v.x(), v.y(), v.z()};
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

void Primitives::grow() {
    const std::uint32_t grown = count_of(blocks_) + count_of(blocks_) / 8 + 3;
    capacity_ = grown * block_width;
    const auto resize = [](auto& list, std::size_t size) {
        list.reserve(size);  // Or it would double.
        list.resize(size);
    };
    resize(blocks_, grown);
    resize(bounds_, grown);
    resize(surface_parts_, capacity_);
    groups_.resize(groups_for(grown), empty_bounds());
}

void Primitives::set_sealed(std::uint32_t blocks) {
    sealed_ = blocks;
    size_ = blocks * block_width;
    prepared_ = {blocks_.data(), bounds_.data(), groups_.data(), groups_for(blocks)};
}

Primitives::Mark Primitives::seal(const geometry::Kernels& kernels, float thin) {
    const std::uint32_t first = sealed_;
    const std::uint32_t end = size_;
    const std::uint32_t blocks = (end + block_width - 1) / block_width;
    set_sealed(blocks);
    if (blocks > first) kernels.prepare(prepared_, first, end, thin);
    return {blocks, count_of(surfaces), count_of(solids), count_of(solid_vertices),
            count_of(solid_triangles)};
}

void Primitives::truncate(const Mark& mark) {
    // A box that is empty along one axis is met by nothing.
    for (std::uint32_t block = mark.blocks; block < sealed_; ++block)
        groups_[block / block_width].min[0][block % block_width] = geometry::far_away;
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
