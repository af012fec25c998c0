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

void Primitives::set_block_count(std::uint32_t blocks) {
    if (blocks > blocks_.size()) [[unlikely]] {
        const std::uint32_t grown = blocks + blocks / 8 + 2;
        const auto resize = [](auto& list, std::size_t size) {
            list.reserve(size);  // Or it would double.
            list.resize(size);
        };
        resize(blocks_, grown);
        resize(bounds_, grown);
        resize(surface_parts_, std::size_t{grown} * block_width);
        groups_.resize(groups_for(grown), empty_bounds());
    }
    block_count_ = blocks;
    prepared_ = {blocks_.data(), bounds_.data(), groups_.data(), groups_for(blocks)};
}

void Primitives::add(const geometry::Batch& batch, std::span<const SurfacePart> from,
                     const geometry::Kernels& kernels, float thin) {
    const std::uint32_t first = block_count_;
    set_block_count(first + count_of(from) / block_width);
    std::ranges::copy(from, &surface_parts_[std::size_t{first} * block_width]);
    kernels.prepare(batch, prepared_, first, block_count_, thin);
}

Primitives::Mark Primitives::mark() const {
    return {block_count_, count_of(surfaces), count_of(solids), count_of(solid_vertices),
            count_of(solid_triangles)};
}

void Primitives::truncate(const Mark& mark) {
    // A box that is empty along one axis is met by nothing.
    for (std::uint32_t block = mark.blocks; block < block_count_; ++block)
        groups_[block / block_width].min[0][block % block_width] = geometry::far_away;
    set_block_count(mark.blocks);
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
