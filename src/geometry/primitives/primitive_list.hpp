// Triangles with a radius, laid out eight to a block for the kernels, and what can be asked of one.
#pragma once

#include "geometry/primitives/solids.hpp"

#include <compare>

namespace surefoot::geometry {

/// Where a sphere that is lowered comes to rest on one primitive.
struct GroundHit {
    Float3 point;
    Float3 normal;
    float height;  ///< Of its centre.
    std::uint32_t primitive;
    bool at_edge;  ///< False inside a face and on a round primitive.
};

/// Primitives are known by their numbers. Emptying the list keeps its memory.
class PrimitiveList {
public:
    /// The boxes and hulls that some of them were cut from.
    Solids solids;

    /// Adds whole blocks, from the start of a batch, and where each of their primitives came from.
    void add(const Batch& batch, std::span<const Source> sources, const Kernels& kernels,
             float thin);

    /// Keeps only the first blocks and solids.
    void truncate(std::uint32_t blocks, std::uint32_t solid_count);

    [[nodiscard]] const Blocks& blocks() const { return prepared_; }
    [[nodiscard]] std::uint32_t block_count() const { return block_count_; }
    [[nodiscard]] std::uint32_t size() const { return block_count_ * block_width; }

    /// What every search reads some of: the bounds of the blocks, and the blocks.
    [[nodiscard]] std::array<std::span<const std::byte>, 2> memory() const {
        return {std::as_bytes(std::span(prepared_.bounds, block_count_)),
                std::as_bytes(std::span(prepared_.blocks, block_count_))};
    }

    /// Whether there is such a primitive. A block may end in empty lanes.
    [[nodiscard]] bool has(std::uint32_t index) const {
        return index < size() && radius(index) >= 0;
    }

    [[nodiscard]] Source source(std::uint32_t index) const { return sources_[index]; }

    [[nodiscard]] Float3 corner(std::uint32_t index, std::size_t which) const {
        const Block& block = blocks_[index / block_width];
        const std::uint32_t lane = index % block_width;
        return {block.x[which][lane], block.y[which][lane], block.z[which][lane]};
    }

    [[nodiscard]] float radius(std::uint32_t index) const {
        return blocks_[index / block_width].radius[index % block_width];
    }

    /// Never points down. Zero for a primitive with no face.
    [[nodiscard]] Float3 normal(std::uint32_t index) const {
        const Block& block = blocks_[index / block_width];
        const std::uint32_t lane = index % block_width;
        return {block.normal_x[lane], block.normal_y[lane], block.normal_z[lane]};
    }

    /// Whether it is a sphere or an upright capsule.
    [[nodiscard]] bool is_upright_line(std::uint32_t index) const {
        return radius(index) > 0 && horizontal(corner(index, 0)) == horizontal(corner(index, 1));
    }

    /// Whether no part of it is further than `slack` in front of a contact's plane.
    [[nodiscard]] bool lies_behind(std::uint32_t index, const ContactPlane& plane,
                                   float slack) const {
        const float limit = slack - radius(index);
        for (std::size_t i = 0; i < 3; ++i)
            if (dot(corner(index, i) - plane.point, plane.normal) > limit) return false;
        return true;
    }

    /// Whether a contact is with a face, and is still over that face after this motion.
    [[nodiscard]] bool stays_on_face(const ContactPlane& contact, Float3 motion) const {
        if (contact.feature != ContactFeature::face)
            return contact.feature == ContactFeature::pierced;
        const Float3 a = corner(contact.primitive, 0) - (contact.point + motion);
        const Float3 b = corner(contact.primitive, 1) - (contact.point + motion);
        const Float3 c = corner(contact.primitive, 2) - (contact.point + motion);
        const float first = dot(cross(a, b), contact.normal);
        return first * dot(cross(b, c), contact.normal) > 0 &&
               first * dot(cross(c, a), contact.normal) > 0;
    }

    /// Where a hit of a vertical sweep through `at` leaves its sphere.
    [[nodiscard]] GroundHit resting_place(const VerticalHit& hit, Float3 at,
                                          float sphere_radius) const {
        at.set_y(hit.top);
        if (hit.feature == face_feature) {
            const Float3 face = normal(hit.primitive);
            return {at - face * sphere_radius, face, hit.top, hit.primitive, false};
        }
        const Float3 from = corner(hit.primitive, hit.feature);
        const Float3 edge = corner(hit.primitive, (hit.feature + 1) % 3) - from;
        const Float3 nearest = from + part_along(at - from, edge);
        const Float3 away = normalize(at - nearest);
        const float round = radius(hit.primitive);
        return {nearest + away * round, away, hit.top, hit.primitive, round == 0};
    }

    /// An order by their corners and then their radii, which is the same in any list.
    [[nodiscard]] std::partial_ordering compare(std::uint32_t a, std::uint32_t b) const;

private:
    void set_block_count(std::uint32_t blocks);

    std::vector<Block> blocks_;
    std::vector<BlockBounds> bounds_;
    std::vector<BlockBounds> groups_;
    std::vector<Source> sources_;
    Blocks prepared_{};
    std::uint32_t block_count_ = 0;
};

}  // namespace surefoot::geometry
