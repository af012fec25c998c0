#include "character/primitives.hpp"

#include <algorithm>
#include <tuple>

namespace surefoot::character {

namespace {

using geometry::block_width;

float least(const geometry::Field& f) {
    return std::min(std::min(std::min(f[0], f[1]), std::min(f[2], f[3])),
                    std::min(std::min(f[4], f[5]), std::min(f[6], f[7])));
}

float most(const geometry::Field& f) {
    return std::max(std::max(std::max(f[0], f[1]), std::max(f[2], f[3])),
                    std::max(std::max(f[4], f[5]), std::max(f[6], f[7])));
}

}  // namespace

void Primitives::open_block() {
    const std::size_t index = size_ / block_width;
    if (index == blocks_.size()) {
        const std::size_t grown = index + index / 2 + 2;
        blocks_.resize(grown);
        bounds_.resize(grown);
        geometry::BlockBounds empty{};
        for (geometry::Field& field : empty.min)
            field.fill(geometry::far_away);
        for (geometry::Field& field : empty.max)
            field.fill(-geometry::far_away);
        groups_.resize(grown / block_width + 1, empty);
        provenances_.resize(grown * block_width);
    }
    geometry::Block& block = blocks_[index];
    block.x = block.y = block.z = {};
    block.radius.fill(-1);
}

void Primitives::bound_block(std::uint32_t block, Vec3 min, Vec3 max) {
    geometry::BlockBounds& group = groups_[block / block_width];
    for (std::size_t axis = 0; axis < 3; ++axis) {
        group.min[axis][block % block_width] = min[static_cast<int>(axis)];
        group.max[axis][block % block_width] = max[static_cast<int>(axis)];
    }
}

Primitives::Mark Primitives::seal(const geometry::Kernels& kernels, float thin) {
    const std::uint32_t blocks = (size_ + block_width - 1) / block_width;
    if (blocks > sealed_)
        kernels.prepare(std::span(blocks_).subspan(sealed_, blocks - sealed_), &bounds_[sealed_],
                        thin);
    for (; sealed_ < blocks; ++sealed_) {
        const auto& [min, max] = bounds_[sealed_];
        bound_block(sealed_, {least(min[0]), least(min[1]), least(min[2])},
                    {most(max[0]), most(max[1]), most(max[2])});
    }
    size_ = blocks * block_width;
    return {blocks, static_cast<std::uint32_t>(sources.size()),
            static_cast<std::uint32_t>(solids.size()), static_cast<std::uint32_t>(faces.size())};
}

void Primitives::truncate(const Mark& mark) {
    while (sealed_ > mark.blocks)
        bound_block(--sealed_, Vec3(geometry::far_away), Vec3(-geometry::far_away));
    size_ = mark.blocks * block_width;
    sources.erase(sources.begin() + mark.sources, sources.end());
    solids.erase(solids.begin() + mark.solids, solids.end());
    faces.erase(faces.begin() + mark.faces, faces.end());
}

// Coordinates come before ids, so that two worlds that number their bodies differently agree.
bool Primitives::precedes(std::uint32_t a, std::uint32_t b) const {
    for (std::size_t i = 0; i < 3; ++i) {
        const Vec3 first = corner(a, i);
        const Vec3 second = corner(b, i);
        if (first != second)
            return std::tie(first.x, first.y, first.z) < std::tie(second.x, second.y, second.z);
    }
    const auto rest = [this](std::uint32_t index) {
        const Source& from = source(index);
        return std::tuple(radius(index), from.type, from.body, from.collider,
                          provenances_[index].part, from.material);
    };
    return rest(a) < rest(b);
}

}  // namespace surefoot::character
