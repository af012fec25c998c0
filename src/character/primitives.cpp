#include "character/primitives.hpp"

#include <tuple>

namespace surefoot::character {

using geometry::block_width;

void Primitives::open_block() {
    const std::size_t index = size_ / block_width;
    if (index == blocks_.size()) {
        const std::size_t grown = index + index / 2 + 2;
        blocks_.resize(grown);
        bounds_.resize(grown);
        provenances_.resize(grown * block_width);
    }
    geometry::Block& block = blocks_[index];
    block.x = block.y = block.z = {};
    block.radius.fill(-1);
}

Primitives::Mark Primitives::seal(const geometry::Kernels& kernels, float thin) {
    const std::uint32_t blocks = (size_ + block_width - 1) / block_width;
    if (blocks > sealed_)
        kernels.prepare(std::span(blocks_).subspan(sealed_, blocks - sealed_), &bounds_[sealed_],
                        thin);
    sealed_ = blocks;
    size_ = blocks * block_width;
    return {blocks, static_cast<std::uint32_t>(sources.size()),
            static_cast<std::uint32_t>(solids.size()), static_cast<std::uint32_t>(faces.size())};
}

void Primitives::truncate(const Mark& mark) {
    sealed_ = mark.blocks;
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
