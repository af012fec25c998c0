#include "character/query/primitives.hpp"

#include <algorithm>
#include <cstring>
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
    const std::uint32_t grown = blocks + blocks / 4 + 3;
    blocks_.resize(grown);
    bounds_.resize(grown);
    surface_parts_.resize(std::size_t{grown} * block_width);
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
    return {blocks, static_cast<std::uint32_t>(surfaces.size()),
            static_cast<std::uint32_t>(solids.size()), static_cast<std::uint32_t>(faces.size())};
}

void Primitives::truncate(const Mark& mark) {
    while (sealed_ > mark.blocks)
        bound_block(--sealed_, nothing());
    set_sealed(mark.blocks);
    surfaces.erase(surfaces.begin() + mark.surfaces, surfaces.end());
    solids.erase(solids.begin() + mark.solids, solids.end());
    faces.erase(faces.begin() + mark.faces, faces.end());
}

template <class Visit>
void Primitives::each_list(const Mark& mark, Visit visit) {
    visit(groups_, groups_for(mark.blocks));
    visit(bounds_, mark.blocks);
    visit(blocks_, mark.blocks);
    visit(surface_parts_, mark.blocks * block_width);
    visit(surfaces, mark.surfaces);
    visit(solids, mark.solids);
    visit(faces, mark.faces);
}

std::optional<std::size_t> Primitives::pack(const Mark& mark, std::span<std::byte> bytes) {
    truncate(mark);
    std::size_t size = 0;
    each_list(mark, [&](const auto& list, std::size_t count) {
        const std::size_t more = count * sizeof(list[0]);
        if (more > 0 && size + more <= bytes.size()) std::memcpy(&bytes[size], list.data(), more);
        size += more;
    });
    return size <= bytes.size() ? std::optional(size) : std::nullopt;
}

void Primitives::unpack(const Mark& mark, std::span<const std::byte> bytes) {
    if (blocks_.size() < mark.blocks) grow(mark.blocks);
    for (std::uint32_t group = groups_for(mark.blocks); group < prepared_.group_count; ++group)
        groups_[group] = empty_bounds();
    surfaces.resize(mark.surfaces);
    solids.resize(mark.solids);
    faces.resize(mark.faces);
    each_list(mark, [&](auto& list, std::size_t count) {
        const std::size_t size = count * sizeof(list[0]);
        if (size > 0) std::memcpy(list.data(), bytes.data(), size);
        bytes = bytes.subspan(size);
    });

    set_sealed(mark.blocks);
}

bool Primitives::pierces(const Solid& solid, Float3 centre, float length) const {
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
