#include "character/primitives.hpp"

#include <algorithm>
#include <tuple>

namespace surefoot::character {

namespace {

using geometry::block_width;

// A crowd holds thousands of these lists, so none doubles.
template <class Item>
void resize_exactly(std::vector<Item>& items, std::size_t size) {
    items.reserve(size);
    items.resize(size);
}

std::tuple<float, float, float> parts_of(Local v) {
    return {v.x(), v.y(), v.z()};
}

LocalBox nothing() {
    return {Local(geometry::far_away), Local(-geometry::far_away)};
}

}  // namespace

void Primitives::open_block() {
    const std::uint32_t index = size_ / block_width;
    if (index == blocks_.size()) grow();
    if (index > sealed_) bound_block(index - 1, open_box_);
    open_box_ = nothing();
}

void Primitives::grow() {
    const std::size_t grown = blocks_.size() + blocks_.size() / 4 + 2;
    geometry::BlockBounds empty{};
    for (geometry::Field& field : empty.min)
        field.fill(geometry::far_away);
    for (geometry::Field& field : empty.max)
        field.fill(-geometry::far_away);
    resize_exactly(blocks_, grown);
    resize_exactly(bounds_, grown);
    resize_exactly(provenances_, grown * block_width);
    groups_.resize((grown + block_width - 1) / block_width, empty);
}

void Primitives::bound_block(std::uint32_t block, const LocalBox& box) {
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
    prepared_ = {blocks_.data(), bounds_.data(), groups_.data(),
                 (blocks + block_width - 1) / block_width};
}

Primitives::Mark Primitives::seal(const geometry::Kernels& kernels, float thin) {
    const std::uint32_t blocks = (size_ + block_width - 1) / block_width;
    if (blocks > sealed_) {
        bound_block(blocks - 1, open_box_);
        kernels.prepare(&blocks_[sealed_], size_ - sealed_ * block_width, &bounds_[sealed_], thin);
    }
    set_sealed(blocks);
    return {blocks, static_cast<std::uint32_t>(sources.size()),
            static_cast<std::uint32_t>(solids.size()), static_cast<std::uint32_t>(faces.size())};
}

void Primitives::truncate(const Mark& mark) {
    while (sealed_ > mark.blocks)
        bound_block(--sealed_, nothing());
    set_sealed(mark.blocks);
    sources.erase(sources.begin() + mark.sources, sources.end());
    solids.erase(solids.begin() + mark.solids, solids.end());
    faces.erase(faces.begin() + mark.faces, faces.end());
}

bool Primitives::pierces(const Solid& solid, Local centre, float length) const {
    float enters = 0;
    float leaves = 1;
    for (const SolidFace& face : faces_of(solid)) {
        const float lower = dot(face.outward, centre - face.point);
        const float upper = lower + face.outward.y() * length;
        if (lower >= 0 && upper >= 0) return false;
        if (lower >= 0) enters = std::max(enters, lower / (lower - upper));
        if (upper >= 0) leaves = std::min(leaves, lower / (lower - upper));
    }
    return enters < leaves;
}

// Coordinates come before ids, so that two worlds that number their bodies differently agree.
bool Primitives::precedes(std::uint32_t a, std::uint32_t b) const {
    for (std::size_t i = 0; i < 3; ++i) {
        const Local first = corner(a, i);
        const Local second = corner(b, i);
        if (first != second) return parts_of(first) < parts_of(second);
    }
    const auto rest = [this](std::uint32_t index) {
        const Source& from = source(index);
        return std::tuple(radius(index), from.type, from.body, from.collider,
                          provenances_[index].part, from.material);
    };
    return rest(a) < rest(b);
}

}  // namespace surefoot::character
