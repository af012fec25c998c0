#include "geometry/primitives/primitive_list.hpp"

namespace surefoot::geometry {
namespace {

BlockBounds empty_bounds() {
    BlockBounds empty;
    for (Field& field : empty.min)
        field.fill(far_away);
    for (Field& field : empty.max)
        field.fill(-far_away);
    return empty;
}

std::uint32_t groups_for(std::uint32_t blocks) {
    return (blocks + block_width - 1) / block_width;
}

}  // namespace

inline void PrimitiveList::set_block_count(std::uint32_t blocks) {
    block_count_ = blocks;
    prepared_.group_count = groups_for(blocks);
}

void PrimitiveList::add(const Batch& batch, std::span<const Source> sources, const Kernels& kernels,
                        float thin) {
    const std::uint32_t first = block_count_;
    const std::uint32_t end = first + count_of(sources) / block_width;
    if (end > blocks_.size()) [[unlikely]] {
        const std::uint32_t grown = end + end / 8 + 2;
        const auto resize = [](auto& list, std::size_t size) {
            list.reserve(size);  // Or it would double.
            list.resize(size);
        };
        resize(blocks_, grown);
        resize(bounds_, grown);
        resize(sources_, std::size_t{grown} * block_width);
        groups_.resize(groups_for(grown), empty_bounds());
        prepared_ = {blocks_.data(), bounds_.data(), groups_.data(), 0};
    }
    set_block_count(end);
    std::copy_n(sources.data(), sources.size(), &sources_[std::size_t{first} * block_width]);
    kernels.prepare(batch, prepared_, first, end, thin);
}

void PrimitiveList::truncate(std::uint32_t blocks, std::uint32_t solid_count) {
    // A box that is empty along one axis is met by nothing.
    for (std::uint32_t block = blocks; block < block_count_; ++block)
        groups_[block / block_width].min[0][block % block_width] = far_away;
    set_block_count(blocks);
    solids.truncate(solid_count);
}

std::partial_ordering PrimitiveList::compare(std::uint32_t a, std::uint32_t b) const {
    const Block& first = blocks_[a / block_width];
    const Block& second = blocks_[b / block_width];
    for (std::size_t i = 0; i < 3; ++i) {
        for (const auto axis : {&Block::x, &Block::y, &Block::z}) {
            const float one = (first.*axis)[i][a % block_width];
            const float other = (second.*axis)[i][b % block_width];
            if (one != other) return one <=> other;
        }
    }
    return radius(a) <=> radius(b);
}

}  // namespace surefoot::geometry
